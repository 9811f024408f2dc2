//! The two clocks, and the time controls on offer.

use std::time::Duration;

use gomoku_core::{Contest, Player, TimeControl};
use macroquad::math::{Rect, vec2};

use crate::boards::stone;
use crate::strings::Language;
use crate::ui::{Align, Column, GAP, Message, Style, Ui, split};

/// Minutes for the game, and seconds for each move.
const OFFERED: [(u64, u64); 5] = [(1, 2), (3, 2), (5, 3), (10, 5), (30, 30)];
/// Under this, a clock shows tenths and turns red.
const SHORT: Duration = Duration::from_secs(10);

pub fn offered(say: Language) -> impl Iterator<Item = (TimeControl, String)> {
    let timed = OFFERED.map(|(minutes, seconds)| {
        let control = TimeControl::sudden_death(Duration::from_mins(minutes));
        (control.with_increment(Duration::from_secs(seconds)), format!("{minutes}+{seconds}"))
    });
    [(TimeControl::unlimited(), say.no_clock().to_owned())].into_iter().chain(timed)
}

fn reading(left: Duration) -> String {
    let seconds = left.as_secs();
    let tenths =
        if left < SHORT { format!(".{}", left.subsec_millis() / 100) } else { String::new() };
    format!("{}:{:02}{tenths}", seconds / 60, seconds % 60)
}

/// Each player's name and time. The clock of the player to act is filled.
pub fn view(
    ui: &mut Ui<impl Message>,
    column: &mut Column,
    contest: &Contest,
    names: &[String; 2],
    shows_colours: bool,
) {
    for (rect, player) in split(column.row(34.0), 2, GAP).zip(Player::ALL) {
        let left = contest.time_left(player).unwrap_or_default();
        let (ground, ink) = match contest.to_act() == Some(player) {
            true if left < SHORT => (ui.theme.danger, ui.theme.page),
            true => (ui.theme.accent, ui.theme.on_accent),
            false => (ui.theme.button, ui.theme.text),
        };
        ui.fill(rect, 10.0, ground);
        let mut words = Rect { x: rect.x + 8.0, w: rect.w - 16.0, ..rect };
        if shows_colours {
            let centre = vec2(words.x + 6.0, rect.center().y);
            ui.disc(centre, 7.0, ui.theme.rim());
            stone::flat(ui, contest.game().colour_of(player), centre, 6.0, 1.0);
            words = Rect { x: words.x + 17.0, w: words.w - 17.0, ..words };
        }
        let (time, style) = (reading(left), Style::bold(16.0));
        ui.text(words, Align::Right, &time, style, ink);
        let room = Rect { w: words.w - style.width(&time) - 4.0, ..words };
        ui.text(room, Align::Left, &names[player as usize], Style::regular(12.0), ink);
    }
}
