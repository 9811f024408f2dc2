//! A server referees a game between two clients, on the clock.
//!
//! The clients are threads, and channels stand in for sockets. Only text crosses them: the server
//! sends a snapshot as JSON, and a client answers with one word.
//!
//! `cargo run --release --example referee -- --opening swap2 --ms 10000 --increment-ms 100`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use gomoku_core::{
    Action, Contest, Engine, Format, Game, Level, Limits, OpeningRule, Player, Rule, Rules, Seat,
    Snapshot, TimeControl,
};

/// A client's word, and the seat that it came from.
type Request = (Player, String);

/// Serves one contest to its end.
fn referee(
    contest: &mut Contest,
    clients: &[Sender<String>],
    requests: &Receiver<Request>,
) -> Result<()> {
    let mut last_tick = Instant::now();
    loop {
        let snapshot = serde_json::to_string(&contest.snapshot())?;
        for client in clients {
            // A client that has gone loses on time.
            _ = client.send(snapshot.clone());
        }
        let Some(to_act) = contest.to_act() else { return Ok(()) };
        let request = requests.recv_timeout(contest.time_for_turn().unwrap_or(Duration::MAX));

        // The time is charged first, so that a move that comes late is not played.
        let now = Instant::now();
        contest.run_clock(now - last_tick);
        last_tick = now;
        match request {
            _ if contest.ending().is_some() => {}
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => contest.forfeit(to_act)?,
            Ok((player, word)) => {
                if obey(contest, player, &word).is_err() {
                    contest.forfeit(player)?;
                }
            }
        }
    }
}

fn obey(contest: &mut Contest, player: Player, word: &str) -> Result<()> {
    Ok(contest.act(player, word.parse::<Action>()?)?)
}

/// Plays one seat, knowing only what the snapshots say.
fn client(
    player: Player,
    args: Args,
    snapshots: Receiver<String>,
    server: Sender<Request>,
) -> Result<()> {
    let mut engine = Engine::new();
    for text in snapshots {
        let snapshot: Snapshot = serde_json::from_str(&text)?;
        if snapshot.to_act() == Some(player) {
            if player == Player::Second {
                thread::sleep(Duration::from_millis(args.lag_ms));
            }
            let action =
                engine.decide(snapshot.game(), Limits::level(args.level, args.seed), args.seed)?;
            server.send((player, action.to_string()))?;
        }
    }
    Ok(())
}

/// Referees a game between two engines, and prints it as SGF.
#[derive(Clone, Copy, Parser)]
#[command(name = "referee")]
struct Args {
    /// freestyle, standard, renju, caro or caro-overline
    #[arg(long, default_value = "standard")]
    rule: Rule,
    /// The opening rule
    #[arg(long, default_value = "swap2")]
    opening: OpeningRule,
    /// Each player's time for the game
    #[arg(long, default_value_t = 60_000)]
    ms: u64,
    /// The time gained after each turn
    #[arg(long, default_value_t = 1000)]
    increment_ms: u64,
    /// Delays each of the second player's answers
    #[arg(long, default_value_t = 0)]
    lag_ms: u64,
    /// The clients' strength, from 1
    #[arg(long, default_value = "2")]
    level: Level,
    /// Varies their play
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let control = TimeControl::sudden_death(Duration::from_millis(args.ms))
        .with_increment(Duration::from_millis(args.increment_ms));
    let game = Game::with_opening(Rules::new(args.rule, 15)?, args.opening)?;
    let mut contest = Contest::new(game, ["north", "south"].map(|name| Seat::new(name, control)));

    let (server, requests) = mpsc::channel();
    let clients = Player::ALL.map(|player| {
        let (sender, snapshots) = mpsc::channel();
        let server = server.clone();
        thread::spawn(move || client(player, args, snapshots, server));
        sender
    });
    drop(server);
    referee(&mut contest, &clients, &requests)?;

    let mut out = io::stdout().lock();
    writeln!(out, "{}", contest.game().board())?;
    if let Some(ending) = contest.ending() {
        writeln!(out, "{ending}.")?;
    }
    Ok(out.write_all(contest.to_record().write(Format::Sgf)?.bytes())?)
}
