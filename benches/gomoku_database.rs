//! Streams and indexes a generated database of the size of RenjuNet's, and queries it. It prints the
//! median time of each job, and on Linux the most memory that the job took.

use std::io::Write;
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::GzEncoder;
use gomoku_core::{
    Database, Filter, Game, NamedOpening, Point, ReadOptions, Record, Rule, Rules, parse_moves,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const GAMES: usize = 158_000;
const PLAYERS: usize = 7_000;
const TOURNAMENTS: usize = 3_000;

/// One of the 26 openings, and then stones near the last. A game has 44 moves on average.
fn moves(random: &mut Xoshiro256PlusPlus) -> Vec<Point> {
    let openings: Vec<_> = NamedOpening::all().collect();
    let mut points = openings.choose(random).unwrap().points(Rules::renju()).to_vec();
    let length = random.random_range(9..80);
    while points.len() < length {
        let near = *points.choose(random).unwrap();
        let mut shift = |line: u8| (line + random.random_range(0..5)).saturating_sub(2).min(14);
        points.extend(
            Point::new(shift(near.column()), shift(near.row()))
                .filter(|point| !points.contains(point)),
        );
    }
    points
}

/// The packed file, its unpacked length and its number of moves.
fn generate() -> std::io::Result<(Vec<u8>, usize, usize)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut xml = Vec::new();
    let mut total_moves = 0;
    writeln!(
        xml,
        r#"<?xml version="1.0"?><database><rule id="1" name="Taraguchi-10"/><opening id="1" name="Kansei"/>"#
    )?;
    for id in 0..PLAYERS {
        writeln!(
            xml,
            r#"<player id="{id}" name="Näme{id}" surname="Surname{id}x" country="1" city="2"/>"#
        )?;
    }
    for id in 0..TOURNAMENTS {
        writeln!(
            xml,
            r#"<tournament id="{id}" name="Championship {id}" start="{}-05-01" rule="1"/>"#,
            1990 + id % 35
        )?;
    }
    for id in 0..GAMES {
        let [black, white] = [(); 2].map(|()| random.random_range(0..PLAYERS));
        let result = ["1", "0", "0.5"][id % 3];
        let moves: Vec<_> = moves(&mut random).iter().map(Point::to_string).collect();
        total_moves += moves.len();
        write!(
            xml,
            r#"<game id="{id}" tournament="{}" round="3" rule="1" black="{black}" white="{white}" "#,
            id % TOURNAMENTS
        )?;
        writeln!(xml, r#"bresult="{result}" opening="1" alt="g7" swap="R">"#)?;
        writeln!(xml, "<move>{}</move>\n</game>", moves.join(" "))?;
    }
    writeln!(xml, "</database>")?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(&xml)?;
    Ok((packed.finish()?, xml.len(), total_moves))
}

/// A figure of this process's memory, in MB.
fn megabytes(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn measure<T>(name: &str, runs: usize, mut job: impl FnMut() -> T) -> T {
    // This sets the peak back to what is in use now.
    let before =
        std::fs::write("/proc/self/clear_refs", "5").ok().and_then(|()| megabytes("VmRSS:"));
    let mut times = Vec::<Duration>::new();
    let result = loop {
        let start = Instant::now();
        let result = job();
        times.push(start.elapsed());
        if times.len() == runs {
            break result;
        }
    };
    times.sort();
    let growth =
        before.zip(megabytes("VmHWM:")).map(|(before, peak)| format!(", {:.0} MB", peak - before));
    println!("{name}: {:.3?}{}", times[runs / 2], growth.unwrap_or_default());
    result
}

fn main() -> anyhow::Result<()> {
    let (file, length, total_moves) = generate()?;
    println!("{GAMES} games, {total_moves} moves, {:.1} MB before gzip", length as f64 / 1e6);
    let games = || Record::stream(&file[..], ReadOptions::default()).unwrap().map(Result::unwrap);

    let nodes =
        measure("stream", 5, || games().map(|record| record.main_line().count()).sum::<usize>());
    assert_eq!(nodes, total_moves + GAMES);

    let database = measure("stream and index", 3, || {
        let mut database = Database::new();
        games().for_each(|record| _ = database.add(&record).unwrap());
        database
    });

    let all = Filter::default();
    let some =
        all.clone().with_player("surname12").with_rule(Rule::Renju).with_date_from("2000".parse()?);
    for (moves, least) in [("h8", GAMES), ("h8 i9 j8", GAMES / 30)] {
        let position = Game::from_moves(Rules::renju(), parse_moves(moves)?)?;
        let count = |filter| {
            database.continuations(&position, filter).iter().map(|mv| mv.games).sum::<usize>()
        };
        assert!(measure(&format!("moves after {moves}"), 101, || count(&all)) >= least);
        assert!((1..least).contains(&measure(
            &format!("moves after {moves}, filtered"),
            101,
            || count(&some)
        )));
    }
    assert!((1..GAMES).contains(&measure("games, filtered", 101, || database.games(&some).len())));
    Ok(())
}
