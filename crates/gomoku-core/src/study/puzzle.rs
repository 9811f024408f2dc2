//! "Find the forced win", and the judge of an attempt.

use std::fmt;
use std::time::Duration;

use super::Grade;
use super::tools::{Solvers, small_engine, think};
use crate::support::job::Job;
use crate::{
    Game, Limits, Move, Network, PlayError, Point, Proof, ProofError, Stepper, Verdict, WinBy,
};

/// The solver's budget for a move other than the puzzle's own, and the engine's for its reply.
const JUDGE_NODES: u64 = 3_000_000;
const REPLY_NODES: u64 = 30_000;

/// A position in which the side to move has a proved win.
///
/// ```
/// use gomoku_core::{Game, Judgement, Puzzle, Rules, Solver, WinBy, parse_moves};
///
/// let game = Game::from_moves(Rules::standard(), parse_moves("h8 a1 i8 a3 j8 o15")?)?;
/// let verdict = Solver::new(&game, WinBy::Fours)?.run();
/// let puzzle = Puzzle::new(&game, verdict.proof().ok_or("no win")?.clone())?;
/// assert!(matches!(puzzle.attempt("k8".parse()?)?.run(), Judgement::Right { .. }));
/// assert!(matches!(puzzle.attempt("o1".parse()?)?.run(), Judgement::Wrong { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    game: Game,
    proof: Proof,
    network: Network,
}

impl Puzzle {
    /// A puzzle of one's own, such as one from a book, with the proof from a
    /// [`Solver`](crate::Solver).
    ///
    /// # Errors
    /// If the proof does not hold in `game`.
    pub fn new(game: &Game, proof: Proof) -> Result<Self, ProofError> {
        proof.check(game).map(|()| Self::proved(game, proof, &Network::built_in()))
    }

    pub(super) fn proved(game: &Game, proof: Proof, network: &Network) -> Self {
        Self { game: game.clone(), proof, network: network.clone() }
    }

    /// Judges attempts, and answers them, with `network`.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self { network, ..self }
    }

    /// The position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One solution. Its [`point`](Proof::point) makes a hint.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// Whether the solution's main line is all fours.
    pub fn win_by(&self) -> WinBy {
        let mut line = std::iter::successors(Some(&self.proof), |proof| {
            proof.defences().first().map(|defence| &defence.1)
        });
        let is_threat = |proof: &Proof| proof.otherwise().is_some_and(|next| next.plies() > 1);
        if line.any(is_threat) { WinBy::Threats } else { WinBy::Fours }
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        Grade::of(self.proof.plies(), self.win_by())
    }

    /// Starts to judge a move. Any move that the solver proves is right, even if it wins more slowly
    /// than the solution.
    ///
    /// # Errors
    /// If the game refuses the move.
    pub fn attempt(&self, point: Point) -> Result<Attempt, PlayError> {
        let mut after = self.game.clone();
        after.play(point)?;
        Ok(Attempt(Job::new(self.clone().judge(point, after))))
    }

    async fn judge(self, point: Point, mut game: Game) -> Judgement {
        let solvers = Solvers { network: &self.network, nodes: JUDGE_NODES };
        let verdict = match game.outcome() {
            Some(end) if end.winner() == Some(self.game.to_move()) => return Judgement::Solved,
            Some(_) => Verdict::NoWin,
            None if point == self.proof.point() => Verdict::Win(self.proof),
            None => solvers.solve(&self.game, WinBy::Threats, Some(point)).await,
        };
        if let Some((reply, rest)) = verdict.proof().and_then(|proof| proof.reply(&game))
            && game.act(reply).is_ok()
        {
            // A way by fours makes the best hint, unless it is the longer.
            let fours = solvers.solve(&game, WinBy::Fours, None).await;
            let proof =
                fours.proof().filter(|fours| fours.plies() <= rest.plies()).unwrap_or(rest).clone();
            let next = Box::new(Self { game, proof, network: self.network });
            return Judgement::Right { reply, next };
        }
        let search = small_engine(&self.network).start(&game, Limits::nodes(REPLY_NODES));
        let reply = think(search).await.map(|report| report.best());
        match verdict {
            Verdict::NoWin => Judgement::Wrong { reply },
            Verdict::Win(_) | Verdict::Unknown => Judgement::Unproved { reply },
        }
    }
}

/// What a move in a [`Puzzle`] is worth.
#[derive(Clone, Debug)]
pub enum Judgement {
    /// It makes the five.
    Solved,
    /// It wins by force.
    Right {
        /// The most stubborn defence.
        reply: Move,
        /// The rest of the puzzle, after both moves.
        next: Box<Puzzle>,
    },
    /// It starts no win by threats.
    Wrong {
        /// The engine's answer, unless the move ended the game.
        reply: Option<Point>,
    },
    /// The solver's budget ran out.
    Unproved {
        /// The engine's answer.
        reply: Option<Point>,
    },
}

/// The judging of one move, from [`Puzzle::attempt`]. It works only while it is stepped.
pub struct Attempt(Job<Judgement>);

impl Attempt {
    /// Takes one [step](Stepper::advance). Gives the judgement once there is one, and from then on.
    pub fn step(&mut self) -> Option<Judgement> {
        self.0.step().cloned()
    }

    /// Steps to the judgement.
    pub fn run(&mut self) -> Judgement {
        loop {
            if let Some(judgement) = self.step() {
                return judgement;
            }
        }
    }
}

impl Stepper for Attempt {
    type Output = Judgement;

    fn advance(&mut self, _: Duration) -> Option<Self::Output> {
        self.step()
    }
}

impl fmt::Debug for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Attempt").field(&self.0.result()).finish()
    }
}
