//! The analysis board's menus and questions.

use gomoku_core::{Encoding, GameId, Move, Rule, Symmetry};
use macroquad::math::Rect;

use super::command::Ui;
use super::command::{
    Amend, Command, Detail, DraftCommand, Excerpt, Explore, FileCommand, Menu, Pick, Purpose,
    Question, SetupCommand, Tool,
};
use super::controller::Study;
use super::document::FileDialog;
use super::{notes, wording};
use crate::common::Settings;
use crate::common::Transition;
use crate::common::{AnalysisOptions, choices};
use crate::ui::{Button, Column, GAP, Icon, ROW, Style};

/// The encodings on offer, by their labels. The library knows many more.
const ENCODINGS: [&str; 8] =
    ["gbk", "big5", "shift_jis", "euc-kr", "windows-1251", "windows-1252", "utf-8", "utf-16le"];

pub fn view(study: &Study, ui: &mut Ui, settings: Settings) {
    let say = ui.say;
    match study.menu {
        Some(Menu::Edit) => {
            ui.dialog("edit", say.edit(), |ui, column| edit(study, ui, column, settings), |_, _| {})
        }
        Some(Menu::File) => {
            ui.dialog("file", say.file(), |ui, column| file(study, ui, column), |_, _| {})
        }
        Some(Menu::Encoding) => {
            let body = |ui: &mut Ui, column: &mut Column| encodings(study, ui, column);
            ui.dialog("encoding", say.encoding(), body, |_, _| {});
        }
        Some(Menu::Details) => {
            ui.dialog("details", say.details(), |ui, column| details(study, ui, column), |_, _| {})
        }
        Some(Menu::Notes) => ui.dialog(
            "notes",
            say.comment(),
            |ui, column| notes::whole(study.sheet(), ui, column),
            |_, _| {},
        ),
        Some(Menu::EngineOptions) => ui.dialog(
            "engine options",
            say.engine_options(),
            |ui, column| engine_options(study, ui, column),
            |_, _| {},
        ),
        Some(Menu::Filters) => {
            let clear =
                || Button::new(say.clear_filters(), Command::Explore(Explore::ClearFilters));
            let done = || Button::new(say.done(), Transition::Close).primary();
            ui.dialog(
                "filters",
                say.filter_games(),
                |ui, column| study.explorer.filters(ui, column),
                |ui, column| ui.buttons(column, [clear(), done()]),
            );
        }
        Some(Menu::Game(id)) => database_game(study, id, ui),
        Some(Menu::LeaveSetup) => {
            let answers = || {
                [
                    Button::new(say.discard(), Command::Setup(SetupCommand::Discard)),
                    Button::new(say.back(), Transition::Close).primary(),
                ]
            };
            ui.dialog(
                "leave set-up",
                say.leave_setup(),
                |ui, column| ui.body(column, say.leave_setup_text()),
                |ui, column| ui.buttons(column, answers()),
            );
        }
        None => {}
    }
    if let Some(dialog) = &study.document.dialog {
        file_dialog(dialog, ui);
    }
}

fn details(study: &Study, ui: &mut Ui, column: &mut Column) {
    let (say, info) = (ui.say, study.sheet().record().info());
    for detail in Detail::ALL {
        ui.field(
            column,
            detail.title(say),
            detail.of(info),
            Command::Ask(Question::Detail(detail)),
        );
    }
    let winner = info.result.as_ref().map(|result| result.winner);
    ui.choice(
        column,
        (say.result_title(), 4),
        wording::results(say, say.unknown()),
        winner,
        |winner| Command::Amend(Amend::Result(winner)),
    );
}

fn engine_options(study: &Study, ui: &mut Ui, column: &mut Column) {
    let (say, now) = (ui.say, study.analysis.options);
    let set = |options| Command::Tool(Tool::Configure(options));
    let numbered = |number: usize| (number, number.to_string());
    ui.choice(column, (say.lines(), 8), AnalysisOptions::LINES.map(numbered), now.lines, |lines| {
        set(AnalysisOptions { lines, ..now })
    });
    let Some(machine) = &study.analysis.machine else { return };
    let most = machine.cores.min(*AnalysisOptions::THREADS.end());
    let counts =
        std::iter::successors(Some(1), |&count| (count < most).then(|| most.min(2 * count)));
    ui.choice(column, (say.threads(), 5), counts.map(numbered), now.threads, |threads| {
        set(AnalysisOptions { threads, ..now })
    });
    ui.choice(
        column,
        (say.hash_size(), 5),
        AnalysisOptions::HASH_MB.map(numbered),
        now.hash_mb,
        |hash_mb| set(AnalysisOptions { hash_mb, ..now }),
    );
    choices::engine(ui, column, say.engine(), &machine.programs, now.program, |program| {
        set(AnalysisOptions { program, ..now })
    });
    ui.buttons(column, [Button::new(say.other_engines(), Transition::ShowEngines)]);
}

fn database_game(study: &Study, id: GameId, ui: &mut Ui) {
    let say = ui.say;
    let Some(record) = study.explorer.record(id) else { return };
    let body = |ui: &mut Ui, column: &mut Column| {
        let given = Detail::ALL.into_iter().filter(|detail| !detail.of(record.info()).is_empty());
        given.for_each(|detail| ui.fact(column, detail.title(say), detail.of(record.info())));
        ui.fact(column, say.result_title(), wording::score(record.info()));
        ui.fact(column, say.rule(), &say.rules(record.rules()));
    };
    let footer = |ui: &mut Ui, column: &mut Column| {
        let merge = Button::new(say.merge_game(), Command::Explore(Explore::Merge(id)));
        ui.buttons(
            column,
            [merge, Button::new(say.open_game(), Command::Explore(Explore::Open(id))).primary()],
        );
    };
    ui.dialog("database game", &say.nth_game(id.index() + 1), body, footer);
}

fn encodings(study: &Study, ui: &mut Ui, column: &mut Column) {
    let Some(text) = &study.document.source.doubtful_text else { return };
    ui.body(column, ui.say.encoding_about());
    let offered = ENCODINGS.into_iter().flat_map(str::parse::<Encoding>);
    let named = offered.map(|encoding| (encoding, encoding.to_string()));
    ui.choice(column, (ui.say.encoding(), 2), named, text.encoding, |encoding| {
        Command::File(FileCommand::Reread(encoding))
    });
}

fn file_dialog(dialog: &FileDialog, ui: &mut Ui) {
    let say = ui.say;
    let cancel = || Button::new(say.cancel(), Transition::Close);
    match dialog {
        FileDialog::Choose(chooser) => chooser.view(ui),
        FileDialog::System(purpose) => {
            let own = || Button::new(say.own_chooser(), Command::File(FileCommand::UseOwnChooser));
            ui.dialog(
                "system chooser",
                purpose.title(say),
                |ui, column| ui.body(column, say.system_chooser()),
                |ui, column| ui.buttons(column, [cancel(), own()]),
            );
        }
        FileDialog::Unsaved => {
            let answers = || {
                [
                    Button::new(say.discard(), Command::File(FileCommand::Confirm)),
                    cancel(),
                    Button::new(say.save(), Command::File(FileCommand::Save)).primary(),
                ]
            };
            ui.dialog(
                "unsaved",
                say.unsaved_title(),
                |ui, column| ui.body(column, say.unsaved_text()),
                |ui, column| ui.buttons(column, answers()),
            );
        }
        FileDialog::Confirm(departure) => {
            let body = |ui: &mut Ui, column: &mut Column| {
                departure.concerns.iter().for_each(|concern| ui.body(column, concern))
            };
            let footer = |ui: &mut Ui, column: &mut Column| {
                ui.buttons(
                    column,
                    [
                        cancel(),
                        Button::new(say.save(), Command::File(FileCommand::Confirm)).primary(),
                    ],
                )
            };
            ui.dialog("confirm", say.save_anyway(), body, footer);
        }
    }
}

fn edit(study: &Study, ui: &mut Ui, column: &mut Column, settings: Settings) {
    let (say, sheet) = (ui.say, study.sheet());
    let on_a_move = sheet.cursor.index() > 0;
    let game = sheet.live_game();
    let play_on = game.map(|game| Transition::PlayFrom(Box::new(game.clone())));
    ui.buttons(
        column,
        [
            Button::new(say.set_up(), Command::Setup(SetupCommand::Begin)),
            Button::maybe(say.play_from_here(), play_on),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.delete_move(), Command::Amend(Amend::Delete)).enabled(on_a_move),
            Button::new(say.promote(), Command::Amend(Amend::Promote)).enabled(on_a_move),
        ],
    );
    let can_pass = game.is_some_and(|game| game.check(Move::Pass).is_ok());
    ui.buttons(
        column,
        [
            Button::new(say.pass(), Command::Amend(Amend::Play(Move::Pass))).enabled(can_pass),
            Button::new(say.labels(), Command::Pick(Pick::Label)),
        ],
    );
    let turns = [(say.rotate(), Symmetry::RotateRight), (say.mirror(), Symmetry::FlipLeftRight)];
    ui.buttons(
        column,
        turns.map(|(label, symmetry)| {
            Button::new(label, Command::Amend(Amend::Transform(symmetry)))
        }),
    );
    choices::rule(ui, column, Rule::ALL, sheet.record().rules().rule(), |rule| {
        Command::Amend(Amend::Rule(rule))
    });
    choices::numbers(ui, column, settings);
}

fn file(study: &Study, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    ui.buttons(
        column,
        [
            Button::new(say.open(), Command::File(FileCommand::Choose(Purpose::Open)))
                .icon(Icon::Folder),
            Button::new(say.save_as(), Command::File(FileCommand::Choose(Purpose::Save)))
                .icon(Icon::Save),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.paste(), Transition::Paste),
            Button::new(say.empty_board(), Command::File(FileCommand::New)),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.copy_moves(), Command::Copy(Excerpt::Moves)),
            Button::new(say.copy_diagram(), Command::Copy(Excerpt::Diagram)),
        ],
    );
    let link = Button::new(say.copy_link(), Command::Copy(Excerpt::Link))
        .enabled(study.sheet().cursor.game().is_ok());
    ui.buttons(
        column,
        [link, Button::new(say.merge_file(), Command::File(FileCommand::Choose(Purpose::Merge)))],
    );
    if !study.drafts.is_empty() {
        ui.caption(column, say.drafts());
    }
    for (index, draft) in study.drafts.iter().enumerate() {
        let row = column.row(ROW);
        let name = if draft.name.is_empty() { say.untitled() } else { &draft.name };
        let label = format!(
            "{} · {}",
            Style::LABEL.elide(name, row.w / 2.0),
            say.move_number(draft.depth())
        );
        ui.button(
            Rect { w: row.w - ROW - GAP, ..row },
            Button::new(label, Command::Draft(DraftCommand::Open(index))),
        );
        let discard = Button::new(say.discard(), Command::Draft(DraftCommand::Discard(index)));
        ui.button(Rect { x: row.right() - ROW, w: ROW, ..row }, discard.glyph(Icon::Close));
    }
    ui.note(column, say.formats_about());
}
