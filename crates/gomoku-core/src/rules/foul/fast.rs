//! Fouls from the bit masks of whole lines. Tests hold it to the plain definition in `explain`.

use super::kind::Foul;
use crate::rules::board::{Board, Slot, bits};
use crate::rules::point::{Colour, Direction, MAX_SIZE, Point};

/// How far to either side of a point its line matters: four to finish a five, one to rule out six.
const REACH: u8 = 5;

/// What a black stone makes on one line.
#[derive(Clone, Copy, Default)]
struct Made {
    five: bool,
    overline: bool,
    fours: u8,
    /// The points that make a straight four; the stone itself is bit [`REACH`].
    straight_fours: u32,
}

impl Made {
    fn on(board: &Board, point: Point, direction: Direction) -> Made {
        let Slot { line, bit } = Slot::of(point, direction);
        let around = |mask: u32| (mask << REACH >> bit) & ((1 << (2 * REACH + 1)) - 1);
        let others = around(board.lines(Colour::Black, direction)[usize::from(line)]);
        let mut made = Made::default();
        if others & others.wrapping_sub(1) == 0 {
            return made;
        }
        let black = others | 1 << REACH;
        let vacant = around(board.vacancies(direction, line)) & !black;
        let run = (black >> REACH).trailing_ones() + (black << (32 - REACH)).leading_ones();
        if run >= 5 {
            return Made { five: run == 5, overline: run > 5, ..made };
        }
        // The one point missing from `span`, if it is vacant and no black stone lies on `clear`.
        let gap = |span: u32, clear: u32| {
            let missing = span & !black;
            if missing.is_power_of_two() && black & clear == 0 { missing & vacant } else { 0 }
        };
        for start in 0..5 {
            made.fours += u8::from(gap(0b0111110 << start, 0b1000001 << start) != 0);
        }
        if run == 4 {
            // A straight four has two fives in view and is still one four.
            made.fours = made.fours.min(1);
        }
        for start in 0..4 {
            let ends = 0b01000010 << start;
            if vacant & ends == ends {
                made.straight_fours |= gap(0b00111100 << start, 0b10000001 << start);
            }
        }
        made
    }
}

enum Verdict {
    Five,
    Foul(Foul),
    Legal,
}

/// The verdict if the lines settle it, or else the apparent threes that must be followed up.
fn at_first_sight(board: &Board, point: Point) -> Result<Verdict, [u32; 4]> {
    let made = Direction::ALL.map(|direction| Made::on(board, point, direction));
    if made.iter().any(|line| line.five) {
        Ok(Verdict::Five)
    } else if made.iter().any(|line| line.overline) {
        Ok(Verdict::Foul(Foul::Overline))
    } else if made.iter().map(|line| line.fours).sum::<u8>() >= 2 {
        Ok(Verdict::Foul(Foul::DoubleFour))
    } else if made.iter().filter(|line| line.straight_fours != 0).count() < 2 {
        Ok(Verdict::Legal)
    } else {
        Err(made.map(|line| line.straight_fours))
    }
}

/// The verdict on a stone that makes two or more apparent threes and no other foul.
fn follow_up(board: &mut Board, point: Point, threes: [u32; 4]) -> Verdict {
    board.with_stone(point, Colour::Black, |board| {
        let mut possible = threes.iter().filter(|&&ends| ends != 0).count();
        let mut real = 0;
        for (direction, ends) in
            Direction::ALL.into_iter().zip(threes).filter(|&(_, ends)| ends != 0)
        {
            let mut ends =
                bits(ends).filter_map(|bit| point.along(direction, bit as i8 - REACH as i8));
            let is_real = ends.any(|end| {
                let verdict =
                    at_first_sight(board, end).unwrap_or_else(|next| follow_up(board, end, next));
                matches!(verdict, Verdict::Legal)
            });
            real += usize::from(is_real);
            possible -= usize::from(!is_real);
            if real == 2 || possible < 2 {
                break;
            }
        }
        if real == 2 { Verdict::Foul(Foul::DoubleThree) } else { Verdict::Legal }
    })
}

/// The foul that a black stone on the vacant `point` would be.
pub(crate) fn foul_at(board: &Board, point: Point) -> Option<Foul> {
    match at_first_sight(board, point)
        .unwrap_or_else(|threes| follow_up(&mut board.clone(), point, threes))
    {
        Verdict::Foul(foul) => Some(foul),
        Verdict::Five | Verdict::Legal => None,
    }
}

/// Every forbidden point, in order.
pub(crate) fn fouls(board: &Board) -> Vec<(Point, Foul)> {
    // By row: the points where one line may matter, and those that deserve a full look.
    let mut seen = [0u32; MAX_SIZE as usize];
    let mut suspects = seen;
    for direction in Direction::ALL {
        for (line, &black) in (0..).zip(board.lines(Colour::Black, direction)) {
            if black & black.wrapping_sub(1) == 0 {
                continue;
            }
            let (threes, fours) = prospects(black, board.vacancies(direction, line));
            // An overline, or two fours on one line, needs no second line but four stones on this one.
            let alone = if black.count_ones() >= 4 { fours } else { 0 };
            for bit in bits(threes | fours) {
                let point = Slot { line, bit }.point(direction);
                let (row, column) = (usize::from(point.row()), point.column());
                suspects[row] |= (seen[row] & 1 << column) | (alone >> bit & 1) << column;
                seen[row] |= 1 << column;
            }
        }
    }
    (0..)
        .zip(suspects)
        .flat_map(|(row, columns)| bits(columns).map(move |column| Point::at(column, row)))
        .filter_map(|point| Some((point, foul_at(board, point)?)))
        .collect()
}

/// The vacant points of a line that may make a three, and those that may make a four or more.
fn prospects(black: u32, vacant: u32) -> (u32, u32) {
    // Each mask below has a bit at the first point of every span that fits its name.
    let free = black | vacant;
    let four_free = free & free >> 1 & free >> 2 & free >> 3;
    let (either, both) = (black | black >> 1, black & black >> 1);
    let two_of_four = both | both >> 2 | (either & either >> 2);
    let three_of_four = (both & either >> 2) | (either & both >> 2);
    let three_of_five = three_of_four | (two_of_four & black >> 4);

    let threes = four_free & two_of_four & vacant << 1 & vacant >> 4;
    let fours = four_free & free >> 4 & three_of_five;
    let spread = |starts: u32| starts | starts << 1 | starts << 2 | starts << 3;
    (spread(threes) & vacant, (spread(fours) | fours << 4) & vacant)
}
