//! The replies that could change how a continuation by fours plays out.
//!
//! A reply is one more stone of the defender's. The continuation goes just as it does after a pass,
//! unless that stone
//!
//! - lies on a point that the continuation plays or threatens, or at an end of one of its fives,
//! - makes a four with three others, which can include the blocks, or
//! - changes what is a foul. That can happen from afar, so then every reply counts.

use super::tree::Proof;
use crate::rules::{
    Board, Colour, Direction, Point, PointSet, Rule, Run, Slot, bits, foul_at, winning_run,
};

/// A longer continuation is tried against every reply, which also bounds the recursion here.
const MOST_MOVES: u32 = 64;
/// Five points in a row of a line's mask.
const WINDOW: u32 = 0b1_1111;

pub(super) struct Zone<'a> {
    board: &'a mut Board,
    rule: Rule,
    attacker: Colour,
    points: PointSet,
    moves_left: u32,
}

impl<'a> Zone<'a> {
    /// The points on which a reply could matter to `continuation`, or `None` if any could.
    pub(super) fn of(
        continuation: &Proof,
        board: &'a mut Board,
        rule: Rule,
        attacker: Colour,
    ) -> Option<PointSet> {
        let points = PointSet::default();
        let mut zone = Self { board, rule, attacker, points, moves_left: MOST_MOVES };
        for stone in zone.board.stones_of(attacker.opponent()).points() {
            zone.add_fours_through(stone);
        }
        zone.follow(continuation)?;
        Some(zone.points)
    }

    fn follow(&mut self, proof: &Proof) -> Option<()> {
        let point = proof.point();
        if self.add_five(point).is_some() {
            return Some(());
        }
        self.moves_left = self.moves_left.checked_sub(1)?;
        if !self.board.is_vacant(point) || self.could_become_a_foul(point) {
            return None;
        }
        self.points.insert_if(point, true);
        self.board.place(point, self.attacker);
        let followed = self.follow_blocks(proof);
        self.board.remove(point);
        followed
    }

    fn follow_blocks(&mut self, proof: &Proof) -> Option<()> {
        let completion = proof.otherwise()?.point();
        let five = self.add_five(completion)?;
        let defender = self.attacker.opponent();
        for block in blocks(self.board, self.rule, self.attacker, five, completion) {
            if self.rule.has_fouls(defender) && foul_at(self.board, block).is_some() {
                return None;
            }
            let (_, answer) = proof.defences().iter().find(|&&(listed, _)| listed == block)?;
            self.board.place(block, defender);
            self.add_fours_through(block);
            let followed = self.follow(answer);
            self.board.remove(block);
            followed?;
        }
        Some(())
    }

    /// Adds the point and the ends of the five that the attacker would make on `point`, if any.
    fn add_five(&mut self, point: Point) -> Option<Run> {
        let five = five_at(self.board, self.rule, self.attacker, point)?;
        for point in five.neighbours().chain([point]) {
            self.points.insert_if(point, true);
        }
        Some(five)
    }

    /// Adds the vacant points of any five in a row that hold `stone` and two more of the defender's,
    /// and none of the attacker's.
    fn add_fours_through(&mut self, stone: Point) {
        for direction in Direction::ALL {
            let Slot { line, bit } = Slot::of(stone, direction);
            let stones = self.board.line(self.attacker.opponent(), direction, line);
            if stones.count_ones() < 3 {
                continue;
            }
            let vacancies = self.board.vacancies(direction, line);
            for window in (bit.saturating_sub(4)..=bit).map(|start| WINDOW << start) {
                if window & !(stones | vacancies) == 0 && (window & stones).count_ones() >= 3 {
                    for bit in bits(window & vacancies) {
                        self.points.insert_if(Slot { line, bit }.point(direction), true);
                    }
                }
            }
        }
    }

    /// An enemy stone can only make a foul of a four by making a false three beside it real. That
    /// takes the four and two threes, each with two more stones within four steps.
    fn could_become_a_foul(&self, point: Point) -> bool {
        let has_company = |&direction: &Direction| {
            let Slot { line, bit } = Slot::of(point, direction);
            let nearby = (0b1_1111_1111_u64 << bit >> 4) as u32;
            (self.board.line(self.attacker, direction, line) & nearby).count_ones() >= 2
        };
        self.rule.has_fouls(self.attacker)
            && Direction::ALL.into_iter().filter(has_company).count() >= 3
    }
}

/// The five that `attacker` would make on `point`.
pub(super) fn five_at(board: &Board, rule: Rule, attacker: Colour, point: Point) -> Option<Run> {
    board.is_vacant(point).then(|| winning_run(board, rule, point, attacker))?
}

/// The points on which a defender's stone stops the `five` that `completion` would make: that
/// point itself, and in caro an end of the five.
pub(super) fn blocks(
    board: &mut Board,
    rule: Rule,
    attacker: Colour,
    five: Run,
    completion: Point,
) -> Vec<Point> {
    let is_void = |board: &mut Board| winning_run(board, rule, completion, attacker).is_none();
    let ends = (five.neighbours())
        .filter(|&end| board.is_vacant(end) && board.with_stone(end, attacker.opponent(), is_void));
    ends.chain([completion]).collect()
}
