//! The gomoku engine: make and unmake, and whole searches.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gomoku_core::unstable::{Backend, Probe};
use gomoku_core::{Engine, Game, Limits, Network, Rules, parse_moves};

const NODES: u64 = 50_000;

fn games(moves: &str) -> [Game; 2] {
    let moves = parse_moves(moves).expect("a move list");
    [Rules::freestyle(), Rules::renju()]
        .map(|rules| Game::from_moves(rules, &moves).expect("a legal game"))
}

fn make_and_unmake(c: &mut Criterion) {
    let mut group = c.benchmark_group("make and unmake");
    for game in games("f10i6j6g6k6j8k7h5j7i4j3i8i7e8f7h7") {
        let mut probe = Probe::new(&game);
        let (moves, _) = probe.make_and_unmake();
        let fours = game.board().points().filter(|&point| makes_a_four(&game, point)).count();
        group.throughput(Throughput::Elements(moves as u64));
        group.bench_function(game.rules().rule().to_string(), |b| {
            b.iter(|| assert_eq!(probe.make_and_unmake(), (moves, fours)));
        });
    }
}

/// By the plain rules: after `point` and a pass, some move wins.
fn makes_a_four(game: &Game, point: gomoku_core::Point) -> bool {
    let (mover, mut game) = (game.to_move(), game.clone());
    let wins = |game: &Game, point| {
        let mut game = game.clone();
        game.play(point).is_ok() && game.outcome().and_then(|end| end.winner()) == Some(mover)
    };
    game.play(point).is_ok()
        && game.pass().is_ok()
        && game.legal_points().any(|next| wins(&game, next))
}

fn search(c: &mut Criterion) {
    let mut group = c.benchmark_group("search");
    group.sample_size(20).throughput(Throughput::Elements(NODES));
    for game in games("c12g10f10e12e11g9") {
        for backend in Backend::available() {
            let network = Network::built_in().with_backend(backend);
            let engine = || Engine::with_memory(4 << 20).with_network(network.clone());
            let think = || engine().think(&game, Limits::nodes(NODES));
            let expected = think().expect("the game is not over");
            assert!(expected.nodes() >= NODES && game.is_legal(expected.best()));
            group.bench_function(format!("{}, {backend}", game.rules().rule()), |b| {
                b.iter(|| assert_eq!(think().as_ref(), Ok(&expected)));
            });
        }
    }
}

criterion_group!(benches, make_and_unmake, search);
criterion_main!(benches);
