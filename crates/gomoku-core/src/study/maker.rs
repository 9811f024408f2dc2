//! Finds puzzles in games that the engine plays against itself.

use std::fmt;

use super::{ENGINE_MEMORY, Grade, Puzzle, best_proof, solve, think};
use crate::eval::position::Position;
use crate::support::job::Job;
use crate::support::mix::mix;
use crate::{Engine, Game, Level, Limits, Rules, WinBy};

/// The games to look through before giving up.
const GAMES: u64 = 200;
/// The random stones that a game starts with.
const OPENING: usize = 4;
/// A shorter win is an open four or a five, and no puzzle.
const MIN_PLIES: u32 = 5;
/// The engine's budget to find a quicker win than the solver's.
const SECOND_OPINION: u64 = 40_000;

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
pub struct PuzzleMaker(Job<Option<Puzzle>>);

impl PuzzleMaker {
    /// The same seed gives the same puzzle on every machine, though not in every release.
    pub fn new(rules: Rules, grade: Grade, seed: u64) -> Self {
        Self(Job::new(async move {
            let mut engine = Engine::with_memory(ENGINE_MEMORY);
            for number in 0..GAMES {
                let seed = mix(mix(seed) ^ (grade as u64) << 32 ^ number);
                if let puzzle @ Some(_) = play_game(&mut engine, rules, grade, seed).await {
                    return puzzle;
                }
            }
            None
        }))
    }

    /// Works for well under a millisecond, and tells whether the search has finished.
    pub fn step(&mut self) -> bool {
        self.0.step().is_some()
    }

    /// The puzzle, once it is found. A board too small for the grade may have none.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.0.result()?.as_ref()
    }

    /// Steps to the end, and gives the [`puzzle`](Self::puzzle).
    pub fn run(&mut self) -> Option<Puzzle> {
        while !self.step() {}
        self.puzzle().cloned()
    }
}

impl fmt::Debug for PuzzleMaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PuzzleMaker").field(&self.0.result()).finish()
    }
}

/// The first puzzle of this grade in one game between players who are sound but fallible.
async fn play_game(engine: &mut Engine, rules: Rules, grade: Grade, seed: u64) -> Option<Puzzle> {
    let mut game = Game::new(rules);
    let centre = game.board().centre();
    for number in 0..OPENING {
        let near: Vec<_> = game.legal_points().filter(|p| p.distance(centre) <= 2).collect();
        game.play(near[(mix(seed ^ number as u64) % near.len() as u64) as usize]).ok()?;
    }
    let limits = Limits::level(Level::new(5)?, seed);
    loop {
        if let puzzle @ Some(_) = puzzle_in(engine, &game, grade).await {
            return puzzle;
        }
        let report = think(engine.start(&game, limits.clone())).await?;
        game.play(report.best()).ok()?;
    }
}

async fn puzzle_in(engine: &mut Engine, game: &Game, grade: Grade) -> Option<Puzzle> {
    // A forced block is nothing to find.
    if Position::new(game).faces_five() {
        return None;
    }
    let nodes = match grade {
        Grade::Easy => 2_000,
        Grade::Medium => 6_000,
        Grade::Hard => 20_000,
        Grade::Expert => 40_000,
    };
    let fits = |puzzle: &Puzzle| puzzle.grade() == grade && puzzle.proof().plies() >= MIN_PLIES;
    let verdict = solve(game, WinBy::Threats, None, nodes).await;
    if !fits(&Puzzle::proved(game, verdict.proof()?.clone())) {
        return None;
    }
    // The solver's wins by threats are not the shortest, and a puzzle is as hard as its easiest.
    let report = think(engine.start(game, Limits::nodes(SECOND_OPINION))).await?;
    let quickest = report.score().win_in().map(|plies| Grade::of(plies, WinBy::Threats));
    let puzzle = Puzzle::proved(game, best_proof(game, verdict, &report, nodes).await?);
    (fits(&puzzle) && quickest.is_none_or(|quickest| quickest >= grade)).then_some(puzzle)
}
