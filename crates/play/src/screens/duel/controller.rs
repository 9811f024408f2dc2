//! A game against the computer or a friend: its controller.

use std::time::Duration;

use gomoku_core::{
    Action, Choice, ContestError, Explanation, Game, Level, Limits, Move, OpeningError,
    OpeningRule, PlayError, Player, Rule, Rules,
};

use super::thinker::Thinker;
use crate::boards::{Aim, Crosshair};
use crate::common::COURTESY;
use crate::common::Shelf;
use crate::common::{Context, Pace, ScreenCommand, ScreenUi};
use crate::platform::Sound;

use super::save::{Computer, Round, Terms};

const HINT_NODES: u64 = 400_000;
/// No machine is left thinking for longer than this.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Aim(Aim),
    /// Does it, even if it is a foul.
    Act(Action),
    Undo,
    Redo,
    Hint,
    Resign,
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
    pub(super) opponent: Thinker,
    /// The computer's decision, while it waits to make it.
    pub(super) reply: Option<Action>,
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
            opponent: Thinker::default(),
            reply: None,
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
        self.game().outcome().is_none() && !self.is_computers_turn()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.shelf.current.undone().is_some() || self.shelf.is_just_restarted()
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Aim(aim) => {
                self.foul = None;
                let Some(point) = self.crosshair.apply(aim, self.shelf.current.game().board())
                else {
                    return;
                };
                let game = self.game();
                if game.outcome().is_none()
                    && game.foul_at(point).is_some()
                    && game.rules().rule().has_fouls(game.to_move())
                {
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
                    None => self.shelf.undo_restart(),
                }
                self.reset(cx);
            }
            Command::Redo => {
                while self.shelf.current.contest.redo() && self.is_computers_turn() {}
                self.reset(cx);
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
        (self.opponent, self.dialog) = (Thinker::default(), None);
        self.reset(cx);
    }

    /// Drops everything that was about the position before.
    fn reset(&mut self, cx: &Context) {
        self.opponent.stop();
        self.adviser.stop();
        (self.reply, self.hint, self.foul, self.changed) = (None, None, None, cx.now);
    }

    fn act(&mut self, player: Player, action: Action, cx: &mut Context) {
        let (say, colour, by_computer) =
            (cx.say(), self.game().to_move(), self.is_computers_turn());
        match self.shelf.current.contest.act(player, action) {
            Ok(()) => self.reset(cx),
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
        match action {
            Action::Move(Move::Pass) => cx.toast(say.passed(say.colour(colour))),
            Action::Choose(Choice::Swap) if by_computer => cx.toast(say.computer_swaps()),
            Action::Choose(Choice::PlaceTwo) if by_computer => cx.toast(say.computer_adds_two()),
            Action::Choose(_) if by_computer => cx.toast(say.computer_keeps()),
            Action::Declare(count) if by_computer => cx.toast(say.computer_declares(count)),
            _ => {}
        }
        let game = self.game();
        cx.sound(match game.outcome().map(|outcome| outcome.winner()) {
            Some(Some(winner)) if !self.shelf.current.terms.is_computer(game.player_of(winner)) => {
                Sound::Win
            }
            Some(_) => Sound::Lose,
            None => Sound::Stone,
        });
    }

    /// Lets time pass, and searches until `deadline`.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        if self.is_computers_turn() && self.reply.is_none() {
            if !self.opponent.is_busy() {
                let limits = Limits::level(self.shelf.current.terms.level, self.shelf.current.seed)
                    .with_time(PATIENCE);
                self.opponent.start(self.shelf.current.game(), limits, self.shelf.current.seed, cx);
            }
            self.reply = self.opponent.work(cx, deadline);
            return Pace::Searching;
        }
        if let Some(action) = self.reply.take_if(|_| !cx.within(self.changed, COURTESY)) {
            self.act(self.game().player(), action, cx);
        }
        if self.adviser.is_busy() {
            self.hint = self.adviser.work(cx, deadline);
            return Pace::Searching;
        }
        let moving = cx.within(self.changed, COURTESY);
        if !moving && self.shelf.current.terms.person().is_some() {
            self.opponent.prepare(self.shelf.current.game());
        }
        Pace::animating(moving)
    }
}
