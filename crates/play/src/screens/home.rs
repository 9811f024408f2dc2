//! The first screen: two games to choose from.

use std::time::Duration;

use gomoku_core::Colour;
use macroquad::math::{Rect, vec2};

use crate::boards::Goban;
use crate::boards::Tray;
use crate::common::Settings;
use crate::common::{Context, Pace, Screen, ScreenCommand, ScreenUi, Signal};
use crate::common::{Route, Transition};
use crate::platform::Key;
use crate::strings::Language;
use crate::ui::Style;
use crate::ui::{Align, BAR, Button, Column, Icon, inset, split};

#[derive(Default)]
pub struct Home;

/// The first screen only leads to others, so it has no commands.
#[derive(Clone)]
pub enum Command {}

impl ScreenCommand for Command {}

pub type Ui<'a> = ScreenUi<'a, Command>;

impl Screen for Home {
    type Command = Command;

    const NAME: &str = "home";

    fn title(&self, _: Language) -> String {
        String::new()
    }

    fn tick(&mut self, _: &mut Context, _: Duration) -> (Pace, Transition) {
        (Pace::Idle, Transition::Stay)
    }

    fn update(&mut self, command: Command, _: &mut Context) -> Transition {
        match command {}
    }

    fn back(&self) -> Option<Signal<Command>> {
        None
    }

    fn view(&self, ui: &mut Ui, _: Settings) {
        let (say, size) = (ui.say, ui.size);
        let roomy = size.x >= 700.0 && size.y >= 660.0;
        let abreast = roomy || size.x > size.y;
        let width = (size.x - 32.0).min(if abreast { 660.0 } else { 420.0 });
        let card = if roomy { 392.0 } else { 140.0 };
        let heading = if roomy { 60.0 } else { 44.0 };
        let height = heading + 116.0 + if abreast { card } else { 2.0 * card + 16.0 };
        let mut column = Column {
            x: (size.x - width) / 2.0,
            y: ((size.y - height) * 0.42).max(BAR - 12.0).round(),
            w: width,
        };
        ui.text(
            column.row(heading),
            Align::Centre,
            say.app_name(),
            Style::bold(heading * 0.72),
            ui.theme.text,
        );
        column.y -= 8.0;
        ui.text(
            column.row(24.0),
            Align::Centre,
            say.tagline(),
            Style::regular(16.0),
            ui.theme.muted,
        );
        column.y += 28.0;
        let first = column.row(card);
        let cards: Vec<_> = if abreast {
            split(first, 2, 24.0).collect()
        } else {
            vec![first, first.offset(vec2(0.0, card + 16.0))]
        };
        let games = [
            (Route::Tiles, Key::T, "2048", say.tiles_blurb(), tiles as fn(&mut Ui, Rect)),
            (Route::Duel, Key::G, say.gomoku(), say.gomoku_blurb(), stones),
        ];
        for ((route, key, name, blurb, picture), rect) in games.into_iter().zip(cards) {
            ui.key(key, Transition::Go(route), name);
            ui.shadow(rect, 10.0, if ui.hover(rect).is_some() { 24.0 } else { 12.0 });
            ui.pressable(rect, name, Some(Transition::Go(route).into()), ui.theme.card);
            let inner = inset(rect, if roomy { 18.0 } else { 14.0 });
            let side = inner.w.min(inner.h);
            picture(ui, Rect { w: side, h: side, ..inner });
            let mut words = if roomy {
                Column { y: inner.y + side + 16.0, ..Column::new(inner) }
            } else {
                Column { x: inner.x + side + 16.0, y: inner.y + 16.0, w: inner.w - side - 16.0 }
            };
            ui.text(words.row(28.0), Align::Left, name, Style::bold(24.0), ui.theme.text);
            ui.paragraph(&mut words, blurb, Style::BODY, ui.theme.muted);
        }
        // The study tools are quiet links, so that the two games stay the obvious choice.
        let below = column.y + if abreast { 10.0 } else { card + 22.0 };
        let links = [
            (Icon::Search, say.analysis_board(), Key::A, Transition::Go(Route::Study)),
            (Icon::Target, say.puzzles(), Key::P, Transition::Go(Route::Puzzles)),
            (Icon::Book, say.rules_link(), Key::R, Transition::ShowRules),
        ];
        let span = width.min(420.0);
        for (rect, (icon, label, key, action)) in
            split(Rect::new((size.x - span) / 2.0, below, span, 40.0), links.len(), 4.0).zip(links)
        {
            ui.key(key, action.clone(), label);
            ui.button(rect, Button::new(label, action).icon(icon).quiet());
        }
    }
}

fn tiles(ui: &mut Ui, rect: Rect) {
    if let Ok(board) = "2 0 4/16 64 8/2048 512 128".parse::<board2048::Board>() {
        Tray::new(rect, board.size()).still(ui, &board);
    }
}

fn stones(ui: &mut Ui, rect: Rect) {
    let goban = Goban::plain(rect, 7);
    goban.surface(ui);
    goban.diagram(ui, Colour::Black, "b2 c3 d4 e5 c5 e3");
    goban.diagram(ui, Colour::White, "d5 c4 d3 f6 f2");
}
