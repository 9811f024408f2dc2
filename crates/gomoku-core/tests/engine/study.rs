//! Reviews and puzzles.

use gomoku_core::{
    Choice, Colour, Game, Grade, Judgement, Move, OpeningRule, PlayError, Puzzle, PuzzleMaker,
    Review, Rule, Rules, WinBy,
};

use crate::solver::{setup, solve};
use crate::{game, point};

fn review(game: &Game) -> Review {
    let mut review = Review::new(game).with_nodes(10_000);
    review.run();
    let played: Vec<_> = review.moves().iter().map(|mv| mv.played()).collect();
    assert_eq!(played, game.moves());
    review
}

#[test]
fn a_review_finds_the_missed_win_and_the_move_that_lost() {
    // Black ignores its own open three at move 7, and White's open three with it.
    let game = game(Rules::standard(), "h8 c3 i8 d3 j8 e3 o15 f3 g3 b3");
    let review = review(&game);
    let moves = review.moves();
    let missed: Vec<_> = (6..10).filter(|&index| moves[index].missed_win().is_some()).collect();
    assert_eq!(missed, [6]);
    assert_eq!(moves[5].chance(Colour::Black), 1.0);
    assert!(moves[6..].iter().all(|mv| mv.chance(Colour::White) == 1.0));

    let lost = review.losing_move().unwrap();
    assert_eq!((lost.played(), lost.colour()), (point("o15").into(), Colour::Black));
    assert_eq!((lost.cost(), lost.line().len()), (1.0, 3));
    assert!([point("g8"), point("k8")].contains(&lost.better().unwrap()));
    assert_eq!(lost.refutation().unwrap().check(lost.after()), Ok(()));
    assert_eq!(lost.missed_win().unwrap().check(lost.before()), Ok(()));
    assert_eq!(review.puzzles().last().unwrap().game().moves(), &game.moves()[..6]);
}

#[test]
fn a_slower_forced_win_is_not_a_missed_one() {
    let mut game = setup(Rules::standard(), "h8 i8 j8 a1 a2 a3", "o15", Colour::Black);
    for at in ["a4", "a5", "g8", "f8", "k8"] {
        game.play(point(at)).unwrap();
    }
    let review = review(&game);
    assert!(review.moves().iter().all(|mv| mv.missed_win().is_none()));
    assert!(review.moves().iter().all(|mv| mv.chance(Colour::Black) == 1.0));
    assert!(review.losing_move().is_none(), "White was lost from the start");
}

#[test]
fn a_foul_is_the_move_that_lost() {
    let mut game = setup(Rules::renju(), "g8 i8 h7 h9 a1 a2 a3 a4", "o15", Colour::Black);
    game.play(point("h8")).unwrap();
    let review = review(&game);
    let lost = review.losing_move().unwrap();
    assert_eq!((lost.better(), lost.line()), (Some(point("a5")), &[][..]));
}

#[test]
fn a_review_takes_swaps_passes_resignations_and_undone_moves() {
    assert!(review(&Game::new(Rules::caro())).losing_move().is_none());
    let mut game = Game::with_opening(Rules::standard(), OpeningRule::Swap2).unwrap();
    ["h8", "i9", "a1"].into_iter().for_each(|at| game.play(point(at)).unwrap());
    game.act(Choice::Swap).unwrap();
    game.play(point("g9")).unwrap();
    game.pass().unwrap();
    game.resign(Colour::White).unwrap();
    let resigned = review(&game);
    assert_eq!(resigned.moves()[3].before().opening_step(), None);
    assert_eq!(resigned.moves()[4].after().outcome(), None);
    game.undo();
    game.undo();
    assert_eq!(review(&game).moves().len(), 4);
}

#[test]
fn each_grade_has_puzzles_that_play_out_to_a_five() {
    let rules = [Rules::caro(), Rules::renju(), Rules::standard(), Rules::freestyle()];
    for (&grade, rules) in Grade::ALL.iter().zip(rules) {
        let mut puzzle = PuzzleMaker::new(rules, grade, 1).run().unwrap();
        assert_eq!((puzzle.grade(), puzzle.game().rules()), (grade, rules));
        loop {
            assert_eq!(puzzle.proof().check(puzzle.game()), Ok(()));
            match puzzle.attempt(puzzle.proof().point()).unwrap().run() {
                Judgement::Solved => break,
                Judgement::Right { next, .. } => puzzle = *next,
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn the_seed_fixes_the_puzzle_and_a_tiny_board_ends_the_search() {
    let make = |seed| PuzzleMaker::new(Rules::renju(), Grade::Easy, seed).run().unwrap();
    assert_eq!(make(1).game(), make(1).game());
    assert_ne!(make(1).game(), make(2).game());
    let tiny = Rules::new(Rule::Standard, 5).unwrap();
    assert!(PuzzleMaker::new(tiny, Grade::Expert, 1).run().is_none());
}

#[test]
fn any_proved_move_is_right_and_others_get_their_answer() {
    let game = setup(Rules::renju(), "h8 i8 j8 b3 d3 c2 c4", "a15 a14 a13", Colour::Black);
    let proof = solve(&game, WinBy::Fours).proof().unwrap().clone();
    assert!(Puzzle::new(&Game::new(Rules::renju()), proof.clone()).is_err());
    let puzzle = Puzzle::new(&game, proof).unwrap();
    assert_eq!((puzzle.win_by(), puzzle.grade()), (WinBy::Fours, Grade::Easy));
    let judge = |at| puzzle.attempt(point(at)).unwrap().run();
    for at in ["g8", "k8"] {
        let Judgement::Right { reply, next } = judge(at) else { panic!("{at}") };
        assert_eq!(next.game().moves(), [Move::Place(point(at)), reply]);
        assert_eq!(next.proof().plies(), 1);
    }
    assert!(matches!(judge("c3"), Judgement::Wrong { reply: None }), "a foul");
    assert_eq!(puzzle.attempt(point("h8")).err(), Some(PlayError::Occupied(point("h8"))));

    let game = setup(Rules::standard(), "h8 i8 j8", "a1", Colour::Black);
    let puzzle = Puzzle::new(&game, solve(&game, WinBy::Fours).proof().unwrap().clone()).unwrap();
    let judgement = puzzle.attempt(point("f8")).unwrap().run();
    assert!(matches!(judgement, Judgement::Wrong { reply } if reply == Some(point("g8"))));
}
