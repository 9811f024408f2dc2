//! Proof numbers, and how a node's number follows from those of its moves.
//!
//! Only the proof number is kept. The attacker follows the move with the least, and the defender
//! the move with the greatest, on which the attack is likeliest to founder.

use crate::eval::position::Cell;

/// An estimate of the work that a proof still needs.
pub(super) type ProofNumber = u32;

pub(super) const PROVED: ProofNumber = 0;
pub(super) const DISPROVED: ProofNumber = 1 << 30;
/// The greatest number of a position that is still open.
pub(super) const MOST_OPEN: ProofNumber = DISPROVED - 1;

/// The 1 + ε trick: an attack is followed until its number passes the runner-up's by this many
/// sixteenths, which saves going back and forth between the two.
const OVERSHOOT_SIXTEENTHS: ProofNumber = 3;
/// The proofs of a threat's defences have much in common, so all but the hardest count for only
/// this many sixteenths.
const LESSER_DEFENCE_SIXTEENTHS: u64 = 13;

/// A move, and what was last known of the position after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) cell: Cell,
    /// The edge cost. It is added to an attack's number, so that of two equally hard proofs the
    /// likelier comes first.
    pub(super) cost: u16,
    pub(super) number: ProofNumber,
}

impl Edge {
    /// The number of an attack, as its parent sees it.
    fn number_with_cost(&self) -> ProofNumber {
        match self.number {
            PROVED | DISPROVED => self.number,
            number => (number + ProofNumber::from(self.cost)).min(MOST_OPEN),
        }
    }
}

/// The steps that [`scaled`] takes to double a number.
pub(super) const DOUBLING: i32 = 16;

/// Roughly `number` times two to the power of `steps / DOUBLING`. The result is still open.
pub(super) fn scaled(number: ProofNumber, steps: i32) -> ProofNumber {
    const MOST_DOUBLINGS: i32 = 12;
    const MOST_STEPS: i32 = MOST_DOUBLINGS * DOUBLING;
    // Counting from the least power keeps it positive, and the last shift takes that off again.
    let power = steps.clamp(-MOST_STEPS, MOST_STEPS) + MOST_STEPS;
    let mantissa = (DOUBLING + power % DOUBLING) as u64;
    let product = (u64::from(number) * mantissa) << (power / DOUBLING);
    let product = (product / DOUBLING as u64) >> MOST_DOUBLINGS;
    product.min(MOST_OPEN.into()) as ProofNumber
}

pub(super) const fn is_open(number: ProofNumber) -> bool {
    number != PROVED && number != DISPROVED
}

/// What a node does next.
pub(super) struct Selection {
    /// The node's own number.
    pub(super) number: ProofNumber,
    /// The place of the edge to follow.
    pub(super) index: usize,
    /// The number at which to leave that edge again.
    pub(super) threshold: ProofNumber,
}

/// At an OR node one proved attack is enough, so the node has the least of its edges' numbers.
pub(super) fn select_attack(edges: &[Edge], threshold: ProofNumber) -> Selection {
    let mut index = 0;
    let mut least = DISPROVED;
    let mut runner_up = DISPROVED;
    for (place, number) in edges.iter().map(Edge::number_with_cost).enumerate() {
        runner_up = runner_up.min(number.max(least));
        if number < least {
            index = place;
            least = number;
        }
    }
    let limit = threshold.min(runner_up + runner_up / 16 * OVERSHOOT_SIXTEENTHS + 1);
    let cost = edges.get(index).filter(|_| limit < DISPROVED).map_or(0, |edge| edge.cost);
    Selection { number: least, index, threshold: limit.saturating_sub(cost.into()) }
}

/// At an AND node every defence must be beaten, so the node's number is a sum of its edges'.
pub(super) fn select_defence(edges: &[Edge], threshold: ProofNumber) -> Selection {
    let Some((index, hardest)) = edges.iter().enumerate().max_by_key(|(_, edge)| edge.number)
    else {
        return Selection { number: PROVED, index: 0, threshold };
    };
    let total: u64 = edges.iter().map(|edge| u64::from(edge.number)).sum();
    let lesser = (total - u64::from(hardest.number)) * LESSER_DEFENCE_SIXTEENTHS / 16;
    let number = match hardest.number {
        DISPROVED => DISPROVED,
        number => (u64::from(number) + lesser).min(MOST_OPEN.into()) as ProofNumber,
    };
    let others = if threshold == DISPROVED { 0 } else { number - hardest.number };
    Selection { number, index, threshold: threshold.saturating_sub(others) }
}
