//! What the engine must never get wrong.

use gomoku_core::{Colour, Rule};

use super::*;

fn each_rule() -> impl Iterator<Item = Rules> {
    Rule::ALL.iter().copied().map(|rule| Rules::new(rule, 15).unwrap())
}

#[test]
fn it_takes_the_quickest_win() {
    for rules in each_rule() {
        let report = think(&game(rules, "h8a1i8a3j8o15"), Limits::nodes(5000));
        assert!([point("g8"), point("k8")].contains(&report.best()), "{rules:?}");
        assert_eq!((report.score().win_in(), report.line().len()), (Some(3), 3));
    }
}

#[test]
fn it_blocks_a_five_that_was_passed_up_earlier() {
    let moves = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10";
    assert_eq!(think(&game(Rules::freestyle(), moves), Limits::nodes(5000)).best(), point("e7"));
}

#[test]
fn it_blocks_even_when_lost() {
    let report = think(&game(Rules::freestyle(), "h8a1i8a3j8a5k8"), Limits::depth(6));
    assert!([point("g8"), point("l8")].contains(&report.best()));
    assert_eq!(report.score().loss_in(), Some(2));
}

#[test]
fn it_plays_elsewhere_when_the_only_block_is_a_foul() {
    let game = game(Rules::renju(), "h8g6f6g5f7g4h7g3g2a1");
    let report = think(&game, Limits::nodes(5000));
    assert!(game.is_legal(report.best()));
    assert_eq!(report.score().loss_in(), Some(2));
}

#[test]
fn white_wins_by_a_four_whose_block_is_a_foul() {
    let renju = think(&game(Rules::renju(), "h8g6f6g5f7g4h7a1g2a3g8"), Limits::nodes(5000));
    assert_eq!((renju.best(), renju.score().win_in()), (point("g3"), Some(3)));
}

#[test]
fn it_wins_from_a_set_up_position_with_odd_counts() {
    let white = ["h8", "i8", "j8", "k8"].map(|name| (point(name), Colour::White));
    let stones = white.into_iter().chain([(point("a1"), Colour::Black)]);
    let game = Game::from_setup(Rules::freestyle(), stones, Colour::White).unwrap();
    let report = think(&game, Limits::nodes(0));
    assert!([point("g8"), point("l8")].contains(&report.best()));
    assert_eq!(report.score().win_in(), Some(1));
}

#[test]
fn it_opens_in_the_centre() {
    assert_eq!(think(&Game::new(Rules::renju()), Limits::nodes(500)).best(), point("h8"));
}

#[test]
fn it_finds_every_win_by_fours_and_its_line_ends_in_a_win() {
    let rows = include_str!("../../../../data/tactics.tsv").lines().skip(1);
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
    let mut checked = 0;
    for row in rows.iter().filter(|row| row[3] == "vcf") {
        let mut game = game(Rules::new(row[0].parse().unwrap(), 15).unwrap(), row[2]);
        let mut search = engine().start(&game, Limits::nodes(200_000)).unwrap();
        while !search.step(Default::default()) && search.report().score().win_in().is_none() {}
        let (report, attacker) = (search.report(), game.to_move());
        assert!(report.score().win_in().is_some(), "{row:?}");
        report.line().iter().for_each(|&point| game.play(point).unwrap());
        // A line may stop short of the five. The rest must fit in the plies that were claimed.
        let claimed = report.score().win_in().unwrap() as usize;
        for _ in report.line().len()..claimed {
            if game.outcome().is_none() {
                game.play(think(&game, Limits::nodes(20_000)).best()).unwrap();
            }
        }
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(attacker), "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 65);
}

#[test]
fn whole_games_are_legal_and_a_claimed_win_is_delivered_on_every_rule_and_size() {
    const MOST_MOVES_WITHOUT_A_CLAIM: usize = 120;
    let mut claims = 0;
    for (rule, size) in
        Rule::ALL.iter().copied().flat_map(|rule| [5, 6, 9, 16, 26].map(|n| (rule, n)))
    {
        let (mut game, mut engine) = (Game::new(Rules::new(rule, size).unwrap()), engine());
        let mut claim = None;
        while game.outcome().is_none()
            && (claim.is_some() || game.moves().len() < MOST_MOVES_WITHOUT_A_CLAIM)
        {
            let report = engine.think(&game, Limits::nodes(300)).unwrap();
            assert!(game.is_legal(report.best()) || game.legal_points().count() == 0);
            claim = claim.or(report.score().win_in().map(|_| game.to_move()));
            game.play(report.best()).unwrap();
        }
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), claim, "{rule} {size}");
        claims += usize::from(claim.is_some());
    }
    assert!(claims >= 5, "only {claims} games were won");
}

#[test]
fn it_keeps_to_the_zone_of_an_opening_rule() {
    let mut game =
        Game::with_opening(Rules::standard(), gomoku_core::OpeningRule::LongPro).unwrap();
    for _ in 0..4 {
        let best = think(&game, Limits::nodes(500)).best();
        assert_eq!(game.play(best), Ok(()));
    }
}
