//! A tree search in the style of AlphaZero, on the network's values and priors. It plays a match
//! against the built-in engine at level 3, and fails unless it wins.
//!
//! `cargo run --release --example puct`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gomoku_core::{Colour, Engine, Evaluator, Game, Level, Limits, Point, Rules, parse_moves};

const SIMULATIONS: usize = 400;
/// How much a move's prior counts beside its results so far.
const EXPLORATION: f32 = 1.5;
const OPENINGS: &str = include_str!("../data/openings-renju-15.txt");
const PAIRS: usize = 10;

/// A move, and what the simulations through it have found.
#[derive(Default)]
struct Node {
    prior: f32,
    visits: f32,
    /// The sum of their results, for the side that makes the move.
    total: f32,
    children: Vec<(Point, Node)>,
}

impl Node {
    /// Follows the most promising moves to a new position, evaluates it, and takes them back.
    /// Returns the result for the side to move here.
    fn simulate(&mut self, evaluator: &mut Evaluator) -> Result<f32> {
        let result = if let Some(outcome) = evaluator.game().outcome() {
            outcome.winner().map_or(0.5, |winner| f32::from(winner == evaluator.game().to_move()))
        } else if let Some((point, child)) = self.most_promising() {
            evaluator.act(*point)?;
            let reply = child.simulate(evaluator)?;
            evaluator.undo();
            1.0 - reply
        } else {
            let evaluation = evaluator.evaluate()?;
            let child = |&(point, prior)| (point, Node { prior, ..Node::default() });
            self.children = evaluation.priors().iter().map(child).collect();
            evaluation.chance()
        };
        self.visits += 1.0;
        self.total += 1.0 - result;
        Ok(result)
    }

    /// The child with the highest PUCT score. One that is untried is taken to be as good as this node.
    fn most_promising(&mut self) -> Option<&mut (Point, Node)> {
        let own_mean = 1.0 - self.total / self.visits;
        let weight = EXPLORATION * self.visits.sqrt();
        let score = |child: &Node| {
            let mean = if child.visits > 0.0 { child.total / child.visits } else { own_mean };
            mean + weight * child.prior / (1.0 + child.visits)
        };
        self.children.iter_mut().max_by(|a, b| score(&a.1).total_cmp(&score(&b.1)))
    }
}

fn choose(game: &Game) -> Result<Point> {
    let mut evaluator = Evaluator::new(game);
    let mut root = Node::default();
    for _ in 0..SIMULATIONS {
        root.simulate(&mut evaluator)?;
    }
    let most_visited = root.children.iter().max_by(|a, b| a.1.visits.total_cmp(&b.1.visits));
    Ok(most_visited.context("no point is legal")?.0)
}

/// Our points from one game.
fn play(mut game: Game, ours: Colour, seed: u64) -> Result<f32> {
    let level = Limits::level(Level::new(3).context("there is no level 3")?, seed);
    let mut engine = Engine::new();
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner().map_or(0.5, |winner| f32::from(winner == ours)));
        }
        let point = if game.to_move() == ours {
            choose(&game)?
        } else {
            engine.think(&game, level.clone())?.best()
        };
        game.play(point)?;
    }
}

fn main() -> ExitCode {
    support::finish(run())
}

fn run() -> Result<()> {
    let mut points = 0.0;
    for (seed, opening) in (0..).zip(OPENINGS.lines().take(PAIRS)) {
        let game = Game::from_moves(Rules::renju(), parse_moves(opening)?)?;
        for ours in Colour::ALL {
            points += play(game.clone(), ours, seed)?;
        }
    }
    writeln!(io::stdout(), "PUCT scores {points} of {} against level 3", 2 * PAIRS)?;
    ensure!(points > PAIRS as f32, "it did not win the match");
    Ok(())
}
