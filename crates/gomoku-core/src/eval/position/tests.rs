//! The incremental position against the plain rules.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;
use crate::eval::pattern::Threats;
use crate::{Colour, Game, Point, Rule, Rules, parse_moves};

pub(crate) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2048);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, parse_moves(moves).unwrap()).unwrap()
}

/// An unfinished game of any rule and size, with up to `stones` crowded into one part of it.
fn crowded_game(stones: usize) -> impl Strategy<Value = Game> {
    let rule = prop::sample::select(Rule::ALL);
    let corner = (any::<Index>(), any::<Index>());
    let picks = prop::collection::vec((0..9_u8, 0..9_u8, 0..5_u8), 0..stones);
    (rule, 5..=26_u8, corner, picks).prop_map(|(rule, size, corner, picks)| {
        let mut game = Game::new(Rules::new(rule, size).unwrap());
        let start = |index: Index| index.index(usize::from(size.saturating_sub(8).max(1))) as u8;
        for (column, row, turn) in picks {
            let point = Point::new(start(corner.0) + column % size, start(corner.1) + row % size);
            // White often passes, so that Black's stones are dense enough for fouls.
            let passes = turn < 2 && game.to_move() == Colour::White;
            let played = if passes { game.pass() } else { game.play(point.unwrap()) };
            if played.is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        game
    })
}

pub(crate) fn any_game() -> impl Strategy<Value = Game> {
    crowded_game(110)
}

/// The stones of `game` with `colour` to move.
fn with_turn(game: &Game, colour: Colour) -> Game {
    Game::from_setup(game.rules(), game.board().stones(), colour).unwrap()
}

fn wins_at(game: &mut Game, point: Point) -> bool {
    let mover = game.to_move();
    if game.play(point).is_err() {
        return false;
    }
    let won = game.outcome().and_then(|outcome| outcome.winner()) == Some(mover);
    game.undo();
    won
}

fn has_five(game: &mut Game) -> bool {
    game.outcome().is_none() && game.board().clone().points().any(|point| wins_at(game, point))
}

/// Everything that a search can read.
fn state(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    let views = position.empty_cells().map(|c| position.states()[position.latest(c)].views);
    (views.collect::<Vec<_>>(), position.threats, position.frame().counts, position.key())
}

proptest! {
    #![proptest_config(config(160))]

    #[test]
    fn fives_and_fouls_are_those_of_the_plain_rules(game in any_game()) {
        let mut position = Position::new(&game);
        for colour in [Colour::Black, Colour::White] {
            let mut plain = with_turn(&game, colour);
            let mut fives = CellSet::default();
            for cell in position.empty_cells() {
                let point = cell.point();
                prop_assert_eq!(position.is_foul(colour, cell), !plain.is_legal(point), "{}", point);
                fives.extend(wins_at(&mut plain, point).then_some(cell));
            }
            prop_assert_eq!(position.count(colour, Threats::FIVE) as usize, fives.clone().count());
            prop_assert_eq!(position.cells_with(colour, Threats::FIVE), fives);
        }
    }

    #[test]
    fn the_state_depends_on_the_stones_alone_and_undo_restores_it(game in any_game()) {
        let mut position = Position::new(&Game::new(game.rules()));
        let empty = state(&position);
        for step in game.moves() {
            match *step {
                crate::Move::Place(point) => position.play(point.into()),
                crate::Move::Pass => position.pass(),
            }
        }
        prop_assert!(state(&position) == state(&Position::new(&game)));
        game.moves().iter().for_each(|_| position.undo());
        prop_assert!(state(&position) == empty);
    }

    #[test]
    fn the_blocks_are_the_legal_moves_that_leave_no_five(mut game in crowded_game(70)) {
        let mut position = Position::new(&game);
        if position.faces_five() && position.quick_win().is_none() && game.rules().size() < 14 {
            let blocks = position.blocks();
            for point in game.clone().legal_points() {
                game.play(point).unwrap();
                prop_assert_eq!(blocks.contains(point.into()), !has_five(&mut game), "{}", point);
                game.undo();
            }
        }
    }

    #[test]
    fn a_quick_win_beats_every_reply(game in crowded_game(50)) {
        let mut position = Position::new(&game);
        if let Some(win) = position.quick_win().filter(|win| win.plies > 1) {
            prop_assert!(game.is_legal(win.first.point()));
            position.play(win.first);
            prop_assert!(position.quick_win().is_none());
            for reply in position.empty_cells() {
                let rest = position.with(reply, Position::quick_win);
                prop_assert!(rest.is_some_and(|rest| rest.plies <= win.plies - 2));
            }
        }
    }

    #[test]
    fn a_move_outside_the_candidates_loses(game in crowded_game(50)) {
        let mut position = Position::new(&game);
        if position.quick_win().is_none() && !position.faces_five()
            && let Candidates { cells: candidates, others_lose_in: Some(plies) } = position.candidates()
        {
            for cell in position.empty_cells().filter(|&cell| !candidates.contains(cell)) {
                let win = position.with(cell, Position::quick_win);
                prop_assert!(win.is_some_and(|win| win.plies < plies), "{}", cell.point());
            }
        }
    }
}

#[test]
fn a_caro_four_is_also_stopped_beyond_its_five_point() {
    let mut position = Position::new(&game(Rules::caro(), "d8c8e8a1f8a3g8"));
    let blocks: Vec<_> = position.blocks().map(|cell| cell.point().to_string()).collect();
    assert_eq!(blocks, ["h8", "i8"]);
}

#[test]
fn a_four_three_is_met_by_making_its_block_a_four() {
    let mut position = Position::new(&game(Rules::freestyle(), "e8d8f8i7g8i6h9a1h10"));
    let (defences, _) = position.defences().unwrap();
    for name in ["i4", "i5", "i9", "i10"] {
        assert!(defences.contains(name.parse::<Point>().unwrap().into()), "{name}");
    }
}
