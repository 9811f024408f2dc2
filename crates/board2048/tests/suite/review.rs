//! The review of a game.

use board2048::Direction::{Down, Left, Up};
use board2048::{Ai, Game, Review, Rules};

use crate::ai::played;
use crate::common::{finished, game_from, rules};

fn reviewed(ai: &Ai, game: &Game) -> Review {
    let (mut review, mut progress) = (ai.review(game), 0.0);
    while !review.step() {
        assert!((progress..1.0).contains(&review.progress()));
        progress = review.progress();
    }
    assert!(review.step() && review.progress() == 1.0);
    assert!(review.moves().iter().map(|verdict| verdict.played()).eq(game.moves().iter().copied()));
    review
}

#[test]
fn the_losing_move_is_named_with_a_better_one() {
    let mut game = game_from("0 2 4 8/8 2 4 8/2 4 8 16/16 8 4 2", 1);
    assert!(game.play(Left).unwrap().ends_game());
    let review = reviewed(&Ai::new(), &game);
    let [blunder] = review.costliest(5)[..] else { panic!("{review:?}") };
    assert!(blunder.index() == 0 && blunder.cost() > 0.5);
    assert!(matches!(blunder.better(), Some(Up | Down)));
    assert_eq!((review.luck(), review.luck_share()), (0.0, 0.0));
}

#[test]
fn the_ai_finds_no_fault_with_its_own_moves() {
    let ai = Ai::new().with_effort(200);
    let review = reviewed(&ai, &played(&ai, Game::new(Rules::default(), 3), 100));
    assert_eq!((review.cost(), review.costliest(3), review.luck_share()), (0.0, vec![], 1.0));
}

#[test]
fn the_costliest_moves_come_first() {
    for rules in [Rules::default(), rules("3x3")] {
        let review = reviewed(&Ai::new().with_effort(200), &finished(Game::new(rules, 42)));
        let all = review.costliest(usize::MAX);
        assert!(all.is_sorted_by(|a, b| a.cost() >= b.cost()));
        assert_eq!(all.len(), review.moves().iter().filter_map(|v| v.better()).count());
        assert_eq!(review.costliest(3), all[..3]);
    }
}

#[test]
fn a_fatal_spawn_is_as_unlucky_as_it_was_unlikely() {
    // After left, a 2 merges and a 4 ends the game.
    let (mut good, mut bad) = (0.0, 0.0);
    for seed in 0..40 {
        let mut game = game_from("0 8 16 32/4 32 64 2/8 16 32 4/16 32 64 8", seed);
        let fatal = game.play(Left).unwrap().spawn().tile.value() == 4;
        *(if fatal { &mut bad } else { &mut good }) = reviewed(&Ai::new(), &game).luck();
    }
    assert!(good > 0.0 && (0.9 * good + 0.1 * bad).abs() < 1e-6, "{good} {bad}");
}

#[test]
fn undone_moves_are_not_reviewed() {
    let mut game = finished(Game::new(Rules::default(), 42));
    for moves in [5, 0] {
        game.seek(moves);
        assert_eq!(reviewed(&Ai::new().with_effort(0), &game).moves().len(), moves);
    }
}
