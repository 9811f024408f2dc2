//! The screen of a replay.

use board2048::ReviewedMove;
use macroquad::math::Rect;

use super::controller::{Command, Replay, Ui};
use crate::boards::{Tray, advice};
use crate::common::adviser::explain_values;
use crate::platform::Key;
use crate::strings::grouped;
use crate::ui::{Align, Button, Column, GAP, Icon, Stage, Style};

pub fn view(replay: &Replay, ui: &mut Ui) {
    let stage = Stage::new(ui.size, 600.0, 250.0);
    let tray = Tray::new(stage.board, replay.game.rules().size());
    match &replay.turn {
        Some(turn) => tray.moving(ui, turn, replay.changed),
        None => tray.still(ui, replay.game.board()),
    }
    if let Some(verdict) = replay.verdict() {
        advice::on_board(ui, tray, verdict.advice());
    }
    ui.scroll("replay", stage.panel, |ui, column| panel(replay, ui, column));
    ui.stepper_keys(replay.at(), |moves| Command::Seek(moves).into());
    let leap = (replay.length / 20).max(5);
    ui.keys(
        [(Key::Up, replay.at().saturating_sub(leap)), (Key::Down, replay.at() + leap)]
            .map(|(key, moves)| (key, Command::Seek(moves))),
        ui.say.leap(),
    );
    ui.key(Key::Space, Command::Play, ui.say.play());
    ui.key(Key::V, Command::Review, ui.say.review());
}

fn panel(replay: &Replay, ui: &mut Ui, column: &mut Column) {
    let (say, seek) = (ui.say, |moves| Command::Seek(moves).into());
    let counter = format!("{} / {}", grouped(replay.at() as u64), grouped(replay.length as u64));
    ui.stepper(column, &counter, (0, replay.at(), replay.length), seek);
    ui.slider(column.row(24.0), say.moves(), replay.at(), replay.length, seek);
    let (icon, label) =
        if replay.playing { (Icon::Pause, say.pause()) } else { (Icon::Play, say.play()) };
    let review =
        Button::new(say.review(), Command::Review).icon(Icon::Chart).selected(replay.reviewing);
    ui.buttons(column, [Button::new(label, Command::Play).icon(icon), review]);
    if let Some(verdict) = replay.verdict() {
        advice::values(ui, column, verdict.advice(), Some(verdict.played()));
    } else if replay.reviewing {
        // The row keeps its room, so that the list below stays under the mouse.
        advice::no_values(ui, column);
    }
    let mistake =
        replay.verdict().filter(|verdict| !advice::is_right(verdict.advice(), verdict.played()));
    let retry = mistake.map(|verdict| Command::Train(Some(verdict.played())));
    ui.buttons(
        column,
        [
            Button::new(say.play_on(), Command::PlayOn).enabled(replay.at() < replay.length),
            Button::new(say.examine(), Command::Train(None)),
            Button::maybe(say.retry(), retry),
        ],
    );
    if replay.reviewing {
        ui.card(column, |ui, column| findings(replay, ui, column));
    }
    ui.card(column, |ui, column| {
        ui.fact(column, say.score(), &grouped(replay.game.score()));
        if let Some(turn) = replay.game.turn(replay.at()).filter(|_| replay.at() < replay.length) {
            ui.fact(column, say.played_next(), advice::arrow(turn.slide().direction()));
        }
        ui.fact(column, say.seed(), &replay.game.seed().to_string());
    });
}

fn findings(replay: &Replay, ui: &mut Ui, column: &mut Column) {
    let (say, summary) = (ui.say, &replay.summary);
    let Some(review) = replay.review() else {
        return replay.absence.into_iter().for_each(|absence| absence.view(ui, column));
    };
    if review.progress() < 1.0 {
        ui.caption(column, say.reviewing());
        ui.meter(column.row(6.0), review.progress(), ui.theme.accent);
    } else {
        let luck = (100.0 * summary.luck_share).round();
        ui.fact(
            column,
            if summary.luck >= 0.0 { say.good_luck() } else { say.bad_luck() },
            &format!("{luck}%"),
        );
        ui.meter(column.row(6.0), summary.luck_share, ui.theme.accent);
        ui.fact(column, say.own_moves(), &format!("{}%", 100.0 - luck));
    }
    let is_exact = review.moves().first().is_some_and(|first| first.advice().is_exact());
    let (costliest, graph) = if is_exact {
        (say.costliest_exactly(), say.points_to_come())
    } else {
        (say.costliest(), say.safety())
    };
    ui.caption(column, if summary.costliest.is_empty() { say.no_mistakes() } else { costliest });
    for verdict in &summary.costliest {
        let row = column.row(30.0);
        column.y -= GAP - 2.0;
        let name = say.move_number(grouped(verdict.index() as u64 + 1));
        let ground = if verdict.index() == replay.at() { ui.theme.button } else { ui.theme.card };
        ui.pressable(row, &name, Some(Command::Seek(verdict.index()).into()), ground);
        let words = Rect { x: row.x + 6.0, w: row.w - 12.0, ..row };
        let better = say.better_than(
            verdict.better().map_or("", advice::arrow),
            advice::arrow(verdict.played()),
        );
        ui.text(words, Align::Left, &name, Style::bold(13.5), ui.theme.text);
        ui.text(
            Rect { x: words.x + 90.0, ..words },
            Align::Left,
            &better,
            Style::SMALL,
            ui.theme.text,
        );
        ui.text(
            words,
            Align::Right,
            &advice::amount(verdict.advice(), verdict.cost()),
            Style::bold(13.5),
            ui.theme.danger,
        );
    }
    column.y += 4.0;
    ui.caption(column, graph);
    let marks: Vec<_> = summary.costliest.iter().map(ReviewedMove::index).collect();
    ui.graph(column.row(64.0), &summary.values, (replay.at(), replay.length), &marks, |moves| {
        Command::Seek(moves).into()
    });
    explain_values(ui, column, is_exact, replay.could_be_solved);
}
