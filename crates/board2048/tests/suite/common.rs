//! Boards, games and generators that the tests share.

use board2048::{Board, Direction, Game, Odds, Preset, Rules, Size, Start, Tile};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

#[track_caller]
pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The original game on a board of `size`.
pub fn rules(size: &str) -> Rules {
    Rules::new(Preset::Original, size.parse().unwrap())
}

#[track_caller]
pub fn game_from(text: &str, seed: u64) -> Game {
    let board = board(text);
    Game::from_board(Rules::new(Preset::Original, board.size()), board, seed).unwrap()
}

/// Plays the first legal move until none is left.
pub fn finished(mut game: Game) -> Game {
    while let Some(direction) = game.board().legal_moves().iter().next() {
        game.play(direction).unwrap();
    }
    game
}

pub fn total(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value()).sum()
}

/// Fails if `count` successes in `trials` are over 4.5 standard deviations from `chance`.
#[track_caller]
pub fn assert_rate(count: usize, trials: usize, chance: f64) {
    let expected = trials as f64 * chance;
    let deviation = (expected * (1.0 - chance)).sqrt();
    assert!((count as f64 - expected).abs() <= 4.5 * deviation, "{count}, expected {expected}");
}

pub fn any_size() -> impl Strategy<Value = Size> {
    (2..=8_u8, 2..=8_u8).prop_map(|(rows, columns)| Size::new(rows, columns).unwrap())
}

pub fn any_direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL)
}

/// Boards from sparse to full, whose tiles are close enough to merge often, around the values
/// where a representation might overflow.
pub fn boards_of(size: impl Strategy<Value = Size>) -> impl Strategy<Value = Board> {
    let lowest = select(&[1_u8, 1, 1, 6, 12, 14, 30, 45]);
    (size, lowest, 0..8_u8, vec((0..8_u8, 0..4_u8), 64)).prop_map(|(size, lowest, gaps, cells)| {
        Board::from_fn(size, |cell| {
            let (roll, step) = cells[usize::from(cell.row * 8 + cell.column)];
            Tile::from_exponent(lowest + step).filter(|_| roll >= gaps)
        })
    })
}

pub fn any_board() -> impl Strategy<Value = Board> {
    boards_of(any_size())
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let start = prop_oneof![(1..4_u8).prop_map(Start::Random), (1..4_u8).prop_map(Start::Twos)];
    (any_size(), 3..12_u8, 0..=12_u16, start).prop_map(|(size, target, fours, start)| {
        let rules = Rules::new(Preset::Original, size).with_fours(Odds::new(fours, 12).unwrap());
        rules.with_target(Tile::from_exponent(target).unwrap()).unwrap().with_start(start).unwrap()
    })
}

pub fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), any::<u64>(), vec(any::<Index>(), 0..200)).prop_map(|(rules, seed, picks)| {
        let mut game = Game::new(rules, seed);
        for pick in picks {
            let legal: Vec<_> = game.board().legal_moves().iter().collect();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        game
    })
}
