//! The network's opinion of a position, with no search.

use std::fmt;

use super::{Score, ThinkError};
use crate::eval::network::{Accumulator, NAT, Network};
use crate::eval::position::{Cell, CellSet, Position, Win};
use crate::search::value::{DRAW, MAX_EVALUATION, Value, loss_in, win_in};
use crate::search::{allowed_cells, root_moves};
use crate::{Action, Game, Move, PlayError, Point};

/// What the network makes of a position, from [`Engine::evaluate`](crate::Engine::evaluate) or an
/// [`Evaluator`].
///
/// The network has learned only from quiet positions, so plain threats overrule it. A five, an
/// unstoppable four or a sure four-three is a win, and takes the whole prior. A forced block takes
/// the whole prior too, and the value is that of the position after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    score: Score,
    priors: Vec<(Point, f32)>,
}

impl Evaluation {
    /// The value for the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The result that the side to move can expect, from 0 for a loss to 1 for a win.
    pub fn chance(&self) -> f32 {
        self.score.chance()
    }

    /// The probability that `point` is the best move. It is 0 for any point that
    /// [`priors`](Self::priors) leaves out.
    pub fn prior(&self, point: Point) -> f32 {
        self.priors.iter().find(|(listed, _)| *listed == point).map_or(0.0, |&(_, prior)| prior)
    }

    /// The moves that are worth a search, row by row, with priors that add up to 1.
    ///
    /// They are the legal points within three steps of a stone or, under a threat, the defences
    /// and the fours. There is none if no point is legal, which happens when every vacant point is
    /// a foul, and while an opening rule asks for something other than a stone.
    pub fn priors(&self) -> &[(Point, f32)] {
        &self.priors
    }
}

/// A game that the network follows move by move, for a tree search of one's own. Playing a move,
/// evaluating and taking it back costs only what that move changed.
///
/// ```
/// use gomoku_core::{Evaluator, Game, Rules, parse_moves};
///
/// let game = Game::from_moves(Rules::renju(), parse_moves("h8 i9 j8")?)?;
/// let mut evaluator = Evaluator::new(&game);
/// for &(point, prior) in evaluator.evaluate()?.priors() {
///     evaluator.act(point)?;
///     let chance = 1.0 - evaluator.evaluate()?.chance(); // the opponent is now to move
///     println!("{point}: prior {prior:.3}, chance {chance:.2}");
///     evaluator.undo();
/// }
/// assert_eq!(evaluator.game().moves(), game.moves());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Evaluator {
    game: Game,
    network: Network,
    /// Made on first use.
    follower: Option<Follower>,
}

/// The search's own board and the network's sums, in step with a game.
#[derive(Clone)]
struct Follower {
    position: Position,
    accumulator: Accumulator,
    /// The moves that the game had when this was made. Only later ones can be taken back.
    first_moves: usize,
}

impl Evaluator {
    /// Follows a copy of `game` with the built-in network.
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), network: Network::built_in(), follower: None }
    }

    /// Judges positions by `network`.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self { game: self.game, network, follower: None }
    }

    /// The game as it now stands. Ask it for the outcome, the legal points or a key.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays a [`Point`], a [`Move`] or any other [`Action`], as [`Game::act`] does.
    ///
    /// # Errors
    /// If the game refuses it. Nothing is changed then.
    pub fn act(&mut self, action: impl Into<Action>) -> Result<(), PlayError> {
        let action = action.into();
        self.game.act(action)?;
        if let Some(Follower { position, .. }) = &mut self.follower {
            match action.as_move() {
                Some(Move::Place(point)) => position.play(point.into()),
                Some(Move::Pass) => position.pass(),
                None => {}
            }
        }
        Ok(())
    }

    /// Takes back the last action, as [`Game::undo`] does. False if there is none.
    pub fn undo(&mut self) -> bool {
        let moves_before = self.game.moves().len();
        let is_undone = self.game.undo();
        let moves = self.game.moves().len();
        self.follower.take_if(|follower| moves < follower.first_moves);
        if let Some(follower) = self.follower.as_mut().filter(|_| moves < moves_before) {
            follower.position.undo();
        }
        is_undone
    }

    /// The value of the position, and the prior of each point.
    ///
    /// # Errors
    /// If the game is over. [`Game::outcome`] then tells what it is worth.
    pub fn evaluate(&mut self) -> Result<Evaluation, ThinkError> {
        if self.game.outcome().is_some() {
            return Err(ThinkError::GameOver);
        }
        let follower =
            self.follower.get_or_insert_with(|| Follower::new(&self.game, &self.network));
        let moves = follower.moves(&self.game);
        Ok(Evaluation { score: Score(follower.value(0)), priors: follower.priors(moves) })
    }
}

impl Follower {
    fn new(game: &Game, network: &Network) -> Self {
        let position = Position::with_backend(game, network.backend());
        let accumulator = Accumulator::new(network, &position);
        Self { position, accumulator, first_moves: game.moves().len() }
    }

    /// The legal moves that are worth a search.
    fn moves(&mut self, game: &Game) -> CellSet {
        if game.opening_step().is_some() && game.legal_points().next().is_none() {
            return CellSet::default();
        }
        let allowed = allowed_cells(game, &self.position);
        if let Some(win) = self.position.quick_win().filter(|win| allowed.contains(win.first)) {
            return CellSet::from_iter([win.first]);
        }
        let mut moves = root_moves(&mut self.position, &allowed, 1);
        self.position.drop_fouls(&mut moves);
        moves
    }

    /// The softmax of the policy's logits over `moves`.
    fn priors(&mut self, moves: CellSet) -> Vec<(Point, f32)> {
        let mut priors = Vec::with_capacity(moves.len());
        let add = |cell: Cell, logit| priors.push((cell.point(), logit as f32 / NAT as f32));
        self.accumulator.policy(&self.position, moves, add);
        let greatest = priors.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
        let mut total = 0.0;
        for (_, prior) in &mut priors {
            *prior = (*prior - greatest).exp();
            total += *prior;
        }
        for (_, prior) in &mut priors {
            *prior /= total;
        }
        priors
    }

    /// The value for the side to move, after `ply` forced blocks.
    fn value(&mut self, ply: usize) -> Value {
        if let Some(win) = self.position.quick_win() {
            return win_in(win.plies, ply);
        }
        if self.position.is_full() {
            return DRAW;
        }
        if !self.position.faces_five() {
            return self.accumulator.value(&self.position).clamp(-MAX_EVALUATION, MAX_EVALUATION);
        }
        let mut blocks = self.position.blocks();
        let Some(block) = blocks.next() else { return loss_in(1 + Win::BY_FIVE, ply) };
        self.position.play(block);
        let value = -self.value(ply + 1);
        self.position.undo();
        // In caro a five can have other blocks, so a loss after this one proves nothing.
        if blocks.is_empty() { value } else { value.max(-MAX_EVALUATION) }
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator").field("game", &self.game).finish_non_exhaustive()
    }
}
