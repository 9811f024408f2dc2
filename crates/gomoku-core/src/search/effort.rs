//! How a search counts its work against a limit of nodes.

/// The parts of a node in which effort is counted.
const PARTS: u64 = 8;
/// The policy scores this many moves in the time of one part.
const MOVES_SCORED_PER_PART: usize = 16;

/// Something that a search spends time on.
#[derive(Clone, Copy)]
pub(super) enum Work {
    Move,
    /// The network's sums catch up with so many moves.
    Following(u32),
    /// The network's head, once the sums have caught up.
    Evaluation,
    Policy {
        moves: usize,
    },
    /// Ordering the moves of a shortlist.
    Ordering,
    /// So many fours, each with its block.
    Fours(u32),
}

impl Work {
    /// The positions that it visits.
    fn nodes(self) -> u64 {
        match self {
            Self::Move => 1,
            Self::Following(_) | Self::Evaluation | Self::Policy { .. } | Self::Ordering => 0,
            Self::Fours(count) => 2 * u64::from(count),
        }
    }

    /// Its time, in parts. A move, following it and evaluating the result make one node.
    fn parts(self) -> u64 {
        match self {
            Self::Move | Self::Fours(_) => self.nodes(),
            Self::Following(moves) => (PARTS - 2) * u64::from(moves),
            Self::Evaluation | Self::Ordering => 1,
            Self::Policy { moves } => 1 + (moves / MOVES_SCORED_PER_PART) as u64,
        }
    }
}

/// The work that a thread has done and has not yet reported.
pub(super) struct Meter {
    parts: u64,
    counts_effort: bool,
}

impl Meter {
    /// A meter that `counts_effort` weighs each kind of work by its time. Any other counts the
    /// positions visited.
    pub(super) fn new(counts_effort: bool) -> Self {
        Self { parts: 0, counts_effort }
    }

    pub(super) fn count(&mut self, work: Work) {
        self.parts += if self.counts_effort { work.parts() } else { PARTS * work.nodes() };
    }

    pub(super) fn nodes(&self) -> u64 {
        self.parts / PARTS
    }

    /// Takes the whole nodes off the meter.
    pub(super) fn take_nodes(&mut self) -> u64 {
        let nodes = self.nodes();
        self.parts %= PARTS;
        nodes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effort_weighs_work_by_its_time_and_loses_no_part_of_it() {
        let [plain, effort] = [false, true].map(|counts_effort| {
            let mut meter = Meter::new(counts_effort);
            let work = [
                Work::Move,
                Work::Following(1),
                Work::Evaluation,
                Work::Policy { moves: 40 },
                Work::Ordering,
                Work::Fours(3),
            ];
            [(); 4].map(|()| {
                work.into_iter().for_each(|work| meter.count(work));
                meter.take_nodes()
            })
        });
        assert_eq!(plain, [7; 4]);
        assert_eq!(effort, [2, 2, 2, 3]);
    }
}
