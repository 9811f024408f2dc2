//! The solver, against the reference positions and a search by the plain rules.

use gomoku_core::{
    Colour, Game, Move, OpeningRule, Point, Proof, Rule, Rules, SolveError, Solver, Verdict, WinBy,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{game, middle_game, point};

pub struct Row {
    pub game: Game,
    pub kind: &'static str,
    pub plies: u32,
    pub vcf_plies: u32,
}

pub fn rows() -> impl Iterator<Item = Row> {
    include_str!("../../../../data/tactics.tsv").lines().skip(1).map(|row| {
        let columns: Vec<_> = row.split('\t').collect();
        let rules = Rules::new(columns[0].parse().unwrap(), columns[1].parse().unwrap()).unwrap();
        let [plies, vcf_plies] = [4, 7].map(|column| columns[column].parse().unwrap());
        Row { game: game(rules, columns[2]), kind: columns[3], plies, vcf_plies }
    })
}

pub fn setup(rules: Rules, black: &str, white: &str, to_move: Colour) -> Game {
    let stones = [(black, Colour::Black), (white, Colour::White)]
        .into_iter()
        .flat_map(|(names, colour)| names.split_whitespace().map(move |at| (point(at), colour)));
    Game::from_setup(rules, stones, to_move).unwrap()
}

fn winner(game: &Game) -> Option<Colour> {
    game.outcome()?.winner()
}

fn solve_within(game: &Game, by: WinBy, nodes: u64) -> Verdict {
    checked(game, Solver::new(game, by).unwrap().with_nodes(nodes).run())
}

/// A proof must pass the checker, and its main line must win.
fn checked(game: &Game, verdict: Verdict) -> Verdict {
    if let Some(proof) = verdict.proof() {
        assert_eq!(proof.check(game), Ok(()));
        let mut end = game.clone();
        proof.main_line(game).into_iter().for_each(|mv| end.act(mv).unwrap());
        assert_eq!(winner(&end), Some(game.to_move()), "{:?}", game.board());
    }
    verdict
}

/// The first verdict, with no shortening.
pub fn solve(game: &Game, by: WinBy) -> Verdict {
    let mut solver = Solver::new(game, by).unwrap();
    while solver.step().is_none() && solver.nodes() < 5_000_000 {}
    let verdict = checked(game, solver.run_until(|| true));
    assert!(!matches!(verdict, Verdict::Unknown), "{:?}", game.board());
    verdict
}

fn plies(game: &Game, by: WinBy) -> Option<u32> {
    solve(game, by).proof().map(|proof| proof.plies())
}

#[test]
fn every_win_by_fours_is_the_shortest_and_no_other_row_has_one() {
    for row in rows() {
        let expected = (row.vcf_plies > 0).then_some(row.vcf_plies);
        assert_eq!(plies(&row.game, WinBy::Fours), expected, "{:?}", row.game.board());
        if row.kind == "vcf" {
            let line = solve(&row.game, WinBy::Threats).proof().unwrap().main_line(&row.game);
            assert_eq!(line.len() as u32, row.vcf_plies);
        }
    }
}

#[test]
fn the_short_wins_by_threats_are_proved() {
    let short: Vec<_> = rows().filter(|row| row.kind == "vct" && row.plies <= 11).collect();
    assert!(short.len() > 20);
    for row in short {
        assert!(plies(&row.game, WinBy::Threats).is_some(), "{:?}", row.game.board());
    }
}

#[test]
fn a_budget_goes_on_finding_the_shortest_win() {
    let (mut first_lengths, mut shortest_lengths) = (0, 0);
    // The engine sees each shortest win, which was checked against every legal reply.
    for (rules, moves, shortest) in [
        (Rules::standard(), "j9e5f9j11h8j6e8g8h9k8", 5),
        (Rules::freestyle(), "k6j11k8g9i8f9k7k9j8l8i9l6", 7),
        (Rules::renju(), "e5f10g5k10j8l9h6i7h5i5h4h7", 9),
        (Rules::freestyle(), "e8g7i11j7f7i10f11g6f8f9g8h8", 11),
    ] {
        let game = game(rules, moves);
        first_lengths += plies(&game, WinBy::Threats).unwrap();
        shortest_lengths += shortest;
        let mut solver = Solver::new(&game, WinBy::Threats).unwrap().with_nodes(1_000_000);
        assert_eq!(checked(&game, solver.run()).proof().unwrap().plies(), shortest, "{moves}");
        assert!(solver.is_shortest(), "{moves}");
    }
    assert!(first_lengths > shortest_lengths, "there was nothing to shorten");
}

#[test]
fn a_win_is_not_lost_when_the_shortening_is_cut_short() {
    let has_a_shorter_win = |row: &Row| plies(&row.game, WinBy::Threats) > Some(row.plies);
    let mut short = rows().filter(|row| row.kind == "vct" && row.plies == 11);
    let Row { game, .. } = short.find(has_a_shorter_win).unwrap();
    let start = || Solver::new(&game, WinBy::Threats).unwrap();
    let mut first = start();
    let plies = first.run().proof().unwrap().plies();
    assert!(!first.is_shortest());

    let mut spent = start().with_nodes(first.nodes() + 1);
    assert_eq!((spent.run().proof().unwrap().plies(), spent.is_shortest()), (plies, false));

    let mut stopped = start().with_nodes(1_000_000);
    while stopped.proof().is_none() {
        stopped.step();
    }
    assert_eq!(stopped.run_until(|| true).proof().unwrap().plies(), plies);
    assert!(stopped.run().proof().unwrap().plies() < plies);
}

#[test]
fn a_win_that_needs_a_quiet_move_is_proved_against_every_reply() {
    let game = game(Rules::freestyle(), "g10f5j6h7i8h9h8i7j8k8");
    let verdict = solve(&game, WinBy::AnyMoves);
    let proof = verdict.proof().unwrap();
    assert_eq!(proof.defences().len(), 15 * 15 - 11);
    assert_eq!(proof.to_record(&game).first_violation(), None);

    let (otherwise, stubborn) = (proof.otherwise().unwrap(), proof.defences()[0].0);
    let with =
        |defences: &[_]| Proof::new(proof.point(), defences.to_vec(), Some(otherwise.clone()));
    assert!(with(&proof.defences()[1..]).check(&game).is_err(), "a reply is left out");
    let careless = [&[(stubborn, otherwise.clone())], &proof.defences()[1..]].concat();
    assert!(with(&careless).check(&game).is_err(), "a reply is answered as if it were a pass");
}

#[test]
fn quiet_moves_claim_nothing_in_a_lost_position() {
    let lost = setup(Rules::standard(), "a1 a3", "g8 h8 i8 g10 h10 i10", Colour::Black);
    assert!(matches!(Solver::new(&lost, WinBy::AnyMoves).unwrap().run(), Verdict::Unknown));
}

#[test]
fn white_wins_by_forcing_black_onto_a_foul() {
    let trap = |rules| setup(rules, "d8 i7 i9 h7 j9", "e8 f8 g8", Colour::White);
    let verdict = solve(&trap(Rules::renju()), WinBy::Fours);
    let line = verdict.proof().unwrap().main_line(&trap(Rules::renju()));
    assert!(matches!(line[..], [_, Move::Place(_), _]));
    assert_eq!([line[0], line[2]], ["h8", "i8"].map(|at| Move::Place(point(at))));
    assert_eq!(plies(&trap(Rules::standard()), WinBy::Fours), None);
}

#[test]
fn a_block_that_makes_a_four_stops_a_four_three() {
    let four_three = |white| setup(Rules::standard(), "e8 f8 g8 h9 h10", white, Colour::Black);
    assert_eq!(plies(&four_three("d8"), WinBy::Fours), Some(5));
    assert_eq!(plies(&four_three("d8 i7 i6 i5"), WinBy::Fours), None);
}

#[test]
fn no_win_and_out_of_budget_are_different_answers() {
    assert_eq!(plies(&game(Rules::renju(), "h8 i9"), WinBy::Threats), None);
    let hard = rows().filter(|row| row.kind == "vct").max_by_key(|row| row.plies).unwrap();
    let mut solver = Solver::new(&hard.game, WinBy::Threats).unwrap().with_nodes(1000);
    assert!(matches!(solver.run(), Verdict::Unknown));
    assert!((1000..2500).contains(&solver.nodes()), "{solver:?}");
    assert!(matches!(solver.step(), Some(Verdict::Unknown)));
}

#[test]
fn a_stopped_solver_carries_on_to_the_same_proof() {
    let row = rows().find(|row| row.kind == "vct" && row.plies == 17).unwrap();
    let start = || Solver::new(&row.game, WinBy::Threats).unwrap();
    let (mut whole, mut stopped) = (start(), start());
    assert!(matches!(stopped.run_until(|| true), Verdict::Unknown));
    let line = |verdict: Verdict| verdict.proof().unwrap().main_line(&row.game);
    assert_eq!(line(stopped.run()), line(whole.run()));
    assert_eq!(stopped.nodes(), whole.nodes());
}

#[test]
fn a_finished_game_and_an_unfinished_opening_are_refused() {
    let mut over = middle_game();
    over.resign(Colour::Black).unwrap();
    assert_eq!(Solver::new(&over, WinBy::Fours).err(), Some(SolveError::GameOver));
    let opening = Game::with_opening(Rules::standard(), OpeningRule::Swap2).unwrap();
    assert_eq!(Solver::new(&opening, WinBy::Fours).err(), Some(SolveError::Opening));
}

/// The definitions of the two kinds of win, on nothing but [`Game`].
mod plain {
    use super::*;

    fn after<T>(game: &mut Game, mv: impl Into<Move>, look: impl FnOnce(&mut Game) -> T) -> T {
        game.act(mv.into()).unwrap();
        let seen = look(game);
        game.undo();
        seen
    }

    fn any_move(game: &mut Game, mut holds: impl FnMut(&mut Game) -> bool) -> bool {
        let points: Vec<_> = game.legal_points().collect();
        points.into_iter().any(|point| after(game, point, &mut holds))
    }

    /// Whether some move wins, or leaves a `threat` after a pass and the `rest` after any reply.
    fn wins(
        game: &mut Game,
        threat: fn(&mut Game) -> bool,
        rest: impl Fn(&mut Game) -> bool,
    ) -> bool {
        game.outcome().is_none()
            && any_move(game, |game| match game.outcome() {
                Some(outcome) => outcome.winner().is_some(),
                None => after(game, Move::Pass, threat) && !any_move(game, |game| !rest(game)),
            })
    }

    fn has_five(game: &mut Game) -> bool {
        any_move(game, |game| winner(game).is_some())
    }

    pub fn by_fours(game: &mut Game, plies: u32) -> bool {
        game.outcome().is_none()
            && (has_five(game) || plies > 1 && wins(game, has_five, |g| by_fours(g, plies - 2)))
    }

    /// An open three or a four, and then an open four.
    pub fn in_five_plies(game: &mut Game) -> bool {
        by_fours(game, 5) || wins(game, |game| by_fours(game, 3), |game| by_fours(game, 3))
    }

    /// One threat, with short wins by fours on either side of it: more takes too long this way.
    pub fn by_one_threat(game: &mut Game) -> bool {
        wins(game, |game| by_fours(game, 5), |game| by_fours(game, 5))
    }
}

/// A set-up position of any rule, with stones on so many in a hundred of the points of a 9×9 corner.
fn scattered(
    sizes: std::ops::RangeInclusive<u8>,
    density: std::ops::Range<u8>,
) -> impl Strategy<Value = Game> {
    let rule = prop::sample::select([Rule::ALL, &[Rule::Renju; 2]].concat());
    let points = prop::collection::vec((0..100_u8, 0..100_u8), 81);
    (rule, sizes, density, 30..70_u8, points, any::<bool>()).prop_map(
        |(rule, size, density, black_share, points, black_moves)| {
            let rules = Rules::new(rule, size).unwrap();
            let colour = |black| if black { Colour::Black } else { Colour::White };
            let mut game = Game::from_setup(rules, [], colour(black_moves)).unwrap();
            for (index, (_, shade)) in (0..).zip(points).filter(|(_, p)| p.0 < density) {
                let new = (Point::new(index % 9, index / 9).unwrap(), colour(shade < black_share));
                let Ok(next) =
                    Game::from_setup(rules, game.board().stones().chain([new]), game.to_move())
                else {
                    continue;
                };
                // Leave out the stones that end the game, or leave a win in one or two moves.
                let is_quiet = |colour| {
                    let game = Game::from_setup(rules, next.board().stones(), colour).unwrap();
                    let mut solver = Solver::new(&game, WinBy::Fours).map(|s| s.with_nodes(1));
                    solver.as_mut().is_ok_and(|s| s.run().proof().is_none_or(|p| p.plies() > 3))
                };
                if is_quiet(Colour::Black) && is_quiet(Colour::White) {
                    game = next;
                }
            }
            game
        },
    )
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(200))]

    /// In a debug build the solver also panics on any proof of its own that fails the check.
    #[test]
    fn every_win_on_any_board_passes_the_checker(game in scattered(5..=26, 15..60)) {
        solve_within(&game, WinBy::Threats, 10_000);
    }

    #[test]
    fn every_win_with_quiet_moves_passes_the_checker(game in scattered(7..=9, 15..40)) {
        solve_within(&game, WinBy::AnyMoves, 30_000);
    }

    #[cfg(feature = "unstable")]
    #[test]
    fn the_checker_misses_no_reply_by_trying_only_those_in_a_zone(
        mut game in scattered(9..=11, 25..55),
    ) {
        let before = game.clone();
        for attack in before.legal_points().step_by(7) {
            game.play(attack).unwrap();
            if game.pass().is_ok() {
                let threat = Solver::new(&game, WinBy::Fours).ok().map(|mut solver| solver.run());
                game.undo();
                if let Some(Verdict::Win(threat)) = threat {
                    prop_assert_eq!(threat.zone_misses(&game), []);
                }
            }
            game.undo();
        }
    }

    #[test]
    fn wins_by_fours_agree_with_the_plain_rules(mut game in scattered(6..=8, 40..80)) {
        match plies(&game, WinBy::Fours) {
            Some(plies) => prop_assert!(plies == 1 || !plain::by_fours(&mut game, plies - 2)),
            None => prop_assert!(!plain::by_fours(&mut game, 11)),
        }
    }

    #[test]
    fn no_win_by_threats_agrees_with_the_plain_rules(mut game in scattered(6..=7, 45..80)) {
        let verdict = solve_within(&game, WinBy::Threats, 100_000);
        prop_assert!(verdict.proof().is_some() || !plain::by_one_threat(&mut game));
    }

    #[test]
    fn no_shorter_win_agrees_with_the_plain_rules(mut game in scattered(7..=8, 30..60)) {
        let mut solver = Solver::new(&game, WinBy::Threats).unwrap().with_nodes(200_000);
        let plies = checked(&game, solver.run()).proof().map(|proof| proof.plies());
        if solver.is_shortest() && plies > Some(5) {
            prop_assert!(!plain::in_five_plies(&mut game));
            prop_assert!(plies == Some(7) || !plain::by_one_threat(&mut game));
        }
    }
}
