//! The analysis board's controller, which hands each command to the part that it is for.

use std::path::Path;

use gomoku_core::{
    Action, Colour, Edit, EditError, Game, Move, NodeId, ReadOptions, Record, Rule, Rules,
    format_moves,
};

use super::analysis::Analysis;
use super::command::{Amend, Command, Excerpt, FileCommand, Menu, Question, SetupCommand, Walk};
use super::document::Document;
use super::mode::Mode;
use super::review::Reviewed;
use super::save;
use super::setup::Setup;
use super::sheet::Sheet;
use super::source::Arrival;
use crate::boards::{Aim, Crosshair};
use crate::common::{Context, Prompt, Route, Transition};
use crate::platform::Sound;
use crate::ui::TEXT_LIMIT;

/// In a record with more nodes than this, a step alone is not worth saving it again.
const SMALL_RECORD: usize = 5_000;
/// The lines of the box in which a comment is typed.
const COMMENT_ROWS: usize = 7;

pub struct Study {
    pub(super) document: Document,
    pub(super) mode: Mode,
    pub(super) analysis: Analysis,
    pub(super) review: Option<Reviewed>,
    pub(super) crosshair: Crosshair,
    pub(super) menu: Option<Menu>,
    /// What the open prompt asks for.
    pub(super) question: Option<Question>,
    /// The screen that it was entered from.
    pub parent: Route,
}

/// What the shell asks of it.
impl Study {
    pub fn load(cx: &mut Context) -> Self {
        let sheet = cx.load(save::File::into_sheet);
        Self {
            document: Document::new(sheet.unwrap_or_else(|| Sheet::blank(Rules::renju()))),
            mode: Mode::Browsing,
            analysis: Analysis::default(),
            review: None,
            crosshair: Crosshair::default(),
            menu: None,
            question: None,
            parent: Route::Home,
        }
    }

    /// Keeps the record for the next run. Returns false if that leaves edits in danger.
    pub fn save(&mut self, cx: &mut Context) -> bool {
        let document = &mut self.document;
        if document.unkept {
            let file = save::File::of(&document.sheet, document.own_name());
            document.unkept = !file.is_some_and(|mut file| cx.save(&mut file));
        }
        !(document.unkept && document.sheet.cursor.is_edited())
    }

    /// Has the next save write the record, even if it has not changed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn touch(&mut self) {
        self.document.unkept = true;
    }

    /// Takes a game from another screen. `review` asks for one, and names the user's own colours.
    pub fn examine(&mut self, game: &Game, review: Option<Vec<Colour>>, cx: &mut Context) {
        let sheet = Sheet::new(Record::from_game(game), String::new());
        self.offer(Arrival { review, ..Arrival::new(sheet) }, cx);
    }

    pub fn open_path(
        &mut self,
        path: &Path,
        rule: Option<Rule>,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        let arrival = self.document.read_path(path, rule, cx)?;
        self.offer(arrival, cx);
        Ok(())
    }

    /// Opens a file that a browser has handed over.
    pub fn open(&mut self, name: String, bytes: &[u8], cx: &mut Context) -> anyhow::Result<()> {
        let arrival = Arrival::read(name, bytes, ReadOptions::default(), cx)?;
        self.offer(arrival, cx);
        Ok(())
    }

    /// Opens pasted text. A move list takes the rule on the board, and its size if it fits.
    pub fn paste(&mut self, text: &str, cx: &mut Context) -> anyhow::Result<()> {
        let rules = self.sheet().record().rules();
        let options = ReadOptions::default().with_rule(rules.rule());
        let mut read = |options| Arrival::read(String::new(), text.as_bytes(), options, cx);
        let arrival = read(options.with_size(rules.size())).or_else(|_| read(options))?;
        self.offer(arrival, cx);
        Ok(())
    }
}

impl Study {
    /// The record being studied.
    pub(super) fn sheet(&self) -> &Sheet {
        &self.document.sheet
    }

    /// The sheet on the board: the proof's while there is one.
    pub(super) fn shown(&self) -> &Sheet {
        self.mode.proof().map_or(self.sheet(), |shown| &shown.sheet)
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.menu = None;
        match command {
            Command::Aim(aim) => self.aim(aim, cx),
            Command::Walk(walk) => self.walk(walk),
            Command::Amend(amend) => self.amend(amend, cx),
            Command::Tool(tool) => return self.use_tool(tool, cx),
            Command::Setup(command) => self.set_up(command, cx),
            Command::File(command) => self.handle_file(command, cx),
            Command::Show(menu) => self.menu = Some(menu),
            Command::Ask(question) => return self.ask(question, cx),
            Command::Copy(Excerpt::Moves) => cx.copy(&format_moves(self.shown().moves())),
            Command::Copy(Excerpt::Diagram) => {
                cx.copy(&self.shown().record().text_diagram(self.shown().node()));
            }
            Command::Leave => self.enter(Mode::Browsing),
        }
        Transition::Stay
    }

    /// Changes the mode, which changes the position on the board.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.analysis.reset();
    }

    fn handle_file(&mut self, command: FileCommand, cx: &mut Context) {
        if let Some(arrival) = self.document.update(command, cx) {
            self.adopt(arrival, cx);
        }
    }

    /// Puts a record on the board, once any unsaved edits have been dealt with.
    fn offer(&mut self, arrival: Arrival, cx: &mut Context) {
        self.menu = None;
        if let Some(arrival) = self.document.admit(arrival) {
            self.adopt(arrival, cx);
        }
    }

    fn adopt(&mut self, Arrival { sheet, source, review }: Arrival, cx: &mut Context) {
        self.document.replace(sheet, source);
        self.enter(Mode::Browsing);
        self.review = None;
        if let Some(own) = review {
            self.start_review(own, cx);
        }
    }

    fn aim(&mut self, aim: Aim, cx: &mut Context) {
        if let Mode::SettingUp(setup) = &mut self.mode {
            if let Some(point) = self.crosshair.apply(aim, &setup.empty_board()) {
                setup.paint(point);
            }
            return;
        }
        let board = self.shown().cursor.board().clone();
        if let Some(point) = self.crosshair.apply(aim, &board) {
            let game = self.shown().live_game();
            self.act(game.map_or(point.into(), |game| game.action_at(point)), cx);
        }
    }

    /// Follows the continuation that does `action`, or adds it if it is legal.
    fn act(&mut self, action: Action, cx: &mut Context) {
        let (record, node) = (self.shown().record(), self.shown().node());
        let known = record.children(node).find(|&child| record.action(child) == Some(action));
        if let Some(child) = known {
            self.walk(Walk::To(child));
        } else if self.mode.proof().is_some() {
            return cx.toast(cx.say().not_in_proof());
        } else if self.sheet().live_game().is_some_and(|game| game.check(action).is_ok()) {
            self.edit(cx, |record, node| record.add(node, action));
        } else {
            return;
        }
        cx.sound(Sound::Stone);
    }

    pub(super) fn walk(&mut self, walk: Walk) {
        let (cursor, first) = match &mut self.mode {
            Mode::ShowingProof(shown) => (&mut shown.sheet.cursor, shown.start),
            _ => (&mut self.document.sheet.cursor, 0),
        };
        let before = cursor.node();
        match walk {
            Walk::To(node) => _ = cursor.go(node),
            Walk::Seek(index) => cursor.seek(index),
            Walk::PreviousVariation => _ = cursor.previous_variation(),
            Walk::NextVariation => _ = cursor.next_variation(),
        }
        if cursor.index() < first {
            cursor.seek(first);
        }
        if cursor.node() != before {
            self.document.unkept |= self.sheet().size <= SMALL_RECORD;
            self.analysis.reset();
            if self.mode.shows_record() {
                self.mode = Mode::Browsing;
            }
        }
    }

    fn amend(&mut self, amend: Amend, cx: &mut Context) {
        match amend {
            Amend::Pass => self.act(Move::Pass.into(), cx),
            Amend::Delete => {
                if let Some(parent) = self.sheet().record().parent(self.sheet().node()) {
                    self.edit(cx, |record, node| record.remove(node).map(|()| parent));
                }
            }
            Amend::Promote => self.edit(cx, |record, node| record.promote(node).map(|()| node)),
            Amend::Rule(rule) => {
                self.document.source.assumed_rule = false;
                self.review = None;
                self.edit(cx, |record, node| {
                    record.set_rule(rule);
                    Ok(node)
                });
            }
            Amend::KeepProof => {
                let Some(shown) = self.mode.proof() else { return };
                let (from, line) = shown.main_line(self.sheet());
                self.edit(cx, |record, _| {
                    line.into_iter().try_fold(from, |node, next| record.add(node, next))
                });
            }
            Amend::Undo => {
                self.document.sheet.cursor.undo();
                self.edited();
            }
            Amend::Redo => {
                self.document.sheet.cursor.redo();
                self.edited();
            }
        }
    }

    fn edit(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Edit<'_>, NodeId) -> Result<NodeId, EditError>,
    ) {
        if let Err(error) = self.document.sheet.cursor.edit(change) {
            cx.toast(error.to_string());
        }
        self.edited();
    }

    fn edited(&mut self) {
        self.document.unkept = true;
        self.review.take_if(|review| !review.fits(self.document.sheet.record()));
        self.enter(Mode::Browsing);
    }

    fn ask(&mut self, question: Question, cx: &mut Context) -> Transition {
        let say = cx.say();
        let comment = self.sheet().record().comment(self.sheet().node());
        let prompt = match question {
            Question::GameNumber => Prompt::line(say.game_number()),
            Question::Comment if comment.len() > TEXT_LIMIT => {
                cx.toast(say.text_too_long(TEXT_LIMIT >> 10));
                return Transition::Stay;
            }
            Question::Comment => {
                Prompt { title: say.comment(), text: comment.to_owned(), rows: COMMENT_ROWS }
            }
        };
        self.question = Some(question);
        Transition::Ask(prompt)
    }

    pub(super) fn take_answer(&mut self, text: Option<String>, cx: &mut Context) {
        let question = self.question.take();
        let comment = self.sheet().record().comment(self.sheet().node());
        match question.zip(text) {
            Some((Question::Comment, text)) if text != comment => {
                self.edit(cx, |record, node| record.set_comment(node, &text).map(|()| node));
            }
            Some((Question::GameNumber, text)) => {
                let number = text.trim().parse::<usize>().ok();
                let index = number.and_then(|number| number.checked_sub(1));
                self.handle_file(FileCommand::OpenGame(index.unwrap_or(usize::MAX)), cx);
            }
            Some((Question::Comment, _)) | None => {}
        }
    }

    fn set_up(&mut self, command: SetupCommand, cx: &mut Context) {
        match (command, &mut self.mode) {
            (SetupCommand::Begin, _) => {
                let (sheet, record) = (self.sheet(), self.sheet().record());
                let to_move = record.to_move(sheet.node());
                let setup = Setup::new(record.rules(), sheet.cursor.board(), to_move);
                self.enter(Mode::SettingUp(setup));
            }
            (SetupCommand::Change(change), Mode::SettingUp(setup)) => setup.change(change),
            (SetupCommand::Finish, Mode::SettingUp(setup)) => {
                let Ok(game) = setup.game() else { return };
                let mut sheet = Sheet::new(Record::from_game(&game), String::new());
                sheet.cursor.set_edited(game.board().stone_count() > 0);
                self.offer(Arrival::new(sheet), cx);
            }
            (SetupCommand::Change(_) | SetupCommand::Finish, _) => {}
        }
    }
}
