//! The attacks that have won so far. Most lines of one problem are won by the same few moves, even
//! where the network overlooks them.

use crate::eval::position::{CELLS, Cell};

/// What an attack's logit gains, in 256ths of a nat, each time that its wins double.
const BONUS_PER_DOUBLING: i32 = 100;
/// Every count is halved after so many wins, so that the latest count for most.
const WINS_PER_HALVING: u32 = 512;

#[derive(Clone, Copy, Default)]
struct CellRecord {
    /// How often an attack here has won.
    wins: u16,
    /// The attack that last beat a defence here.
    counter_move: Option<Cell>,
}

#[derive(Default)]
pub(super) struct WinHistory {
    /// By cell. It is empty until the first win, since a win by fours needs none.
    records: Vec<CellRecord>,
    wins_since_halving: u32,
}

impl WinHistory {
    /// Remembers that `attack` won after `defence`.
    pub(super) fn note_win(&mut self, defence: Cell, attack: Cell) {
        self.records.resize(CELLS, CellRecord::default());
        self.records[defence.index()].counter_move = Some(attack);
        self.records[attack.index()].wins += 1;
        self.wins_since_halving += 1;
        if self.wins_since_halving == WINS_PER_HALVING {
            self.wins_since_halving = 0;
            self.records.iter_mut().for_each(|record| record.wins /= 2);
        }
    }

    /// The attack that last beat `defence`.
    pub(super) fn counter_move(&self, defence: Cell) -> Option<Cell> {
        self.records.get(defence.index())?.counter_move
    }

    /// What to add to the logit of `attack`.
    pub(super) fn bonus(&self, attack: Cell) -> i32 {
        let wins = self.records.get(attack.index()).map_or(0, |record| record.wins);
        BONUS_PER_DOUBLING * (wins + 1).ilog2() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_gains_with_each_doubling_of_its_wins_and_fades_when_others_win() {
        let [defence, early, late] = [100, 101, 102].map(Cell);
        let mut history = WinHistory::default();
        assert_eq!((history.bonus(early), history.counter_move(defence)), (0, None));

        (0..7).for_each(|_| history.note_win(defence, early));
        assert_eq!(history.bonus(early), 3 * BONUS_PER_DOUBLING);
        assert_eq!(history.counter_move(defence), Some(early));

        // More wins than a count could hold if it were never halved.
        (0..100_000).for_each(|_| history.note_win(defence, late));
        assert_eq!([early, late].map(|cell| history.bonus(cell)), [0, 9 * BONUS_PER_DOUBLING]);
        assert_eq!(history.counter_move(defence), Some(late));
    }
}
