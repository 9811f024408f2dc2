//! Depth-first proof-number search over threats.
//!
//! The attacker follows its cheapest move, and the defender its dearest: the one that the attack
//! is likeliest to founder on. The network sets the first numbers, from its value of a position
//! and its policy over the moves. Stones are never taken off, so the graph has no cycles.

use super::prover::Prover;
use super::table::{Edge, LOST, Number, Slot};
use crate::eval::network::{Evaluator, NAT, Network, VALUE_PER_LOGIT};
use crate::eval::pattern::{Pattern, Threats};
use crate::eval::position::{CELLS, Cell, CellSet, Position};

/// A position's first number: a base, and a part that is this when the chances are level.
const BASE: i32 = 64;
const LEVEL: i32 = 256;
/// In sixteenths of a doubling: how that part grows with each logit against the attacker, and how
/// an attack's first number grows with each nat by which the policy prefers another.
const PER_LOGIT: i32 = 16;
const PER_NAT: i32 = 6;
/// An attack's toll, and what each such nat adds to it.
const TOLL: i32 = 32;
const TOLL_PER_NAT: i32 = 4;
/// An attack is followed until it is dearer than the runner-up by so many sixteenths, which saves
/// going back and forth between the two.
const OVERSHOOT: i32 = 4;

/// What orders the moves.
pub(super) struct Guide {
    evaluator: Evaluator,
    /// By the cell of a defence: the attack that last beat it.
    answers: Vec<Option<Cell>>,
    logits: Vec<(Cell, i32)>,
}

impl Guide {
    fn of<'a>(guide: &'a mut Option<Self>, position: &Position) -> &'a mut Self {
        guide.get_or_insert_with(|| Self {
            evaluator: Evaluator::new(&Network::shipped(), position),
            answers: vec![None; CELLS],
            logits: Vec::new(),
        })
    }
}

/// `number` times two to the power of `sixteenths / 16`, roughly, and short of [`LOST`].
fn scaled(number: Number, sixteenths: i32) -> Number {
    let power = sixteenths.clamp(-16 * 12, 16 * 12) + 16 * 12;
    let product = (u64::from(number) * (16 + power as u64 % 16)) << (power / 16) >> 16;
    product.min(u64::from(LOST - 1)) as Number
}

impl Edge {
    /// The number of an attack, as its parent sees it.
    fn price(&self) -> Number {
        match self.number {
            0 | LOST => self.number,
            number => (number + Number::from(self.toll)).min(LOST - 1),
        }
    }
}

/// A node's number, the edge to follow, and the number at which to leave that edge again.
struct Choice {
    number: Number,
    index: usize,
    threshold: Number,
}

fn cheapest(edges: &[Edge], threshold: Number) -> Choice {
    let (mut index, mut number, mut second) = (0, LOST, LOST);
    for (i, price) in edges.iter().map(Edge::price).enumerate() {
        second = second.min(price.max(number));
        if price < number {
            (index, number) = (i, price);
        }
    }
    let leave = threshold.min(second + second / 16 * OVERSHOOT as Number + 1);
    let toll = edges.get(index).filter(|_| leave < LOST).map_or(0, |edge| edge.toll);
    Choice { number, index, threshold: leave.saturating_sub(toll.into()) }
}

fn dearest(edges: &[Edge], threshold: Number) -> Choice {
    let Some((index, edge)) = edges.iter().enumerate().max_by_key(|(_, edge)| edge.number) else {
        return Choice { number: 0, index: 0, threshold };
    };
    let total: u64 = edges.iter().map(|edge| u64::from(edge.number)).sum();
    let number = if edge.number == LOST { LOST } else { total.min(u64::from(LOST - 1)) as Number };
    let slack = if threshold == LOST { 0 } else { number - edge.number };
    Choice { number, index, threshold: threshold.saturating_sub(slack) }
}

impl Prover {
    /// Searches until the position is decided or its number reaches `threshold`, and gives it.
    pub(super) async fn prove(&mut self, threshold: Number) -> Number {
        self.prove_after(None, threshold).await
    }

    async fn prove_after(&mut self, last: Option<Cell>, threshold: Number) -> Number {
        let known = self.table.get(self.position.key());
        if let Some(Slot { number, .. }) = known
            && (number == 0 || number >= threshold)
        {
            return number;
        }
        self.rest().await;
        if self.table.is_crowded() {
            self.table.grow().await;
        }
        let mut slot = known.unwrap_or(Slot::new(self.position.key()));
        let (start, nodes) = (self.edges.len(), self.nodes);
        let attacking = self.position.to_move() == self.attacker;
        let decided = match self.table.load(&slot, &mut self.edges) {
            true => None,
            false if attacking => self.list_attacks(last),
            false => self.list_defences().await,
        };
        slot.number = loop {
            if let Some(number) = decided {
                break number;
            }
            let choose = if attacking { cheapest } else { dearest };
            let choice = choose(&self.edges[start..], threshold);
            if choice.number == 0 || choice.number >= threshold {
                break choice.number;
            }
            let cell = self.edges[start + choice.index].cell;
            self.play(cell);
            let number = Box::pin(self.prove_after(Some(cell), choice.threshold)).await;
            self.position.undo();
            self.edges[start + choice.index].number = number;
            slot.best = cell;
            if let (0, true, Some(last)) = (number, attacking, last) {
                Guide::of(&mut self.guide, &self.position).answers[last.index()] = Some(cell);
            }
        };
        let work = u32::try_from(self.nodes - nodes).unwrap_or(u32::MAX);
        slot.work = slot.work.saturating_add(work);
        if slot.work > 0 || slot.number != LOST {
            self.table.save(slot, &self.edges[start..]);
        }
        self.edges.truncate(start);
        slot.number
    }

    /// Adds the attacker's edges, or gives the number of a position that needs none.
    fn list_attacks(&mut self, last: Option<Cell>) -> Option<Number> {
        if self.quick_fours().is_some() {
            return Some(0);
        }
        if self.position.faces_five() {
            let blocks = self.position.blocks();
            self.edges.extend(blocks.map(|cell| Edge { cell, toll: 0, number: 1 }));
            return None;
        }
        let mut cells = self.attacks();
        self.position.drop_fouls(&mut cells);
        let estimate = self.estimate();
        let Guide { evaluator, answers, logits } = Guide::of(&mut self.guide, &self.position);
        logits.clear();
        evaluator.policy(&self.position, cells, |cell, logit| logits.push((cell, logit)));
        let top = logits.iter().map(|scored| scored.1).max().unwrap_or(0);
        let answer = last.and_then(|last| answers[last.index()]);
        self.edges.extend(logits.iter().map(|&(cell, logit)| {
            let surprise = if Some(cell) == answer { 0 } else { (top - logit).min(16 * NAT) };
            let toll = (TOLL + surprise * TOLL_PER_NAT / NAT) as u16;
            Edge { cell, toll, number: scaled(estimate, surprise * PER_NAT / NAT) }
        }));
        self.nodes += 2;
        None
    }

    /// The moves that may be threats. Whether one is, shows when it is tried.
    fn attacks(&mut self) -> CellSet {
        if self.thorough {
            return self.position.empty_cells();
        }
        let (cells, pressure) = self.position.candidates();
        let builds = |&cell: &Cell| {
            let view = self.position.view(self.attacker, cell);
            (0..4).any(|line| view.pattern(line) >= Pattern::OpenTwo)
        };
        if pressure.is_some() { cells } else { cells.filter(builds).collect() }
    }

    /// Adds the defender's edges, or gives the number of a position that needs none.
    async fn list_defences(&mut self) -> Option<Number> {
        let defender = self.attacker.opponent();
        if self.position.count(defender, Threats::FIVE) > 0 {
            return Some(LOST);
        }
        let defences = if self.position.faces_five() {
            self.position.blocks()
        } else if self.position.quick_win().is_some() {
            return Some(LOST);
        } else {
            let Some(threat) = self.threat().await else { return Some(LOST) };
            self.defences(&threat)
        };
        for cell in defences {
            let number = self.with(cell, Self::first_number);
            if number > 0 {
                self.edges.push(Edge { cell, toll: 0, number });
            }
            self.rest().await;
        }
        None
    }

    /// The number of a position with the attacker to move, without a search by threats.
    fn first_number(&mut self) -> Number {
        if let Some(slot) = self.table.get(self.position.key()) {
            return slot.number;
        }
        if self.position.quick_win().is_some() && self.quick_fours().is_some() {
            return 0;
        }
        if !self.position.faces_five() {
            return self.estimate();
        }
        let blocks = self.position.blocks();
        blocks.map(|block| self.with(block, Self::estimate)).min().unwrap_or(LOST)
    }

    /// The less the network likes the attacker's chances, the longer a proof will take.
    fn estimate(&mut self) -> Number {
        self.nodes += 1;
        let value = Guide::of(&mut self.guide, &self.position).evaluator.value(&self.position);
        let value = if self.position.to_move() == self.attacker { value } else { -value };
        let doubt = (-value * PER_LOGIT / VALUE_PER_LOGIT).min(5 * 16);
        BASE as Number + scaled(LEVEL as Number, doubt)
    }
}
