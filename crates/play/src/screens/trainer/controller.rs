//! The trainer's controller.

use std::time::Duration;

use anyhow::ensure;
use board2048::{Advice, Direction, Game, Symmetry, Tile, Turn};

use super::drill::{self, Drill};
use super::editor::{Edit, Editor};
use super::notebook::Retry;
use super::save::{MOST_MISTAKES, Mistake, Position, Progress};
use crate::common::adviser::{Adviser, HINT_EFFORT};
use crate::common::{Context, Pace, Prompt, ScreenCommand, ScreenUi, Transition};
use crate::platform::Sound;
use crate::strings::Language;

/// How long a move goes on moving, in milliseconds.
const SETTLE: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Position,
    Drills,
    Notebook,
}

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Open(Tab),
    Slide(Direction),
    Edit(Edit),
    /// Starts a game from the editor's position.
    Play,
    StartDrill(Tile),
    TurnDrill(Symmetry),
    NextMistake,
    /// Takes the board that is shown to the editor.
    Examine,
}

impl ScreenCommand for Command {}

pub type Ui<'a> = ScreenUi<'a, Command>;

pub(super) enum Mode {
    Position,
    Drills,
    /// `None` while the notebook is empty.
    Notebook(Option<Box<Retry>>),
}

pub struct Trainer {
    pub(super) progress: Progress,
    pub(super) mode: Mode,
    pub(super) editor: Editor,
    pub(super) drill: Drill,
    pub(super) adviser: Adviser,
    /// The move being animated, and since when.
    pub(super) turn: Option<(Turn, Duration)>,
}

impl Trainer {
    pub fn load(cx: &mut Context) -> Self {
        let progress = cx.load(|progress: Progress| {
            let count = progress.mistakes.len();
            ensure!(count <= MOST_MISTAKES, "it has more than {MOST_MISTAKES} mistakes");
            ensure!(
                progress.tally.right <= progress.tally.moves,
                "it has more right moves than moves"
            );
            Ok(progress)
        });
        Self {
            progress: progress.unwrap_or_default(),
            mode: Mode::Position,
            editor: Editor::default(),
            drill: Drill::default(),
            adviser: Adviser::default(),
            turn: None,
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        cx.save(&mut self.progress);
    }

    /// Puts the position of `game` in the editor.
    pub fn examine(&mut self, game: &Game) {
        self.edit(Position::of(game));
    }

    /// Takes a board that was typed. If it is none, the text goes back into its box.
    pub(super) fn take_typed(&mut self, text: String, cx: &mut Context) -> Transition {
        match text.parse() {
            Ok(board) => {
                self.edit(Position { board, ..self.progress.position });
                Transition::Stay
            }
            Err(error) => {
                cx.refuse(&anyhow::Error::new(error));
                self.ask_for_board(text, cx.say())
            }
        }
    }

    pub(super) fn ask_for_board(&self, text: String, say: Language) -> Transition {
        let rows = usize::from(self.progress.position.board.size().rows()) + 1;
        Transition::Ask(Prompt { title: say.type_board().into(), text, rows })
    }

    fn edit(&mut self, position: Position) {
        self.editor.replace(&mut self.progress.position, position);
        self.mode = Mode::Position;
        self.turn = None;
    }

    /// Notes that `played` was a mistake in the position of `game`, and asks for a better move.
    pub fn retry(&mut self, game: &Game, played: Direction) {
        self.progress.note(Mistake { position: Position::of(game), played });
        self.open_notebook();
    }

    fn open_notebook(&mut self) {
        self.mode = Mode::Notebook(Retry::next(&self.progress).map(Box::new));
        self.turn = None;
    }

    pub(super) fn tab(&self) -> Tab {
        match self.mode {
            Mode::Position => Tab::Position,
            Mode::Drills => Tab::Drills,
            Mode::Notebook(_) => Tab::Notebook,
        }
    }

    /// The position that is shown.
    pub(super) fn position(&self) -> Position {
        match &self.mode {
            Mode::Position => self.progress.position,
            Mode::Drills => self.progress.drill.as_ref().map(Position::of).unwrap_or_default(),
            Mode::Notebook(retry) => {
                retry.as_ref().map(|retry| retry.mistake.position).unwrap_or_default()
            }
        }
    }

    /// What may be shown of the AI's opinion of that position.
    pub(super) fn advice(&self) -> Option<&Advice> {
        match &self.mode {
            Mode::Position if !self.editor.awaits_spawn => {
                self.adviser.advice_on(&self.progress.position.board)
            }
            Mode::Notebook(Some(retry)) => retry.verdict.as_ref().map(|verdict| &verdict.advice),
            _ => None,
        }
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.turn = None;
        let progress = &mut self.progress;
        match command {
            Command::Open(Tab::Position) => self.mode = Mode::Position,
            Command::Open(Tab::Drills) => {
                if let (None, Some(target)) = (&progress.drill, drill::targets().next()) {
                    self.drill.start(target, cx.host.seed(), progress);
                }
                self.mode = Mode::Drills;
            }
            Command::Open(Tab::Notebook) => self.open_notebook(),
            Command::Slide(direction) => self.slide(direction, cx),
            Command::Edit(edit) => self.editor.apply(edit, &mut progress.position),
            Command::Play => {
                let game = progress.position.game(cx.host.seed());
                return game.map_or(Transition::Stay, |game| Transition::PlayTiles(Box::new(game)));
            }
            Command::StartDrill(target) => self.drill.start(target, cx.host.seed(), progress),
            Command::TurnDrill(symmetry) => self.drill.transform(symmetry, progress),
            Command::NextMistake => {
                if let Mode::Notebook(Some(retry)) = &self.mode {
                    retry.put_back(progress);
                }
                self.open_notebook();
            }
            Command::Examine => self.edit(self.position()),
        }
        Transition::Stay
    }

    fn slide(&mut self, direction: Direction, cx: &mut Context) {
        let turn = match &mut self.mode {
            Mode::Position => {
                self.editor.slide(direction, &mut self.progress.position, cx.host.seed())
            }
            Mode::Drills => self.drill.slide(direction, &mut self.progress),
            Mode::Notebook(retry) => {
                return retry.iter_mut().for_each(|retry| retry.answer(direction));
            }
        };
        if let Some(turn) = turn {
            cx.sound(Sound::of_turn(&turn));
            self.turn = Some((turn, cx.now));
        }
    }

    /// Lets time pass, and searches until `deadline`.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        let is_moving = self.turn.is_some_and(|(_, since)| cx.within(since, SETTLE));
        let thinking = self.consult(cx, deadline).err().unwrap_or(Pace::Idle);
        thinking.max(Pace::animating(is_moving))
    }

    /// Grades the drill's moves that wait, and then gets advice on the position that is shown.
    fn consult(&mut self, cx: &mut Context, deadline: Duration) -> Result<(), Pace> {
        while let Some(position) = self.drill.question() {
            let advice = self.ask(position, cx, deadline)?;
            self.drill.grade(advice, &mut self.progress);
        }
        // An empty board needs no AI, which a browser would have to fetch.
        if self.position().board.max_tile().is_some() {
            let advice = self.ask(self.position(), cx, deadline)?;
            if let Mode::Notebook(Some(retry)) = &mut self.mode {
                retry.grade(advice, &mut self.progress);
            }
        }
        Ok(())
    }

    fn ask(
        &mut self,
        position: Position,
        cx: &mut Context,
        deadline: Duration,
    ) -> Result<Advice, Pace> {
        self.adviser.advise((position.rules(), &position.board), HINT_EFFORT, cx, deadline)
    }
}
