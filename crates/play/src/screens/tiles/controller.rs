//! 2048: the game's controller.

use std::time::Duration;

use board2048::{Direction, Game, Preset, Replay, Rules, Size, Turn};

use crate::common::Shelf;
use crate::common::{Context, Pace, ScreenCommand, ScreenUi, Transition};
use crate::platform::Sound;

use super::helper::{Helper, SPEEDS, Task};
use super::invitation;
use super::save::{Round, Scores};

/// How long anything goes on moving after a move, in milliseconds.
const SETTLE: u64 = 1000;
/// The most moves a second that autoplay animates.
const ANIMATED_SPEED: u32 = 6;

#[derive(Clone, Debug)]
pub enum Command {
    Slide(Direction),
    Undo,
    Redo,
    KeepGoing,
    /// Starts a task, or stops it if it is under way.
    Toggle(Task),
    /// An index into the speeds of autoplay.
    Speed(usize),
    /// Starts a game, with a fresh seed unless one is given.
    Start(Rules, Option<u64>),
    /// Takes up one of the earlier games.
    Resume(usize),
    Show(Dialog),
    CopyInvitation,
    CopyReplay,
}

impl ScreenCommand for Command {}

pub type Ui<'a> = ScreenUi<'a, Command>;

#[derive(Clone, Copy, Debug)]
pub enum Dialog {
    /// The size and preset chosen so far.
    NewGame(Size, Preset),
    Share,
}

/// What halts the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Banner {
    Won,
    Over,
}

pub struct Tiles {
    pub(super) shelf: Shelf<Round>,
    pub(super) scores: Scores,
    /// The move being animated; `None` after any other change.
    pub(super) turn: Option<Turn>,
    pub(super) changed: Duration,
    /// Points that are rising from the score, and since when.
    pub(super) gains: Vec<(u64, Duration)>,
    pub(super) dialog: Option<Dialog>,
    pub(super) helper: Helper,
    pub(super) speed: usize,
}

impl Tiles {
    pub fn load(cx: &mut Context) -> Self {
        let fresh = Round::new(Game::new(Rules::default(), cx.host.seed()));
        Self {
            shelf: Shelf::load(fresh, cx),
            scores: cx.load(Ok).unwrap_or_default(),
            turn: None,
            changed: cx.now,
            gains: Vec::new(),
            dialog: None,
            helper: Helper::default(),
            speed: 2,
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.shelf.save(cx.say().new_game(), cx);
        cx.store.refresh(&*cx.host, &mut self.scores);
        cx.save(&mut self.scores);
    }

    /// Notes that the AI has shown or made a move of the game in hand.
    pub fn note_help(&mut self) {
        self.scores.void(&mut self.shelf.current);
    }

    pub fn game(&self) -> &Game {
        &self.shelf.current.game
    }

    /// Starts the game that the command line asks for, unless it is the one in progress.
    pub fn request(
        &mut self,
        size: Option<Size>,
        preset: Option<Preset>,
        seed: Option<u64>,
        cx: &mut Context,
    ) {
        let now = self.game().rules();
        // A seed alone must name the same game for everyone, whatever they played last.
        let base = if seed.is_some() { Rules::default() } else { now };
        let rules = match (size, preset) {
            (None, None) => base,
            _ => Rules::new(
                preset.or(base.preset()).unwrap_or_default(),
                size.unwrap_or(base.size()),
            ),
        };
        if rules != now || seed.is_some_and(|seed| seed != self.game().seed()) {
            self.carry_out(Command::Start(rules, seed), cx);
        }
    }

    /// Takes an invitation, a seed, or a game in any form that the library reads.
    pub fn paste(&mut self, text: &str, cx: &mut Context) -> anyhow::Result<()> {
        if let Some((rules, seed)) = invitation::read(text) {
            self.carry_out(Command::Start(rules, Some(seed)), cx);
        } else {
            self.take_up(Game::import(text, cx.host.seed())?, cx);
        }
        Ok(())
    }

    /// Plays on in a game from elsewhere. Who or what played it is unknown, so it sets no record.
    pub fn take_up(&mut self, game: Game, cx: &mut Context) {
        let kept_going = game.has_won();
        self.begin(Round { helped: true, kept_going, ..Round::new(game) }, cx);
    }

    /// Starts the game of a seed or an invitation that was typed.
    pub(super) fn enter_seed(&mut self, text: String, cx: &mut Context) -> Transition {
        match invitation::read(&text) {
            Some((rules, seed)) => self.carry_out(Command::Start(rules, Some(seed)), cx),
            None if text.contains('?') => return Transition::Open(text),
            None => cx.notify(cx.say().cannot_open(), cx.say().not_a_seed()),
        }
        Transition::Stay
    }

    pub(super) fn banner(&self) -> Option<Banner> {
        if self.game().is_over() {
            Some(Banner::Over)
        } else {
            (self.game().has_won() && !self.shelf.current.kept_going).then_some(Banner::Won)
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.game().moves().is_empty() || self.shelf.is_just_restarted()
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Slide(direction) if self.banner().is_none() => {
                if let Ok(turn) = self.shelf.current.game.play(direction) {
                    self.moved(turn, cx);
                }
            }
            Command::Slide(_) => {}
            Command::Undo => {
                if self.shelf.current.game.undo().is_some() {
                    self.shelf.current.kept_going &= self.shelf.current.game.has_won();
                } else {
                    self.shelf.undo_restart();
                }
                self.jumped(cx);
            }
            Command::Redo => {
                if let Some(turn) = self.shelf.current.game.redo() {
                    self.moved(turn, cx);
                }
            }
            Command::Toggle(task) if self.helper.task == task || self.game().is_over() => {
                self.helper.reset(Task::Nothing)
            }
            Command::Toggle(task) => {
                self.helper.reset(task);
                self.shelf.current.kept_going = self.game().has_won();
            }
            Command::Speed(speed) => self.speed = speed.min(SPEEDS.len() - 1),
            Command::KeepGoing => self.shelf.current.kept_going = self.game().has_won(),
            Command::Start(rules, seed) => {
                let seed = seed.unwrap_or_else(|| cx.host.seed());
                self.begin(Round::new(Game::new(rules, seed)), cx);
            }
            Command::Resume(index) => {
                self.shelf.resume(index);
                self.dialog = None;
                self.jumped(cx);
            }
            Command::Show(dialog) => self.dialog = Some(dialog),
            Command::CopyInvitation => {
                let address = cx.address();
                cx.copy(&invitation::write(self.game(), address));
            }
            Command::CopyReplay => cx.copy(&Replay::from(self.game().clone()).to_string()),
        }
    }

    fn begin(&mut self, round: Round, cx: &mut Context) {
        if self.shelf.begin(round) {
            cx.toast(cx.say().undo_restores());
        }
        self.dialog = None;
        self.jumped(cx);
    }

    /// The board changed by something other than a move.
    fn jumped(&mut self, cx: &Context) {
        (self.turn, self.changed) = (None, cx.now);
        self.helper.reset(Task::Nothing);
    }

    fn moved(&mut self, turn: Turn, cx: &mut Context) {
        (self.turn, self.changed) = (Some(turn), cx.now);
        self.helper.reset(Task::Nothing);
        let gained = turn.slide().gained();
        if gained > 0 {
            self.gains.push((gained, cx.now));
        }
        self.scores.raise(&mut self.shelf.current);
        cx.sound(Sound::of_turn(&turn));
    }

    /// Plays the moves that are due. Above a few a second they are neither animated nor heard.
    fn autoplay(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        let speed = SPEEDS[self.speed];
        loop {
            let best = match self.helper.advise(&self.shelf.current.game, cx, deadline) {
                Ok(advice) => advice.best(),
                Err(pace) => return pace,
            };
            self.note_help();
            if cx.within(self.changed, u64::from(1000 / speed)) {
                return Pace::Animating;
            }
            let Some(turn) = best.and_then(|best| self.shelf.current.game.play(best).ok()) else {
                self.helper.reset(Task::Nothing);
                return Pace::Animating;
            };
            self.shelf.current.kept_going = self.game().has_won();
            if speed <= ANIMATED_SPEED || turn.ends_game() {
                self.moved(turn, cx);
            } else {
                self.jumped(cx);
            }
            self.helper.reset(Task::Autoplay);
            if cx.host.now() >= deadline {
                return Pace::Searching;
            }
        }
    }

    /// Lets time pass, and searches until `deadline`.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        self.gains.retain(|&(_, since)| cx.within(since, SETTLE));
        let task = self.helper.task;
        let helping = match task {
            _ if cx.is_covered || self.dialog.is_some() => Pace::Idle,
            Task::Autoplay => self.autoplay(cx, deadline),
            Task::Hint => {
                let was_shown = self.helper.adviser.advice.is_some();
                match self.helper.advise(&self.shelf.current.game, cx, deadline) {
                    Ok(_) if was_shown => Pace::Idle,
                    Ok(_) => {
                        self.note_help();
                        Pace::Searching
                    }
                    Err(pace) => pace,
                }
            }
            Task::Nothing => Pace::Idle,
        };

        helping.max(Pace::animating(cx.within(self.changed, SETTLE)))
    }
}
