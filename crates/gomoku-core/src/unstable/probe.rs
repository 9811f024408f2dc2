//! A look at the board that searches run on.

use crate::eval::network::{Accumulator, Network, plain};
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, Position};
use crate::{Colour, Game, Point};

/// The search's own board, for training, benchmarks and fuzzing.
pub struct Probe(Position);

impl Probe {
    /// The position of `game`.
    pub fn new(game: &Game) -> Self {
        Self(Position::new(game))
    }

    /// The side to move.
    pub fn to_move(&self) -> Colour {
        self.0.to_move()
    }

    /// Plays `point` and judges nothing. False if it is no vacant point of the board.
    pub fn play(&mut self, point: Point) -> bool {
        let is_vacant = self.0.rules().contains(point) && self.0.is_empty(point.into());
        if is_vacant {
            self.0.play(point.into());
        }
        is_vacant
    }

    /// Whether a search would ask the network here, rather than read the answer off the threats.
    pub fn is_quiet(&mut self) -> bool {
        self.0.quick_win().is_none() && !self.0.faces_five()
    }

    /// The vacant points, row by row: those that a search would consider, and then the others.
    pub fn candidates_and_others(&mut self) -> [Vec<Point>; 2] {
        let candidates = self.0.candidates().cells;
        let others = self.0.empty_cells().filter(|&cell| !candidates.contains(cell));
        let others = others.map(Cell::point).collect();
        [candidates.map(Cell::point).collect(), others]
    }

    /// The network's inputs at a vacant point: the feature that `colour` sees on each line, which
    /// is 0 for a blank one.
    #[inline]
    pub fn features(&self, colour: Colour, point: Point) -> [usize; 4] {
        let view = self.0.view(colour, point.into());
        [0, 1, 2, 3].map(|line| view.code(line).feature())
    }

    /// Plays and takes back each move near the stones. Gives how many moves that was, and how
    /// many of them made a four.
    pub fn make_and_unmake(&mut self) -> (usize, usize) {
        self.0.nearby_cells().fold((0, 0), |(moves, fours), cell| {
            (moves + 1, fours + usize::from(self.0.with(cell, |after| after.faces_five())))
        })
    }

    /// Plays each of `moves` whose point is vacant, and takes one back for each `None`. Gives what
    /// `network` then says by following those moves with this processor's vectors, and by looking
    /// at the last position alone without them: the value, the steps of its rise and its fall, and
    /// then the logit of each vacant point.
    pub fn evaluations(&mut self, network: &Network, moves: &[Option<Point>]) -> [Vec<i32>; 2] {
        let mut accumulator = Accumulator::new(network, &self.0);
        let first_frames = self.0.frames().len();
        for &step in moves {
            match step {
                Some(point) if self.play(point) => {}
                None if self.0.frames().len() > first_frames => self.0.undo(),
                _ => _ = accumulator.value(&self.0),
            }
        }
        [accumulator.outputs(&self.0), plain::outputs(network, &self.0)]
    }

    /// The points that are forbidden to Black.
    pub fn fouls(&mut self) -> Vec<Point> {
        let cells = self.0.empty_cells();
        cells.filter(|&cell| self.0.is_foul(Colour::Black, cell)).map(Cell::point).collect()
    }

    /// The points that win at once for the side to move.
    pub fn fives(&self) -> Vec<Point> {
        self.0.cells_with(self.0.to_move(), Threats::FIVE).map(Cell::point).collect()
    }
}
