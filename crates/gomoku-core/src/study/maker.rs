//! Finds puzzles in games that the engine plays against itself.

use std::fmt;
use std::time::Duration;

use super::tools::{Solvers, finish, small_engine, think};
use super::{Grade, Puzzle};
use crate::eval::position::Position;
use crate::support::job::Job;
use crate::support::mix::mix;
use crate::{Engine, Game, Level, Limits, Network, Proof, Rules, Solver, Stepper, WinBy};

/// The games to look through before giving up.
const GAMES: u64 = 200;
/// A game starts with this many random stones, at most so far from the centre.
const OPENING_STONES: u64 = 4;
const OPENING_REACH: u8 = 2;
/// The level of both players, who have to be sound but fallible.
const PLAYERS_LEVEL: u8 = 5;
/// A shorter win is an open four or a five, and no puzzle.
const MIN_PLIES: u32 = 5;
/// The solver's budget to find a puzzle's shortest win.
const NODES_FOR_SHORTEST: u64 = 400_000;

/// The search for a new [`Puzzle`]. It works only while it is stepped.
///
/// ```
/// use gomoku_core::{Grade, Judgement, PuzzleMaker, Rules};
///
/// let mut puzzle = PuzzleMaker::new(Rules::renju(), Grade::Easy, 7).run().ok_or("none found")?;
/// while let Judgement::Right { next, .. } = puzzle.attempt(puzzle.proof().point())?.run() {
///     puzzle = *next;
/// }
/// assert_eq!(puzzle.proof().plies(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PuzzleMaker(Making);

struct Making {
    order: Order,
    job: Job<Option<Puzzle>>,
}

/// What kind of puzzle is wanted.
#[derive(Clone, Copy)]
struct Order {
    rules: Rules,
    grade: Grade,
    seed: u64,
}

impl PuzzleMaker {
    /// The same seed gives the same puzzle on every machine, though not in every release.
    pub fn new(rules: Rules, grade: Grade, seed: u64) -> Self {
        Self::start(Order { rules, grade, seed }, Network::built_in())
    }

    /// Plays and solves with `network`, and starts again. The puzzle keeps that network.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self::start(self.0.order, network)
    }

    fn start(order: Order, network: Network) -> Self {
        Self(Making { order, job: Job::new(find_puzzle(order, network)) })
    }

    /// Takes one [step](Stepper::advance), and tells whether the search has finished.
    pub fn step(&mut self) -> bool {
        self.0.job.step().is_some()
    }

    /// The puzzle, once it is found. A board too small for the grade may have none.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.0.job.result()?.as_ref()
    }

    /// Steps to the end, and gives the [`puzzle`](Self::puzzle).
    pub fn run(&mut self) -> Option<Puzzle> {
        while !self.step() {}
        self.puzzle().cloned()
    }
}

impl Stepper for PuzzleMaker {
    type Output = Option<Puzzle>;

    fn advance(&mut self, _: Duration) -> Option<Self::Output> {
        self.0.job.step().cloned()
    }
}

impl fmt::Debug for PuzzleMaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PuzzleMaker").field(&self.0.job.result()).finish()
    }
}

async fn find_puzzle(order: Order, network: Network) -> Option<Puzzle> {
    let mut engine = small_engine(&network);
    for number in 0..GAMES {
        let seed = mix(mix(order.seed) ^ (order.grade as u64) << 32 ^ number);
        if let Some(puzzle) = play_game(&mut engine, &network, Order { seed, ..order }).await {
            return Some(puzzle);
        }
    }
    None
}

/// The first puzzle of the right grade in the game that the order's seed gives.
async fn play_game(engine: &mut Engine, network: &Network, order: Order) -> Option<Puzzle> {
    let mut game = Game::new(order.rules);
    let centre = game.board().centre();
    for number in 0..OPENING_STONES {
        let near: Vec<_> =
            game.legal_points().filter(|point| point.distance(centre) <= OPENING_REACH).collect();
        let pick = mix(order.seed ^ number) % near.len() as u64;
        game.play(near[pick as usize]).ok()?;
    }
    let limits = Limits::level(Level::new(PLAYERS_LEVEL)?, order.seed);
    loop {
        if let Some(puzzle) = puzzle_in(network, &game, order.grade).await {
            return Some(puzzle);
        }
        let report = think(engine.start(&game, limits.clone())).await?;
        game.play(report.best()).ok()?;
    }
}

/// The solver's budget for each position.
fn solver_nodes(grade: Grade) -> u64 {
    match grade {
        Grade::Easy => 2_000,
        Grade::Medium => 6_000,
        Grade::Hard => 20_000,
        Grade::Expert => 40_000,
    }
}

async fn puzzle_in(network: &Network, game: &Game, grade: Grade) -> Option<Puzzle> {
    // A forced block is nothing to find.
    if Position::new(game).faces_five() {
        return None;
    }
    let fits = |proof: &Proof| {
        let puzzle = Puzzle::proved(game, proof.clone(), network);
        (puzzle.grade() == grade && proof.plies() >= MIN_PLIES).then_some(puzzle)
    };
    let solvers = Solvers { network, nodes: solver_nodes(grade) };
    fits(solvers.solve(game, WinBy::Threats, None).await.proof()?)?;

    // A puzzle is as hard as its shortest win. To rule out all below an expert's takes too long.
    let solver = Solver::new(game, WinBy::Threats).ok()?;
    let mut solver = solver.with_network(network.clone()).with_nodes(NODES_FOR_SHORTEST);
    fits(finish(&mut solver).await.proof()?)
        .filter(|_| solver.is_shortest() || grade == Grade::Expert)
}
