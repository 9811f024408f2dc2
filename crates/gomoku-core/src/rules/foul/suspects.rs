//! Rules out, in a few operations on whole lines, nearly every point that is no foul.
//!
//! A foul needs two lines that each make a three or better, or one crowded line that makes an
//! overline or two fours by itself. A point that passes this test is only a suspect: `fast` judges it.

use crate::rules::board::{Board, Slot};
use crate::rules::point::{Colour, Direction, Point};
use crate::rules::point_set::{PointSet, bits};

/// What a black stone might make at each point of a line, or of several lines side by side.
#[derive(Clone, Copy)]
struct Prospects {
    /// The points that might make a three or better.
    threats: u64,
    /// The points that might make a four or better.
    fours: u64,
    /// The first point of each span of five that has three black stones and no white one. An
    /// overline, like two fours, takes two of these on one line.
    four_spans: u64,
}

impl Prospects {
    #[inline(always)]
    fn on(black: u64, vacant: u64) -> Prospects {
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

        let first_four_points = |starts: u64| starts | starts << 1 | starts << 2 | starts << 3;
        let threes = first_four_points(three_spans) & vacant;
        let fours = (first_four_points(four_spans) | four_spans << 4) & vacant;
        Prospects { threats: threes | fours, fours, four_spans }
    }
}

/// Whether a black stone on this vacant point may be a foul.
#[inline]
pub(super) fn is_suspect(board: &Board, point: Point) -> bool {
    // The four lines are judged at once, each as 11 points in a lane of 16 bits.
    const REACH: u32 = 5;
    const WINDOW: u32 = (1 << (2 * REACH + 1)) - 1;
    const LANE_STARTS: u64 = 0x0001_0001_0001_0001;
    const LANE_ENDS: u64 = LANE_STARTS << 15;

    let mut black = 0;
    let mut vacant = 0;
    for direction in Direction::ALL {
        let Slot { line, bit } = Slot::of(point, direction);
        let window = |mask: u32| u64::from((mask << REACH >> bit) & WINDOW);
        black = black << 16 | window(board.line(Colour::Black, direction, line));
        vacant = vacant << 16 | window(board.vacancies(direction, line));
    }
    let Prospects { threats, fours, four_spans } = Prospects::on(black, vacant);

    let threatening_lines = threats >> REACH & LANE_STARTS;
    let has_two_threats = threatening_lines & threatening_lines.wrapping_sub(1) != 0;
    // Each lane loses its lowest bit, and then carries into its end if any is left.
    let later_spans = four_spans & ((four_spans | LANE_ENDS) - LANE_STARTS);
    let crowded_lines = (later_spans + (LANE_ENDS - LANE_STARTS)) >> 15 & LANE_STARTS;
    has_two_threats | (crowded_lines & fours >> REACH != 0)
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
            let Prospects { threats, fours, four_spans } =
                Prospects::on(black.into(), board.vacancies(direction, line).into());
            let is_crowded = four_spans & four_spans.wrapping_sub(1) != 0;
            for bit in bits(threats as u32) {
                let point = Slot { line, bit }.point(direction);
                let fouls_alone = is_crowded & (fours >> bit & 1 != 0);
                suspects.insert_if(point, fouls_alone | threatening.contains(point));
                threatening.insert_if(point, true);
            }
        }
    }
    suspects
}
