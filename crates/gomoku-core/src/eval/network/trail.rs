//! The moves that the network has followed, each as the lines that it changed.

use super::block::{Change, Step};
use super::grid::{Grid, Place, PlaceSet};
use super::model::Features;
use crate::eval::position::{Cell, CellState, Frame, Position};

const BLANK: Features = [0; 2];

#[inline(always)]
fn features(state: &CellState, line: u8) -> Features {
    let [black, white] = state.views;
    [black.code(line.into()).feature() as u16, white.code(line.into()).feature() as u16]
}

/// A frame of the position that has been followed.
#[derive(Clone, Copy)]
struct Mark {
    serial: u64,
    /// Where its lists start in the [`Trail`].
    first_change: usize,
    first_touched: usize,
    taken: Option<Place>,
}

/// The steps that lead from the position at which the sums were built to the present one.
#[derive(Clone)]
pub(super) struct Trail {
    pub(super) grid: Grid,
    /// The number of the position's frame that the first mark stands for.
    first_frame: usize,
    marks: Vec<Mark>,
    changes: Vec<Change>,
    touched: Vec<Place>,
    vacant: PlaceSet,
    /// Whether anything reads `touched`.
    lists_touched: bool,
}

impl Trail {
    /// A trail of one step, from a board of blank lines to `position`.
    pub(super) fn to(position: &Position, lists_touched: bool) -> Self {
        let first_frame = position.frames().len() - 1;
        let mut trail = Self {
            grid: Grid::new(position.rules().size()),
            first_frame,
            marks: Vec::new(),
            changes: Vec::new(),
            touched: Vec::new(),
            vacant: PlaceSet::default(),
            lists_touched,
        };
        trail.mark(&position.frames()[first_frame], None);
        for cell in position.empty_cells() {
            trail.vacant.insert(trail.grid.place(cell));
            let state = &position.states()[position.latest(cell)];
            for line in 0..4 {
                trail.add_change(cell, line, BLANK, features(state, line));
            }
        }
        trail.list_touched(trail.vacant);
        trail
    }

    #[inline(always)]
    fn mark(&mut self, frame: &Frame, taken: Option<Place>) {
        let (first_change, first_touched) = (self.changes.len(), self.touched.len());
        self.marks.push(Mark { serial: frame.serial, first_change, first_touched, taken });
    }

    /// Lists a change, unless it changes nothing. That is hard to predict, so it takes no branch.
    #[inline(always)]
    fn add_change(&mut self, cell: Cell, line: u8, before: Features, after: Features) {
        self.changes.push(Change { cell, place: self.grid.place(cell), line, before, after });
        self.changes.truncate(self.changes.len() - usize::from(before == after));
    }

    #[inline(always)]
    fn list_touched(&mut self, changed: PlaceSet) {
        if self.lists_touched {
            changed.list_around(self.grid, &self.vacant, &mut self.touched);
        }
    }

    /// Adds the step of one move, or of a pass.
    #[inline(always)]
    pub(super) fn push(&mut self, frame: &Frame, states: &[CellState]) {
        let Some((taken, neighbours)) = states[frame.start..frame.end].split_first() else {
            return self.mark(frame, None);
        };
        let place = self.grid.place(taken.cell);
        self.mark(frame, Some(place));
        let first_change = self.changes.len();
        let before = |state: &CellState, line| features(&states[usize::from(state.previous)], line);
        for line in 0..4 {
            self.add_change(taken.cell, line, before(taken, line), BLANK);
        }
        for state in neighbours {
            let line = state.line;
            self.add_change(state.cell, line, before(state, line), features(state, line));
        }
        let mut changed = PlaceSet::default();
        changed.insert(place);
        self.changes[first_change..].iter().for_each(|change| changed.insert(change.place));
        self.list_touched(changed);
        self.vacant.remove(place);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) {
        let Some(mark) = self.marks.pop() else { return };
        self.changes.truncate(mark.first_change);
        self.touched.truncate(mark.first_touched);
        if let Some(place) = mark.taken {
            self.vacant.insert(place);
        }
    }

    #[inline(always)]
    pub(super) fn last_step(&self) -> Step<'_> {
        let mark = &self.marks[self.marks.len() - 1];
        Step {
            grid: self.grid,
            changes: &self.changes[mark.first_change..],
            touched: &self.touched[mark.first_touched..],
            taken: mark.taken,
        }
    }

    /// The number of steps.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.marks.len()
    }

    /// The frames of `position` that come after the last step.
    #[inline(always)]
    pub(super) fn frames_to_come<'a>(&self, position: &'a Position) -> &'a [Frame] {
        &position.frames()[self.first_frame + self.marks.len()..]
    }

    /// How many of the steps stand for frames that `position` still has.
    #[inline(always)]
    pub(super) fn shared_steps(&self, position: &Position) -> usize {
        let frames = position.frames().get(self.first_frame..).unwrap_or_default();
        let is_shared = |(mark, frame): (&Mark, &Frame)| mark.serial == frame.serial;
        self.marks.iter().zip(frames).rposition(is_shared).map_or(0, |last| last + 1)
    }
}
