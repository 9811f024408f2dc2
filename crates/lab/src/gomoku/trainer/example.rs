//! Positions as the trainer reads them.

use gomoku_core::unstable::{Grid, Place, Probe, Role};
use gomoku_core::{Game, Point, Rules};

use super::features::Feature;

/// What one colour sees on a line of a vacant point, where that is not blank.
#[derive(Clone, Copy, Default)]
pub(super) struct Input {
    pub(super) feature: Feature,
    pub(super) place: Place,
    line: u16,
}

impl Input {
    /// The line's number in the grid.
    #[inline(always)]
    pub(super) fn line(self) -> usize {
        self.line.into()
    }
}

/// What the network is to learn about a position.
#[derive(Clone, Copy)]
pub struct Label {
    /// The winning chance of the side to move, with hindsight.
    pub chance: f32,
    /// That chance as the position's own search saw it.
    pub searched: f32,
    pub best: Option<Point>,
}

/// A position, its worth, and perhaps its best move.
pub struct Example {
    /// That of the side to move, and then the other.
    pub(super) roles: [Role; 2],
    pub(super) grid: Grid,
    /// The vacant points. The candidates, which a search would consider, come first in both lists.
    pub(super) places: Vec<Place>,
    pub(super) inputs: Vec<Input>,
    candidate_count: usize,
    candidate_input_count: usize,
    /// The place of the best move among the candidates.
    pub(super) best: Option<usize>,
    pub(super) chance: f32,
    pub(super) searched: f32,
}

impl Example {
    /// The examples along the `moves` of a game that starts at `start`. `label` gives that of the
    /// position before a move.
    ///
    /// Positions that a search never evaluates are left out, and an occupied point ends the game.
    pub fn along(
        start: &Game,
        moves: &[Point],
        mut label: impl FnMut(usize) -> Option<Label>,
    ) -> Vec<Self> {
        let mut probe = Probe::new(start);
        let mut examples = Vec::new();
        for (index, &point) in moves.iter().enumerate() {
            if let Some(label) = label(index)
                && probe.is_quiet()
            {
                examples.push(Self::new(start.rules(), &mut probe, label));
            }
            if !probe.play(point) {
                break;
            }
        }
        examples
    }

    pub(super) fn new(rules: Rules, probe: &mut Probe, label: Label) -> Self {
        const MOST_INPUTS_PER_POINT: usize = 8;
        let colours = [probe.to_move(), probe.to_move().opponent()];
        let roles = colours.map(|colour| Role::of(rules.rule(), colour));
        let grid = Grid::new(rules.size());
        let [candidates, others] = probe.candidates_and_others();
        let mut places = Vec::with_capacity(candidates.len() + others.len());
        let mut inputs = vec![Input::default(); MOST_INPUTS_PER_POINT * places.capacity()];
        let mut input_count = 0;
        let [candidate_input_count, _] = [&candidates, &others].map(|points| {
            for &point in points {
                let (place, lines) = grid.locate(point);
                places.push(place);
                for side in 0..2 {
                    for (number, line) in
                        probe.features(colours[side], point).into_iter().zip(lines)
                    {
                        let feature = Feature::new(roles[side], number, side == 1);
                        // Whether a line is blank is hard to predict, so this takes no branch.
                        inputs[input_count] = Input { feature, place, line: line as u16 };
                        input_count += usize::from(number != 0);
                    }
                }
            }
            input_count
        });
        Self {
            roles,
            grid,
            places,
            inputs: inputs[..input_count].to_vec(),
            candidate_count: candidates.len(),
            candidate_input_count,
            best: candidates.iter().position(|&point| Some(point) == label.best),
            chance: label.chance,
            searched: label.searched,
        }
    }

    /// The number of the role that is to move.
    pub(super) fn mover(&self) -> usize {
        self.roles[0] as usize
    }

    /// The indices of the candidates' places.
    #[inline(always)]
    pub(super) fn candidates(&self) -> impl Iterator<Item = usize> {
        self.places[..self.candidate_count].iter().map(|place| place.index())
    }

    #[inline(always)]
    pub(super) fn candidate_inputs(&self) -> &[Input] {
        &self.inputs[..self.candidate_input_count]
    }
}
