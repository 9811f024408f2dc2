//! The screen of the analysis board.

use std::cell::Cell;

use gomoku_core::{Colour, Point};
use macroquad::math::Rect;

use super::command::{
    Amend, Command, Excerpt, FileCommand, Menu, Pick, Purpose, Question, SetupCommand, Tab, Tool,
    Ui, Walk,
};
use super::controller::Study;
use super::mode::Mode;
use super::sheet::Sheet;
use super::{header, move_list, notes};
use crate::boards::{Goban, stone};
use crate::common::{Settings, Transition, choices};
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
    let is_proof = study.mode.proof().is_some();
    annotations(sheet, ui, goban, is_proof);
    let aimed = study.crosshair.view(ui, goban, false, aim);
    let is_picking = matches!(study.mode, Mode::Picking(_));
    // Hovering over the board previews a line only where a click would play it.
    let noticed = noticed.get().or(aimed.last().copied().filter(|_| !is_proof && !is_picking));
    match (study.tab, sheet.live_game(), &study.review) {
        (Some(Tab::Engine), Some(game), _) if study.analysis.preview(ui, goban, game, noticed) => {
            return;
        }
        _ if is_proof => {}
        (Some(Tab::Engine), ..) => study.analysis.badges(ui, goban),
        (Some(Tab::Review), _, Some(review)) => review.board(sheet, ui, goban),
        (Some(Tab::Database), ..) => study.explorer.badges(ui, goban),
        _ => {}
    }
    if let Some(game) = sheet.live_game().filter(|_| !is_picking) {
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

/// Beside the board: the game, its moves, and then the tools. Below it, what is needed at each move
/// comes first.
fn panel(
    study: &Study,
    ui: &mut Ui,
    column: &mut Column,
    upright: bool,
    noticed: &Cell<Option<Point>>,
) {
    let sheet = study.shown();
    let first = study.mode.proof().map_or(0, |shown| shown.start);
    let has_tool = study.tab.is_some() || !matches!(study.mode, Mode::Browsing);
    let moves = |ui: &mut Ui, column: &mut Column| {
        move_list::view(sheet, first, if has_tool { 3 } else { 6 }, ui, column)
    };
    if !upright {
        menu_bar(study, ui, column);
        ui.card(column, |ui, column| header::view(study, ui, column));
        ui.card(column, moves);
    }
    let counter = ui.say.move_number(sheet.record().move_number(sheet.node()));
    let span = (first, sheet.cursor.index(), sheet.cursor.line().len() - 1);
    ui.stepper(column, &counter, span, |index| Command::Walk(Walk::Seek(index)).into());
    match &study.mode {
        Mode::ShowingProof(shown) => ui.card(column, |ui, column| shown.card(ui, column)),
        Mode::Picking(pick) => ui.card(column, |ui, column| picking(*pick, ui, column)),
        _ => notes::view(
            sheet,
            if has_tool {
                2
            } else if upright {
                6
            } else {
                12
            },
            ui,
            column,
        ),
    }
    tools(study, ui, column, noticed);
    if upright {
        menu_bar(study, ui, column);
        ui.card(column, moves);
        ui.card(column, |ui, column| header::view(study, ui, column));
    }
}

fn menu_bar(study: &Study, ui: &mut Ui, column: &mut Column) {
    const WORD: f32 = 88.0;
    let (say, row) = (ui.say, column.row(34.0));
    let is_free = study.mode.shows_record();
    let menus = [(say.file(), Icon::Folder, Menu::File), (say.edit(), Icon::Pencil, Menu::Edit)];
    for (place, (label, icon, menu)) in [0.0, WORD].into_iter().zip(menus) {
        let button = Button::new(label, Command::Show(menu)).icon(icon).quiet();
        ui.button(Rect { x: row.x + place, w: WORD, ..row }, button.enabled(is_free));
    }
    let steps = [
        (say.redo(), Icon::Redo, Amend::Redo, study.document.can_redo()),
        (say.undo(), Icon::Undo, Amend::Undo, study.document.can_undo()),
    ];
    for (place, (label, icon, amend, can)) in [40.0, 80.0].into_iter().zip(steps).rev() {
        let button = Button::new(label, Command::Amend(amend)).glyph(icon).quiet();
        ui.button(Rect { x: row.right() - place, w: 40.0, ..row }, button.enabled(can && is_free));
    }
}

fn picking(pick: Pick, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    ui.note(column, if pick == Pick::Label { say.label_about() } else { say.exclude_about() });
    ui.buttons(column, [Button::new(say.done(), Command::Leave).primary()]);
}

fn tools(study: &Study, ui: &mut Ui, column: &mut Column, noticed: &Cell<Option<Point>>) {
    let (say, sheet) = (ui.say, study.shown());
    let tabs = [
        (Tab::Engine, say.analyse()),
        (Tab::Review, say.review()),
        (Tab::Database, say.database()),
    ];
    ui.tabs(column, &tabs, study.tab, |tab| Command::Tool(Tool::Toggle(tab)));
    let solver_says = match &study.mode {
        Mode::Solving(solver) => Some(say.solving(grouped(solver.nodes()))),
        Mode::Unsolved { exhausted: true } => {
            Some(say.no_forced_win(say.colour(sheet.record().to_move(sheet.node()))))
        }
        Mode::Unsolved { exhausted: false } => Some(say.solver_gave_up().into()),
        _ => None,
    };
    match (study.tab, &study.review) {
        (Some(Tab::Engine), _) => {
            engine_buttons(study, ui, column);
            if solver_says.is_none() {
                ui.card(column, |ui, column| study.analysis.card(ui, column, noticed));
            }
        }
        (Some(Tab::Review), Some(review)) if study.mode.proof().is_none() => {
            ui.card(column, |ui, column| review.card(sheet, ui, column))
        }
        (Some(Tab::Database), _) => ui.card(column, |ui, column| study.explorer.card(ui, column)),
        _ => {}
    }
    if let Some(text) = solver_says {
        ui.card(column, |ui, column| ui.body(column, &text));
    }
}

fn engine_buttons(study: &Study, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    let game = study.sheet().live_game().filter(|_| study.mode.shows_record());
    let solve = Button::new(say.find_win(), Command::Tool(Tool::Solve))
        .selected(matches!(study.mode, Mode::Solving(_)));
    ui.buttons(
        column,
        [
            solve.enabled(game.is_some_and(|game| game.opening_step().is_none())),
            Button::new(say.exclude(), Command::Pick(Pick::Exclusion))
                .enabled(game.is_some() && study.analysis.is_own()),
            Button::new(say.options(), Command::Show(Menu::EngineOptions)),
        ],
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
    ui.key(Key::H, Command::Tool(Tool::Toggle(Tab::Engine)), say.analyse());
    choices::numbers_key(ui, settings);
    ui.key(Chord::ctrl(Key::C), Command::Copy(Excerpt::Moves), say.copy_moves());
    if study.mode.proof().is_some() {
        return;
    }
    ui.key(Key::F, Command::Tool(Tool::Solve), say.find_win());
    ui.key(Key::V, Command::Tool(Tool::Toggle(Tab::Review)), say.review());
    ui.key(Key::B, Command::Tool(Tool::Toggle(Tab::Database)), say.database());
    ui.key(Key::C, Command::Ask(Question::Comment), say.comment());
    ui.key(Key::E, Command::Setup(SetupCommand::Begin), say.set_up());
    ui.key(Key::Delete, Command::Amend(Amend::Delete), say.delete_move());
    ui.history_keys(Command::Amend(Amend::Undo), Command::Amend(Amend::Redo));
    ui.key(Chord::ctrl(Key::V), Transition::Paste, say.paste());
    ui.key(Chord::ctrl(Key::O), Command::File(FileCommand::Choose(Purpose::Open)), say.open());
    ui.key(Chord::ctrl(Key::S), Command::File(FileCommand::Save), say.save());
}
