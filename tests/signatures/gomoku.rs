//! The signatures of gomoku's search and solver. A refactoring keeps them, and whatever moves one
//! needs a match to support it.
//!
//! Each row of a table gives a rule, a size, the moves so far, a question and its answer. When an
//! answer moves, the failure prints the whole table anew.

use gomoku_core::unstable::Backend;
use gomoku_core::{
    Engine, Game, Level, Limits, Network, Rules, Solver, Verdict, WinBy, format_moves, parse_moves,
};

const ENGINE_MEMORY: usize = 1 << 20;
const SOLVER_NODES: u64 = 30_000;
const LEVEL_SEED: u64 = 7;

/// Fails unless every back end gives the table's answer to each row's question.
fn assert_table(table: &str, answer: impl Fn(Network, &Game, &str) -> String) {
    for backend in Backend::available() {
        let network = Network::built_in().with_backend(backend);
        assert_answers(table, backend, |game, question| answer(network.clone(), game, question));
    }
}

fn assert_answers(table: &str, backend: Backend, answer: impl Fn(&Game, &str) -> String) {
    let renew = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let [rule, size, moves, question, _] = fields[..] else {
            panic!("{row:?} does not have five fields");
        };
        let rules = Rules::new(rule.parse().unwrap(), size.parse().unwrap()).unwrap();
        let game = Game::from_moves(rules, parse_moves(moves).unwrap()).unwrap();
        format!("{rule}\t{size}\t{moves}\t{question}\t{}", answer(&game, question))
    };
    // An emulator is too slow for every row.
    let stride = std::env::var("SIGNATURE_STRIDE").map_or(1, |stride| stride.parse().unwrap());
    let rows = || table.lines().step_by(stride);
    let renewed: Vec<String> = rows().map(renew).collect();
    assert!(!renewed.is_empty());
    let moved = rows().zip(&renewed).filter(|(old, new)| old != new).count();
    assert!(
        moved == 0,
        "{moved} answers moved on {backend}. The table is now:\n{}\n",
        renewed.join("\n")
    );
}

/// Reads limits such as `depth=9 lines=3`.
fn limits(question: &str) -> Limits {
    question.split(' ').fold(Limits::none(), |limits, word| match word.split_once('=') {
        Some(("depth", depth)) => limits.with_depth(depth.parse().unwrap()),
        Some(("nodes", nodes)) => limits.with_nodes(nodes.parse().unwrap()),
        Some(("lines", lines)) => limits.with_lines(lines.parse().unwrap()),
        Some(("level", level)) => Limits::level(level.parse::<Level>().unwrap(), LEVEL_SEED),
        _ => panic!("{word:?} is not a limit"),
    })
}

fn search(mut engine: Engine, game: &Game, question: &str) -> String {
    let report = engine.think(game, limits(question)).unwrap();
    let mut answer = format!("depth {}, {} nodes", report.depth(), report.nodes());
    for line in report.lines() {
        answer += &format!(", {} {}", line.score(), format_moves(line.moves()));
    }
    answer
}

fn solve(solver: Solver, game: &Game) -> String {
    let mut solver = solver.with_nodes(SOLVER_NODES);
    let verdict = match solver.run() {
        Verdict::Win(proof) => format!("win by {}", format_moves(proof.main_line(game))),
        Verdict::NoWin => "no win".to_owned(),
        Verdict::Unknown => "unknown".to_owned(),
    };
    format!("{} nodes, {verdict}", solver.nodes())
}

fn solver(game: &Game, question: &str) -> Solver {
    let by = match question {
        "fours" => WinBy::Fours,
        "threats" => WinBy::Threats,
        _ => panic!("{question:?} is not a kind of win"),
    };
    Solver::new(game, by).unwrap()
}

#[test]
fn the_search_visits_the_same_nodes_and_finds_the_same_lines() {
    assert_table(include_str!("gomoku-search.tsv"), |network, game, question| {
        search(Engine::with_memory(ENGINE_MEMORY).with_network(network), game, question)
    });
}

#[test]
fn the_solver_visits_the_same_nodes_and_finds_the_same_proofs() {
    assert_table(include_str!("gomoku-solver.tsv"), |network, game, question| {
        solve(solver(game, question).with_network(network), game)
    });
}

/// Without this, a build that had lost its vector instructions would pass on plain arrays.
#[test]
#[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
fn both_libraries_use_the_vectors_of_the_target() {
    let expected = if cfg!(target_arch = "aarch64") { "neon" } else { "simd128" };
    assert_eq!(Backend::best().to_string(), expected);
    assert_eq!(board2048::unstable::Backend::best().to_string(), expected);
}
