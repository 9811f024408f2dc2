//! Rules out, in a few operations on whole lines, nearly every point that is no foul.
//!
//! A foul needs two lines that each make a three or better, or one crowded line that makes an
//! overline or two fours by itself. A point that passes this test is only a suspect: `fast` judges it.

use crate::rules::board::{Board, Slot};
use crate::rules::point::{Colour, Direction, Point};
use crate::rules::point_set::{PointSet, bits};

/// The vacant points of one line on which a black stone may make something.
#[derive(Clone, Copy)]
struct Prospects {
    /// Those that may make a three, a four or more.
    threats: u32,
    /// Those that may make an overline or two fours.
    fouls: u32,
}

impl Prospects {
    #[inline(always)]
    fn on(black: u32, vacant: u32) -> Prospects {
        // Each mask below has a bit at the first point of every span that fits its name.
        let free = black | vacant;
        let four_free = free & free >> 1 & free >> 2 & free >> 3;
        let one_of_two = black | black >> 1;
        let two_of_two = black & black >> 1;
        let two_of_four = two_of_two | two_of_two >> 2 | (one_of_two & one_of_two >> 2);
        let three_of_four = (two_of_two & one_of_two >> 2) | (one_of_two & two_of_two >> 2);
        let three_of_five = three_of_four | (two_of_four & black >> 4);
        let three_spans = four_free & two_of_four & vacant << 1 & vacant >> 4;
        let four_spans = four_free & free >> 4 & three_of_five;

        let first_four_points = |starts: u32| starts | starts << 1 | starts << 2 | starts << 3;
        let threes = first_four_points(three_spans) & vacant;
        let fours = (first_four_points(four_spans) | four_spans << 4) & vacant;
        // An overline, like two fours, takes two spans of five on the line.
        let has_two_spans = four_spans & four_spans.wrapping_sub(1) != 0;
        Prospects { threats: threes | fours, fouls: if has_two_spans { fours } else { 0 } }
    }
}

/// Whether a black stone on this vacant point may be a foul.
#[inline]
pub(super) fn is_suspect(board: &Board, point: Point) -> bool {
    let mut threatening_lines = 0;
    let mut foul_lines = 0;
    for direction in Direction::ALL {
        let Slot { line, bit } = Slot::of(point, direction);
        let black = board.line(Colour::Black, direction, line);
        let prospects = Prospects::on(black, board.vacancies(direction, line));
        threatening_lines += prospects.threats >> bit & 1;
        foul_lines += prospects.fouls >> bit & 1;
    }
    threatening_lines >= 2 || foul_lines >= 1
}

/// Every vacant point that [is a suspect](is_suspect).
pub(super) fn suspects(board: &Board) -> PointSet {
    let mut threatening = PointSet::default();
    let mut suspects = PointSet::default();
    for direction in Direction::ALL {
        for (line, &black) in (0..).zip(board.lines(Colour::Black, direction)) {
            let has_two_stones = black & black.wrapping_sub(1) != 0;
            if !has_two_stones {
                continue;
            }
            let prospects = Prospects::on(black, board.vacancies(direction, line));
            for bit in bits(prospects.threats) {
                let point = Slot { line, bit }.point(direction);
                let fouls_alone = prospects.fouls >> bit & 1 != 0;
                suspects.insert_if(point, fouls_alone | threatening.contains(point));
                threatening.insert_if(point, true);
            }
        }
    }
    suspects
}
