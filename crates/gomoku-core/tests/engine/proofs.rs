//! The checker, against sound proofs and damaged ones.

use gomoku_core::{Colour, Game, Move, NodeId, Proof, ProofError, Rules, WinBy, parse_moves};

use crate::solver::{rows, setup, solve};
use crate::{game, point};

fn five(at: &str) -> Proof {
    Proof::new(point(at), [], None)
}

fn open_four(at: &str, left: &str, right: &str) -> Proof {
    Proof::new(point(at), [(point(left), five(right))], Some(five(left)))
}

fn line(moves: &str) -> Vec<Move> {
    parse_moves(moves).unwrap()
}

/// h8 makes two threes. The continuation is the row's, and the column answers its defences.
fn double_three(listed: &[&str]) -> Proof {
    let defences = listed.iter().map(|at| (point(at), open_four("h10", "h6", "h11")));
    Proof::new(point("h8"), defences, Some(open_four("j8", "f8", "k8")))
}

#[test]
fn every_defence_to_the_continuation_must_be_listed() {
    let game = setup(Rules::standard(), "g8 i8 h7 h9", "", Colour::Black);
    let needed = ["f8", "j8", "k8"];
    assert_eq!(double_three(&needed).check(&game), Ok(()));
    for left_out in needed {
        let listed: Vec<_> = needed.into_iter().filter(|&at| at != left_out).collect();
        assert!(double_three(&listed).check(&game).is_err(), "without {left_out}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let proof = double_three(&["f8", "j8", "k8"]);
    let check = |rules, white| proof.check(&setup(rules, "g8 i8 h7 h9", white, Colour::Black));
    let standard = Rules::standard();
    assert_eq!(check(Rules::renju(), ""), Err(ProofError::Illegal(line("h8"))));
    assert_eq!(check(standard, "h8"), Err(ProofError::Illegal(line("h8"))));
    assert_eq!(check(standard, "a1 a2 a4 a5"), Err(ProofError::DefenderWins(line("h8"))));
    assert_eq!(check(standard, "a1 a2 a3"), Err(ProofError::DefenderWins(line("h8 a5 j8"))));
    assert_eq!(check(standard, "a1 a2 a3 a4 a5"), Err(ProofError::NotInPlay));

    let game = setup(standard, "g8 i8 h7 h9", "", Colour::Black);
    assert_eq!(five("h8").check(&game), Err(ProofError::Unfinished(line("h8"))));
    assert_eq!(five("z26").check(&game), Err(ProofError::Illegal(line("z26"))));
    let slow = Proof::new(point("a1"), [], Some(proof));
    assert!(matches!(slow.check(&game), Err(ProofError::NoFour(_))));
}

#[test]
fn the_rule_decides_what_a_four_is_worth() {
    let four = Proof::new(point("h8"), [], Some(five("i8")));
    // i8 would be Black's double three.
    let trap = |rules| setup(rules, "d8 i7 i9 h7 j9", "e8 f8 g8", Colour::White);
    assert_eq!(four.check(&trap(Rules::renju())), Ok(()));
    assert!(four.check(&trap(Rules::standard())).is_err());

    // In caro, a stone on e8 also voids the five on j8, which k8 closes at its other end.
    let proof = open_four("h8", "e8", "j8");
    let row = |rules| setup(rules, "f8 g8 i8", "d8 k8", Colour::Black);
    assert_eq!(proof.check(&row(Rules::standard())), Ok(()));
    assert!(proof.check(&row(Rules::caro())).is_err());

    let six = |rules| setup(rules, "e8 f8 g8 i8 j8", "", Colour::Black);
    assert_eq!(five("h8").check(&six(Rules::freestyle())), Ok(()));
    assert!(five("h8").check(&six(Rules::standard())).is_err());
}

/// Copies of `proof` with one fault each, at every node of its main line.
fn damaged(proof: &Proof) -> Vec<Proof> {
    let (at, defences, otherwise) = (proof.point(), proof.defences(), proof.otherwise().cloned());
    let mut copies = vec![Proof::new(point("z26"), defences.to_vec(), otherwise.clone())];
    if otherwise.is_some() {
        copies.push(Proof::new(at, defences.to_vec(), None));
    }
    for index in 0..defences.len() {
        let mut fewer = defences.to_vec();
        fewer.remove(index);
        copies.push(Proof::new(at, fewer, otherwise.clone()));
    }
    if let [(first, rest), others @ ..] = defences {
        copies.extend(
            damaged(rest).into_iter().map(|rest| {
                Proof::new(at, [&[(*first, rest)], others].concat(), otherwise.clone())
            }),
        );
    }
    copies
}

/// Short wins by threats, with their proofs.
fn proved() -> impl Iterator<Item = (Game, Proof)> {
    let short = rows().filter(|row| row.kind == "vct" && row.plies <= 9).step_by(3);
    short.map(|row| {
        let proof = solve(&row.game, WinBy::Threats).proof().unwrap().clone();
        (row.game, proof)
    })
}

#[test]
fn the_solvers_proofs_list_nothing_needless_and_bear_no_damage() {
    let mut tried = 0;
    for (game, proof) in proved() {
        for copy in damaged(&proof) {
            assert!(copy.check(&game).is_err(), "{:?}", game.board());
            tried += 1;
        }
    }
    assert!(tried > 100, "{tried}");
}

#[test]
fn every_line_of_an_exported_proof_ends_in_the_attackers_five() {
    for (game, proof) in proved() {
        let record = proof.to_record(&game);
        assert_eq!(record.first_violation(), None);
        for leaf in record.nodes().filter(|&node| record.children(node).next().is_none()) {
            let outcome = record.game_at(leaf).unwrap().outcome();
            assert_eq!(outcome.and_then(|outcome| outcome.winner()), Some(game.to_move()));
        }
        let start = record.main_line().nth(game.moves().len()).unwrap();
        let first = record.children(start).next().unwrap();
        assert_eq!(record.children(first).count() > 1, proof.otherwise().unwrap().plies() > 1);
        let end = record.game_at(record.end_of_line(NodeId::ROOT)).unwrap();
        assert_eq!(end.moves()[game.moves().len()], Move::Place(proof.point()));
    }
}

#[test]
fn a_very_deep_claim_is_refused_and_dropped_without_overflow() {
    let deep = (0..200_000).fold(five("a1"), |rest, _| Proof::new(point("a2"), [], Some(rest)));
    assert!(deep.check(&game(Rules::freestyle(), "h8")).is_err());
}
