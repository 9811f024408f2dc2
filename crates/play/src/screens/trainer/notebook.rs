//! Trying a mistake again.

use board2048::{Advice, Direction};

use super::grade::Verdict;
use super::save::{Mistake, Progress};

/// One mistake of the notebook, and the player's second answer to it.
#[derive(Clone, Copy)]
pub struct Retry {
    pub mistake: Mistake,
    answer: Option<Direction>,
    pub verdict: Option<Verdict>,
}

impl Retry {
    /// The mistake at the front of the notebook.
    pub fn next(progress: &Progress) -> Option<Self> {
        progress.mistakes.first().map(|&mistake| Self { mistake, answer: None, verdict: None })
    }

    /// Only the first legal answer counts.
    pub fn answer(&mut self, direction: Direction) {
        let is_legal = self.mistake.position.board.legal_moves().contains(direction);
        self.answer = self.answer.or(is_legal.then_some(direction));
    }

    /// Grades the answer, if one waits. A right one takes the mistake out of the notebook.
    pub fn grade(&mut self, advice: Advice, progress: &mut Progress) {
        if let (Some(played), None) = (self.answer, self.verdict)
            && self.verdict.insert(Verdict { advice, played }).is_right()
        {
            progress.mistakes.retain(|&noted| noted != self.mistake);
        }
    }

    /// Sends the mistake to the back of the notebook, if it is still there.
    pub fn put_back(self, progress: &mut Progress) {
        progress.mistakes.sort_by_key(|&noted| noted == self.mistake);
    }
}
