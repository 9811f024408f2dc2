//! The first proof numbers, from the network's value of a position and its policy over the moves.
//!
//! They are scaled in steps, of which [`DOUBLING`] double a number.

use super::history::WinHistory;
use super::proof_number::{DOUBLING, Edge, MOST_OPEN, ProofNumber, scaled};
use crate::Colour;
use crate::eval::network::{Accumulator, NAT, Network, VALUE_PER_LOGIT};
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet, Position};

/// A position's estimate is a base, and a part that is this when the chances are level.
const BASE: ProofNumber = 18;
const PART_WHEN_LEVEL: ProofNumber = 256;
/// That part grows by at most so many steps, however bad the attacker's chances are.
const MOST_STEPS: i32 = 4 * DOUBLING;

/// How far a move's logit lies below the best counts up to this.
const MOST_SHORTFALL: i32 = 16 * NAT;

/// An attack's first number lies so many steps above the estimate of the position before it.
const ATTACK_STEPS: i32 = 8;
/// The edge cost of the likeliest attack, and what each nat of shortfall adds to it.
const COST: i32 = 38;
const COST_PER_NAT: i32 = 20;

/// An attack's second number lies so many steps above the estimate of the position after it.
const THREAT_STEPS: i32 = 14;

/// Even the most hopeless defence takes this much to beat.
const DEFENCE_BASE: ProofNumber = 10;
/// The rest of a defence's first number falls by so many steps with each nat of shortfall.
const DEFENCE_STEPS_PER_NAT: i32 = 10;
/// A defender's four mostly just puts the threat off, and the wins after the other defences then
/// show the way. So it has a lower base, and the rest of its number lies so many steps lower.
const FOUR_BASE: ProofNumber = 1;
const FOUR_STEPS: i32 = 32;

/// How far the search believes the network.
#[derive(Clone, Copy)]
pub(super) struct Trust {
    /// The steps by which an estimate grows with each logit against the attacker.
    steps_per_logit: i32,
    /// The steps by which an attack's first number grows with each nat of shortfall.
    steps_per_nat: i32,
    /// The steps by which the likeliest defence's first number lies above the estimate.
    defence_steps: i32,
    /// The work that raises the least number of an open position by one.
    nodes_per_number: u32,
}

impl Trust {
    /// It stays with the network's favourite. That is quickest in positions from games.
    pub(super) const FULL: Self =
        Self { steps_per_logit: 12, steps_per_nat: 14, defence_steps: -4, nodes_per_number: 28 };
    /// It soon turns to moves that the network overlooks, as a composed puzzle needs.
    pub(super) const WARY: Self =
        Self { steps_per_logit: 4, steps_per_nat: 4, defence_steps: 2, nodes_per_number: 14 };
    /// Between the two. Among all the moves of a thorough search, a wary one would lose its way.
    pub(super) const MODERATE: Self = Self { steps_per_logit: 9, steps_per_nat: 8, ..Self::WARY };

    /// The least number of a position that is still open after so much `work`. Where the network is
    /// too hopeful, an attack can find one more cheap threat almost for ever.
    pub(super) fn least_after(self, work: u32) -> ProofNumber {
        (work / self.nodes_per_number).min(MOST_OPEN)
    }
}

/// The number of an attack that has been played, but whose defences have not been listed. The
/// position after it has this `estimate`.
pub(super) fn number_of_threat(estimate: ProofNumber) -> ProofNumber {
    scaled(estimate, THREAT_STEPS)
}

/// Decides which attacks and defences are tried first.
pub(super) struct MoveOrdering {
    pub(super) trust: Trust,
    network: Network,
    /// Made on first use, since a win by fours needs none.
    accumulator: Option<Accumulator>,
    pub(super) history: WinHistory,
    /// Kept only so that a node allocates nothing.
    logits: Vec<(Cell, i32)>,
}

impl MoveOrdering {
    pub(super) fn new(network: Network) -> Self {
        Self {
            trust: Trust::FULL,
            network,
            accumulator: None,
            history: WinHistory::default(),
            logits: Vec::new(),
        }
    }

    /// The less the network likes the attacker's chances, the longer a proof will take.
    pub(super) fn estimate(&mut self, position: &Position, attacker: Colour) -> ProofNumber {
        let accumulator =
            self.accumulator.get_or_insert_with(|| Accumulator::new(&self.network, position));
        let value = accumulator.value(position);
        let against_attacker = if position.to_move() == attacker { -value } else { value };
        let steps = against_attacker * self.trust.steps_per_logit / VALUE_PER_LOGIT;
        BASE + scaled(PART_WHEN_LEVEL, steps.min(MOST_STEPS))
    }

    /// An edge for each of the `attacks` in a position that has this `estimate`, and that came
    /// from the `defence`.
    pub(super) fn attack_edges(
        &mut self,
        position: &Position,
        attacks: CellSet,
        estimate: ProofNumber,
        defence: Option<Cell>,
    ) -> impl Iterator<Item = Edge> {
        let counter_move = defence.and_then(|defence| self.history.counter_move(defence));
        let steps_per_nat = self.trust.steps_per_nat;
        self.ask_policy(position, attacks);
        self.logits.iter_mut().for_each(|(cell, logit)| *logit += self.history.bonus(*cell));
        self.shortfalls().map(move |(cell, shortfall)| {
            let shortfall = if Some(cell) == counter_move { 0 } else { shortfall };
            let cost = (COST + shortfall * COST_PER_NAT / NAT) as u16;
            let steps = ATTACK_STEPS + shortfall * steps_per_nat / NAT;
            Edge { cell, cost, number: scaled(estimate, steps) }
        })
    }

    /// An edge for each of the `defences` in a position that has this `estimate`. The less the
    /// policy likes a defence, the sooner it will be beaten.
    pub(super) fn defence_edges(
        &mut self,
        position: &Position,
        defences: CellSet,
        estimate: ProofNumber,
    ) -> impl Iterator<Item = Edge> {
        let likeliest_steps = self.trust.defence_steps;
        self.ask_policy(position, defences);
        self.shortfalls().map(move |(cell, shortfall)| {
            let steps = likeliest_steps - shortfall * DEFENCE_STEPS_PER_NAT / NAT;
            let number = if position.makes(position.to_move(), cell, Threats::FOUR) {
                FOUR_BASE + scaled(estimate, steps - FOUR_STEPS)
            } else {
                DEFENCE_BASE + scaled(estimate, steps)
            };
            Edge { cell, cost: 0, number }
        })
    }

    /// Leaves the `moves` and their logits in `logits`.
    fn ask_policy(&mut self, position: &Position, moves: CellSet) {
        let accumulator =
            self.accumulator.get_or_insert_with(|| Accumulator::new(&self.network, position));
        self.logits.clear();
        accumulator.policy(position, moves, |cell, logit| self.logits.push((cell, logit)));
    }

    /// Each of those moves, with how far its logit lies below the best of them.
    fn shortfalls(&self) -> impl Iterator<Item = (Cell, i32)> {
        let best = self.logits.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
        self.logits.iter().map(move |&(cell, logit)| (cell, (best - logit).min(MOST_SHORTFALL)))
    }
}
