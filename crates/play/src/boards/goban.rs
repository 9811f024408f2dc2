//! Draws a gomoku board and the marks on it.

use gomoku_core::{Board, Colour, Explanation, Game, Move, OpeningStep, Outcome, Point, Zone};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::stone::{self, ink_on};
use crate::ui::Message;
use crate::ui::Style;
use crate::ui::theme::board::{BEST, FOUL, INK, LAST};
use crate::ui::theme::{BLACK, WHITE, fade, rgb};
use crate::ui::{Shape, Ui, square};

#[derive(Clone, Copy)]
pub struct Goban {
    pub rect: Rect,
    pub size: u8,
    /// The distance between two lines.
    pub cell: f32,
    /// The bottom left point.
    origin: Vec2,
    labelled: bool,
}

impl Goban {
    /// A board with coordinates, filling the square `rect`.
    pub fn new(rect: Rect, size: u8) -> Self {
        let labels = (rect.w / 30.0).clamp(14.0, 24.0);
        // A small board cannot spare a margin on the two sides that have no labels.
        let far = if rect.w < 480.0 { 3.0 } else { labels };
        let cell = (rect.w - labels - far) / f32::from(size);
        // Whole units keep the lines evenly spaced, where they cost little room.
        let cell = if cell > 28.0 { cell.floor() } else { cell };
        let margin = labels + (rect.w - labels - far - cell * f32::from(size - 1)) / 2.0;
        Self {
            rect,
            size,
            cell,
            origin: vec2(rect.x + margin, rect.bottom() - margin).floor() + 0.5,
            labelled: true,
        }
    }

    /// A board for an illustration.
    pub fn plain(rect: Rect, size: u8) -> Self {
        let cell = (rect.w / (f32::from(size) + 0.3)).floor();
        let half = cell * f32::from(size - 1) / 2.0;
        Self {
            rect,
            size,
            cell,
            origin: (rect.center() + vec2(-half, half)).floor() + 0.5,
            labelled: false,
        }
    }

    fn crossing(self, column: u8, row: u8) -> Vec2 {
        self.origin + vec2(column.into(), -f32::from(row)) * self.cell
    }

    pub fn centre(self, point: Point) -> Vec2 {
        self.crossing(point.column(), point.row())
    }

    /// The point nearest to a place, if the place is on the grid or just outside it.
    pub fn point_at(self, at: Vec2) -> Option<Point> {
        let lines = ((at - self.origin) * vec2(1.0, -1.0) / self.cell).round();
        let on_board = lines.min_element() >= 0.0 && lines.max_element() < f32::from(self.size);
        Point::new(lines.x as u8, lines.y as u8).filter(|_| on_board)
    }

    fn radius(self) -> f32 {
        self.cell * 0.47
    }

    /// The wood, the lines, the star points and the coordinates.
    pub fn surface(self, ui: &mut Ui<impl Message>) {
        let last = self.size - 1;
        if self.labelled {
            ui.shadow(self.rect, 10.0, 14.0);
        }
        ui.push(Shape::Wood { rect: self.rect, radius: 10.0, tint: ui.theme.wood });
        ui.outline(self.rect, 10.0, 1.0, fade(INK, 0.22));
        let length = self.cell * f32::from(last) + 1.0;
        for index in 0..self.size {
            let ink = fade(INK, if self.labelled && index % last == 0 { 0.9 } else { 0.55 });
            let (left, top) = (self.crossing(0, index) - 0.5, self.crossing(index, last) - 0.5);
            ui.fill(Rect::new(left.x, left.y, length, 1.0), 0.0, ink);
            ui.fill(Rect::new(top.x, top.y, 1.0, length), 0.0, ink);
        }
        if !self.labelled {
            return;
        }
        let corner = if self.size >= 13 { 3 } else { 2 };
        let mut stars = vec![(self.size / 2, self.size / 2)];
        if self.size >= 9 {
            stars.extend(
                [corner, last - corner]
                    .into_iter()
                    .flat_map(|column| [(column, corner), (column, last - corner)]),
            );
        }
        for (column, row) in stars {
            ui.disc(self.crossing(column, row), (self.cell * 0.09).clamp(2.0, 4.5), INK);
        }
        let style = Style::regular((self.cell * 0.46).clamp(8.0, 12.5));
        let away = (self.origin.x - self.rect.x + self.radius()) / 2.0;
        for index in 0..self.size {
            let letter = char::from(b'a' + index).to_string();
            ui.text_at(self.crossing(index, 0) + vec2(0.0, away - 1.5), &letter, style, 1.0, INK);
            ui.text_at(
                self.crossing(0, index) - vec2(away, 0.0),
                &(index + 1).to_string(),
                style,
                1.0,
                INK,
            );
        }
    }

    pub fn stone(self, ui: &mut Ui<impl Message>, point: Point, colour: Colour) {
        stone::raised(ui, colour, self.centre(point), self.radius());
    }

    /// Stones on the points of a move list.
    pub fn diagram(self, ui: &mut Ui<impl Message>, colour: Colour, points: &str) {
        points
            .split_whitespace()
            .flat_map(str::parse)
            .for_each(|point| self.stone(ui, point, colour));
    }

    /// A stone that is not really there.
    pub fn ghost(self, ui: &mut Ui<impl Message>, point: Point, colour: Colour, alpha: f32) {
        stone::flat(ui, colour, self.centre(point), self.radius(), alpha);
    }

    fn caption(self, ui: &mut Ui<impl Message>, point: Point, text: &str, colour: Color) {
        let style = Style::bold((self.cell * 0.44).round()).shrunk_to(text, self.cell * 0.78);
        ui.text_at(self.centre(point), text, style, 1.0, colour);
    }

    /// Text on a stone of this colour.
    pub fn number(self, ui: &mut Ui<impl Message>, point: Point, text: &str, stone: Colour) {
        self.caption(ui, point, text, ink_on(stone));
    }

    /// Text on a coloured square, which cannot be taken for a numbered stone.
    pub fn badge(self, ui: &mut Ui<impl Message>, point: Point, text: &str, colour: Color) {
        ui.fill(square(self.centre(point), self.cell * 0.88), self.cell * 0.2, colour);
        let style =
            Style::bold((self.cell * 0.32).max(10.0).round()).shrunk_to(text, self.cell * 0.78);
        ui.text_at(self.centre(point), text, style, 1.0, WHITE);
    }

    /// Moves that might be played, numbered, starting with `colour`.
    pub fn preview(self, ui: &mut Ui<impl Message>, moves: &[Point], mut colour: Colour) {
        for (index, &point) in moves.iter().enumerate() {
            self.ghost(ui, point, colour, 0.72);
            self.number(ui, point, &(index + 1).to_string(), colour);
            colour = colour.opponent();
        }
        moves.iter().take(1).for_each(|&first| self.halo(ui, first, BEST));
    }

    pub fn halo(self, ui: &mut Ui<impl Message>, point: Point, colour: Color) {
        ui.ring(self.centre(point), self.cell * 0.54, (self.cell * 0.085).max(2.0), colour);
    }

    pub fn cross(self, ui: &mut Ui<impl Message>, point: Point) {
        for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| arm * self.cell * 0.2) {
            ui.line(
                self.centre(point) - arm,
                self.centre(point) + arm,
                (self.cell * 0.085).max(2.0),
                FOUL,
            );
        }
    }

    /// The surface and the stones, with the last of `moves` marked and perhaps all numbered.
    pub fn stones(self, ui: &mut Ui<impl Message>, board: &Board, moves: &[Move], numbered: bool) {
        self.surface(ui);
        board.stones().for_each(|(point, colour)| self.stone(ui, point, colour));
        for (index, played) in moves.iter().enumerate() {
            let Some((point, colour)) =
                played.point().and_then(|point| Some((point, board.get(point)?)))
            else {
                continue;
            };
            match (numbered, index + 1 == moves.len()) {
                (true, true) => {
                    let ink = if colour == Colour::Black { rgb(0xff8a75) } else { rgb(0xd0261a) };
                    self.caption(ui, point, &(index + 1).to_string(), ink);
                }
                (true, false) => self.number(ui, point, &(index + 1).to_string(), colour),
                (false, true) => ui.disc(self.centre(point), self.cell * 0.14, LAST),
                (false, false) => {}
            }
        }
    }

    /// A game as it stands: stones, forbidden points, an opening's zone and offers, and the ending.
    pub fn game(self, ui: &mut Ui<impl Message>, game: &Game, numbered: bool) {
        self.stones(ui, game.board(), game.moves(), numbered);
        match game.outcome() {
            Some(Outcome::Five { line, .. }) => {
                line.points().for_each(|point| self.halo(ui, point, LAST))
            }
            Some(Outcome::Foul { point, .. }) => {
                game.explain(point, Colour::Black).iter().for_each(|why| self.foul(ui, why))
            }
            Some(_) => {}
            None => game.fouls().into_iter().for_each(|(point, _)| self.cross(ui, point)),
        }
        if let Some(OpeningStep::Place(zone @ (Zone::Inside(side) | Zone::Outside(side)))) =
            game.opening_step()
        {
            let rect = square(self.centre(game.board().centre()), self.cell * f32::from(side));
            let (tint, edge) =
                if zone == Zone::Inside(side) { (BEST, BEST) } else { (BLACK, FOUL) };
            ui.fill(rect, 6.0, fade(tint, 0.16));
            ui.outline(rect, 6.0, 2.0, edge);
        }
        for (&offer, letter) in game.offers().iter().zip('A'..) {
            self.ghost(ui, offer, Colour::Black, 0.7);
            self.number(ui, offer, &letter.to_string(), Colour::Black);
        }
    }

    /// The lines that make a point a foul.
    pub fn foul(self, ui: &mut Ui<impl Message>, why: &Explanation) {
        for shape in why.foul_shapes() {
            if let [first, .., last] = *shape.stones() {
                ui.line(
                    self.centre(first),
                    self.centre(last),
                    (self.cell * 0.085).max(2.0),
                    fade(LAST, 0.9),
                );
            }
            shape
                .stones()
                .iter()
                .for_each(|&stone| ui.disc(self.centre(stone), self.cell * 0.11, LAST));
        }
        self.halo(ui, why.point(), FOUL);
    }
}

#[cfg(test)]
mod tests {
    use gomoku_core::{Rule, Rules};

    use super::*;

    #[test]
    fn the_mouse_snaps_to_the_nearest_point_on_every_board() {
        for (size, side) in (5..=26).flat_map(|size| [(size, 340.0), (size, 724.0)]) {
            let goban = Goban::new(Rect::new(10.0, 52.0, side, side), size);
            for point in Game::new(Rules::new(Rule::Renju, size).unwrap()).board().points() {
                assert_eq!(
                    goban.point_at(goban.centre(point) + vec2(0.45, -0.45) * goban.cell),
                    Some(point)
                );
                assert!(
                    goban.rect.contains(goban.centre(point) + vec2(1.0, -1.0) * goban.radius())
                );
            }
            assert_eq!(goban.point_at(goban.origin - vec2(0.6 * goban.cell, 0.0)), None);
        }
    }
}
