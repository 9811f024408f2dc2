use gomoku_core::{Action, Colour, Game, OpeningRule, Point, Rule, Rules, parse_moves};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(point).collect()
}

pub fn actions(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

pub fn played(rule: Rule, moves: &str) -> Game {
    Game::from_moves(Rules::new(rule, 15).unwrap(), parse_moves(moves).unwrap()).unwrap()
}

/// A 15×15 position with Black to move.
pub fn position(rule: Rule, black: &str, white: &str) -> Game {
    let stones = |text, colour| points(text).into_iter().map(move |point| (point, colour));
    let stones = stones(black, Colour::Black).chain(stones(white, Colour::White));
    Game::from_setup(Rules::new(rule, 15).unwrap(), stones, Colour::Black).unwrap()
}

/// The bottom left corner of a 15×15 board with Black to move, and the point marked `*`.
pub fn diagram(rule: Rule, text: &str) -> (Game, Point) {
    let cells: Vec<(Point, char)> = (0..)
        .zip(text.trim().lines().rev())
        .flat_map(|(row, line)| {
            let cells = (0..).zip(line.chars().filter(|c| !c.is_whitespace()));
            cells.map(move |(column, cell)| (Point::new(column, row).unwrap(), cell))
        })
        .collect();
    let marked = |mark| cells.iter().filter(move |cell| cell.1 == mark).map(|cell| cell.0);
    let list = |mark| marked(mark).map(|point| format!("{point} ")).collect::<String>();
    (position(rule, &list('X'), &list('O')), marked('*').next().unwrap())
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (prop::sample::select(Rule::ALL), prop_oneof![5..=8u8, 5..=26u8])
        .prop_map(|(rule, size)| Rules::new(rule, size).unwrap())
}

/// An empty board under any rule, and half of the time under an opening rule if it fits.
pub fn any_start() -> impl Strategy<Value = Game> {
    let any_opening = prop::option::of(prop::sample::select(OpeningRule::ALL));
    (any_rules(), any_opening).prop_map(|(rules, opening)| {
        let with_opening = opening.and_then(|opening| Game::with_opening(rules, opening).ok());
        with_opening.unwrap_or(Game::new(rules))
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    }
}
