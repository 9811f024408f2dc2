use std::collections::BTreeMap;

use gomoku_core::OpeningRule::{LongPro, Pro, Rif, Soosyrv8, Swap, Swap2, Taraguchi10, Yamaguchi};
use gomoku_core::{
    Action, Choice, Colour, Game, NamedOpening, OpeningError, OpeningRule, OpeningStep, PlayError,
    Player, Record, Rule, Rules, SetupError, Zone,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{actions, played, point, points, seeded};

fn after(rule: OpeningRule, text: &str) -> Game {
    let mut game = Game::with_opening(Rules::renju(), rule).unwrap();
    actions(text).into_iter().for_each(|action| game.act(action).unwrap());
    game
}

const TEN: &str =
    "offer:a1 offer:a2 offer:a3 offer:a4 offer:a5 offer:a6 offer:a7 offer:a8 offer:a9 offer:a10";

#[test]
fn each_step_falls_to_the_right_player() {
    // Who acts at each step and at the first ordinary move, then who ends up with Black.
    for (rule, text, actors, black) in [
        (Pro, "h8 a1 k8", "ABAB", 'A'),
        (LongPro, "h8 h9 l8", "ABAB", 'A'),
        (Swap, "a1 b5 o15 keep", "AAABB", 'A'),
        (Swap, "a1 b5 o15 swap", "AAABA", 'B'),
        (Swap2, "a1 b5 o15 keep", "AAABB", 'A'),
        (Swap2, "a1 b5 o15 swap", "AAABA", 'B'),
        (Swap2, "a1 b5 o15 place-two c3 d9 keep", "AAABBBAB", 'A'),
        (Swap2, "a1 b5 o15 place-two c3 d9 swap", "AAABBBAA", 'B'),
        (Rif, "h8 h9 j10 keep a1 offer:g7 offer:g8 g8", "AAABBAABB", 'A'),
        (Rif, "h8 h9 j10 swap a1 offer:g7 offer:g8 g7", "AAABABBAA", 'B'),
        (Yamaguchi, "h8 i9 f6 declare:3 swap a1 offer:g7 offer:g8 offer:o1 o1", "AAAABABBBAA", 'B'),
        (Soosyrv8, "h8 i9 f6 keep a1 declare:1 swap offer:g7 g7", "AAABBBABAA", 'B'),
        (Soosyrv8, "h8 i9 f6 swap a1 declare:2 swap offer:g7 offer:g8 g7", "AAABAABAABB", 'A'),
        (Taraguchi10, "h8 keep h9 keep j10 keep e5 keep l12 keep", "ABBAABBAABB", 'A'),
        (Taraguchi10, "h8 swap h9 swap j10 swap e5 swap l12 swap", "ABABABABABA", 'B'),
        (
            Taraguchi10,
            &format!("h8 swap h9 keep j10 keep e5 offer-ten {TEN} a7"),
            "ABABBAABBBBBBBBBBBAA",
            'B',
        ),
    ] {
        let letter = |player| if player == Player::First { 'A' } else { 'B' };
        let mut game = after(rule, "");
        let mut seen = String::from(letter(game.player()));
        for action in actions(text) {
            assert!(
                game.opening_step().is_some() && game.legal_actions().contains(&action),
                "{rule}: {action}"
            );
            game.act(action).unwrap();
            seen.push(letter(game.player()));
        }
        assert_eq!(
            (seen.as_str(), letter(game.player_of(Colour::Black))),
            (actors, black),
            "{rule}: {text}"
        );
        assert_eq!(
            (game.opening_step(), game.to_move(), game.offers()),
            (None, Colour::White, &[][..])
        );
        assert_eq!(game.colour_of(game.player()), Colour::White);
    }
}

#[test]
fn each_step_allows_just_its_zone_or_range() {
    for (rule, text, step, options) in [
        (Pro, "", OpeningStep::Place(Zone::Inside(1)), 1),
        (Pro, "h8", OpeningStep::Place(Zone::Anywhere), 224),
        (Pro, "h8 h9", OpeningStep::Place(Zone::Outside(5)), 200),
        (LongPro, "h8 h9", OpeningStep::Place(Zone::Outside(7)), 176),
        (Swap, "a1 a2 a3", OpeningStep::Choose(&[Choice::Keep, Choice::Swap]), 2),
        (Rif, "h8", OpeningStep::Place(Zone::Inside(3)), 8),
        (Rif, "h8 h9", OpeningStep::Place(Zone::Inside(5)), 23),
        (Rif, "h8 h9 j10 keep a1", OpeningStep::Offer { remaining: 2 }, 221),
        (Rif, "h8 h9 j10 keep a1 offer:b2 offer:c3", OpeningStep::Pick, 2),
        (Yamaguchi, "h8 h9 j10", OpeningStep::Declare { max: 56 }, 56),
        (Soosyrv8, "h8 h9 j10 keep a1", OpeningStep::Declare { max: 8 }, 8),
        (Taraguchi10, "h8 keep h9 keep j10 keep", OpeningStep::Place(Zone::Inside(7)), 46),
        (Taraguchi10, "h8 keep h9 keep j10 keep e5 keep", OpeningStep::Place(Zone::Inside(9)), 77),
    ] {
        let game = after(rule, text);
        assert_eq!(
            (game.opening_step(), game.legal_actions().len()),
            (Some(step), options),
            "{rule}: {text}"
        );
        for wrong in actions("declare:0 declare:57 offer-ten place-two") {
            assert_eq!(game.check(wrong), Err(OpeningError::Expected(step).into()));
        }
    }
}

#[test]
fn passing_waits_for_the_end_of_the_opening() {
    for text in ["", "a1 a2 a3", "a1 a2 a3 swap"] {
        assert_eq!(after(Swap, text).pass(), Err(OpeningError::Pass.into()));
    }
    let mut game = after(Swap, "a1 a2 a3 swap a4 pass");
    assert_eq!(game.act(Choice::Swap), Err(OpeningError::NothingToDecide.into()));
}

#[test]
fn symmetric_offers_are_one_offer() {
    for (stones, first, same) in [
        ("h8 h9 h7 keep h6", "g8", "g8 i8 g7 i7"),
        ("h8 i9 i8 keep h9", "g8", "g8 j8"),
        ("h8 h9 i9 keep i8", "g7", "g7 j10"),
        ("h8 h9 i9 keep i8", "g8", "g8 h7 j9 i10"),
        ("h8 i9 j9 keep i8", "g7", "g7 k10"),
        ("h8 h9 j10 keep a1", "g8", "g8"),
    ] {
        let game = after(Rif, &format!("{stones} offer:{first}"));
        for offer in game.board().points().filter(|&point| game.board().is_vacant(point)) {
            let refusal = OpeningError::SameOffer { offer, earlier: point(first) };
            let expected = if points(same).contains(&offer) { Err(refusal.into()) } else { Ok(()) };
            assert_eq!(game.check(Action::Offer(offer)), expected, "{stones}: {offer}");
        }
        assert_eq!(game.check(Action::Offer(point("h8"))), Err(PlayError::Occupied(point("h8"))));
    }
}

#[test]
fn the_largest_declaration_can_be_met_in_the_most_symmetric_position() {
    let mut game = after(Yamaguchi, "h8 h9 i9 declare:56 keep i8");
    while game.opening_step() != Some(OpeningStep::Pick) {
        game.act(game.legal_actions()[0]).unwrap();
    }
    assert_eq!(game.offers().len(), 56);
}

#[test]
fn a_small_board_refuses_an_opening_that_does_not_fit() {
    let rules = Rules::new(Rule::Standard, 7).unwrap();
    assert_eq!(Game::with_opening(rules, LongPro), Err(SetupError::TooSmall(LongPro)));
    assert!(Game::with_opening(rules, Swap2).is_ok());
}

#[test]
fn the_184_starts_fall_into_26_named_openings() {
    let mut counts = BTreeMap::new();
    for second in after(Rif, "h8").legal_actions() {
        for third in after(Rif, &format!("h8 {second}")).legal_actions() {
            let opening = after(Rif, &format!("h8 {second} {third}")).named_opening().unwrap();
            *counts.entry(opening).or_insert(0) += 1;
        }
    }
    assert!(counts.keys().copied().eq(NamedOpening::all()));
    assert_eq!(counts.values().sum::<u32>(), 8 * 23);

    let thirds =
        "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6  j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6";
    for (opening, third) in NamedOpening::all().zip(points(thirds)) {
        let second = point(if opening.is_direct() { "h9" } else { "i9" });
        assert_eq!(opening.points(Rules::renju()), [point("h8"), second, third]);
    }
    let hogetsu = played(Rule::Renju, "h8 g7 i7 a1").named_opening().unwrap();
    let names = (hogetsu.to_string(), hogetsu.name(), hogetsu.meaning(), hogetsu.chinese_name());
    assert_eq!(names, ("I7".to_owned(), "Hogetsu", "bay moon", "浦月"));
    for other in ["h8 h9", "h8 h9 k8", "h8 h10 i8", "g8 h9 i9", "h8 pass i9"] {
        assert_eq!(played(Rule::Renju, other).named_opening(), None, "{other}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_opening_can_be_finished_undone_and_recorded(
        rule in prop::sample::select(OpeningRule::ALL),
        extra in prop_oneof![Just(0), 0..=6u8],
        picks in prop::collection::vec(any::<Index>(), 70),
    ) {
        let mut game = Game::with_opening(Rules::new(Rule::Renju, rule.min_size() + extra)?, rule)?;
        let state = |game: &Game| (game.opening_step(), game.player(), game.offers().to_vec(), game.board().clone());
        let mut states = Vec::new();
        while game.opening_step().is_some() {
            states.push(state(&game));
            game.act(*picks[states.len()].get(&game.legal_actions()))?;
        }
        states.push(state(&game));
        game.resign(Colour::White)?;

        let record = Record::from_game(&game);
        prop_assert_eq!(record.first_violation(), None);
        let end = record.game_at(record.main_line().last().unwrap())?;
        while game.undo() {
            prop_assert_eq!(Some(state(&game)), states.pop());
        }
        while game.redo() {}
        prop_assert_eq!(game, end);
    }
}
