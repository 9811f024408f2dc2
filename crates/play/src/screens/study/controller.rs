//! The analysis board's controller, which hands each command to the part that it is for.

use gomoku_core::{Record, Rules};

use super::analysis::Analysis;
use super::command::{
    Command, DraftCommand, Excerpt, Menu, Pick, Question, SetupCommand, Tab, Walk,
};
use super::document::Document;
use super::explorer::Explorer;
use super::folio::Folio;
use super::mode::Mode;
use super::review::Reviewed;
use super::save::{Draft, File};
use super::setup::Setup;
use super::sheet::Sheet;
use super::source::{Arrival, Source};
use crate::boards::{Aim, Crosshair};
use crate::common::{Context, Route, Transition};

/// In a file with more nodes than this, a step alone is not worth saving it again.
const SMALL_FILE: usize = 5_000;

pub struct Study {
    pub(super) document: Document,
    pub(super) mode: Mode,
    pub(super) tab: Option<Tab>,
    pub(super) analysis: Analysis,
    pub(super) review: Option<Reviewed>,
    pub(super) explorer: Explorer,
    /// Edits from other windows, which wait to be opened or discarded.
    pub(super) drafts: Vec<Draft>,
    pub(super) crosshair: Crosshair,
    pub(super) menu: Option<Menu>,
    /// What the open prompt asks for.
    pub(super) question: Option<Question>,
    /// The screen that it was entered from.
    pub parent: Route,
}

impl Study {
    pub fn load(cx: &mut Context) -> Self {
        let (folio, setup, drafts, database) = match cx.load(File::checked) {
            Some((folio, file)) => (folio, file.draft.setup, file.others, file.database),
            None => (Folio::of(Sheet::blank(Rules::renju())), None, Vec::new(), None),
        };
        Self {
            document: Document::new(folio),
            mode: setup.map_or(Mode::Browsing, |game| Mode::SettingUp(Setup::restored(&game))),
            tab: None,
            analysis: Analysis::default(),
            review: None,
            explorer: Explorer::remembering(database),
            drafts,
            crosshair: Crosshair::default(),
            menu: None,
            question: None,
            parent: Route::Home,
        }
    }

    fn draft(&self) -> Draft {
        let setup = self.mode.setup().filter(|setup| setup.is_changed());
        Draft::of(&self.document.folio, setup.and_then(|setup| setup.game().ok()))
    }

    /// Keeps the board for the next run. Returns false if that leaves edits in danger.
    pub fn save(&mut self, cx: &mut Context) -> bool {
        if self.document.unkept {
            let had_drafts = !self.drafts.is_empty();
            let others = std::mem::take(&mut self.drafts);
            let mut file =
                File { draft: self.draft(), others, database: self.explorer.name.clone() };
            self.document.unkept = !cx.save(&mut file);
            self.drafts = file.others;
            if !had_drafts && !self.drafts.is_empty() {
                cx.toast(cx.say().other_windows_draft());
            }
        }
        !(self.document.unkept && self.document.folio.is_edited())
    }

    /// Has the next save write the board, even if it has not changed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn touch(&mut self) {
        self.document.unkept = true;
    }

    /// The record being studied.
    pub(super) fn sheet(&self) -> &Sheet {
        self.document.folio.sheet()
    }

    /// The sheet on the board: the proof's while there is one.
    pub(super) fn shown(&self) -> &Sheet {
        self.mode.proof().map_or(self.sheet(), |shown| &shown.sheet)
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) -> Transition {
        // A dialog of settings stays open while they are changed.
        self.menu
            .take_if(|menu| !matches!(menu, Menu::Details | Menu::EngineOptions | Menu::Filters));
        match command {
            Command::Aim(aim) => return self.aim(aim, cx),
            Command::Walk(walk) => self.walk(walk),
            Command::Amend(amend) => self.amend(amend, cx),
            Command::Tool(tool) => return self.use_tool(tool, cx),
            Command::Setup(command) => self.set_up(command, cx),
            Command::File(command) => self.handle_file(command, cx),
            Command::Explore(command) => self.explore(command, cx),
            Command::Draft(DraftCommand::Open(index)) => self.open_draft(index, cx),
            Command::Draft(DraftCommand::Discard(index)) => _ = self.take_draft(index),
            Command::Pick(pick) => self.mode = Mode::Picking(pick),
            Command::Show(menu) => self.menu = Some(menu),
            Command::Ask(question) => return self.ask(question, cx),
            Command::Copy(excerpt) => return self.copy(excerpt),
            Command::Leave => match &self.mode {
                Mode::SettingUp(setup) if setup.is_changed() => self.menu = Some(Menu::LeaveSetup),
                Mode::Picking(_) => self.mode = Mode::Browsing,
                _ => self.enter(Mode::Browsing),
            },
        }
        Transition::Stay
    }

    fn copy(&self, excerpt: Excerpt) -> Transition {
        let sheet = self.shown();
        match (excerpt, sheet.line_game()) {
            (Excerpt::Link, Some((game, at))) => {
                Transition::CopyLink(Route::Study, Box::new(game), at)
            }
            (Excerpt::Moves | Excerpt::Link, _) => Transition::Copy(sheet.moves_text()),
            (Excerpt::Diagram, _) => Transition::Copy(sheet.record().text_diagram(sheet.node())),
        }
    }

    /// Changes the mode, which changes the position on the board.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.analysis.reset();
    }

    /// Notes that another record is on the board.
    pub(super) fn changed_records(&mut self) {
        self.enter(Mode::Browsing);
        self.document.unkept = true;
        self.drop_review();
    }

    fn take_draft(&mut self, index: usize) -> Option<Draft> {
        self.document.unkept = true;
        (index < self.drafts.len()).then(|| self.drafts.remove(index))
    }

    /// Trades the board for a draft. What was on it waits in turn, if it is in no file.
    fn open_draft(&mut self, index: usize, cx: &mut Context) {
        let Some(folio) = self.drafts.get(index).map(Draft::folio) else { return };
        let Ok(folio) = folio.inspect_err(|error| cx.refuse(error)) else { return };
        let setup = self.take_draft(index).and_then(|draft| draft.setup);
        self.drafts.extend(Some(self.draft()).filter(Draft::is_unsaved));
        self.document.replace(folio, Source::default(), false);
        self.changed_records();
        if let Some(game) = setup {
            self.enter(Mode::SettingUp(Setup::restored(&game)));
        }
    }

    fn aim(&mut self, aim: Aim, cx: &mut Context) -> Transition {
        let board = self
            .mode
            .setup()
            .map_or_else(|| self.shown().cursor.board().clone(), Setup::empty_board);
        let Some(point) = self.crosshair.apply(aim, &board) else { return Transition::Stay };
        match &mut self.mode {
            Mode::SettingUp(setup) => {
                setup.paint(point);
                self.document.unkept = true;
            }
            Mode::Picking(Pick::Label) => return self.ask(Question::Label(point), cx),
            Mode::Picking(Pick::Exclusion) if board.is_vacant(point) => {
                self.analysis.toggle_exclusion(point)
            }
            Mode::Picking(Pick::Exclusion) => {}
            _ => {
                let game = self.shown().live_game();
                self.act(game.map_or(point.into(), |game| game.action_at(point)), cx);
            }
        }
        Transition::Stay
    }

    pub(super) fn walk(&mut self, walk: Walk) {
        let (cursor, first) = match &mut self.mode {
            Mode::ShowingProof(shown) => (&mut shown.sheet.cursor, shown.start),
            _ => (&mut self.document.folio.sheet_mut().cursor, 0),
        };
        let before = cursor.node();
        match walk {
            Walk::To(node) => _ = cursor.go(node),
            Walk::Seek(index) => cursor.seek(index),
            Walk::PreviousVariation => _ = cursor.previous_variation(),
            Walk::NextVariation => _ = cursor.next_variation(),
            Walk::Game(index) => {
                if self.document.folio.turn_to(index) {
                    self.changed_records();
                }
                return;
            }
        }
        if cursor.index() < first {
            cursor.seek(first);
        }
        if cursor.node() != before {
            self.document.unkept |= self.document.folio.size() <= SMALL_FILE;
            self.analysis.reset();
            if self.mode.shows_record() {
                self.mode = Mode::Browsing;
            }
        }
    }

    fn set_up(&mut self, command: SetupCommand, cx: &mut Context) {
        self.document.unkept = true;
        match (command, &mut self.mode) {
            (SetupCommand::Begin, _) => {
                let (sheet, record) = (self.sheet(), self.sheet().record());
                let to_move = record.to_move(sheet.node());
                let setup = Setup::new(record.rules(), sheet.cursor.board(), to_move);
                self.enter(Mode::SettingUp(setup));
            }
            (SetupCommand::Change(change), Mode::SettingUp(setup)) => setup.change(change),
            (SetupCommand::Finish, Mode::SettingUp(setup)) if setup.is_changed() => {
                let Ok(game) = setup.game() else { return };
                let mut sheet = Sheet::new(Record::from_game(&game));
                sheet.cursor.set_edited(game.board().stone_count() > 0);
                let delivery = self
                    .document
                    .admit(Arrival { can_be_undone: true, ..Arrival::new(Folio::of(sheet)) });
                self.deliver(delivery, cx);
            }
            (SetupCommand::Finish | SetupCommand::Discard, _) => self.enter(Mode::Browsing),
            (SetupCommand::Change(_), _) => {}
        }
    }
}
