//! A whole game, move by move.

use std::fmt;
use std::time::Duration;

use super::reviewed_move::{Analysis, LEVEL};
use super::tools::{Solvers, small_engine, think};
use super::{Puzzle, ReviewedMove};
use crate::support::job::Job;
use crate::{Colour, Engine, Game, Limits, Move, Network, Stepper, Verdict, WinBy};

const DEFAULT_NODES: u64 = 100_000;
/// The solver gets this many nodes for each of the engine's.
const SOLVER_NODES_PER_ENGINE_NODE: u64 = 3;

/// A side has lost once its chance ends below this.
const LOST: f32 = 0.2;
/// In the choice of the move that lost, allowing a proved win counts as this much more of a fall.
const DECISIVE: f32 = 0.25;

/// A game's winning chances, its missed wins and the move that lost. It works only while it is
/// stepped, and can be read at any time.
///
/// ```
/// use gomoku_core::{Game, Review, Rules, parse_moves};
///
/// // Black fails to make an open four at move 7.
/// let game = Game::from_moves(Rules::standard(), parse_moves("h8 a1 i8 a3 j8 o15 o1 k8")?)?;
/// let mut review = Review::new(&game).with_nodes(5_000);
/// review.run();
/// assert_eq!(review.moves()[6].missed_win().map(|proof| proof.plies()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Review {
    /// The position to look at next, with the rest of the game undone.
    game: Game,
    played: Vec<Move>,
    nodes: u64,
    network: Network,
    engine: Engine,
    job: Option<Job<Analysis>>,
    last: Option<Analysis>,
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// A review of the moves of `game`, which need not be over.
    pub fn new(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo() {}
        let network = Network::built_in();
        Self {
            game: start,
            played: game.moves().to_vec(),
            nodes: DEFAULT_NODES,
            engine: small_engine(&network),
            network,
            job: None,
            last: None,
            moves: Vec::new(),
        }
    }

    /// Judges the positions that are still to come by `network`. The review's puzzles keep it too.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self { engine: self.engine.with_network(network.clone()), network, ..self }
    }

    /// The solver's budget for each question, 100,000 unless set. The engine takes a third as
    /// many nodes for each position.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Takes one [step](Stepper::advance), and tells whether the review is complete.
    pub fn step(&mut self) -> bool {
        if self.moves.len() == self.played.len() {
            return true;
        }
        let Some(job) = &mut self.job else {
            self.job = Some(self.look_at_next_position());
            return false;
        };
        if let Some(analysis) = job.step() {
            if let Some(before) = self.last.replace(analysis.clone()) {
                let earlier = self.moves.last().map(|last| last.chance(before.game.to_move()));
                let played = self.played[self.moves.len()];
                self.moves.push(ReviewedMove::new(before, earlier, played, analysis));
            }
            self.job = None;
        }
        self.moves.len() == self.played.len()
    }

    fn look_at_next_position(&mut self) -> Job<Analysis> {
        let played = self.played.get(self.game.moves().len()).copied();
        // Swaps and offers may come before the move.
        while played.is_some()
            && self.game.undone().first().is_some_and(|action| action.as_move().is_none())
            && self.game.redo()
        {}
        let game = self.game.clone();
        let network = self.network.clone();
        let nodes = self.nodes;
        self.game.redo();
        let search = self.engine.start(&game, Limits::nodes(nodes / SOLVER_NODES_PER_ENGINE_NODE));
        Job::new(async move {
            let solvers = Solvers { network: &network, nodes };
            let report = think(search).await;
            let mut proof = None;
            if let Some(report) = &report {
                let verdict = solvers.solve(&game, WinBy::Threats, None).await;
                proof = solvers.best_proof(&game, verdict, report).await;
            }
            let played = match (&proof, played.and_then(Move::point)) {
                (Some(proof), Some(point)) if point == proof.point() => Verdict::Win(proof.clone()),
                (Some(_), Some(point)) => solvers.decide(&game, point).await,
                _ => Verdict::NoWin,
            };
            Analysis { game, report, proof, played }
        })
    }

    /// Steps to the end.
    pub fn run(&mut self) {
        while !self.step() {}
    }

    /// The moves reviewed so far, from the first. In the end there is one for each of the game's
    /// [`Game::moves`].
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The loser's costliest move since it last stood level or was let off. `None` until the
    /// review is complete, and if neither side ends up losing on the board.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        let last = self.moves.last().filter(|_| self.moves.len() == self.played.len())?;
        let loser = Colour::ALL.into_iter().find(|&colour| last.chance(colour) < LOST)?;
        let had_hope = |mv: &ReviewedMove| {
            if mv.colour() == loser {
                mv.chance_before >= LEVEL
            } else {
                mv.missed_win().is_some() && mv.chance(loser) >= LOST
            }
        };
        let since = self.moves.iter().rposition(had_hope).unwrap_or(0);
        let weight =
            |mv: &ReviewedMove| mv.cost() + if mv.refutation().is_some() { DECISIVE } else { 0.0 };
        (self.moves[since..].iter())
            .filter(|mv| mv.colour() == loser && mv.cost() > 0.0)
            .max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// A puzzle for each missed win so far. Its game's side to move is who missed it.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> + '_ {
        self.moves.iter().filter_map(|mv| {
            Some(Puzzle::proved(mv.before(), mv.missed_win()?.clone(), &self.network))
        })
    }
}

impl Stepper for Review {
    type Output = Vec<ReviewedMove>;

    fn advance(&mut self, _: Duration) -> Option<Self::Output> {
        self.step().then(|| self.moves.clone())
    }
}

impl fmt::Debug for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review").field("moves", &self.moves).finish_non_exhaustive()
    }
}
