//! Pictures of a position with its move numbers, as text and as SVG.

use std::collections::BTreeMap;

use super::grid::to_top;
use super::text::xml;
use crate::record::tree::{NodeId, Record};
use crate::rules::board::Board;
use crate::rules::point::{Colour, Point};

/// The distance between two lines of an SVG diagram, and the room for its coordinates.
const CELL: u32 = 32;
const MARGIN: u32 = 44;

impl Record {
    /// The position after a node as text: `X1` is Black's move 1, `O2` White's move 2, and a set-up
    /// stone has no number. Labels are listed underneath.
    pub fn text_diagram(&self, id: NodeId) -> String {
        let board = self.board_at(id);
        let numbers = self.numbers(id);
        let width = 1 + numbers.values().max().map_or(0, |largest| largest.to_string().len());
        let mut text = board.draw(width, |point| {
            format!(
                "{}{}",
                board.symbol(point),
                numbers.get(&point).map(usize::to_string).unwrap_or_default()
            )
        });
        text.push('\n');
        text.extend(
            self.labels(id).iter().map(|(point, label)| {
                format!("{point}: {}\n", label.replace(char::is_control, " "))
            }),
        );
        text
    }

    /// The position after a node as an SVG image, with move numbers and labels. The players' names
    /// are its title and the node's comment is its description.
    pub fn svg_diagram(&self, id: NodeId) -> String {
        let board = self.board_at(id);
        let mut numbers = self.numbers(id);
        let side = 2 * MARGIN + CELL * u32::from(board.size() - 1);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" width=\"{side}\" height=\"{side}\" \
             font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n"
        );
        let players = [self.info().black.trim(), self.info().white.trim()];
        if players != ["", ""] {
            svg += &format!("<title>{}</title>\n", xml(&players.join(" – ")));
        }
        if !self.comment(id).is_empty() {
            svg += &format!("<desc>{}</desc>\n", xml(self.comment(id)));
        }
        svg += &format!(
            "<rect width=\"{side}\" height=\"{side}\" fill=\"{WOOD}\"/>\n{}",
            grid(&board)
        );

        let last = numbers.values().max().copied();
        for (point, colour) in board.stones() {
            let fill = if colour == Colour::Black { INK } else { "#fafafa" };
            svg += &disc(&board, point, 15, &format!("fill=\"{fill}\" stroke=\"{INK}\""));
        }
        let ink = |point| if board.get(point) == Some(Colour::Black) { "#fff" } else { INK };
        for (point, label) in self.labels(id) {
            numbers.remove(point);
            if board.is_vacant(*point) {
                svg += &disc(&board, *point, 12, &format!("fill=\"{WOOD}\""));
            }
            svg += &caption(position(&board, *point), ink(*point), label);
        }
        for (point, number) in numbers {
            let colour = if Some(number) == last { "#f04438" } else { ink(point) };
            svg += &caption(position(&board, point), colour, &number.to_string());
        }
        svg + "</svg>\n"
    }

    /// The move number of each stone that was played and is still there.
    fn numbers(&self, id: NodeId) -> BTreeMap<Point, usize> {
        let mut numbers = BTreeMap::new();
        let mut number = 0;
        for id in self.path(id) {
            if let Some(mv) = self.action(id).and_then(|action| action.as_move()) {
                number += 1;
                numbers.extend(mv.point().map(|point| (point, number)));
            }
            self.setup(id).iter().for_each(|(point, _)| _ = numbers.remove(point));
        }
        numbers
    }
}

const WOOD: &str = "#e8c382";
const INK: &str = "#1c1c1c";

fn position(board: &Board, point: Point) -> (u32, u32) {
    let (column, row) = to_top(point, board.size());
    (MARGIN + CELL * u32::from(column), MARGIN + CELL * u32::from(row))
}

/// The lines, their coordinates and the star points.
fn grid(board: &Board) -> String {
    let last = board.size() - 1;
    let end = MARGIN + CELL * u32::from(last);
    let mut lines = String::new();
    let mut rest = String::new();
    for index in 0..=last {
        let (x, y) = position(board, Point::at(index, index));
        lines += &format!("M{x} {MARGIN}V{end}M{MARGIN} {y}H{end}");
        rest += &caption((x, end + 28), INK, &char::from(b'a' + index).to_string());
        rest += &caption((MARGIN - 28, y), INK, &(index + 1).to_string());
    }
    let corners = [(3, 3), (3, last - 3), (last - 3, 3), (last - 3, last - 3)];
    let corners =
        corners.into_iter().filter(|_| last >= 10).map(|(column, row)| Point::at(column, row));
    for star in corners.chain(last.is_multiple_of(2).then(|| board.centre())) {
        rest += &disc(board, star, 3, &format!("fill=\"{INK}\""));
    }
    format!("<path d=\"{lines}\" stroke=\"{INK}\" stroke-linecap=\"square\"/>\n{rest}")
}

fn disc(board: &Board, point: Point, radius: u32, paint: &str) -> String {
    let (x, y) = position(board, point);
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>\n")
}

fn caption((x, y): (u32, u32), colour: &str, text: &str) -> String {
    format!(
        "<text x=\"{x}\" y=\"{}\" fill=\"{colour}\" stroke=\"none\">{}</text>\n",
        y + 5,
        xml(text)
    )
}
