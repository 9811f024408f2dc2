//! The judge, random playouts, the foul finder and the record readers. Each benchmark checks its answer.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use gomoku_core::{Colour, Format, Game, NodeId, Point, ReadOptions, Record, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Crowded renju positions, chosen for their hard cases: Black's stones, White's, and the fouls.
const POSITIONS: &str = include_str!("../crates/gomoku-core/tests/rules/forbidden-sample.tsv");

fn rows() -> impl Iterator<Item = [Vec<Point>; 3]> {
    POSITIONS.lines().skip(1).map(|row| {
        let columns: Vec<&str> = row.split('\t').collect();
        let point = |word: &str| word.split(':').next().unwrap().parse().unwrap();
        [0, 1, 2].map(|column| columns[column].split_whitespace().map(point).collect())
    })
}

fn games() -> impl Iterator<Item = Game> {
    rows().map(|[black, white, _]| {
        let moves = black.into_iter().zip(white).flat_map(<[Point; 2]>::from);
        Game::from_moves(Rules::renju(), moves).unwrap()
    })
}

fn judge(criterion: &mut Criterion) {
    let mut games: Vec<Game> = games().collect();
    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    criterion
        .benchmark_group("judge")
        .throughput(Throughput::Elements(moves as u64))
        .bench_function("renju move and undo", |bencher| {
            bencher.iter(|| {
                for game in &mut games {
                    while game.undo() {}
                    while game.redo() {}
                    assert!(game.undone().is_empty() && game.outcome().is_none());
                }
            });
        });
}

/// Whole games from the empty 15×15 board, through the calls that a user would write.
fn playouts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("playouts");
    group.throughput(Throughput::Elements(1));
    for rules in [Rules::freestyle(), Rules::renju()] {
        let start = Game::new(rules);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        group.bench_function(rules.rule().to_string(), |bencher| {
            bencher.iter(|| {
                let mut game = black_box(&start).clone();
                while let Some(action) = game.random_action(&mut rng) {
                    game.act(action).unwrap();
                }
                assert!(game.outcome().is_some() && game.moves().len() >= 9);
            });
        });
    }
}

fn fouls(criterion: &mut Criterion) {
    let games: Vec<Game> = games().collect();
    let expected: usize = rows().map(|[_, _, fouls]| fouls.len()).sum();
    let mut group = criterion.benchmark_group("fouls");
    group.throughput(Throughput::Elements(games.len() as u64));
    let mut count = |name, in_game: fn(&Game) -> usize| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                assert_eq!(black_box(&games).iter().map(in_game).sum::<usize>(), expected)
            });
        });
    };
    count("all of a position", |game| game.fouls().len());
    count("point by point", |game| {
        game.board().points().filter_map(|point| game.foul_at(point)).count()
    });
    count("explained", |game| {
        let vacant = game.board().points().filter(|&point| game.board().is_vacant(point));
        vacant.filter_map(|point| game.explain(point, Colour::Black)?.foul()).count()
    });
}

/// Ten moves to choose from at each of six turns, with a comment on every tenth node.
fn library() -> Record {
    let mut record = Record::new(Rules::renju());
    let mut level = vec![NodeId::ROOT];
    for row in 0..6 {
        let mut next = Vec::new();
        for (parent, column) in
            level.into_iter().flat_map(|parent| (0..10).map(move |column| (parent, column)))
        {
            let node = record.add(parent, Point::new(column, 2 * row).unwrap()).unwrap();
            if column == 0 {
                record.set_comment(node, "黑棋必胜").unwrap();
            }
            next.push(node);
        }
        level = next;
    }
    record
}

fn records(criterion: &mut Criterion) {
    let record = library();
    let mut group = criterion.benchmark_group("records of 1,111,111 nodes");
    group.sample_size(10);
    for format in [Format::Lib, Format::Sgf] {
        let bytes = record.write(format).unwrap().into_bytes();
        let read = || Record::read(&bytes, ReadOptions::default()).unwrap();
        assert!(read().record() == &record);
        group.bench_function(format!("read {format}"), |bencher| bencher.iter(read));
        group.bench_function(format!("write {format}"), |bencher| {
            bencher.iter(|| record.write(format))
        });
    }
    group.bench_function("check the rules", |bencher| {
        bencher.iter(|| assert_eq!(record.first_violation(), None))
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    judge(&mut criterion);
    playouts(&mut criterion);
    fouls(&mut criterion);
    records(&mut criterion);
    criterion.final_summary();
}
