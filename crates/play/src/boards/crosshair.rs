//! Choosing a point with a mouse, a finger or the keyboard.

use gomoku_core::{Board, Point};
use macroquad::math::Rect;

use super::goban::Goban;
use crate::platform::{Chord, Key, WASD};
use crate::ui::Message;
use crate::ui::theme::WHITE;
use crate::ui::theme::board::BEST;
use crate::ui::{Gesture, Style, Ui, square};

/// Lines closer than this are too close for a finger, so a first tap only aims.
const FINGER: f32 = 32.0;

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Click(Point),
    /// Moves the crosshair there, or chooses the point if it is there already.
    Tap(Point),
    Step(i8, i8),
    Confirm,
}

#[derive(Clone, Copy, Default)]
pub struct Crosshair {
    at: Option<Point>,
    /// Whether a finger put it there, and must tap again.
    awaits_tap: bool,
}

impl Crosshair {
    /// Follows `aim`, and returns the point if it chose one.
    pub fn apply(&mut self, aim: Aim, board: &Board) -> Option<Point> {
        let at = self.at.filter(|&point| board.contains(point));
        let (crosshair, chosen) = match (aim, at) {
            (Aim::Click(point), _) => (None, Some(point)),
            (Aim::Tap(point), _) if at == Some(point) => (None, at),
            (Aim::Tap(point), _) => (Some(point), None),
            (Aim::Step(..) | Aim::Confirm, None) => (Some(board.centre()), None),
            (Aim::Step(right, up), Some(point)) => {
                (point.offset(right, up).filter(|&next| board.contains(next)).or(at), None)
            }
            (Aim::Confirm, Some(_)) => (at, at),
        };
        self.at = crosshair;
        self.awaits_tap = matches!(aim, Aim::Tap(_));
        chosen
    }

    /// Makes the board respond, draws the crosshair, and returns the points being aimed at. W, A, S
    /// and D always move the crosshair, and so do the arrows if the screen has no other use for them.
    pub fn view<M: Message>(
        self,
        ui: &mut Ui<M>,
        goban: Goban,
        arrows: bool,
        send: fn(Aim) -> M,
    ) -> Vec<Point> {
        ui.surface(goban.rect, ui.say.board(), move |gesture| {
            let Gesture::Stroke { from, to, touch } = gesture else { return None };
            let point = goban.point_at(to).filter(|_| from.distance(to) < goban.cell)?;
            Some(send(if touch && goban.cell < FINGER {
                Aim::Tap(point)
            } else {
                Aim::Click(point)
            }))
        });
        let steps =
            [(0, 1), (-1, 0), (0, -1), (1, 0)].map(|(right, up)| send(Aim::Step(right, up)));
        let sets =
            [[Key::Up, Key::Left, Key::Down, Key::Right].map(Chord::from), WASD.map(Chord::at)];
        for keys in sets.into_iter().skip(usize::from(!arrows)) {
            ui.keys(keys.into_iter().zip(steps.clone()), ui.say.move_cursor());
        }
        ui.keys(
            [Key::Enter, Key::Space].map(|key| (Chord::from(key), send(Aim::Confirm))),
            ui.say.place_stone(),
        );
        let crosshair = self.at.filter(|&point| point.column().max(point.row()) < goban.size);
        if let Some(point) = crosshair {
            ui.outline(square(goban.centre(point), goban.cell * 1.1), goban.cell * 0.22, 2.0, BEST);
            if self.awaits_tap {
                ask_for_another_tap(ui, goban, point);
            }
        }
        let hovered = ui.hover(goban.rect).and_then(|at| goban.point_at(at));
        crosshair.into_iter().chain(hovered.filter(|&point| crosshair != Some(point))).collect()
    }
}

/// Says so along the edge of the board that is farther from `point`.
fn ask_for_another_tap(ui: &mut Ui<impl Message>, goban: Goban, point: Point) {
    const HEIGHT: f32 = 26.0;
    let text = ui.say.tap_again(point);
    let width = Style::SMALL.width(&text) + HEIGHT;
    let y = if point.row() < goban.size / 2 {
        goban.rect.y + 4.0
    } else {
        goban.rect.bottom() - HEIGHT - 4.0
    };
    let pill = Rect::new(goban.rect.center().x - width / 2.0, y, width, HEIGHT);
    ui.fill(pill, HEIGHT / 2.0, BEST);
    ui.text_at(pill.center(), &text, Style::SMALL, 1.0, WHITE);
}

#[cfg(test)]
mod tests {
    use gomoku_core::{Game, Rules};

    use super::*;

    #[test]
    fn the_cursor_appears_in_the_centre_and_stops_at_the_edge() {
        let (game, mut crosshair) = (Game::new(Rules::renju()), Crosshair::default());
        assert_eq!(crosshair.apply(Aim::Confirm, game.board()), None);
        for _ in 0..20 {
            crosshair.apply(Aim::Step(1, 0), game.board());
        }
        assert_eq!(crosshair.apply(Aim::Confirm, game.board()), "o8".parse().ok());
    }

    #[test]
    fn a_finger_aims_first_and_then_chooses() {
        let (game, mut crosshair) = (Game::new(Rules::renju()), Crosshair::default());
        let taps = ["a1", "b2", "b2"]
            .map(|point| crosshair.apply(Aim::Tap(point.parse().unwrap()), game.board()));
        assert_eq!(taps, [None, None, "b2".parse().ok()]);
    }
}
