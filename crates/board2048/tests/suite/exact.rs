//! Mean scores of whole games on small boards, by exhaustive recursion.

use std::collections::BTreeMap;

use board2048::{Board, Odds, Tile};

/// The value of a board, given the values of its legal moves.
type Policy = fn(&[f64]) -> f64;

const BEST: Policy = |values| values.iter().copied().fold(0.0, f64::max);
const RANDOM: Policy = |values| values.iter().sum::<f64>() / values.len().max(1) as f64;

struct Solver {
    policy: Policy,
    fours: Odds,
    known: BTreeMap<Vec<Option<Tile>>, f64>,
}

impl Solver {
    fn new(policy: Policy, fours: Odds) -> Self {
        Self { policy, fours, known: BTreeMap::new() }
    }

    /// The points to come, on average, once `tiles` more have spawned.
    fn after_spawns(&mut self, board: Board, tiles: u8) -> f64 {
        if tiles == 0 {
            return self.before_move(board);
        }
        let outcomes = board.spawns(self.fours).map(|(spawn, chance)| {
            let mut next = board;
            next.place(spawn.cell, spawn.tile).unwrap();
            chance * self.after_spawns(next, tiles - 1)
        });
        outcomes.sum()
    }

    fn before_move(&mut self, board: Board) -> f64 {
        if let Some(&value) = self.known.get(board.as_slice()) {
            return value;
        }
        let slides = board.legal_moves().iter().filter_map(|direction| board.slide(direction));
        let values: Vec<_> = slides
            .map(|slide| slide.gained() as f64 + self.after_spawns(slide.board(), 1))
            .collect();
        let value = (self.policy)(&values);
        self.known.insert(board.as_slice().to_vec(), value);
        value
    }
}

#[test]
fn small_boards_have_their_known_mean_scores() {
    for (size, best, random) in [
        ("2x2", 66.964149, 19.656540),
        ("2x3", 480.258272, 61.168880),
        ("3x2", 480.258272, 61.168880),
    ] {
        for (policy, expected) in [(BEST, best), (RANDOM, random)] {
            let empty = Board::empty(size.parse().unwrap());
            let found = Solver::new(policy, Odds::STANDARD).after_spawns(empty, 2);
            assert!((found - expected).abs() < 1e-6, "{size}: {found}, expected {expected}");
        }
    }
}
