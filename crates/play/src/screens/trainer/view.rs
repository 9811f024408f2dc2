//! The trainer's screen.

use board2048::{Game, Symmetry, Tile};

use super::controller::{Command, Mode, Tab, Trainer, Ui};
use super::drill;
use super::editor::Edit;
use super::grade::Verdict;
use super::notebook::Retry;
use super::save::Tally;
use crate::boards::{Tray, advice, steering};
use crate::common::Transition;
use crate::platform::{Chord, Key};
use crate::strings::grouped;
use crate::ui::{Button, Column, Gesture, Icon, Stage};

/// The palette has the tiles up to 131072, in three rows with the eraser.
const LARGEST_BRUSH: u8 = 17;
const BRUSHES_PER_ROW: usize = 6;

pub fn view(trainer: &Trainer, ui: &mut Ui) {
    let stage = Stage::new(ui.size, 600.0, 290.0);
    let board = trainer.position().board;
    let tray = Tray::new(stage.board, board.size());
    match &trainer.turn {
        Some((turn, since)) => tray.moving(ui, turn, *since),
        None => tray.still(ui, &board),
    }
    if let Some(advice) = trainer.advice() {
        advice::on_board(ui, tray, advice);
    }
    let takes_taps = trainer.tab() == Tab::Position;
    ui.surface(stage.board, ui.say.board(), move |gesture| {
        let Gesture::Stroke { from, to, .. } = gesture else { return None };
        let tap =
            || tray.cell_at(to).filter(|_| takes_taps).map(|cell| Command::Edit(Edit::Tap(cell)));
        steering::swipe(to - from).map(Command::Slide).or_else(tap).map(Into::into)
    });
    ui.scroll("trainer", stage.panel, |ui, column| {
        let say = ui.say;
        let notebook = say.notebook(trainer.progress.mistakes.len());
        let tabs = [
            (Tab::Position, say.position()),
            (Tab::Drills, say.drills()),
            (Tab::Notebook, &notebook),
        ];
        ui.tabs(column, &tabs, Some(trainer.tab()), Command::Open);
        match (&trainer.mode, &trainer.progress.drill) {
            (Mode::Position, _) => editor(trainer, ui, column),
            (Mode::Drills, Some(game)) => drills(trainer, game, ui, column),
            (Mode::Drills, None) => {}
            (Mode::Notebook(Some(retry)), _) => mistake(trainer, retry, ui, column),
            (Mode::Notebook(None), _) => ui.body(column, say.notebook_empty()),
        }
    });
    keys(trainer, ui);
}

fn typing(trainer: &Trainer, ui: &Ui) -> Transition {
    trainer.ask_for_board(format!("{:#}", trainer.progress.position.board), ui.say)
}

fn turning(ui: &mut Ui, column: &mut Column, turn: fn(Symmetry) -> Command) {
    let mirror = Button::new(ui.say.mirror(), turn(Symmetry::FlipLeftRight));
    let flip = Button::new(ui.say.flip(), turn(Symmetry::FlipTopBottom));
    ui.buttons(column, [mirror, flip, Button::new(ui.say.rotate(), turn(Symmetry::RotateRight))]);
}

fn editor(trainer: &Trainer, ui: &mut Ui, column: &mut Column) {
    let (say, editor, board) = (ui.say, &trainer.editor, trainer.progress.position.board);
    let has_tiles = board.max_tile().is_some();
    match trainer.advice() {
        Some(advice) => advice::values(ui, column, advice, None),
        // The row keeps its room, so that the palette stays under the mouse.
        None => advice::no_values(ui, column),
    }
    let (caption, brushes) = if editor.awaits_spawn {
        (say.place_new_tile(), Tile::TWO.exponent()..=Tile::FOUR.exponent())
    } else {
        (say.tap_to_place(), 0..=LARGEST_BRUSH)
    };
    let label = |tile: Option<Tile>| tile.map_or(say.erase().into(), |tile| tile.to_string());
    let brushes = brushes.map(Tile::from_exponent).map(|brush| (brush, label(brush)));
    let choose = |brush| Command::Edit(Edit::Brush(brush));
    ui.choice(column, (caption, BRUSHES_PER_ROW), brushes, editor.brush, choose);
    ui.switch(
        column,
        say.spawns_by_hand(),
        editor.spawns_by_hand,
        Command::Edit(Edit::ToggleByHand),
    );
    let tools = [
        Button::tool(Icon::Undo, say.undo(), Command::Edit(Edit::Undo)).enabled(editor.can_undo()),
        Button::tool(Icon::Close, say.clear(), Command::Edit(Edit::Clear)).enabled(has_tiles),
        Button::tool(Icon::Pencil, say.type_it(), typing(trainer, ui)),
        Button::tool(Icon::Folder, say.paste(), Transition::Paste),
        Button::tool(Icon::File, say.copy(), Transition::Copy(board.to_string())),
    ];
    ui.buttons(column, tools);
    turning(ui, column, |symmetry| Command::Edit(Edit::Transform(symmetry)));
    let can_play = !board.legal_moves().is_empty() && !editor.awaits_spawn;
    ui.buttons(column, [Button::new(say.play_this(), Command::Play).enabled(can_play)]);
    if has_tiles {
        trainer.adviser.explain(ui, column);
    } else {
        ui.note(column, say.editor_about());
    }
}

fn accuracy(ui: &mut Ui, column: &mut Column, name: &str, Tally { moves, right }: Tally) {
    let percent = (100 * u128::from(right)).checked_div(moves.into());
    let words = |percent| ui.say.accuracy(percent, grouped(right), grouped(moves));
    let words = percent.map_or("–".into(), words);
    ui.fact(column, name, &words);
}

/// A headline over the four values.
fn verdict(ui: &mut Ui, column: &mut Column, verdict: Option<Verdict>, otherwise: &str) {
    let graded = verdict.map(|verdict| ui.say.last_move(verdict.words(ui.say)));
    ui.headline(column, graded.as_deref().unwrap_or(otherwise));
    match verdict {
        Some(verdict) => {
            let wrong = (!verdict.is_right()).then_some(verdict.played);
            advice::values(ui, column, &verdict.advice, wrong);
        }
        None => advice::no_values(ui, column),
    }
}

fn drills(trainer: &Trainer, game: &Game, ui: &mut Ui, column: &mut Column) {
    let (say, target) = (ui.say, game.rules().target());
    let is_finished = game.has_won() || game.is_over();
    match () {
        () if game.has_won() => verdict(ui, column, None, &say.you_made(target)),
        () if game.is_over() => verdict(ui, column, None, say.game_over()),
        () => verdict(ui, column, trainer.drill.last, &say.make_tile(target)),
    }
    ui.card(column, |ui, column| {
        accuracy(ui, column, say.this_drill(), trainer.drill.tally);
        accuracy(ui, column, say.all_drills(), trainer.progress.tally);
    });
    let next = Button::new(say.next_drill(), Command::StartDrill(target)).selected(is_finished);
    ui.buttons(column, [Button::new(say.examine(), Command::Examine), next]);
    let targets = drill::targets().map(|target| (target, target.to_string()));
    ui.choice(
        column,
        (say.target(), drill::targets().count()),
        targets,
        target,
        Command::StartDrill,
    );
    turning(ui, column, Command::TurnDrill);
    if let Some(absence) = trainer.adviser.absence {
        absence.view(ui, column);
    }
    ui.note(column, say.drills_about());
}

fn mistake(trainer: &Trainer, retry: &Retry, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    verdict(ui, column, retry.verdict, &say.find_better(advice::arrow(retry.mistake.played)));
    let next =
        Button::new(say.next_puzzle(), Command::NextMistake).selected(retry.verdict.is_some());
    ui.buttons(column, [Button::new(say.examine(), Command::Examine), next]);
    ui.note(column, say.notebook_about());
    trainer.adviser.explain(ui, column);
}

fn keys(trainer: &Trainer, ui: &mut Ui) {
    let say = ui.say;
    steering::keys(ui, |direction| Command::Slide(direction).into());
    match (&trainer.mode, &trainer.progress.drill) {
        (Mode::Position, _) => {
            let undo = Command::Edit(Edit::Undo);
            ui.keys([(Key::Z.into(), undo), (Chord::ctrl(Key::Z), undo)], say.undo());
            ui.key(Key::T, typing(trainer, ui), say.type_board());
        }
        (Mode::Drills, Some(game)) => {
            ui.key(Key::N, Command::StartDrill(game.rules().target()), say.next_drill());
        }
        (Mode::Drills, None) => {}
        (Mode::Notebook(_), _) => ui.key(Key::N, Command::NextMistake, say.next_puzzle()),
    }
    ui.key(Chord::ctrl(Key::C), Transition::Copy(trainer.position().board.to_string()), say.copy());
    ui.key(Chord::ctrl(Key::V), Transition::Paste, say.paste());
}
