//! The first proof numbers, from the network's value of a position and its policy over the moves.

use super::proof_number::{DOUBLING, Edge, MOST_OPEN, ProofNumber, scaled};
use crate::Colour;
use crate::eval::network::{Accumulator, NAT, Network, VALUE_PER_LOGIT};
use crate::eval::position::{CELLS, Cell, CellSet, Position};

/// A position's first number is a base, and a part that is this when the chances are level.
const BASE: ProofNumber = 24;
const PART_WHEN_LEVEL: ProofNumber = 256;
/// That part doubles with each logit against the attacker, up to this many times.
const MOST_DOUBLINGS: i32 = 5;

/// How far an attack's logit lies below the best counts up to this.
const MOST_SHORTFALL: i32 = 16 * NAT;
/// The edge cost of the likeliest attack, and what each nat of shortfall adds to it.
const COST: i32 = 32;
const COST_PER_NAT: i32 = 12;

/// How far the search believes the network.
#[derive(Clone, Copy)]
pub(super) enum Trust {
    /// It soon turns to moves that the network overlooks. That finds most wins sooner.
    Wary,
    /// It stays with the network's favourite, as a long proof needs.
    Full,
}

impl Trust {
    /// The steps by which an attack's first number grows with each nat of shortfall.
    const fn steps_per_nat(self) -> i32 {
        match self {
            Self::Wary => 8,
            Self::Full => 13,
        }
    }

    /// The least number of a position that is still open after so much `work`. Where the network is
    /// too hopeful, an attack can find one more cheap threat almost for ever.
    pub(super) fn least_after(self, work: u32) -> ProofNumber {
        const NODES_PER_NUMBER: u32 = 4;
        match self {
            Self::Wary => (work / NODES_PER_NUMBER).min(MOST_OPEN),
            Self::Full => 0,
        }
    }
}

/// Decides which attacks and defences are tried first.
pub(super) struct MoveOrdering {
    pub(super) trust: Trust,
    network: Network,
    /// Made on first use, since a win by fours needs none.
    accumulator: Option<Accumulator>,
    /// By the cell of a defence: the attack that last beat it. It is empty until one has.
    counter_moves: Vec<Option<Cell>>,
    /// Kept only so that a node allocates nothing.
    logits: Vec<(Cell, i32)>,
}

impl MoveOrdering {
    pub(super) fn new(network: Network) -> Self {
        Self {
            trust: Trust::Wary,
            network,
            accumulator: None,
            counter_moves: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// Remembers that `attack` won after `defence`, to try it first the next time.
    pub(super) fn note_win(&mut self, defence: Cell, attack: Cell) {
        self.counter_moves.resize(CELLS, None);
        self.counter_moves[defence.index()] = Some(attack);
    }

    /// The less the network likes the attacker's chances, the longer a proof will take.
    pub(super) fn estimate(&mut self, position: &Position, attacker: Colour) -> ProofNumber {
        let accumulator =
            self.accumulator.get_or_insert_with(|| Accumulator::new(&self.network, position));
        let value = accumulator.value(position);
        let against_attacker = if position.to_move() == attacker { -value } else { value };
        let steps = (against_attacker * DOUBLING / VALUE_PER_LOGIT).min(MOST_DOUBLINGS * DOUBLING);
        BASE + scaled(PART_WHEN_LEVEL, steps)
    }

    /// An edge for each of the `attacks` in a position that has this `estimate`, and that came
    /// from the `defence`.
    pub(super) fn edges(
        &mut self,
        position: &Position,
        attacks: CellSet,
        estimate: ProofNumber,
        defence: Option<Cell>,
    ) -> impl Iterator<Item = Edge> {
        let accumulator =
            self.accumulator.get_or_insert_with(|| Accumulator::new(&self.network, position));
        self.logits.clear();
        accumulator.policy(position, attacks, |cell, logit| self.logits.push((cell, logit)));
        let best = self.logits.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
        let counter_move = defence.and_then(|defence| *self.counter_moves.get(defence.index())?);
        let steps_per_nat = self.trust.steps_per_nat();
        self.logits.iter().map(move |&(cell, logit)| {
            let shortfall =
                if Some(cell) == counter_move { 0 } else { (best - logit).min(MOST_SHORTFALL) };
            let cost = (COST + shortfall * COST_PER_NAT / NAT) as u16;
            Edge { cell, cost, number: scaled(estimate, shortfall * steps_per_nat / NAT) }
        })
    }
}
