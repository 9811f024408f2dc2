//! The games between two engines: which are still to play, and playing them on several threads.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};
use arena::stats::Sprt;
use indicatif::ProgressBar;

use super::conditions::Conditions;
use super::journal::Journal;
use super::referee::{Played, Referee};
use super::result::Ending;
use super::tally::Tally;
use crate::console::note;

/// A log file gets no bar, so it gets a line after this many games.
const GAMES_BETWEEN_NOTES: u64 = 20;

pub struct Series<'a> {
    conditions: &'a Conditions,
    tally: Tally,
    journal: Option<Journal>,
    played: usize,
    /// Whether an error of each engine has been shown. Later ones are not.
    has_complained: [bool; 2],
}

impl<'a> Series<'a> {
    /// A new series, or the one that `folder` holds.
    pub fn open(
        conditions: &'a Conditions,
        sprt: Option<Sprt>,
        folder: Option<&Path>,
    ) -> Result<Self> {
        let (journal, results) =
            folder.map(|folder| Journal::open(folder, conditions)).transpose()?.unzip();
        let results = results.unwrap_or_default();
        let mut tally = Tally::new(sprt);
        results.iter().for_each(|result| tally.add(result));
        Ok(Self { conditions, tally, journal, played: results.len(), has_complained: [false; 2] })
    }

    /// The games that an earlier run has played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Plays the games that are missing, and moves `bar` on by one for each game of the series.
    pub fn play(&mut self, jobs: u16, bar: &ProgressBar) -> Result<&Tally> {
        let conditions = self.conditions;
        let pending: Vec<usize> =
            (0..conditions.games).filter(|&number| !self.tally.has(number)).collect();
        bar.inc((conditions.games - pending.len()) as u64);
        bar.reset_eta();
        play(conditions, &pending, jobs, self.tally.is_decided(), |played| {
            self.add(played, bar)?;
            Ok(self.tally.is_decided())
        })?;
        Ok(&self.tally)
    }

    fn add(&mut self, played: &Played, bar: &ProgressBar) -> Result<()> {
        let Played { result, record, errors } = played;
        if let Some(journal) = &mut self.journal {
            journal.add(result, record)?;
        }
        self.tally.add(result);

        let contestants = &self.conditions.contestants;
        let remark =
            |text: String| bar.suspend(|| note(format!("game {}: {text}", result.number + 1)));
        for ((contestant, error), has_complained) in
            contestants.iter().zip(errors).zip(&mut self.has_complained)
        {
            if let Some(error) = error
                && !std::mem::replace(has_complained, true)
            {
                remark(format!("{} said: {error}", contestant.name));
            }
        }
        if let Ending::Forfeit { by, kind, detail } = &result.ending {
            remark(format!("{} forfeits ({kind}): {detail}", contestants[by.index()].name));
        }

        bar.set_message(self.tally.standing());
        bar.inc(1);
        if bar.is_hidden() && bar.position().is_multiple_of(GAMES_BETWEEN_NOTES) {
            let games = bar.length().unwrap_or_default();
            note(format!("{}/{games}  {}", bar.position(), self.tally.standing()));
        }
        Ok(())
    }
}

/// Plays the `pending` games on `jobs` threads. No game starts after `finished` returns true or fails.
fn play(
    conditions: &Conditions,
    pending: &[usize],
    jobs: u16,
    decided: bool,
    mut finished: impl FnMut(&Played) -> Result<bool>,
) -> Result<()> {
    let next = &AtomicUsize::new(0);
    let stop = &AtomicBool::new(decided);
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
