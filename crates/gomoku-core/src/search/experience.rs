//! What a search has learnt about kinds of position, which the next search starts from.

use super::correction::Corrections;
use super::history::History;
use super::tuning::WHOLE;

/// The 64ths of the history, and of the corrections, that the next search starts with.
const HISTORY_KEPT: i32 = 32;
const CORRECTIONS_KEPT: i32 = 44;

/// The default has no room for anything. It only stands in for one that has been handed on.
#[derive(Default)]
pub(super) struct Experience {
    pub(super) history: History,
    pub(super) corrections: Corrections,
}

impl Experience {
    pub(super) fn blank() -> Self {
        Self { history: History::new(), corrections: Corrections::new() }
    }

    /// The part that still holds a move or two later.
    pub(super) fn faded(mut self) -> Self {
        self.history.parts().into_iter().for_each(|scores| fade(scores, HISTORY_KEPT));
        fade(self.corrections.means(), CORRECTIONS_KEPT);
        self
    }
}

fn fade(numbers: &mut [i16], kept: i32) {
    for number in numbers {
        *number = (i32::from(*number) * kept / WHOLE) as i16;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::search::{Memory, Shared, Tuning, Worker};
    use crate::support::job::Job;
    use crate::{Game, Level, Limits, Network, Rules, parse_moves};

    fn worker(memory: &Arc<Memory>, limits: Limits, number: usize) -> Worker {
        let game = Game::from_moves(Rules::freestyle(), parse_moves("h8 h9 j9").unwrap()).unwrap();
        let network = Network::built_in();
        let task = limits.task(&game, &network).unwrap();
        Worker::new(Arc::new(Shared::new(task, memory.clone(), network, Tuning::default())), number)
    }

    fn is_blank(experience: &mut Experience) -> bool {
        experience.corrections.means().iter().all(|&mean| mean == 0)
    }

    #[test]
    fn only_the_first_thread_of_a_search_without_noise_takes_over_and_hands_on() {
        let memory = Arc::new(Memory::new(1 << 16));
        let mut first = worker(&memory, Limits::depth(5), 0);
        first.report_first_guess();
        let mut search = Job::new(first.deepen());
        while search.step().is_none() {}
        drop(search);

        let noisy = Limits::level(Level::new(3).unwrap(), 1);
        assert!(is_blank(&mut worker(&memory, noisy, 0).experience));
        assert!(is_blank(&mut worker(&memory, Limits::none(), 1).experience));
        assert!(!is_blank(&mut worker(&memory, Limits::none(), 0).experience));
    }

    #[test]
    fn fading_keeps_a_share_of_either_sign() {
        let mut numbers = [4096, -4096, -1];
        fade(&mut numbers, 48);
        assert_eq!(numbers, [3072, -3072, 0]);
    }
}
