//! What a request wants of a search.

use gomocup::Command;
use gomoku_core::{Line, Report, Rules, Score};

/// What a win on the spot counts for on the scale that Yixin-Board shows. Each ply takes off one.
const WIN: i32 = 30_000;
const EVERY_MOVE: usize = (Rules::MAX_SIZE as usize).pow(2);

#[derive(Clone, Copy)]
pub enum Purpose {
    /// The best move, with the scores of this many.
    Best(usize),
    /// The move whose score is nearest to this.
    Balance(i32),
}

impl Purpose {
    pub fn of(request: &Command) -> Self {
        match *request {
            Command::Best(lines) => Self::Best(lines),
            Command::SearchDefences => Self::Best(EVERY_MOVE),
            Command::Balance(target) => Self::Balance(target),
            _ => Self::Best(1),
        }
    }

    /// How many moves must be scored.
    pub fn lines(self) -> usize {
        match self {
            Self::Best(lines) => lines,
            Self::Balance(_) => EVERY_MOVE,
        }
    }

    pub fn choose(self, report: &Report) -> &Line {
        let best = &report.lines()[0];
        let Self::Balance(target) = self else { return best };
        let distance = |line: &&Line| as_number(line.score()).abs_diff(target);
        report.lines().iter().min_by_key(distance).unwrap_or(best)
    }
}

/// A score on the one scale that Yixin-Board has for estimates, wins and losses.
pub fn as_number(score: Score) -> i32 {
    match (score.win_in(), score.loss_in()) {
        (Some(plies), _) => WIN - plies.cast_signed(),
        (_, Some(plies)) => plies.cast_signed() - WIN,
        _ => score.estimate().unwrap_or_default(),
    }
}
