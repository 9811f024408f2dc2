//! A game against the computer or a friend: its controller.

use std::time::Duration;

use gomoku_core::{
    Action, ContestError, Explanation, Game, Level, Limits, Move, OpeningError, OpeningRule,
    PlayError, Player, Rule, Rules,
};

use super::opponent::{self, Opponent};
use super::save::Round;
use super::terms::{Computer, Terms};
use super::thinker::{PATIENCE, Thinker};
use crate::boards::{Aim, Crosshair};
use crate::common::{COURTESY, Context, Listed, Pace, ScreenCommand, ScreenUi, Shelf};
use crate::platform::Sound;

const HINT_NODES: u64 = 400_000;
/// Our engine thinks only while frames are drawn, so no frame costs it more time than this.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Aim(Aim),
    /// Does it, even if it is a foul.
    Act(Action),
    Undo,
    Redo,
    Hint,
    Resign,
    OfferDraw,
    /// Accepts or declines the draw that is on offer.
    AnswerDraw(bool),
    /// Lets the computer go on after a pause or a failure, or pauses it.
    Pause(bool),
    /// Has our engine take the seat of the program that has failed.
    UseBuiltIn,
    Start(Terms),
    /// Takes up one of the earlier games.
    Resume(usize),
    Show(Dialog),
}

impl ScreenCommand for Command {}

pub type Ui<'a> = ScreenUi<'a, Command>;

#[derive(Clone, Copy, Debug)]
pub enum Dialog {
    /// The terms chosen so far.
    NewGame(Terms),
    More,
}

/// Why the computer does not move, and the clocks stand still.
pub enum Halt {
    Paused,
    /// Another program has failed, for this reason.
    Failed(String),
}

/// The terms that the command line names. The others stay as they are.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    pub opening: Option<OpeningRule>,
    pub level: Option<Level>,
    pub seed: Option<u64>,
}

pub struct Duel {
    pub(super) shelf: Shelf<Round>,
    /// By seat.
    opponents: [Opponent; 2],
    pub(super) halt: Option<Halt>,
    /// When the clocks were last run. They stand still while another screen is in front.
    clocked: Option<Duration>,
    /// The engines that the user has added. `None` in a browser.
    pub(super) programs: Option<Vec<Listed>>,
    /// Hints have their own engine, so that they teach a weak level nothing.
    pub(super) adviser: Thinker,
    pub(super) hint: Option<Action>,
    /// The forbidden point that was clicked.
    pub(super) foul: Option<Explanation>,
    pub(super) crosshair: Crosshair,
    pub(super) changed: Duration,
    pub(super) dialog: Option<Dialog>,
}

impl Duel {
    pub fn load(cx: &mut Context) -> Self {
        let terms = Terms::default();
        let fresh = Round::new(terms, cx.host.seed(), Game::new(terms.rules));
        Self {
            shelf: Shelf::load(fresh, cx),
            opponents: Default::default(),
            halt: None,
            clocked: None,
            programs: None,
            adviser: Thinker::default(),
            hint: None,
            foul: None,
            crosshair: Crosshair::default(),
            changed: cx.now,
            dialog: None,
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.shelf.save(cx.say().more(), cx);
    }

    pub fn game(&self) -> &Game {
        self.shelf.current.game()
    }

    /// Starts the game that the command line asks for, unless it is the one in progress.
    pub fn request(&mut self, wishes: Wishes, cx: &mut Context) -> anyhow::Result<()> {
        let now = self.shelf.current.terms;
        let rules = Rules::new(
            wishes.rule.unwrap_or(now.rules.rule()),
            wishes.size.unwrap_or(now.rules.size()),
        )?;
        let opening =
            wishes.opening.or(now.opening.filter(|opening| opening.min_size() <= rules.size()));
        let terms = Terms { rules, opening, level: wishes.level.unwrap_or(now.level), ..now };
        if terms != now || wishes.seed.is_some_and(|seed| seed != self.shelf.current.seed) {
            let seed = wishes.seed.unwrap_or_else(|| cx.host.seed());
            self.begin(Round::new(terms, seed, terms.game()?), cx);
        }
        Ok(())
    }

    /// Starts a game from this position, in which the person has the move.
    pub fn play_from(&mut self, game: Game, cx: &mut Context) {
        let computer =
            if game.player() == Player::First { Computer::Second } else { Computer::First };
        let terms = Terms {
            rules: game.rules(),
            opening: game.opening_rule(),
            computer,
            ..self.shelf.current.terms
        };
        let seed = cx.host.seed();
        self.begin(Round::new(terms, seed, game), cx);
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        let Round { terms, contest, .. } = &self.shelf.current;
        contest.to_act().is_some_and(|player| terms.is_computer(player))
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        self.shelf.current.contest.to_act().is_some() && !self.is_computers_turn()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.shelf.current.undone().is_some() || self.shelf.is_just_restarted()
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) {
        self.run_clock(cx);
        match command {
            Command::Aim(_) | Command::Act(_) | Command::Resign | Command::OfferDraw
                if self.shelf.current.terms.is_watched() => {}
            Command::Aim(aim) => {
                self.foul = None;
                let Some(point) = self.crosshair.apply(aim, self.shelf.current.game().board())
                else {
                    return;
                };
                let game = self.game();
                if game.foul_if_played(point).is_some() {
                    self.foul = game.explain(point, game.to_move());
                    cx.sound(Sound::Refuse);
                } else {
                    self.carry_out(Command::Act(game.action_at(point)), cx);
                }
            }
            Command::Act(action) => {
                self.dialog = None;
                self.act(self.shelf.current.person_at_the_board(), action, cx);
            }
            Command::Undo => {
                match self.shelf.current.undone() {
                    Some(contest) => self.shelf.current.contest = contest,
                    None if self.shelf.is_just_restarted() => {
                        return self.carry_out(Command::Resume(0), cx);
                    }
                    None => return,
                }
                self.stepped_by_hand(cx);
            }
            Command::Redo => {
                let is_watched = self.shelf.current.terms.is_watched();
                while self.shelf.current.contest.redo() && self.is_computers_turn() && !is_watched {
                }
                self.stepped_by_hand(cx);
            }
            Command::Hint if self.is_persons_turn() => {
                self.adviser.start(
                    self.shelf.current.game(),
                    Limits::nodes(HINT_NODES).with_time(PATIENCE),
                    self.shelf.current.seed,
                    cx,
                );
            }
            Command::Hint => {}
            Command::Resign => {
                let loser = self.shelf.current.person_at_the_board();
                self.dialog = None;
                self.act(loser, Action::Resign(self.game().colour_of(loser)), cx);
            }
            Command::OfferDraw => self.offer_draw(cx),
            Command::AnswerDraw(accepts) => self.answer_draw(accepts, cx),
            Command::Pause(pauses) => {
                self.reset(cx);
                self.halt = pauses.then_some(Halt::Paused);
            }
            Command::UseBuiltIn => {
                let round = &mut self.shelf.current;
                round.terms = round.terms.with_program(round.game().player(), None);
                self.changed_games(cx);
            }
            Command::Start(terms) => {
                if let Ok(game) = terms.game() {
                    let seed = cx.host.seed();
                    self.begin(Round::new(terms, seed, game), cx);
                }
            }
            Command::Resume(index) => {
                self.shelf.resume(index);
                self.changed_games(cx);
            }
            Command::Show(dialog) => self.dialog = Some(dialog),
        }
    }

    fn begin(&mut self, round: Round, cx: &mut Context) {
        if self.shelf.begin(round) {
            cx.toast(cx.say().undo_restores());
        }
        self.changed_games(cx);
    }

    fn changed_games(&mut self, cx: &Context) {
        // What the engine remembers would make a seed play differently.
        self.opponents = Default::default();
        self.dialog = None;
        self.reset(cx);
    }

    /// One who watches two engines stops them by stepping through their game.
    fn stepped_by_hand(&mut self, cx: &Context) {
        self.reset(cx);
        self.halt = self.shelf.current.terms.is_watched().then_some(Halt::Paused);
    }

    /// Drops every thought about the position.
    fn reset(&mut self, cx: &Context) {
        self.opponents.iter_mut().for_each(Opponent::stop);
        self.halt = None;
        self.moved_on(cx);
    }

    /// Drops what was shown about the position before.
    fn moved_on(&mut self, cx: &Context) {
        self.adviser.stop();
        self.hint = None;
        self.foul = None;
        self.changed = cx.now;
    }

    pub(super) fn stop_for_now(&mut self) {
        self.opponents.iter_mut().for_each(Opponent::stop);
        self.clocked = None;
    }

    fn offer_draw(&mut self, cx: &mut Context) {
        self.dialog = None;
        let round = &mut self.shelf.current;
        let offerer = round.person_at_the_board();
        if round.contest.offer_draw(offerer).is_ok() && round.terms.person().is_some() {
            let accepts =
                opponent::accepts_draw(round.game(), round.game().colour_of(offerer.opponent()));
            self.answer_draw(accepts, cx);
        }
    }

    fn answer_draw(&mut self, accepts: bool, cx: &mut Context) {
        let contest = &mut self.shelf.current.contest;
        let Some(offerer) = contest.draw_offer() else { return };
        if accepts {
            self.act(offerer.opponent(), Action::AgreeDraw, cx);
        } else if contest.decline_draw(offerer.opponent()).is_ok() {
            cx.toast(cx.say().draw_declined());
        }
    }

    /// The clocks start with the first stone.
    fn clock_is_running(&self) -> bool {
        let round = &self.shelf.current;
        let is_in_play = round.contest.to_act().is_some() && !round.game().actions().is_empty();
        round.terms.is_timed() && is_in_play && self.halt.is_none()
    }

    fn run_clock(&mut self, cx: &mut Context) {
        let elapsed = cx.now.saturating_sub(self.clocked.replace(cx.now).unwrap_or(cx.now));
        // The computer is not charged for the pause that lets its move be seen.
        if !self.clock_is_running() || self.opponents[self.game().player() as usize].has_decided() {
            return;
        }
        let charged = if self.is_computers_turn() { elapsed.min(LONGEST_FRAME) } else { elapsed };
        self.shelf.current.contest.run_clock(charged);
        if self.shelf.current.contest.ending().is_some() {
            self.reset(cx);
            self.sound(cx);
        }
    }

    fn sound(&self, cx: &mut Context) {
        let Round { terms, contest, .. } = &self.shelf.current;
        cx.sound(match contest.ending().map(|ending| ending.winner) {
            Some(Some(winner)) if !terms.is_computer(winner) => Sound::Win,
            Some(_) => Sound::Lose,
            None => Sound::Stone,
        });
    }

    fn act(&mut self, player: Player, action: Action, cx: &mut Context) {
        let (say, colour) = (cx.say(), self.game().to_move());
        match self.shelf.current.contest.act(player, action) {
            Ok(()) if self.shelf.current.contest.ending().is_some() => self.reset(cx),
            Ok(()) => self.moved_on(cx),
            Err(ContestError::Refused(PlayError::Opening(error))) => {
                cx.sound(Sound::Refuse);
                return cx.toast(match error {
                    OpeningError::Expected(step) => say.step(step, colour),
                    OpeningError::SameOffer { offer, earlier } => say.same_offer(offer, earlier),
                    OpeningError::Pass => say.no_pass_in_opening().into(),
                    other => other.to_string(),
                });
            }
            Err(_) => return,
        }
        if action == Move::Pass.into() {
            cx.toast(say.passed(say.colour(colour)));
        }
        self.sound(cx);
    }

    /// Lets time pass, and searches until `deadline`.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        self.programs = (!cx.in_browser()).then(|| cx.engines.programs.clone());
        self.run_clock(cx);
        if self.is_computers_turn() && self.halt.is_none() {
            return self.let_computer_play(cx, deadline);
        }
        if self.adviser.is_busy() {
            self.hint = self.adviser.work(cx, deadline);
            return Pace::Searching;
        }
        let moving = cx.within(self.changed, COURTESY);
        if let Some(person) = self.shelf.current.terms.person().filter(|_| !moving) {
            self.opponents[person.opponent() as usize].own.prepare(self.shelf.current.game());
        }
        Pace::animating(moving || self.clock_is_running())
    }

    fn let_computer_play(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        let (round, player) = (&self.shelf.current, self.game().player());
        let opponent = &mut self.opponents[player as usize];
        if !opponent.has_decided() {
            self.halt = opponent.think(round, cx, deadline).err().map(Halt::Failed);
            // Another program thinks on its own time, and needs only to be listened to.
            return if round.terms.program(player).is_some() {
                Pace::Animating
            } else {
                Pace::Searching
            };
        }
        if !cx.within(self.changed, COURTESY)
            && let Some(action) = opponent.take_decision()
        {
            self.act(player, action, cx);
        }
        Pace::Animating
    }
}
