//! The 2048 screen.

use board2048::Advice;
use macroquad::math::{Rect, vec2};

use super::controller::Ui;
use super::controller::{Banner, Command, Dialog, Tiles};
use super::helper::{SPEEDS, Task};
use super::invitation;
use crate::boards::{Tray, advice, steering};
use crate::common::{Route, Transition};
use crate::platform::{Chord, Key};
use crate::strings::grouped;
use crate::ui::Style;
use crate::ui::theme::fade;
use crate::ui::{Align, BAR, Button, Column, GAP, Gesture, Icon, Stage, split};

const SCORES: f32 = 62.0;

pub fn view(tiles: &Tiles, ui: &mut Ui) {
    let Stage { mut board, mut panel, upright } = Stage::new(ui.size, 600.0, SCORES + 170.0);
    // The scores head the panel beside a board, and go above one that fills the width.
    let scores_at = Rect { y: if upright { board.y } else { panel.y }, h: SCORES, ..panel };
    if upright {
        board.y += SCORES + GAP;
    }
    panel = Rect { y: panel.y + SCORES + GAP, h: panel.h - SCORES - GAP, ..panel };
    scores(tiles, ui, scores_at);

    let game = tiles.game();
    let tray = Tray::new(board, game.rules().size());
    match &tiles.turn {
        Some(turn) => tray.moving(ui, turn, tiles.changed),
        None if tiles.helper.task == Task::Autoplay => tray.still(ui, game.board()),
        None => tray.appearing(ui, game.board(), tiles.changed),
    }
    let hint = tiles.helper.adviser.advice.as_ref().filter(|_| tiles.helper.task == Task::Hint);
    if let Some(advice) = hint {
        advice::on_board(ui, tray, advice);
    }
    let slide = |gesture| match gesture {
        Gesture::Stroke { from, to, .. } => {
            steering::swipe(to - from).map(|direction| Command::Slide(direction).into())
        }
        Gesture::Drag(_) => None,
    };
    // A swipe counts wherever it begins, except on a button.
    ui.surface(Rect::new(0.0, BAR, ui.size.x, ui.size.y - BAR), "", slide);
    ui.surface(board, ui.say.board(), slide);
    ui.scroll("2048", panel, |ui, column| {
        if let Some(kind) = tiles.banner() {
            ui.card(column, |ui, column| banner(tiles, kind, ui, column));
        }
        controls(tiles, hint, ui, column, upright);
    });
    keys(tiles, ui);
}

fn scores(tiles: &Tiles, ui: &mut Ui, rect: Rect) {
    let game = tiles.game();
    let shown = [
        (if tiles.shelf.current.helped { ui.say.helped() } else { ui.say.score() }, game.score()),
        (ui.say.best(), tiles.scores.best(game.rules())),
    ];
    for ((name, value), rect) in shown.into_iter().zip(split(rect, 2, GAP)) {
        let value = grouped(value);
        ui.panel(rect);
        ui.text(
            Rect { y: rect.y + 8.0, h: 16.0, ..rect },
            Align::Centre,
            name,
            Style::SMALL,
            ui.theme.muted,
        );
        let style = Style::bold(24.0).shrunk_to(&value, rect.w - 16.0);
        ui.text(
            Rect { y: rect.y + 25.0, h: 30.0, ..rect },
            Align::Centre,
            &value,
            style,
            ui.theme.text,
        );
    }
    for &(gain, since) in &tiles.gains {
        let risen = ui.progress(since, 0, 650);
        let at = rect.point() + vec2(rect.w * 0.4, 26.0 - 42.0 * risen.sqrt());
        ui.text_at(
            at,
            &format!("+{gain}"),
            Style::bold(19.0),
            1.0,
            fade(ui.theme.accent, 1.0 - risen * risen),
        );
    }
}

fn banner(tiles: &Tiles, kind: Banner, ui: &mut Ui, column: &mut Column) {
    let (say, game) = (ui.say, tiles.game());
    let made = say.you_made(game.rules().target());
    let summary =
        say.points_in_moves(grouped(game.score()), say.count_of_moves(game.moves().len()));
    let again = Button::new(say.play_again(), Command::Start(game.rules(), None));
    let (title, detail, buttons) = match kind {
        Banner::Won => {
            (made, summary, [again, Button::new(say.keep_going(), Command::KeepGoing).primary()])
        }
        Banner::Over => {
            let detail = if game.has_won() { format!("{made} {summary}") } else { summary };
            (
                say.game_over().into(),
                detail,
                [
                    Button::new(say.review(), Transition::Go(Route::Replay { review: true })),
                    again.primary(),
                ],
            )
        }
    };
    let heading = Style::bold(24.0).shrunk_to(&title, column.w);
    ui.text(column.row(26.0), Align::Centre, &title, heading, ui.theme.text);
    let style = Style::BODY.shrunk_to(&detail, column.w);
    ui.text(column.row(18.0), Align::Centre, &detail, style, ui.theme.muted);
    ui.buttons(column, buttons);
}

fn new_game(tiles: &Tiles) -> Command {
    let rules = tiles.game().rules();
    Command::Show(Dialog::NewGame(rules.size(), rules.preset().unwrap_or_default()))
}

fn controls(tiles: &Tiles, hint: Option<&Advice>, ui: &mut Ui, column: &mut Column, upright: bool) {
    let (say, game) = (ui.say, tiles.game());
    let playing = tiles.helper.task == Task::Autoplay;
    let task = |icon, label, task| {
        Button::tool(icon, label, Command::Toggle(task))
            .selected(tiles.helper.task == task)
            .enabled(!game.is_over())
    };
    ui.buttons(
        column,
        [
            Button::tool(Icon::Undo, say.undo(), Command::Undo).enabled(tiles.can_undo()),
            Button::tool(Icon::Redo, say.redo(), Command::Redo).enabled(!game.undone().is_empty()),
            task(Icon::Hint, say.hint(), Task::Hint),
            task(if playing { Icon::Pause } else { Icon::Play }, say.autoplay(), Task::Autoplay),
            Button::tool(Icon::Restart, say.restart(), Command::Start(game.rules(), None)),
        ],
    );
    if let Some(absence) = tiles.helper.adviser.absence {
        absence.view(ui, column);
    } else if let Some(advice) = hint {
        advice::values(ui, column, advice, None);
        tiles.helper.adviser.explain(ui, column);
    } else if playing {
        let speed = if tiles.speed + 1 == SPEEDS.len() {
            say.full_speed().into()
        } else {
            say.per_second(SPEEDS[tiles.speed])
        };
        ui.card(column, |ui, column| {
            ui.fact(column, say.speed(), &speed);
            ui.slider(column.row(22.0), say.speed(), tiles.speed, SPEEDS.len() - 1, |speed| {
                Command::Speed(speed).into()
            });
        });
    }
    let replay = Button::new(say.replay(), Transition::Go(Route::Replay { review: false }))
        .enabled(!game.moves().is_empty());
    ui.buttons(
        column,
        [
            Button::new(say.new_game(), new_game(tiles)),
            replay,
            Button::new(say.trainer(), Transition::Go(Route::Trainer)),
            Button::new(say.share(), Command::Show(Dialog::Share)),
        ],
    );
    if !upright {
        ui.card(column, |ui, column| {
            ui.fact(column, say.board(), &say.tile_rules(game.rules()));
            ui.fact(column, say.moves(), &grouped(game.moves().len() as u64));
            if invitation::can_start(game) {
                ui.fact(column, say.seed(), &invitation::code(game));
            }
        });
    }
    match tiles.helper.task {
        Task::Nothing => ui.note(column, &say.how_to_slide(game.rules().target())),
        Task::Hint | Task::Autoplay => {}
    }
}

fn keys(tiles: &Tiles, ui: &mut Ui) {
    let (say, restart) = (ui.say, Command::Start(tiles.game().rules(), None));
    steering::keys(ui, |direction| Command::Slide(direction).into());
    match tiles.banner() {
        Some(Banner::Won) => ui.key(Key::Enter, Command::KeepGoing, say.keep_going()),
        Some(Banner::Over) => ui.key(Key::Enter, restart.clone(), say.play_again()),
        None => {}
    }
    ui.history_keys(Command::Undo, Command::Redo);
    ui.key(Key::H, Command::Toggle(Task::Hint), say.hint());
    ui.key(Key::P, Command::Toggle(Task::Autoplay), say.autoplay());
    ui.keys(
        [
            (Key::Minus, Command::Speed(tiles.speed.saturating_sub(1))),
            (Key::Equal, Command::Speed(tiles.speed + 1)),
        ],
        say.speed(),
    );
    ui.key(Key::V, Transition::Go(Route::Replay { review: true }), say.review());
    ui.key(Key::T, Transition::Go(Route::Trainer), say.trainer());
    ui.key(Key::R, restart, say.restart());
    ui.key(Key::N, new_game(tiles), say.new_game());
    ui.key(Chord::ctrl(Key::C), Command::CopyReplay, say.copy_replay());
    ui.key(Chord::ctrl(Key::V), Transition::Paste, say.paste());
}
