//! Mean scores of whole games on small boards, by exhaustive recursion.

use std::collections::BTreeMap;

use board2048::{Board, Odds, Tile};

/// The value of a board, given the values of its legal moves.
type Policy = fn(&[f64]) -> f64;

const BEST: Policy = |values| values.iter().copied().fold(0.0, f64::max);
const RANDOM: Policy = |values| values.iter().sum::<f64>() / values.len().max(1) as f64;

struct Solver {
    policy: Policy,
    fours: Odds,
    known: BTreeMap<Vec<Option<Tile>>, f64>,
}

impl Solver {
    fn new(policy: Policy, fours: Odds) -> Self {
        Self { policy, fours, known: BTreeMap::new() }
    }

    /// The points to come, on average, once `tiles` more have spawned.
    fn after_spawns(&mut self, board: Board, tiles: u8) -> f64 {
        if tiles == 0 {
            return self.before_move(board);
        }
        let outcomes = board.spawns(self.fours).map(|(spawn, chance)| {
            let mut next = board;
            next.place(spawn.cell, spawn.tile).unwrap();
            chance * self.after_spawns(next, tiles - 1)
        });
        outcomes.sum()
    }

    fn before_move(&mut self, board: Board) -> f64 {
        if let Some(&value) = self.known.get(board.as_slice()) {
            return value;
        }
        let slides = board.legal_moves().iter().filter_map(|direction| board.slide(direction));
        let values: Vec<_> = slides
            .map(|slide| slide.gained() as f64 + self.after_spawns(slide.board(), 1))
            .collect();
        let value = (self.policy)(&values);
        self.known.insert(board.as_slice().to_vec(), value);
        value
    }
}

#[test]
fn small_boards_have_their_known_mean_scores() {
    for (size, best, random) in [
        ("2x2", 66.964149, 19.656540),
        ("2x3", 480.258272, 61.168880),
        ("3x2", 480.258272, 61.168880),
    ] {
        for (policy, expected) in [(BEST, best), (RANDOM, random)] {
            let empty = Board::empty(size.parse().unwrap());
            let found = Solver::new(policy, Odds::STANDARD).after_spawns(empty, 2);
            assert!((found - expected).abs() < 1e-6, "{size}: {found}, expected {expected}");
        }
    }
}

/// The library's solver, against the recursion above and the known values.
#[cfg(feature = "ai")]
mod library {
    use board2048::{
        Direction, Exact, ExactError, ExactSearch, Game, Goal, Preset, Rules, Size, Start,
    };

    use super::*;

    fn original(size: &str) -> Rules {
        Rules::new(Preset::Original, size.parse().unwrap())
    }

    #[test]
    fn it_gives_the_known_means_and_chances() {
        let tile = |value| Goal::Tile(Tile::new(value).unwrap());
        for (size, goal, expected) in [
            ("2x2", Goal::Score, 66.964149),
            ("2x3", Goal::Score, 480.258272),
            ("3x2", Goal::Score, 480.258272),
            ("2x2", tile(32), 0.082887289),
            ("2x3", tile(128), 0.056992160),
            ("2x2", tile(2), 1.0),
            ("2x2", tile(64), 0.0),
        ] {
            let found = ExactSearch::new(original(size), goal).unwrap().run().mean_score();
            assert!((found - expected).abs() <= 1e-7 * expected, "{size}, {goal:?}: {found}");
        }
    }

    #[test]
    fn every_move_of_a_game_has_the_value_that_plain_recursion_gives() {
        let odds = |fours, of| Odds::new(fours, of).unwrap();
        for (size, fours, tiles) in [
            ("2x3", Odds::STANDARD, 2),
            ("3x2", odds(1, 3), 1),
            ("2x2", odds(0, 1), 3),
            ("2x2", odds(1, 1), 2),
        ] {
            let rules = original(size).with_fours(fours).with_start(Start::Random(tiles)).unwrap();
            let (exact, mut plain) = (Exact::solve(rules).unwrap(), Solver::new(BEST, fours));
            let mean = plain.after_spawns(Board::empty(rules.size()), tiles);
            assert!((exact.mean_score() - mean).abs() < 1e-9, "{rules}");
            for mut game in (0..20).map(|seed| Game::new(rules, seed)) {
                while let Some(best) = exact.best(game.board()) {
                    let board = *game.board();
                    let value = |direction| exact.value(&board, direction).map(f64::from);
                    for direction in Direction::ALL {
                        let expected = board.slide(direction).map(|slide| {
                            slide.gained() as f64 + plain.after_spawns(slide.board(), 1)
                        });
                        let error = value(direction).unwrap_or(-1.0) - expected.unwrap_or(-1.0);
                        assert!(error.abs() < 1e-3, "{board} {direction}");
                    }
                    assert!((value(best).unwrap() - plain.before_move(board)).abs() < 1e-3);
                    game.play(best).unwrap();
                }
                assert!(game.is_over());
            }
        }
    }

    #[test]
    fn a_start_of_twos_has_no_four() {
        let exact = Exact::solve(original("2x2").with_start(Start::Twos(1)).unwrap()).unwrap();
        let expected = Solver::new(BEST, Odds::STANDARD).before_move("2 0/0 0".parse().unwrap());
        assert!((exact.mean_score() - expected).abs() < 1e-9);
    }

    #[test]
    fn a_board_that_no_game_reaches_has_no_best_move() {
        let exact = Exact::solve(original("2x2")).unwrap();
        for board in ["32 0/0 0", "32 32/32 0", "65536 0/0 2", "2 0 0/0 0 2"] {
            assert_eq!(exact.best(&board.parse().unwrap()), None, "{board}");
        }
    }

    #[test]
    fn progress_rises_to_one_and_a_large_board_is_refused() {
        let mut search = ExactSearch::new(original("2x3"), Goal::Score).unwrap();
        let mut progress = vec![search.progress()];
        while search.step().is_none() {
            progress.push(search.progress());
        }
        assert!(progress.is_sorted() && progress.len() > 100);
        assert_eq!((progress[0], search.progress(), search.step().is_some()), (0.0, 1.0, true));

        let size = Size::new(2, 5).unwrap();
        assert_eq!(Exact::solve(original("2x5")).err(), Some(ExactError::TooLarge(size)));
    }
}

#[cfg(feature = "ai")]
#[test]
fn an_ai_with_a_solved_game_advises_and_reviews_by_it_where_it_reaches() {
    use board2048::{Ai, Exact, Game, Preset, Rules};

    let rules = Rules::new(Preset::Original, "2x3".parse().unwrap());
    let exact = Exact::solve(rules).unwrap();
    let ai = Ai::without_network().with_exact(exact.clone());
    let mut game = Game::new(rules, 3);
    let first = *game.board();
    while let Some(direction) = game.board().legal_moves().iter().next() {
        let advice = ai.advise(game.board());
        assert!(advice.is_exact());
        assert_eq!(advice.value(direction), exact.value(game.board(), direction));
        game.play(direction).unwrap();
    }

    // Best play's mean, less what the mistakes cost and with the luck, is the very score.
    let mut review = ai.review(&game);
    review.run();
    let promised = exact.value(&first, exact.best(&first).unwrap()).unwrap();
    assert!(review.cost() > 1.0);
    assert!((promised - review.cost() + review.luck() - game.score() as f32).abs() < 0.05);

    let unreachable = "4096 2 0/0 0 2".parse().unwrap();
    assert!(!ai.advise(&unreachable).is_exact());
}
