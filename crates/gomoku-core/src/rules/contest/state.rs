//! A contest in progress: who may do what, and when it is over.

use std::time::Duration;

use super::ending::{EndReason, Ending};
use super::seat::Seat;
use super::time_sheet::{Budget, TimeSheet};
use crate::rules::action::Action;
use crate::rules::game::{Game, PlayError};
use crate::rules::opening::Player;

/// A [`Game`] between two seats, with clocks, draw offers, resignation, loss on time and forfeit.
///
/// It reads no clock. Tell it of the time that has passed with [`run_clock`](Contest::run_clock),
/// before each request of a player and whenever a flag may have fallen. Time that it is not told of
/// is free, which is how to pause.
///
/// ```
/// use gomoku_core::{Contest, EndReason, Game, Player, Point, Rules, Seat, TimeControl};
/// use std::time::Duration;
///
/// let seconds = Duration::from_secs;
/// let blitz = TimeControl::sudden_death(seconds(60)).with_increment(seconds(2));
/// let seats = [Seat::new("north", blitz), Seat::new("south", blitz)];
/// let mut contest = Contest::new(Game::new(Rules::renju()), seats);
///
/// let centre: Point = "h8".parse()?;
/// contest.run_clock(seconds(5));
/// assert!(contest.act(Player::Second, centre).is_err());
/// contest.act(Player::First, centre)?;
/// assert_eq!(contest.time_left(Player::First), Some(seconds(57)));
///
/// contest.run_clock(seconds(61));
/// let ending = contest.ending().ok_or("still in play")?;
/// assert_eq!((ending.winner, ending.reason), (Some(Player::First), EndReason::Time));
/// assert_eq!(contest.to_record().info().black, "north");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    game: Game,
    seats: [Seat; 2],
    pub(super) time_sheet: TimeSheet,
    draw_offer: Option<Player>,
    /// A forfeit or a draw that the referee has declared.
    pub(super) ruling: Option<Ending>,
}

/// Why a [`Contest`] refuses a request. It is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContestError {
    /// The contest has an [`Ending`].
    #[error("the contest is over")]
    Over,
    /// It is the other player's turn, or the other player's colour that is to resign.
    #[error("only the other player may do that now")]
    WrongSeat,
    /// There is no offer to accept or decline.
    #[error("the other player has not offered a draw")]
    NoDrawOffer,
    /// The rules of the game refuse the action.
    #[error(transparent)]
    Refused(#[from] PlayError),
}

impl Contest {
    /// Seats [`Player::First`] and [`Player::Second`], in that order, at a game.
    ///
    /// The game may have an opening rule, set-up stones or moves. What has been played already
    /// costs no time and earns none.
    pub fn new(game: Game, seats: [Seat; 2]) -> Contest {
        let time_sheet = TimeSheet::new(game.player());
        Contest { game, seats, time_sheet, draw_offer: None, ruling: None }
    }

    /// The game as it stands. It has no outcome after a loss on time or a referee's ruling, so ask
    /// [`Contest::ending`] whether play goes on.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who sits in a player's seat.
    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player as usize]
    }

    /// Who must act, and so whose clock runs. `None` once the contest is over.
    pub fn to_act(&self) -> Option<Player> {
        self.ending().is_none().then(|| self.game.player())
    }

    /// How the contest ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        Ending::of_game(&self.game).or(self.ruling).or_else(|| self.loss_on_time())
    }

    /// The player whose offer of a draw awaits an answer.
    pub fn draw_offer(&self) -> Option<Player> {
        self.draw_offer
    }

    /// What is left of a player's time for the whole game. `None` if that has no limit.
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        self.time_sheet.game_budget(player, self.seat(player).time_control()).map(Budget::left)
    }

    /// How much longer the player to act may take over this turn, by the nearer of the two limits.
    /// `None` if there is no limit, or the contest is over.
    pub fn time_for_turn(&self) -> Option<Duration> {
        self.to_act().and_then(|_| self.running_budgets().map(Budget::left).min())
    }

    /// Charges the time since the last call to the player to act, who loses if that passes a limit.
    /// Reaching a limit exactly is in time. Once the contest is over, the clocks stand still.
    pub fn run_clock(&mut self, elapsed: Duration) {
        if self.ending().is_none() {
            self.time_sheet.charge(elapsed);
            self.drop_offer_if_over();
        }
    }

    /// Does an [`Action`], [`Move`](crate::Move) or [`Point`](crate::Point) for a player. Acting
    /// declines the other player's offer of a draw.
    ///
    /// A player may resign their own colour at any time. [`Action::AgreeDraw`] accepts an offer.
    ///
    /// # Errors
    ///
    /// If the contest is over, the action is not this player's to take, or the game refuses it.
    pub fn act(&mut self, player: Player, action: impl Into<Action>) -> Result<(), ContestError> {
        let action = action.into();
        self.check_in_play()?;
        match action {
            Action::AgreeDraw => self.check_offered_to(player)?,
            Action::Resign(colour) => check_seat(player, self.game.player_of(colour))?,
            _ => check_seat(player, self.game.player())?,
        }
        self.game.act(action)?;
        self.note_action_by(player);
        Ok(())
    }

    /// Ends the contest as a loss for this player, on either's turn.
    ///
    /// # Errors
    ///
    /// If the contest is over.
    pub fn resign(&mut self, player: Player) -> Result<(), ContestError> {
        self.act(player, Action::Resign(self.game.colour_of(player)))
    }

    /// Offers a draw, on either's turn. The offer stands until the other player answers it or acts.
    /// If the other player's own offer stands, this accepts it.
    ///
    /// # Errors
    ///
    /// If the contest is over.
    pub fn offer_draw(&mut self, player: Player) -> Result<(), ContestError> {
        self.check_in_play()?;
        if self.draw_offer == Some(player.opponent()) {
            return self.accept_draw(player);
        }
        self.draw_offer = Some(player);
        Ok(())
    }

    /// Accepts the other player's offer of a draw.
    ///
    /// # Errors
    ///
    /// If the contest is over, or there is no such offer.
    pub fn accept_draw(&mut self, player: Player) -> Result<(), ContestError> {
        self.act(player, Action::AgreeDraw)
    }

    /// Declines the other player's offer of a draw.
    ///
    /// # Errors
    ///
    /// If the contest is over, or there is no such offer.
    pub fn decline_draw(&mut self, player: Player) -> Result<(), ContestError> {
        self.check_in_play()?;
        self.check_offered_to(player)?;
        self.draw_offer = None;
        Ok(())
    }

    /// Rules that a player has lost, for leaving, crashing or breaking the event's rules.
    ///
    /// # Errors
    ///
    /// If the contest is over.
    pub fn forfeit(&mut self, loser: Player) -> Result<(), ContestError> {
        self.rule(Ending::loss(loser, EndReason::Forfeit))
    }

    /// Rules that the game is drawn, as a referee does at a limit on its length.
    ///
    /// # Errors
    ///
    /// If the contest is over.
    pub fn adjudicate_draw(&mut self) -> Result<(), ContestError> {
        self.rule(Ending { winner: None, reason: EndReason::Adjudication })
    }

    /// Takes back a loss on time or a ruling, or else the last action. False if there is none.
    ///
    /// The clocks go back to where they stood after the action that is now the last, and an offer
    /// of a draw lapses. Whether to allow this is the caller's choice.
    pub fn undo(&mut self) -> bool {
        let ended_off_the_board = self.game.outcome().is_none() && self.ending().is_some();
        if ended_off_the_board {
            self.ruling = None;
            self.time_sheet.restart(self.game.player());
        } else if self.game.undo() {
            self.time_sheet.forget_action(self.game.player());
        } else {
            return false;
        }
        self.draw_offer = None;
        true
    }

    /// Does again the action last undone, on the clock as it now runs. False if there is none, or
    /// the contest is over.
    pub fn redo(&mut self) -> bool {
        let Some(player) = self.to_act() else { return false };
        let redone = self.game.redo();
        if redone {
            self.note_action_by(player);
        }
        redone
    }

    fn note_action_by(&mut self, player: Player) {
        self.time_sheet.note_action(self.game.player());
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == player);
        self.drop_offer_if_over();
    }

    fn drop_offer_if_over(&mut self) {
        if self.ending().is_some() {
            self.draw_offer = None;
        }
    }

    fn rule(&mut self, ending: Ending) -> Result<(), ContestError> {
        self.check_in_play()?;
        self.ruling = Some(ending);
        self.draw_offer = None;
        Ok(())
    }

    /// The limits that the running clock counts against.
    fn running_budgets(&self) -> impl Iterator<Item = Budget> {
        let player = self.game.player();
        let control = self.seat(player).time_control();
        let for_game = self.time_sheet.game_budget(player, control);
        for_game.into_iter().chain(self.time_sheet.turn_budget(control))
    }

    fn loss_on_time(&self) -> Option<Ending> {
        let player = self.game.player();
        let grace = self.seat(player).time_control().grace();
        let flag_has_fallen = self.running_budgets().any(|budget| budget.overrun() > grace);
        flag_has_fallen.then(|| Ending::loss(player, EndReason::Time))
    }

    fn check_in_play(&self) -> Result<(), ContestError> {
        if self.ending().is_some() { Err(ContestError::Over) } else { Ok(()) }
    }

    fn check_offered_to(&self, player: Player) -> Result<(), ContestError> {
        let is_offered = self.draw_offer == Some(player.opponent());
        if is_offered { Ok(()) } else { Err(ContestError::NoDrawOffer) }
    }
}

fn check_seat(player: Player, entitled: Player) -> Result<(), ContestError> {
    if player == entitled { Ok(()) } else { Err(ContestError::WrongSeat) }
}
