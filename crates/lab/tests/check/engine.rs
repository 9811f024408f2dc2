//! A small sound engine, into which one fault can be planted.

use std::io::{BufRead, stdin};
use std::time::Duration;

use gomocup::{Reply, Server, Turn};
use gomoku_core::{Game, Point};

fn wins(game: &Game, point: Point) -> bool {
    let mut after = game.clone();
    after.play(point).is_ok()
        && after.outcome().and_then(|end| end.winner()) == Some(game.to_move())
}

fn choose(game: &Game, fault: &str) -> Point {
    let turned = Game::from_setup(game.rules(), game.board().stones(), game.to_move().opponent());
    let five = game.legal_points().find(|&point| wins(game, point) && fault != "misses-wins");
    let threatens = |&point: &Point| turned.as_ref().is_ok_and(|turned| wins(turned, point));
    let block = game.legal_points().filter(|_| fault != "never-blocks").find(threatens);
    let centre = game.board().centre();
    let quiet = game.legal_points().min_by_key(|point| point.distance(centre));
    five.or(block).or(quiet).unwrap_or(centre)
}

pub fn run(fault: &str) {
    let mut server = Server::new(|game: &Game, _: &Turn| choose(game, fault));
    let mut starts = 0;
    if fault == "banner" {
        println!("Welcome!");
    }
    let _hoard = (fault == "greedy").then(|| std::hint::black_box(vec![1_u8; 100 << 20]));
    for line in stdin().lock().split(b'\n') {
        let line = String::from_utf8(line.unwrap()).unwrap();
        starts += usize::from(line.starts_with("START"));
        let word = line.split(' ').next().unwrap_or_default();
        let replacement = match (fault, word) {
            ("immortal", "END") => continue,
            (_, "END") => return,
            ("chatty-ok", "START") => "OK let us play",
            ("only-15", "START") if line != "START 15" => "ERROR too large",
            ("nameless", "ABOUT") => "UNKNOWN",
            ("answers-info", "INFO") => "OK",
            ("dies", "NOSUCHCOMMAND") => std::process::exit(3),
            ("stale", "START") if starts > 1 => "OK",
            ("stale", "RESTART" | "TAKEBACK") => "OK",
            ("upper-case", "start") => "UNKNOWN",
            ("plain", "RESTART" | "TAKEBACK") => "UNKNOWN",
            ("no-renju", "INFO") if line == "INFO rule 4" => continue,
            _ => "",
        };
        if !replacement.is_empty() {
            println!("{replacement}");
            continue;
        }
        for reply in server.answer(&line, || Duration::ZERO) {
            match (fault, &reply) {
                ("centre", Reply::Points(_)) => println!("7,7"),
                ("noisy", _) => (eprintln!("thinking"), println!("{reply}")).1,
                ("slow", Reply::Points(_)) => {
                    (std::thread::sleep(Duration::from_millis(400)), println!("{reply}")).1
                }
                _ => println!("{reply}"),
            }
        }
    }
}
