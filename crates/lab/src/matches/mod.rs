//! `lab match`: two protocol engines play pairs of games, refereed by our judge.

mod client;
pub mod contestant;
pub mod journal;
pub mod openings;
mod referee;
pub mod reply;
mod result;
pub mod stats;
pub mod tally;

use std::num::NonZeroU16;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, ensure};
use gomoku_core::{Rule, Rules};

use crate::console::{note, progress, say};
use contestant::{Contestant, Setting};
use journal::Journal;
use referee::{Conditions, Played, Referee, Start};
use result::{Ending, MAX_GAMES};
use stats::Sprt;
use tally::Tally;

const GAMES_WITHOUT_OPENINGS: usize = 100;

/// Plays a match between two Gomocup protocol engines.
#[derive(clap::Args)]
#[command(after_help = contestant::SETTINGS_HELP)]
pub struct Args {
    /// The engine whose score is reported
    #[arg(value_name = "FIRST")]
    first_path: PathBuf,
    /// Its opponent
    #[arg(value_name = "SECOND")]
    second_path: PathBuf,
    /// Settings for both engines
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    each: Vec<Setting>,
    /// Settings for the first engine alone
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    first: Vec<Setting>,
    /// Settings for the second engine alone
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    second: Vec<Setting>,
    /// The rule that decides the games
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// A file with one move list a line; each is played twice, with the colours swapped
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Let the engines open under the Swap2 rule, each beginning once in a pair
    #[arg(long, conflicts_with = "openings")]
    swap2: bool,
    /// An even number of games [default: two for each opening, or 100]
    #[arg(long, value_parser = clap::value_parser!(u32).range(2..=MAX_GAMES as i64))]
    games: Option<u32>,
    /// Games played at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=512))]
    jobs: u16,
    /// Stop once the first engine is shown to be nearer to one of these Elo gains (5% errors)
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Draw a game that reaches this many stones (Gomocup's renju: 200)
    #[arg(long, value_name = "STONES")]
    draw_after: Option<NonZeroU16>,
    /// How far past a time limit an engine may go before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    tolerance_ms: u32,
    /// How long to wait for an answer that has no time limit: START, or a move limited by nodes or depth
    #[arg(long, value_name = "MS", default_value_t = 30_000, value_parser = clap::value_parser!(u32).range(1..))]
    patience_ms: u32,
    /// A folder for the games; the same command again resumes the match
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl Args {
    fn conditions(&self) -> Result<Conditions> {
        let rules = Rules::new(self.rule, self.size)?;
        let mut contestants = [
            Contestant::new(&self.first_path, self.each.iter().chain(&self.first))?,
            Contestant::new(&self.second_path, self.each.iter().chain(&self.second))?,
        ];
        if contestants[0].name == contestants[1].name {
            contestants[0].name.push_str("-1");
            contestants[1].name.push_str("-2");
        }
        let start = match &self.openings {
            Some(path) => Start::Openings(openings::read(path, rules)?),
            None if self.swap2 => Start::Swap2,
            None => Start::Openings(vec![Vec::new()]),
        };
        Ok(Conditions {
            rules,
            contestants,
            start,
            draw_after: self.draw_after,
            tolerance_ms: self.tolerance_ms,
            patience_ms: self.patience_ms,
        })
    }
}

/// Plays what is left of the match and prints its summary.
pub fn run(args: Args) -> Result<()> {
    let conditions = args.conditions()?;
    let games = match (args.games, &conditions.start) {
        (Some(games), _) => games as usize,
        (None, Start::Openings(openings)) if args.openings.is_some() => 2 * openings.len(),
        (None, _) => GAMES_WITHOUT_OPENINGS,
    };
    ensure!(games % 2 == 0, "games are played in pairs, so --games must be even, not {games}");

    let mut tally = Tally::new(args.sprt);
    let mut journal = None;
    if let Some(folder) = &args.out {
        let (opened, played) = Journal::open(folder, &conditions)?;
        if !played.is_empty() {
            note(format!("Resuming after {} games.", played.len()));
        }
        played.iter().for_each(|result| tally.add(result));
        journal = Some(opened);
    }

    let pending: Vec<usize> = (0..games).filter(|&number| !tally.has(number)).collect();
    let bar = progress("games", games as u64).with_position((games - pending.len()) as u64);
    bar.reset_eta();
    let mut complained = [false; 2];
    let outcome = play(&conditions, &pending, args.jobs, tally.is_decided(), |played| {
        let Played { result, record, errors } = played;
        if let Some(journal) = &mut journal {
            journal.add(result, record)?;
        }
        tally.add(result);
        for (side, contestant) in conditions.contestants.iter().enumerate() {
            if let Some(error) = errors[side].as_ref().filter(|_| !complained[side]) {
                complained[side] = true;
                bar.suspend(|| {
                    note(format!("game {}: {} said: {error}", result.number + 1, contestant.name))
                });
            }
        }
        if let Ending::Forfeit { by, kind, detail } = &result.ending {
            let name = &conditions.contestants[by.index()].name;
            bar.suspend(|| {
                note(format!("game {}: {name} forfeits ({kind}): {detail}", result.number + 1))
            });
        }
        bar.set_message(tally.standing());
        bar.inc(1);
        // A log file gets no bar.
        if bar.is_hidden() && bar.position().is_multiple_of(20) {
            note(format!("{}/{games}  {}", bar.position(), tally.standing()));
        }
        Ok(tally.is_decided())
    });
    bar.finish_and_clear();
    outcome?;

    say(tally.summary(&conditions));
    Ok(())
}

/// Plays the `pending` games on `jobs` threads. No game starts after `finished` returns true or fails.
fn play(
    conditions: &Conditions,
    pending: &[usize],
    jobs: u16,
    decided: bool,
    mut finished: impl FnMut(&Played) -> Result<bool>,
) -> Result<()> {
    let (next, stop) = (&AtomicUsize::new(0), &AtomicBool::new(decided));
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..pending.len().min(jobs.into()) {
            let sender = sender.clone();
            let job = thread::Builder::new().spawn_scoped(scope, move || {
                let mut referee = Referee::new(conditions);
                while !stop.load(Relaxed)
                    && let Some(&number) = pending.get(next.fetch_add(1, Relaxed))
                    && sender.send(referee.play(number)).is_ok()
                {}
            });
            job.context("cannot start a thread")?;
        }
        drop(sender);
        for result in results {
            if finished(&result?)? {
                stop.store(true, Relaxed);
            }
        }
        Ok(())
    })
}
