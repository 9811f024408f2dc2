use gomoku_core::Colour::{Black, White};
use gomoku_core::Foul::{DoubleFour, DoubleThree, Overline};
use gomoku_core::{Flaw, Foul, Game, Point, Rule, Rules};
use proptest::prelude::*;

use crate::support::{diagram, point, points, position, seeded};

/// Black's stones, White's, and the verdict on h8.
const POSITIONS: [(&str, &str, Option<Foul>); 21] = [
    ("g8 i8 h7 h9", "", Some(DoubleThree)),
    ("e8 f8 h10 h11", "", Some(DoubleThree)),
    ("g8 i8 h7 h9", "f8", None),
    ("g8 i8 h7 h9", "e8 k8", None),
    ("g8 i8 l8 h7 h9", "e8", None),
    ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(DoubleFour)),
    ("e8 g8 i8 k8", "", Some(DoubleFour)),
    ("d8 e8 g8 j8 k8", "", Some(DoubleFour)),
    ("d8 e8 f8 j8 k8 l8", "", Some(DoubleFour)),
    ("e8 f8 g8 h7 h9", "", None),
    ("e8 f8 g8 h7 h9 g7 i9", "d8", Some(DoubleThree)),
    ("e8 f8 g8 i8 j8", "", Some(Overline)),
    ("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", None),
    ("e8 f8 g8 j8 h5 h6 h7", "d8", None),
    ("e8 f8 h10 h11 g4 g5 g6", "g3", None),
    ("e8 f8 h10 h11 g5 g6 e10 d11", "", None),
    ("e8 f8 h10 h11 g5 g6 i10 j11", "", Some(DoubleThree)),
    ("e8 f8 h10 h11 g5 g6 i10 j11", "g8", None),
    ("e8 f8 h10 h11 g4 g5 g6 g7", "g3", None),
    ("f8 i8 h7 h9 g4 g5 g6 g7", "", None),
    ("e8 f8 g8 h5 h6 h7 g7 f6 e5 d4", "", None),
];

#[test]
fn the_textbook_positions_get_their_verdicts() {
    for (black, white, verdict) in POSITIONS {
        let game = position(Rule::Renju, black, white);
        assert_eq!(game.foul_at(point("h8")), verdict, "{black} / {white}");
        assert_eq!(game.explain(point("h8"), Black).unwrap().foul(), verdict, "{black} / {white}");
        assert_eq!(game.is_legal(point("h8")), verdict.is_none());
    }
}

#[test]
fn only_black_has_fouls_and_only_in_renju() {
    for (black, white, _) in POSITIONS {
        let reversed = position(Rule::Renju, white, black);
        assert_eq!(reversed.explain(point("h8"), White).unwrap().foul(), None);
        for rule in Rule::ALL.iter().copied().filter(|&rule| rule != Rule::Renju) {
            let game = position(rule, black, white);
            assert_eq!(
                (game.fouls(), game.explain(point("h8"), Black).unwrap().foul()),
                (vec![], None)
            );
        }
        let mut game = position(Rule::Renju, black, white);
        game.pass().unwrap();
        assert!(game.is_legal(point("h8")));
    }
}

#[test]
fn a_foul_is_committed_only_on_blacks_turn_and_explained_on_either() {
    let mut game = position(Rule::Renju, "g8 i8 h7 h9", "");
    let explained = |game: &Game, name| game.explain_foul(point(name)).and_then(|why| why.foul());
    assert_eq!(game.foul_if_played(point("h8")), Some(DoubleThree));
    for name in ["a1", "g8", "z26"] {
        assert_eq!(game.foul_if_played(point(name)), None);
        assert_eq!(game.explain_foul(point(name)), None);
    }
    game.pass().unwrap();
    assert_eq!(game.foul_if_played(point("h8")), None);
    assert_eq!(explained(&game, "h8"), Some(DoubleThree));

    game.undo();
    game.resign(White).unwrap();
    assert_eq!(game.foul_if_played(point("h8")), None);

    game.undo();
    game.play(point("h8")).unwrap();
    assert_eq!(explained(&game, "h8"), Some(DoubleThree));
    assert_eq!(game.explain_foul(point("g8")), None);
}

#[test]
fn the_edge_closes_a_three() {
    let (game, point) = diagram(
        Rule::Renju,
        ". X .
         X * X
         . X .
         . . .
         . . .",
    );
    assert_eq!(game.foul_at(point), None);
}

#[test]
fn a_three_is_real_if_its_completion_only_looks_like_a_foul() {
    let (game, point) = diagram(
        Rule::Renju,
        ". . . . . X . X
         . . . . . X X .
         . . . . . . . .
         . . X X . * . .
         . . . . . . . .
         . . . . X . . .
         . . . . X . . .
         . . . . . . . .
         . . . . . . . .",
    );
    assert_eq!(
        game.explain(point, Black).unwrap().to_string(),
        "f6 is forbidden: double three\n  broken three c6 d6 f6\n  broken three f6 f8 f9"
    );
}

#[test]
fn an_apparent_double_three_says_why_it_is_legal() {
    for (black, white, stones, flaws) in [
        ("g8 i8 h7 h9", "e8 k8", "g8 h8 i8", &[("f8", Flaw::Blocked), ("j8", Flaw::Blocked)][..]),
        (
            "g8 i8 l8 h7 h9",
            "e8",
            "g8 h8 i8",
            &[("f8", Flaw::Blocked), ("j8", Flaw::LeadsToOverline)],
        ),
        ("e8 f8 h10 h11 g4 g5 g6", "g3", "e8 f8 h8", &[("g8", Flaw::Forbidden(DoubleFour))]),
        ("e8 f8 h10 h11 g5 g6 e10 d11", "", "e8 f8 h8", &[("g8", Flaw::Forbidden(DoubleThree))]),
        ("e8 f8 h10 h11 g4 g5 g6 g7", "g3", "e8 f8 h8", &[("g8", Flaw::MakesFive)]),
    ] {
        let why = position(Rule::Renju, black, white).explain(point("h8"), Black).unwrap();
        let [three] = why.false_threes() else { panic!("{why}") };
        let flaws: Vec<_> = flaws.iter().map(|&(at, flaw)| (point(at), flaw)).collect();
        assert_eq!((three.stones(), three.flaws()), (&points(stones)[..], &flaws[..]));
        assert_eq!((why.shapes().len(), why.foul_shapes().count()), (1, 0));
    }
}

#[test]
fn a_foul_names_only_the_shapes_that_make_it() {
    let why =
        position(Rule::Renju, "e8 f8 g8 h7 h9 g7 i9", "d8").explain(point("h8"), Black).unwrap();
    let guilty: Vec<String> = why.foul_shapes().map(ToString::to_string).collect();
    assert_eq!(guilty, ["open three h7 h8 h9", "open three g7 h8 i9"]);
    assert_eq!(why.shapes()[0].to_string(), "four e8 f8 g8 h8");
}

/// Every foul of every point by the plain definition, checking the fast finder on the way.
fn all_fouls(game: &Game) -> Vec<(Point, Vec<Foul>)> {
    let mut fouls = Vec::new();
    for point in game.board().points().filter(|&point| game.board().is_vacant(point)) {
        let why = game.explain(point, Black).unwrap();
        assert_eq!(game.foul_at(point), why.foul(), "{why}{:?}", game.board());
        fouls.extend(why.foul().map(|_| (point, why.fouls().to_vec())));
    }
    let first_names: Vec<_> = fouls.iter().map(|(point, names)| (*point, names[0])).collect();
    assert_eq!(game.fouls(), first_names, "{:?}", game.board());
    fouls
}

/// Checks a table of positions and their forbidden points, and returns how many it has.
fn check_table(table: &str) -> usize {
    for row in table.lines().skip(1) {
        let columns: Vec<&str> = row.split('\t').collect();
        let mut expected: Vec<(Point, Vec<Foul>)> = (columns[2].split_whitespace())
            .map(|entry| {
                let (at, kinds) = entry.split_once(':').unwrap();
                let names = [("6", Overline), ("44", DoubleFour), ("33", DoubleThree)];
                (
                    point(at),
                    names.iter().filter(|name| kinds.contains(name.0)).map(|name| name.1).collect(),
                )
            })
            .collect();
        expected.sort();
        assert_eq!(all_fouls(&position(Rule::Renju, columns[0], columns[1])), expected, "{row}");
    }
    table.lines().count() - 1
}

#[test]
fn a_sample_of_the_reference_positions_has_exactly_its_fouls() {
    assert!(check_table(include_str!("forbidden-sample.tsv")) > 100);
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
#[expect(clippy::disallowed_methods)]
fn every_reference_position_has_exactly_its_fouls() {
    let folder =
        std::env::var("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    let table = std::fs::read_to_string(format!("{folder}/gomoku/forbidden.tsv")).unwrap();
    assert!(check_table(&table) >= 5000);
}

#[test]
fn the_fast_finder_agrees_on_every_line_of_nine() {
    // Crossed with a three, so that a three on the line shows as a foul too.
    for code in 0..3u32.pow(8) {
        let line = points("d8 e8 f8 g8 i8 j8 k8 l8").into_iter().zip(0..);
        let line = line.filter_map(|(at, place)| {
            [None, Some((at, Black)), Some((at, White))][(code / 3u32.pow(place) % 3) as usize]
        });
        let stones: Vec<_> = line.chain([(point("h7"), Black), (point("h9"), Black)]).collect();
        for beyond in ["", "c8", "m8", "c8 m8"] {
            let beyond = points(beyond).into_iter().map(|at| (at, Black));
            let game =
                Game::from_setup(Rules::renju(), stones.iter().copied().chain(beyond), Black)
                    .unwrap();
            let plain = game.explain(point("h8"), Black).unwrap().foul();
            let listed =
                game.fouls().into_iter().find(|foul| foul.0 == point("h8")).map(|foul| foul.1);
            assert_eq!((game.foul_at(point("h8")), listed), (plain, plain), "{:?}", game.board());
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_fast_finder_agrees_on_every_size(
        cells in prop::collection::vec(0..100u8, 26 * 26),
        black in 12..45u8,
        white in 0..15u8,
    ) {
        let mut found = 0;
        for size in Rules::MIN_SIZE..=Rules::MAX_SIZE {
            let rules = Rules::new(Rule::Renju, size).unwrap();
            let stones = Game::new(rules).board().points().zip(&cells).filter_map(|(point, &cell)| {
                (cell < black + white).then_some((point, if cell < black { Black } else { White }))
            });
            found += Game::from_setup(rules, stones, Black).map_or(0, |game| all_fouls(&game).len());
        }
        prop_assert!(found > 0);
    }
}
