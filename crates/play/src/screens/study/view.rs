//! The screen of the analysis board.

use std::cell::Cell;

use gomoku_core::{Colour, Game, Point};

use super::command::Ui;
use super::command::{
    Amend, Command, Excerpt, FileCommand, Menu, Question, SetupCommand, Tool, Walk,
};
use super::controller::Study;
use super::mode::Mode;
use super::sheet::Sheet;
use super::tree;
use crate::boards::Goban;
use crate::boards::status;
use crate::boards::stone;
use crate::common::Settings;
use crate::common::Transition;
use crate::common::choices;
use crate::platform::{Chord, Key};
use crate::strings::grouped;
use crate::ui::theme::board::{INK, OTHER};
use crate::ui::{Button, Column, Icon, Stage};

pub fn view(study: &Study, ui: &mut Ui, settings: Settings) {
    let stage = Stage::new(ui.size, 960.0, 220.0);
    let aim = |aim| Command::Aim(aim).into();
    if let Mode::SettingUp(setup) = &study.mode {
        let goban = Goban::new(stage.board, setup.size());
        setup.board_view(ui, goban);
        study
            .crosshair
            .view(ui, goban, true, aim)
            .into_iter()
            .for_each(|point| setup.ghost(ui, goban, point));
        ui.scroll("set-up", stage.panel, |ui, column| setup.panel(ui, column));
        return setup.keys(ui);
    }
    let noticed = Cell::new(None);
    ui.scroll("study", stage.panel, |ui, column| panel(study, ui, column, stage.upright, &noticed));
    keys(study, ui, settings);

    let sheet = study.shown();
    let goban = Goban::new(stage.board, sheet.cursor.board().size());
    match sheet.cursor.game() {
        Ok(game) => goban.game(ui, game, settings.move_numbers),
        Err(_) => goban.stones(ui, sheet.cursor.board(), &sheet.moves(), settings.move_numbers),
    }
    annotations(sheet, ui, goban, study.mode.proof().is_some());
    if let Some(review) =
        study.review.as_ref().filter(|_| study.mode.proof().is_none() && !study.analysis.on)
    {
        review.board(sheet, ui, goban);
    }
    let aimed = study.crosshair.view(ui, goban, false, aim);
    if let Some(game) = sheet.live_game()
        && !study.analysis.board(ui, goban, game, noticed.get().or(aimed.last().copied()))
    {
        for point in aimed.into_iter().filter(|&point| game.board().is_vacant(point)) {
            match game.explain(point, Colour::Black).filter(|why| why.foul().is_some()) {
                Some(why) => goban.foul(ui, &why),
                None => goban.ghost(ui, point, game.to_move(), 0.5),
            }
        }
    }
}

/// The record's labels, and where its variations go next.
fn annotations(sheet: &Sheet, ui: &mut Ui, goban: Goban, always: bool) {
    let (record, node) = (sheet.record(), sheet.node());
    let children: Vec<_> = record.children(node).collect();
    if always || children.len() > 1 {
        let next =
            children.iter().filter_map(|&child| Some((child, record.action(child)?.point()?)));
        for (child, point) in next.filter(|&(_, point)| sheet.cursor.board().is_vacant(point)) {
            stone::raised(ui, record.to_move(node), goban.centre(point), goban.cell * 0.2);
            if sheet.cursor.line().get(sheet.cursor.index() + 1) == Some(&child) {
                ui.ring(goban.centre(point), goban.cell * 0.33, 2.0, OTHER);
            }
        }
    }
    for (point, text) in record.labels(node) {
        let text: String = text.chars().take(4).collect();
        goban.badge(ui, *point, &text, INK);
    }
}

fn panel(
    study: &Study,
    ui: &mut Ui,
    column: &mut Column,
    upright: bool,
    noticed: &Cell<Option<Point>>,
) {
    let (say, sheet) = (ui.say, study.shown());
    if !upright {
        ui.card(column, |ui, column| position(study, ui, column));
    }
    let first = study.mode.proof().map_or(0, |shown| shown.start);
    let counter = say.move_number(sheet.record().move_number(sheet.node()));
    ui.stepper(
        column,
        &counter,
        (first, sheet.cursor.index(), sheet.cursor.line().len() - 1),
        |index| Command::Walk(Walk::Seek(index)).into(),
    );
    match study.mode.proof() {
        Some(shown) => ui.card(column, |ui, column| shown.card(ui, column)),
        None => tools(study, ui, column),
    }
    let side = say.colour(sheet.record().to_move(sheet.node()));
    let solver_says = match &study.mode {
        Mode::Solving(solver) => Some(say.solving(grouped(solver.nodes()))),
        Mode::Unsolved { exhausted: true } => Some(say.no_forced_win(side)),
        Mode::Unsolved { exhausted: false } => Some(say.solver_gave_up().into()),
        Mode::Browsing | Mode::ShowingProof(_) | Mode::SettingUp(_) => None,
    };
    if let Some(text) = solver_says {
        ui.card(column, |ui, column| ui.body(column, &text));
    }
    if let Some(review) = study.review.as_ref().filter(|_| study.mode.proof().is_none()) {
        ui.card(column, |ui, column| review.card(sheet, ui, column));
    }
    if study.analysis.on {
        ui.card(column, |ui, column| study.analysis.card(ui, column, noticed));
    }
    if sheet.cursor.line().len() > 1 {
        ui.card(column, |ui, column| tree::view(sheet, first, ui, column));
    }
    if study.mode.proof().is_none() {
        ui.card(column, |ui, column| notes(study, ui, column));
    }
    if upright {
        ui.card(column, |ui, column| position(study, ui, column));
    }
}

fn can_solve(study: &Study) -> bool {
    study.sheet().live_game().is_some_and(|game| game.opening_step().is_none())
}

fn tools(study: &Study, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    let solving = matches!(study.mode, Mode::Solving(_));
    ui.buttons(
        column,
        [
            Button::tool(Icon::Hint, say.analyse(), Command::Tool(Tool::Analyse))
                .selected(study.analysis.on),
            Button::tool(Icon::Search, say.find_win(), Command::Tool(Tool::Solve))
                .selected(solving)
                .enabled(can_solve(study)),
            Button::tool(Icon::Chart, say.review(), Command::Tool(Tool::Review))
                .selected(study.review.is_some()),
            Button::tool(Icon::Pencil, say.edit(), Command::Show(Menu::Edit)),
            Button::tool(Icon::Folder, say.file(), Command::Show(Menu::File)),
        ],
    );
}

/// Whose turn it is. Its height is fixed, so that the buttons below stay under the mouse.
fn position(study: &Study, ui: &mut Ui, column: &mut Column) {
    let (say, sheet) = (ui.say, study.shown());
    let (record, to_move) = (sheet.record(), sheet.record().to_move(sheet.node()));
    let rules = if study.document.source.assumed_rule {
        say.assumed(say.rules(record.rules()))
    } else {
        say.rules(record.rules())
    };
    match sheet.cursor.game().map(Game::outcome) {
        Ok(Some(outcome)) => {
            status::heading(ui, column, outcome.winner(), &say.result(outcome), &rules)
        }
        Ok(None) => {
            status::heading(ui, column, Some(to_move), &say.to_play(say.colour(to_move)), &rules)
        }
        Err(_) => status::heading(ui, column, None, say.not_legal(), &rules),
    }
}

/// The comment, what the library says of the last move, and the record's own details.
fn notes(study: &Study, ui: &mut Ui, column: &mut Column) {
    let (say, sheet) = (ui.say, study.sheet());
    let (record, node) = (sheet.record(), sheet.node());
    if let Err(violation) = sheet.cursor.game() {
        ui.warning(column, &say.violation(violation));
    }
    let comment = record.comment(node).trim();
    if !comment.is_empty() {
        ui.body(column, comment);
    }
    let mut lines = Vec::new();
    if let Ok(game) = sheet.cursor.game() {
        let last = record
            .action(node)
            .and_then(|action| game.explain(action.as_move()?.point()?, record.colour(node)?));
        lines.extend(game.outcome().map(|outcome| say.ending(outcome)));
        for why in last.iter() {
            lines.extend(why.shapes().iter().map(|shape| say.shape(shape)));
            lines.extend(why.false_threes().iter().map(|three| say.false_three(three)));
        }
        lines.extend(game.opening_step().map(|step| say.step(step, game.to_move())));
        lines.extend(game.named_opening().map(|opening| say.opening(opening)));
    }
    let info = record.info();
    if !info.black.is_empty() || !info.white.is_empty() {
        lines.push(say.players(&info.black, &info.white));
    }
    match (&*sheet.name, sheet.cursor.is_edited()) {
        ("", false) if sheet.cursor.line().len() == 1 => lines.push(say.study_about().into()),
        ("", false) => {}
        ("", true) => lines.push(say.not_saved().into()),
        (name, false) => lines.push(name.into()),
        (name, true) => lines.push(say.edited(name)),
    }
    if !lines.is_empty() {
        ui.note(column, &lines.join("\n"));
    }
    if let Some(text) = &study.document.source.doubtful_text {
        ui.buttons(
            column,
            [Button::new(say.read_as(text.encoding), Command::Show(Menu::Encoding))],
        );
    }
    let (index, games) = (study.document.source.index, study.document.source.games.len());
    if games > 1 {
        ui.buttons(
            column,
            [
                Button::new(
                    say.previous_game(),
                    Command::File(FileCommand::OpenGame(index.saturating_sub(1))),
                )
                .glyph(Icon::Left)
                .enabled(index > 0),
                Button::new(format!("{} / {games}", index + 1), Command::Ask(Question::GameNumber)),
                Button::new(say.next_game(), Command::File(FileCommand::OpenGame(index + 1)))
                    .glyph(Icon::Right)
                    .enabled(index + 1 < games),
            ],
        );
    }
    ui.buttons(
        column,
        [Button::new(
            if comment.is_empty() { say.add_comment() } else { say.edit_comment() },
            Command::Ask(Question::Comment),
        )],
    );
}

fn keys(study: &Study, ui: &mut Ui, settings: Settings) {
    let (say, at) = (ui.say, study.shown().cursor.index());
    ui.stepper_keys(at, |index| Command::Walk(Walk::Seek(index)).into());
    ui.keys(
        [
            (Key::Up, Command::Walk(Walk::PreviousVariation)),
            (Key::Down, Command::Walk(Walk::NextVariation)),
        ],
        say.variations(),
    );
    ui.key(Key::H, Command::Tool(Tool::Analyse), say.analyse());
    choices::numbers_key(ui, settings);
    ui.key(Chord::ctrl(Key::C), Command::Copy(Excerpt::Moves), say.copy_moves());
    if study.mode.proof().is_some() {
        return;
    }
    ui.key(Key::F, Command::Tool(Tool::Solve), say.find_win());
    ui.key(Key::V, Command::Tool(Tool::Review), say.review());
    ui.key(Key::C, Command::Ask(Question::Comment), say.comment());
    ui.key(Key::E, Command::Setup(SetupCommand::Begin), say.set_up());
    ui.key(Key::Delete, Command::Amend(Amend::Delete), say.delete_move());
    ui.history_keys(Command::Amend(Amend::Undo), Command::Amend(Amend::Redo));
    ui.key(Chord::ctrl(Key::V), Transition::Paste, say.paste());
    ui.key(Chord::ctrl(Key::O), Command::File(FileCommand::Open), say.open());
    ui.key(Chord::ctrl(Key::S), Command::File(FileCommand::Save), say.save());
}
