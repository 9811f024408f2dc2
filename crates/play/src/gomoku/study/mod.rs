//! The analysis board: its controller.

mod analysis;
mod chooser;
mod dialogs;
mod files;
mod review;
mod save;
mod setup;
mod sheet;
mod tree;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use gomoku_core::{
    Action as Deed, Colour, EditError, Game, Move, NodeId, Point, Proof, Record, Rule, Rules,
    Solver, Verdict, WinBy,
};

use super::cursor::{Aim, Cursor};
use crate::action::{Action, Page};
use crate::context::{Context, Pace, Screen};
use crate::platform::Sound;
use crate::settings::Settings;
use crate::strings::Language;
use crate::ui::{TEXT_LIMIT, Ui};
use analysis::Analysis;
use chooser::{Browse, Chooser};
use files::{Arrival, Departure, Source};
use review::Reviewed;
use setup::Setup;
use sheet::Sheet;

/// The solver gives up after this many positions, unless it is stopped first.
const SOLVER_NODES: u64 = 30_000_000;
/// In a record with more nodes than this, a step alone is not worth saving it again.
const SMALL_RECORD: usize = 5_000;

#[derive(Clone, Debug)]
pub enum Command {
    Aim(Aim),
    Go(NodeId),
    /// Goes to an index of the current line.
    Seek(usize),
    Sidestep(isize),
    Pass,
    Delete,
    Promote,
    AskComment,
    Comment(String),
    Rule(Rule),
    Undo,
    Redo,
    Analyse,
    Pin(Point),
    Solve,
    KeepProof,
    Review,
    /// Shows the proof behind the review's remark.
    Evidence,
    /// Takes the review's missed wins to the puzzles.
    Practise,
    BeginSetup,
    Setup(setup::Change),
    FinishSetup,
    /// Leaves the set-up or the proof.
    Leave,
    ShowEdit,
    ShowFile,
    New,
    Open,
    Save,
    SaveAs,
    Browse(Browse),
    /// Answers yes to the question that is open.
    Confirm,
    OpenGame(usize),
    AskGame,
    CopyMoves,
    CopyDiagram,
}

enum Dialog {
    Edit,
    File,
    Choose(Chooser),
    Unsaved,
    Confirm(Departure),
}

/// The search for a forced win at the current node.
enum Hunt {
    Running(Solver),
    NoWin,
    Unknown,
}

/// A proof, laid out as a record of its own that starts at index `start` of its line.
struct Shown {
    proof: Proof,
    /// The game that it starts from: that of the current node, or of the one before.
    game: Game,
    sheet: Sheet,
    start: usize,
}

pub struct Study {
    sheet: Sheet,
    source: Source,
    /// The folder that was last used.
    folder: Option<PathBuf>,
    arrival: Option<Arrival>,
    /// Whether the sheet has changed since it was last kept.
    unkept: bool,
    setup: Option<Setup>,
    analysis: Analysis,
    hunt: Option<Hunt>,
    proof: Option<Shown>,
    review: Option<Reviewed>,
    cursor: Cursor,
    dialog: Option<Dialog>,
    /// The screen that it was entered from.
    pub parent: Page,
}

impl Study {
    pub fn load(cx: &mut Context) -> Self {
        Self {
            sheet: cx.load(save::File::into_sheet).unwrap_or_else(|| save::blank(Rules::renju())),
            source: Source::default(),
            folder: None,
            arrival: None,
            unkept: false,
            setup: None,
            analysis: Analysis::default(),
            hunt: None,
            proof: None,
            review: None,
            cursor: Cursor::default(),
            dialog: None,
            parent: Page::Home,
        }
    }

    /// Keeps the sheet for the next run. Returns false if that leaves edits in danger.
    pub fn save(&mut self, cx: &mut Context) -> bool {
        if self.unkept {
            self.unkept = !save::File::of(&self.sheet, self.own_name())
                .is_some_and(|mut file| cx.save(&mut file));
        }
        !(self.unkept && self.sheet.edited)
    }

    /// Takes a game from another screen. `review` asks for one, and names the user's own colours.
    pub fn examine(&mut self, game: &Game, review: Option<Vec<Colour>>, cx: &mut Context) {
        self.offer(
            Arrival { review, ..Arrival::new(Sheet::new(Record::from_game(game), String::new())) },
            cx,
        );
    }

    /// The sheet on the board: the proof's while there is one.
    fn shown(&self) -> &Sheet {
        self.proof.as_ref().map_or(&self.sheet, |shown| &shown.sheet)
    }

    fn navigate(&mut self, walk: impl FnOnce(&mut Sheet)) {
        let before = self.shown().node();
        match &mut self.proof {
            Some(Shown { sheet, start, .. }) => {
                walk(sheet);
                sheet.seek(sheet.at().max(*start));
            }
            None => walk(&mut self.sheet),
        }
        if self.shown().node() != before {
            self.unkept |= self.sheet.size <= SMALL_RECORD;
            self.moved();
        }
    }

    /// Drops what was about the position before.
    fn moved(&mut self) {
        self.analysis.reset();
        self.hunt = None;
    }

    fn edit(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Record, NodeId) -> Result<NodeId, EditError>,
    ) {
        if let Err(error) = self.sheet.edit(change) {
            cx.toast(error.to_string());
        }
        self.edited();
    }

    fn edited(&mut self) {
        (self.dialog, self.proof, self.unkept) = (None, None, true);
        self.review.take_if(|review| !review.fits(self.sheet.record()));
        self.moved();
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) {
        if let Some(child) = self.shown().child(deed) {
            self.dialog = None;
            self.navigate(|sheet| sheet.go(child));
        } else if self.proof.is_some() {
            return cx.toast(cx.say().not_in_proof());
        } else if self.sheet.live_game().is_some_and(|game| game.check(deed).is_ok()) {
            self.edit(cx, |record, node| record.add(node, deed));
        } else {
            return;
        }
        cx.sound(Sound::Stone);
    }

    pub fn update(&mut self, command: Command, cx: &mut Context) {
        let say = cx.say();
        match command {
            Command::Aim(aim) => {
                let board = self
                    .setup
                    .as_ref()
                    .map_or_else(|| self.shown().board.clone(), Setup::empty_board);
                match (self.cursor.apply(aim, &board), &mut self.setup) {
                    (Some(point), Some(setup)) => setup.paint(point),
                    (Some(point), None) => self.act(
                        self.shown().live_game().map_or(point.into(), |game| game.action_at(point)),
                        cx,
                    ),
                    (None, _) => {}
                }
            }
            Command::Go(node) => self.navigate(|sheet| sheet.go(node)),
            Command::Seek(index) => self.navigate(|sheet| sheet.seek(index)),
            Command::Sidestep(step) => self.navigate(|sheet| sheet.sidestep(step)),
            Command::Pass => self.act(Move::Pass.into(), cx),
            Command::Delete => {
                if let Some(parent) = self.sheet.record().parent(self.sheet.node()) {
                    self.edit(cx, |record, node| record.remove(node).map(|()| parent));
                }
            }
            Command::Promote => self.edit(cx, |record, node| record.promote(node).map(|()| node)),
            Command::AskComment => {
                self.dialog = None;
                let comment = self.sheet.record().comment(self.sheet.node());
                if comment.len() > TEXT_LIMIT {
                    return cx.toast(say.text_too_long(TEXT_LIMIT >> 10));
                }
                cx.ask(say.comment(), comment, 7, |text| Command::Comment(text).into());
            }
            Command::Comment(text) if text == self.sheet.record().comment(self.sheet.node()) => {}
            Command::Comment(text) => {
                self.edit(cx, |record, node| record.set_comment(node, &text).map(|()| node))
            }
            Command::Rule(rule) => {
                (self.source.assumed_rule, self.review) = (false, None);
                self.edit(cx, |record, node| {
                    record.set_rule(rule);
                    Ok(node)
                });
            }
            Command::Undo | Command::Redo => {
                if matches!(command, Command::Undo) {
                    self.sheet.undo()
                } else {
                    self.sheet.redo()
                }
                self.edited();
            }
            Command::Analyse => {
                self.analysis.on = !self.analysis.on;
                self.analysis.reset();
            }
            Command::Pin(point) => {
                self.analysis.pinned =
                    Some(point).filter(|&point| self.analysis.pinned != Some(point))
            }
            Command::Solve if matches!(self.hunt, Some(Hunt::Running(_))) => self.hunt = None,
            Command::Solve => {
                let solver =
                    self.sheet.live_game().and_then(|game| Solver::new(game, WinBy::Threats).ok());
                self.hunt = solver.map(|solver| Hunt::Running(solver.with_nodes(SOLVER_NODES)));
            }
            Command::KeepProof => {
                if let Some(Shown { proof, game, .. }) = self.proof.take() {
                    let from = self.sheet.line()
                        [self.sheet.at() - usize::from(self.sheet.board != *game.board())];
                    self.edit(cx, |record, _| {
                        proof
                            .main_line(&game)
                            .into_iter()
                            .try_fold(from, |node, next| record.add(node, next))
                    });
                }
            }
            Command::Evidence => {
                if let Some((proof, game)) =
                    self.review.as_ref().and_then(|review| review.evidence(self.sheet.node()))
                {
                    self.show_proof(proof, game);
                }
            }
            Command::Practise => {
                cx.missed_wins
                    .extend(self.review.iter().flat_map(|review| review.missed(&Colour::ALL)));
                cx.page = Page::Puzzles;
            }
            Command::Review if self.review.is_some() => self.review = None,
            Command::Review => self.start_review(Vec::new(), cx),
            Command::BeginSetup => {
                let record = self.sheet.record();
                self.setup = Some(Setup::new(
                    record.rules(),
                    &self.sheet.board,
                    record.to_move(self.sheet.node()),
                ));
                self.dialog = None;
                self.moved();
            }
            Command::Setup(change) => self.setup.iter_mut().for_each(|setup| setup.change(change)),
            Command::FinishSetup => {
                if let Some(Ok(game)) = self.setup.as_ref().map(Setup::game) {
                    let mut sheet = Sheet::new(Record::from_game(&game), String::new());
                    sheet.edited = game.board().stone_count() > 0;
                    self.offer(Arrival::new(sheet), cx);
                }
            }
            Command::Leave => {
                (self.setup, self.proof) = (None, None);
                self.moved();
            }
            Command::ShowEdit => self.dialog = Some(Dialog::Edit),
            Command::ShowFile => self.dialog = Some(Dialog::File),
            Command::New => self.offer(Arrival::new(save::blank(self.sheet.record().rules())), cx),
            Command::Open => self.choose_file(false, cx),
            Command::Save => self.save_again(cx),
            Command::SaveAs => self.choose_file(true, cx),
            Command::Browse(browse) => self.browse(browse, cx),
            Command::Confirm => match self.dialog.take() {
                Some(Dialog::Confirm(departure)) => self.write(departure, cx),
                _ => self.adopt(cx),
            },
            Command::OpenGame(index) => self.open_game(index, cx),
            Command::AskGame => cx.ask(say.game_number(), "", 1, |text| {
                let index =
                    text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                Command::OpenGame(index.unwrap_or(usize::MAX)).into()
            }),
            Command::CopyMoves => {
                self.dialog = None;
                cx.copy(&gomoku_core::format_moves(self.shown().moves()));
            }
            Command::CopyDiagram => {
                self.dialog = None;
                cx.copy(&self.shown().record().text_diagram(self.shown().node()));
            }
        }
    }

    fn start_review(&mut self, own: Vec<Colour>, cx: &mut Context) {
        self.review = Reviewed::start(&self.sheet, own);
        if self.review.is_none() {
            cx.toast(cx.say().nothing_to_review());
        }
    }

    fn show_proof(&mut self, proof: Proof, game: Game) {
        let mut sheet = Sheet::new(proof.to_record(&game), String::new());
        let start = Record::from_game(&game).main_line().count() - 1;
        sheet.seek(start);
        self.proof = Some(Shown { proof, game, sheet, start });
        self.moved();
    }

    fn hunt(&mut self, cx: &Context, deadline: Duration) -> Pace {
        let Some(Hunt::Running(solver)) = &mut self.hunt else { return Pace::Idle };
        match (cx.work_for(deadline, || solver.step()), &self.sheet.game) {
            (None, _) => {}
            (Some(Verdict::Win(proof)), Ok(game)) => self.show_proof(proof, game.clone()),
            (Some(Verdict::NoWin), _) => self.hunt = Some(Hunt::NoWin),
            (Some(_), _) => self.hunt = Some(Hunt::Unknown),
        }
        Pace::Searching
    }
}

impl Screen for Study {
    fn title(&self, say: Language) -> String {
        if self.setup.is_some() { say.set_up() } else { say.analysis_board() }.into()
    }

    fn view(&self, ui: &mut Ui, settings: Settings) {
        view::view(self, ui, settings);
        if let Some(dialog) = &self.dialog {
            dialogs::view(self, dialog, ui, settings);
        }
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        if self.hunt(cx, deadline) == Pace::Searching {
            return Pace::Searching;
        }
        if let Some(review) = self.review.as_mut().filter(|review| !review.is_finished()) {
            if let Some(turning_point) = review
                .work(cx, deadline)
                .filter(|_| self.proof.is_none() && self.dialog.is_none() && cx.prompt.is_none())
            {
                self.navigate(|sheet| sheet.go(turning_point));
            }
            return Pace::Searching;
        }
        let sheet = self.proof.as_ref().map_or(&self.sheet, |shown| &shown.sheet);
        self.analysis.tick(sheet.live_game().filter(|_| self.setup.is_none()), cx, deadline)
    }

    fn close(&mut self) {
        (self.dialog, self.arrival) = (None, None);
    }

    fn back(&self) -> Action {
        if self.setup.is_some() || self.proof.is_some() {
            Command::Leave.into()
        } else {
            Action::Go(self.parent)
        }
    }
}
