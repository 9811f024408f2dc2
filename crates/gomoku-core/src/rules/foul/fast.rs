//! Fouls from the bit masks of whole lines. Tests hold it to the plain definition in `explain`.

use super::kind::Foul;
use super::suspects::{is_suspect, suspects};
use crate::rules::board::{Board, Slot};
use crate::rules::point::{Colour, Direction, Point};
use crate::rules::point_set::bits;

/// How far to either side of a point its line matters: four to finish a five, one to rule out six.
const REACH: u8 = 5;

/// The part of a line within reach of a point. The point itself is bit [`REACH`].
const WINDOW: u32 = (1 << (2 * REACH + 1)) - 1;

// The lowest five in the window that holds the point, and the two points that would make it six.
const FIVE: u32 = 0b0111110;
const BESIDE_FIVE: u32 = 0b1000001;

// The lowest straight four that holds the point, its two ends, and the points beyond those.
const FOUR: u32 = 0b00111100;
const ENDS_OF_FOUR: u32 = 0b01000010;
const BEYOND_ENDS: u32 = 0b10000001;

/// What a black stone makes on one line.
#[derive(Clone, Copy, Default)]
struct Made {
    five: bool,
    overline: bool,
    fours: u8,
    /// The points of the window that turn a three into a straight four.
    straight_fours: u32,
}

impl Made {
    fn on(board: &Board, point: Point, direction: Direction) -> Made {
        let Slot { line, bit } = Slot::of(point, direction);
        let window = |mask: u32| (mask << REACH >> bit) & WINDOW;
        let others = window(board.line(Colour::Black, direction, line));
        let mut made = Made::default();
        let has_two_others = others & others.wrapping_sub(1) != 0;
        if !has_two_others {
            return made;
        }
        let black = others | 1 << REACH;
        let vacant = window(board.vacancies(direction, line)) & !black;
        let from_here_up = (black >> REACH).trailing_ones();
        let below_here = (black << (u32::BITS - u32::from(REACH))).leading_ones();
        let run = from_here_up + below_here;
        if run >= 5 {
            return Made { five: run == 5, overline: run > 5, ..made };
        }

        // The one point missing from `span`, if it is vacant and no black stone lies on `clear`.
        let gap = |span: u32, clear: u32| {
            let missing = span & !black;
            if missing.is_power_of_two() && black & clear == 0 { missing & vacant } else { 0 }
        };
        for shift in 0..FIVE.count_ones() {
            made.fours += u8::from(gap(FIVE << shift, BESIDE_FIVE << shift) != 0);
        }
        if run == 4 {
            // A straight four has two fives in view and is still one four.
            made.fours = made.fours.min(1);
        }
        for shift in 0..FOUR.count_ones() {
            let ends = ENDS_OF_FOUR << shift;
            if vacant & ends == ends {
                made.straight_fours |= gap(FOUR << shift, BEYOND_ENDS << shift);
            }
        }
        made
    }
}

/// What the four lines through a stone say by themselves.
enum FirstSight {
    Five,
    Foul(Foul),
    Legal,
    /// Two or more apparent threes and no other foul: each direction's [`Made::straight_fours`].
    Threes([u32; 4]),
}

fn at_first_sight(board: &Board, point: Point) -> FirstSight {
    let made = Direction::ALL.map(|direction| Made::on(board, point, direction));
    if made.iter().any(|line| line.five) {
        FirstSight::Five
    } else if made.iter().any(|line| line.overline) {
        FirstSight::Foul(Foul::Overline)
    } else if made.iter().map(|line| line.fours).sum::<u8>() >= 2 {
        FirstSight::Foul(Foul::DoubleFour)
    } else if made.iter().filter(|line| line.straight_fours != 0).count() >= 2 {
        FirstSight::Threes(made.map(|line| line.straight_fours))
    } else {
        FirstSight::Legal
    }
}

/// Whether two of the apparent threes that a stone on `point` makes are real.
fn has_two_real_threes(board: &mut Board, point: Point, threes: [u32; 4]) -> bool {
    board.with_stone(point, Colour::Black, |board| {
        let apparent = Direction::ALL.into_iter().zip(threes).filter(|&(_, ends)| ends != 0);
        let mut untried = apparent.clone().count();
        let mut real = 0;
        for (direction, ends) in apparent {
            let point_at = |bit: u8| point.along(direction, bit as i8 - REACH as i8);
            let is_real = bits(ends).filter_map(point_at).any(|end| completes_a_three(board, end));
            real += usize::from(is_real);
            untried -= 1;
            // Each three may need a deep look, so stop as soon as the answer is known.
            if real == 2 || real + untried < 2 {
                break;
            }
        }
        real == 2
    })
}

/// Whether the straight four made on `end` counts, which it does unless it is a foul or a five.
fn completes_a_three(board: &mut Board, end: Point) -> bool {
    match at_first_sight(board, end) {
        FirstSight::Legal => true,
        FirstSight::Five | FirstSight::Foul(_) => false,
        FirstSight::Threes(threes) => !has_two_real_threes(board, end, threes),
    }
}

fn judge_suspect(board: &Board, point: Point) -> Option<Foul> {
    match at_first_sight(board, point) {
        FirstSight::Five | FirstSight::Legal => None,
        FirstSight::Foul(foul) => Some(foul),
        FirstSight::Threes(threes) => {
            has_two_real_threes(&mut board.clone(), point, threes).then_some(Foul::DoubleThree)
        }
    }
}

/// The foul that a black stone on the vacant `point` would be.
pub(crate) fn foul_at(board: &Board, point: Point) -> Option<Foul> {
    if is_suspect(board, point) { judge_suspect(board, point) } else { None }
}

/// Every forbidden point, in order.
pub(crate) fn fouls(board: &Board) -> impl Iterator<Item = (Point, Foul)> {
    suspects(board).points().filter_map(|point| Some((point, judge_suspect(board, point)?)))
}
