//! The solver, its checker, reviews and puzzles. Each benchmark checks its answer.

use criterion::Criterion;
use gomoku_core::{Game, Grade, Proof, PuzzleMaker, Review, Rules, Solver, WinBy, parse_moves};

/// The renju rows of this kind in `data/tactics.tsv` whose wins have this many plies.
fn games(kind: &str, plies: &str) -> Vec<Game> {
    let rows = include_str!("../data/tactics.tsv").lines();
    rows.map(|row| row.split('\t').collect::<Vec<_>>())
        .filter(|row| [row[0], row[3], row[4]] == ["renju", kind, plies])
        .map(|row| Game::from_moves(Rules::renju(), parse_moves(row[2]).unwrap()).unwrap())
        .collect()
}

fn prove(game: &Game, by: WinBy) -> Proof {
    Solver::new(game, by).unwrap().run().proof().unwrap().clone()
}

fn solver(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solver");
    group.sample_size(10);
    let (short, long) = (games("vcf", "5").remove(0), games("vcf", "17").remove(0));
    for (game, plies) in [(&short, 5), (&long, 17)] {
        group.bench_function(format!("fours, {plies} plies"), |bencher| {
            bencher.iter(|| assert_eq!(prove(game, WinBy::Fours).plies(), plies));
        });
    }

    let mut game = games("vct", "13").remove(0);
    let proof = prove(&game, WinBy::Threats);
    group.bench_function("threats", |bencher| bencher.iter(|| prove(&game, WinBy::Threats)));
    group.bench_function("check", |bencher| bencher.iter(|| proof.check(&game).unwrap()));

    let winner = game.to_move();
    proof.main_line(&game).into_iter().for_each(|mv| game.act(mv).unwrap());
    group.bench_function(format!("review, {} moves", game.moves().len()), |bencher| {
        bencher.iter(|| {
            let mut review = Review::new(&game);
            review.run();
            assert_eq!(review.losing_move().unwrap().colour(), winner.opponent());
        });
    });

    for &grade in Grade::ALL {
        let mut seeds = 0..;
        group.bench_function(format!("puzzle, {grade:?}"), |bencher| {
            bencher.iter(|| {
                let puzzle = PuzzleMaker::new(Rules::renju(), grade, seeds.next().unwrap()).run();
                assert_eq!(puzzle.unwrap().grade(), grade);
            });
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    solver(&mut criterion);
    criterion.final_summary();
}
