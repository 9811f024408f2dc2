//! A game in progress: the board, whose turn it is, and its history.

use super::error::{PlayError, ReplayError, SetupError};
use crate::rules::action::Action;
use crate::rules::board::Board;
use crate::rules::foul::{self, Foul};
use crate::rules::judge::winning_run;
use crate::rules::opening::{NamedOpening, OpeningRule, OpeningStep, Player, Progress};
use crate::rules::outcome::{DrawReason, Outcome};
use crate::rules::point::{Colour, Move, Point};
use crate::rules::rule::{FoulPolicy, Rules};

/// A game that only ever holds what its [`Rules`] allow, with exact undo and redo.
///
/// ```
/// use gomoku_core::{Colour, Game, Rules};
///
/// let mut game = Game::new(Rules::freestyle());
/// for point in "h8 h9 i8 i9 j8 j9 k8 k9 l8".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Colour::Black));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    setup: Vec<(Point, Colour)>,
    to_move: Colour,
    outcome: Option<Outcome>,
    opening: Progress,
    moves: Vec<Move>,
    /// Everything done, and from `done` on, everything undone.
    history: Vec<Action>,
    done: usize,
}

impl Game {
    /// An empty board with Black to move.
    pub fn new(rules: Rules) -> Game {
        Game {
            rules,
            board: Board::new(rules),
            setup: Vec::new(),
            to_move: Colour::Black,
            outcome: None,
            opening: Progress::new(None),
            moves: Vec::new(),
            history: Vec::new(),
            done: 0,
        }
    }

    /// A game that starts from these stones, in any numbers. If they hold a winning row or fill the
    /// board, it is already over.
    ///
    /// # Errors
    ///
    /// If a stone is off the board or on another, or both sides have a winning row.
    pub fn from_setup(
        rules: Rules,
        stones: impl IntoIterator<Item = (Point, Colour)>,
        to_move: Colour,
    ) -> Result<Game, SetupError> {
        let mut game = Game { to_move, ..Game::new(rules) };
        for (point, colour) in stones {
            if !game.board.contains(point) {
                return Err(SetupError::OffBoard(point));
            }
            if game.board.get(point).is_some() {
                return Err(SetupError::Duplicate(point));
            }
            game.board.place(point, colour);
            game.setup.push((point, colour));
        }
        let five = |colour| {
            let mut stones = game.setup.iter().filter(|stone| stone.1 == colour);
            stones.find_map(|&(point, _)| game.five(point, colour))
        };
        game.outcome = match Colour::ALL.map(five) {
            [Some(_), Some(_)] => return Err(SetupError::TwoWinners),
            [black, white] => black.or(white).or(game.full_board()),
        };
        Ok(game)
    }

    /// An empty board on which an opening rule governs the first steps.
    ///
    /// While [`Game::opening_step`] is `Some`, it says what [`Game::player`] must decide, and [`Game::act`]
    /// takes the answer. Undo goes back through every step.
    ///
    /// ```
    /// use gomoku_core::{Choice, Colour, Game, OpeningRule, Player, Rules, OpeningStep};
    ///
    /// let mut game = Game::with_opening(Rules::standard(), OpeningRule::Swap2)?;
    /// for point in ["h8", "i9", "k6"] {
    ///     game.play(point.parse()?)?; // the first player places all three
    /// }
    /// assert_eq!(game.player(), Player::Second);
    /// assert_eq!(game.opening_step(), Some(OpeningStep::Choose(&[Choice::Keep, Choice::Swap, Choice::PlaceTwo])));
    /// game.act(Choice::Swap)?;
    /// assert_eq!(game.colour_of(Player::Second), Colour::Black);
    /// assert_eq!((game.opening_step(), game.player()), (None, Player::First));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is smaller than [`OpeningRule::min_size`].
    pub fn with_opening(rules: Rules, opening: OpeningRule) -> Result<Game, SetupError> {
        if rules.size() < opening.min_size() {
            return Err(SetupError::TooSmall(opening));
        }
        Ok(Game { opening: Progress::new(Some(opening)), ..Game::new(rules) })
    }

    /// The game after these moves, or points, from an empty board.
    ///
    /// # Errors
    ///
    /// If a move is refused.
    pub fn from_moves(
        rules: Rules,
        moves: impl IntoIterator<Item = impl Into<Move>>,
    ) -> Result<Game, ReplayError> {
        let mut game = Game::new(rules);
        for (number, mv) in (1..).zip(moves) {
            game.act(mv.into()).map_err(|cause| ReplayError { number, cause })?;
        }
        Ok(game)
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stones that were there before the first move.
    pub fn setup(&self) -> &[(Point, Colour)] {
        &self.setup
    }

    /// Who was to move before the first move.
    pub fn first_to_move(&self) -> Colour {
        if self.moves.len().is_multiple_of(2) { self.to_move } else { self.to_move.opponent() }
    }

    /// The moves played and not undone.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Everything done and not undone, in order: the moves, and what is not a move.
    pub fn actions(&self) -> &[Action] {
        &self.history[..self.done]
    }

    /// What [`Game::redo`] would do again, in order.
    pub fn undone(&self) -> &[Action] {
        &self.history[self.done..]
    }

    /// The opening rule that the game began under.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.opening.rule()
    }

    /// What the opening rule asks for now; `None` once only ordinary moves are left, or the game is over.
    #[inline]
    pub fn opening_step(&self) -> Option<OpeningStep> {
        self.opening.step(&self.board).filter(|_| self.outcome.is_none())
    }

    /// What choosing a point means now: an offer while offers are due, and otherwise a move.
    pub fn action_at(&self, point: Point) -> Action {
        match self.opening_step() {
            Some(OpeningStep::Offer { .. }) => Action::Offer(point),
            _ => point.into(),
        }
    }

    /// Who must act now. After the opening, that is whoever holds the colour to move.
    pub fn player(&self) -> Player {
        self.player_of(self.opening.actor().unwrap_or(self.to_move))
    }

    /// Who holds this colour, after the swaps so far.
    pub fn player_of(&self, colour: Colour) -> Player {
        self.opening.player_of(colour)
    }

    /// The colour that this player holds, after the swaps so far.
    pub fn colour_of(&self, player: Player) -> Colour {
        if self.player_of(Colour::Black) == player { Colour::Black } else { Colour::White }
    }

    /// The fifth moves on offer, until one is picked. [`Game::actions`] keeps them afterwards.
    pub fn offers(&self) -> &[Point] {
        self.opening.offers()
    }

    /// How far the game has come through its opening rule.
    pub(super) fn opening(&self) -> &Progress {
        &self.opening
    }

    /// Which of the 26 openings the first three moves are, in any orientation.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        let [first, second, third] = self.moves.first_chunk()?.map(Move::point);
        let centre =
            first.filter(|&first| first == self.board.centre() && self.setup.is_empty())?;
        NamedOpening::recognise(centre, second?, third?)
    }

    /// Places a stone for the side to move.
    ///
    /// # Errors
    ///
    /// If the game is over, the point is not vacant, or the rules or the opening rule refuse it.
    pub fn play(&mut self, point: Point) -> Result<(), PlayError> {
        self.act(point)
    }

    /// Gives the turn away. Two passes in a row draw the game.
    ///
    /// # Errors
    ///
    /// If the game is over, or its opening is not.
    pub fn pass(&mut self) -> Result<(), PlayError> {
        self.act(Move::Pass)
    }

    /// Ends the game as a loss for `colour`, whoever is to move.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn resign(&mut self, colour: Colour) -> Result<(), PlayError> {
        self.act(Action::Resign(colour))
    }

    /// Does any [`Action`], [`Move`] or [`Point`], and forgets what was undone.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it now.
    pub fn act(&mut self, action: impl Into<Action>) -> Result<(), PlayError> {
        let action = action.into();
        self.apply(action)?;
        self.history.truncate(self.done);
        self.history.push(action);
        self.done += 1;
        Ok(())
    }

    /// Whether [`Game::act`] would accept this, without doing it.
    ///
    /// # Errors
    ///
    /// The same as `act`.
    pub fn check(&self, action: impl Into<Action>) -> Result<(), PlayError> {
        self.judge(action.into()).map(drop)
    }

    /// Refuses an action that the rules do not allow, and gives the foul of one that loses.
    #[inline(always)]
    fn judge(&self, action: Action) -> Result<Option<Foul>, PlayError> {
        if self.outcome.is_some() {
            return Err(PlayError::GameOver);
        }
        match action.point() {
            Some(point) if !self.board.contains(point) => return Err(PlayError::OffBoard(point)),
            Some(point) if !self.board.is_vacant(point) => return Err(PlayError::Occupied(point)),
            _ => self.opening.check(&self.board, action)?,
        }
        let Some(point) = action.point() else { return Ok(None) };
        match (self.foul_if_played(point), self.rules.foul_policy()) {
            (Some(foul), FoulPolicy::Refused) => Err(PlayError::Forbidden(point, foul)),
            (foul, _) => Ok(foul),
        }
    }

    /// The foul that the side to move would commit by playing here. `None` if it would be no foul,
    /// that side has no fouls, the point is not vacant, or the game is over.
    ///
    /// [`Game::foul_at`] judges the point for Black even on White's turn.
    #[inline]
    pub fn foul_if_played(&self, point: Point) -> Option<Foul> {
        let can_foul = self.rules.rule().has_fouls(self.to_move) && self.outcome.is_none();
        if can_foul && self.board.is_vacant(point) {
            foul::foul_at(&self.board, point)
        } else {
            None
        }
    }

    /// Takes back the last action, even one that ended the game. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(&action) = self.actions().last() else { return false };
        if let Action::Move(mv) = action {
            if let Move::Place(point) = mv {
                self.board.remove(point);
            }
            self.moves.pop();
            self.to_move = self.to_move.opponent();
        }
        self.outcome = None;
        self.done -= 1;
        if self.opening.rule().is_some() {
            self.replay_opening();
        }
        true
    }

    /// An opening cannot step back, but it is short, so undo goes through it again.
    fn replay_opening(&mut self) {
        self.opening = Progress::new(self.opening.rule());
        for &action in &self.history[..self.done] {
            self.opening.advance(action);
        }
    }

    /// Does again the action last undone. False if there is none.
    pub fn redo(&mut self) -> bool {
        let redone =
            self.undone().first().copied().is_some_and(|action| self.apply(action).is_ok());
        self.done += usize::from(redone);
        redone
    }

    fn apply(&mut self, action: Action) -> Result<(), PlayError> {
        let foul = self.judge(action)?;
        self.opening.advance(action);
        self.outcome = match action {
            Action::Move(mv) => self.make(mv, foul),
            Action::Resign(loser) => Some(Outcome::Resignation { winner: loser.opponent() }),
            Action::AgreeDraw => Some(Outcome::Draw(DrawReason::Agreement)),
            Action::Choose(_) | Action::Declare(_) | Action::Offer(_) => None,
        };
        Ok(())
    }

    #[inline]
    fn make(&mut self, mv: Move, foul: Option<Foul>) -> Option<Outcome> {
        let outcome = match mv {
            Move::Pass => (self.moves.last() == Some(&Move::Pass))
                .then_some(Outcome::Draw(DrawReason::Passes)),
            Move::Place(point) => {
                let foul = foul.map(|foul| Outcome::Foul { point, foul });
                self.board.place(point, self.to_move);
                self.five(point, self.to_move).or(foul).or(self.full_board())
            }
        };
        self.moves.push(mv);
        self.to_move = self.to_move.opponent();
        outcome
    }

    #[inline]
    fn five(&self, point: Point, winner: Colour) -> Option<Outcome> {
        winning_run(&self.board, self.rules.rule(), point, winner)
            .map(|line| Outcome::Five { winner, line })
    }

    fn full_board(&self) -> Option<Outcome> {
        self.board.is_full().then_some(Outcome::Draw(DrawReason::FullBoard))
    }
}
