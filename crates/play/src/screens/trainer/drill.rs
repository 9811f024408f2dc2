//! Drills: games from hard starts, in which every move is graded.

use std::collections::VecDeque;

use board2048::{Advice, Direction, Game, Symmetry, Tile, Turn};

use super::grade::Verdict;
use super::save::{Mistake, Position, Progress, Tally};

/// The exponents of the tiles that a drill can aim at.
const TARGETS: [u8; 5] = [11, 12, 13, 14, 15];

pub fn targets() -> impl Iterator<Item = Tile> {
    TARGETS.into_iter().filter_map(Tile::from_exponent)
}

/// The grading of the drill that [`Progress`] holds.
#[derive(Default)]
pub struct Drill {
    /// How a new start is turned, so that its chain lies where the player keeps theirs.
    turns: Vec<Symmetry>,
    /// The moves that wait for a grade, the oldest first. A player never waits for the AI.
    ungraded: VecDeque<Ungraded>,
    pub last: Option<Verdict>,
    /// Since this drill was started or loaded.
    pub tally: Tally,
}

struct Ungraded {
    position: Position,
    played: Direction,
    is_of_this_drill: bool,
    /// Whether its board still leads to the one that is shown.
    is_in_view: bool,
}

fn transformed(game: &Game, symmetry: Symmetry) -> Option<Game> {
    Game::from_board(game.rules(), game.board().transformed(symmetry), game.seed()).ok()
}

impl Drill {
    pub fn start(&mut self, target: Tile, seed: u64, progress: &mut Progress) {
        let turn = |game, &symmetry| transformed(&game, symmetry);
        progress.drill =
            Game::drill(target, seed).and_then(|game| self.turns.iter().try_fold(game, turn));
        self.ungraded.iter_mut().for_each(|waiting| waiting.is_of_this_drill = false);
        self.tally = Tally::default();
        self.change_view();
    }

    fn change_view(&mut self) {
        self.ungraded.iter_mut().for_each(|waiting| waiting.is_in_view = false);
        self.last = None;
    }

    /// Turns this drill, and those to come.
    pub fn transform(&mut self, symmetry: Symmetry, progress: &mut Progress) {
        progress.drill = progress.drill.as_ref().and_then(|game| transformed(game, symmetry));
        self.turns.push(symmetry);
        self.change_view();
    }

    pub fn slide(&mut self, direction: Direction, progress: &mut Progress) -> Option<Turn> {
        let game = progress.drill.as_mut().filter(|game| !game.has_won())?;
        let position = Position::of(game);
        let turn = game.play(direction).ok()?;
        // An only move shows no skill.
        if position.board.legal_moves().len() > 1 {
            self.ungraded.push_back(Ungraded {
                position,
                played: direction,
                is_of_this_drill: true,
                is_in_view: true,
            });
        }
        self.last = None;
        Some(turn)
    }

    /// The position that the next grade needs advice on.
    pub fn question(&self) -> Option<Position> {
        self.ungraded.front().map(|waiting| waiting.position)
    }

    /// Takes the advice on the [`question`](Self::question).
    pub fn grade(&mut self, advice: Advice, progress: &mut Progress) {
        let Some(Ungraded { position, played, is_of_this_drill, is_in_view }) =
            self.ungraded.pop_front()
        else {
            return;
        };
        let verdict = Verdict { advice, played };
        if is_of_this_drill {
            self.tally.count(verdict.is_right());
        }
        progress.tally.count(verdict.is_right());
        if !verdict.is_right() {
            progress.note(Mistake { position, played });
        }
        self.last = is_in_view.then_some(verdict);
    }
}

#[cfg(test)]
mod tests {
    use board2048::Ai;

    use super::*;

    #[test]
    fn a_late_grade_does_not_count_for_the_next_drill() {
        let (mut drill, mut progress) = (Drill::default(), Progress::default());
        let target = targets().next().unwrap();
        drill.start(target, 1, &mut progress);
        for direction in Direction::ALL {
            drill.slide(direction, &mut progress);
        }
        drill.start(target, 2, &mut progress);
        while let Some(position) = drill.question() {
            drill
                .grade(Ai::without_network().with_effort(0).advise(&position.board), &mut progress);
        }
        assert!(progress.tally.moves > 0);
        assert!(drill.tally.moves == 0 && drill.last.is_none());
    }
}
