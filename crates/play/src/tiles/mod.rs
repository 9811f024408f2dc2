//! 2048: the game's controller.

mod advice;
mod dialogs;
mod helper;
pub mod replay;
mod save;
mod tray;
mod view;

use std::time::Duration;

use board2048::{Direction, Game, Preset, Replay, Rules, Size, Turn};

use crate::action::Action;
use crate::context::{Context, Pace, Screen};
use crate::platform::{Services, Sound};
use crate::settings::Settings;
use crate::strings::Language;
use crate::ui::Ui;
use helper::{Brain, Helper, SPEEDS, Task};
use save::{Round, Scores};
pub use tray::Tray;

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
    Show(Dialog),
    AskSeed,
    Seed(String),
    CopyInvitation,
    CopyReplay,
}

#[derive(Clone, Copy, Debug)]
pub enum Dialog {
    /// The size and preset chosen so far.
    NewGame(Size, Preset),
    Share,
}

/// What covers the board.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Banner {
    Won,
    Over,
}

pub struct Tiles {
    round: Round,
    /// The game that the last restart put away.
    previous: Option<Round>,
    scores: Scores,
    /// The move being animated; `None` after any other change.
    turn: Option<Turn>,
    changed: Duration,
    /// Points that are rising from the score, and since when.
    gains: Vec<(u64, Duration)>,
    dialog: Option<Dialog>,
    helper: Helper,
    speed: usize,
}

impl Tiles {
    pub fn load(cx: &mut Context) -> Self {
        let fresh = Round::new(Game::new(Rules::default(), cx.host.seed()));
        let (round, previous) =
            cx.load(|file: save::File| Ok((file.current, file.previous))).unwrap_or((fresh, None));
        let scores = cx.load(Ok).unwrap_or_default();
        Self {
            round,
            previous,
            scores,
            turn: None,
            changed: cx.now,
            gains: Vec::new(),
            dialog: None,
            helper: Helper::default(),
            speed: 2,
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        if let Some(theirs) = cx.store.changed_elsewhere(&*cx.host) {
            self.scores.merge(theirs);
        }
        cx.save(&save::File { current: self.round.clone(), previous: self.previous.clone() });
        cx.save(&self.scores);
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn brain(&mut self) -> &mut Brain {
        &mut self.helper.brain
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
            self.update(Command::Start(rules, seed), cx);
        }
    }

    /// Takes a replay, an invitation or a bare seed.
    pub fn paste(&mut self, text: &str, cx: &mut Context) {
        if let Some((rules, seed)) = save::read_invitation(text, self.game().rules()) {
            return self.update(Command::Start(rules, Some(seed)), cx);
        }
        match text.trim().parse::<Replay>() {
            // Who or what played it is unknown, so it sets no record.
            Ok(replay) => {
                self.begin(Round { helped: true, kept_going: true, game: replay.into_game() }, cx)
            }
            Err(error) => cx.notices.push((cx.say().cannot_open(), error.to_string())),
        }
    }

    fn banner(&self) -> Option<Banner> {
        if self.game().is_over() {
            Some(Banner::Over)
        } else {
            (self.game().has_won() && !self.round.kept_going).then_some(Banner::Won)
        }
    }

    fn can_undo(&self) -> bool {
        !self.game().moves().is_empty() || self.previous.is_some()
    }

    pub fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Slide(direction) if self.banner().is_none() => {
                if let Ok(turn) = self.round.game.play(direction) {
                    self.moved(turn, cx);
                }
            }
            Command::Slide(_) => {}
            Command::Undo => {
                if self.round.game.undo().is_some() {
                    self.round.kept_going &= self.round.game.has_won();
                } else if let Some(previous) = self.previous.take() {
                    self.round = previous;
                }
                self.jumped(cx);
            }
            Command::Redo => {
                if let Some(turn) = self.round.game.redo() {
                    self.moved(turn, cx);
                }
            }
            Command::Toggle(task) if self.helper.task == task || self.game().is_over() => {
                self.helper.reset(Task::Nothing)
            }
            Command::Toggle(task) => {
                self.helper.reset(task);
                (self.round.helped, self.round.kept_going) = (true, self.game().has_won());
            }
            Command::Speed(speed) => self.speed = speed.min(SPEEDS.len() - 1),
            Command::KeepGoing => self.round.kept_going = self.game().has_won(),
            Command::Start(rules, seed) => {
                let seed = seed.unwrap_or_else(|| cx.host.seed());
                self.begin(Round::new(Game::new(rules, seed)), cx);
            }
            Command::Show(dialog) => self.dialog = Some(dialog),
            Command::AskSeed => {
                cx.ask(cx.say().enter_seed(), "", 1, |text| Action::Tiles(Command::Seed(text)))
            }
            Command::Seed(text) => match save::read_invitation(&text, self.game().rules()) {
                Some((rules, seed)) => self.update(Command::Start(rules, Some(seed)), cx),
                None => cx.notices.push((cx.say().cannot_open(), cx.say().not_a_seed().into())),
            },
            Command::CopyInvitation => {
                let address = match cx.host.services() {
                    Services::Browser(browser) => Some(browser.address()),
                    Services::Desktop(_) => None,
                };
                cx.copy(&save::invitation(self.game(), address));
            }
            Command::CopyReplay => cx.copy(&Replay::from(self.game().clone()).to_string()),
        }
    }

    fn begin(&mut self, round: Round, cx: &mut Context) {
        let old = std::mem::replace(&mut self.round, round);
        if !old.game.moves().is_empty() {
            if !old.game.is_over() {
                cx.toast(cx.say().undo_restores());
            }
            self.previous = Some(old);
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
        if !self.round.helped {
            self.scores.raise(&self.round.game);
        }
        cx.sound(match () {
            () if turn.wins() => Sound::Win,
            () if turn.ends_game() => Sound::Lose,
            () if gained > 0 => Sound::Merge,
            () => Sound::Slide,
        });
    }

    /// Plays the moves that are due. Above a few a second they are neither animated nor heard.
    fn autoplay(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        let speed = SPEEDS[self.speed];
        while let Some(best) =
            self.helper.advise(&self.round.game, cx, deadline).map(|advice| advice.best())
        {
            if cx.within(self.changed, u64::from(1000 / speed)) {
                return Pace::Animating;
            }
            let Some(turn) = best.and_then(|best| self.round.game.play(best).ok()) else {
                self.helper.reset(Task::Nothing);
                return Pace::Animating;
            };
            self.round.kept_going = self.game().has_won();
            if speed <= ANIMATED_SPEED || turn.ends_game() {
                self.moved(turn, cx);
            } else {
                self.jumped(cx);
            }
            self.helper.reset(Task::Autoplay);
            if cx.host.now() >= deadline {
                break;
            }
        }
        Pace::Searching
    }
}

impl Screen for Tiles {
    fn title(&self, _: Language) -> String {
        "2048".into()
    }

    fn view(&self, ui: &mut Ui, _: Settings) {
        view::view(self, ui);
        if let Some(dialog) = self.dialog {
            dialogs::view(self, dialog, ui);
        }
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        self.gains.retain(|&(_, since)| cx.within(since, SETTLE));
        let helping = match self.helper.task {
            _ if self.helper.is_fetching() || self.dialog.is_some() => Pace::Idle,
            Task::Autoplay => self.autoplay(cx, deadline),
            Task::Hint if self.helper.advice.is_none() => {
                self.helper.advise(&self.round.game, cx, deadline);
                Pace::Searching
            }
            Task::Hint | Task::Nothing => Pace::Idle,
        };
        helping.max(Pace::animating(cx.within(self.changed, SETTLE)))
    }

    fn close(&mut self) {
        self.dialog = None;
    }
}
