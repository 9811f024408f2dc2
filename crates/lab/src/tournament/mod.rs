//! `lab tournament`: a match between each two of several engines, or between one and each other.

mod ratings;
mod standings;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::console::{note, progress, say};
use crate::matches::conditions::{Conditions, Options};
use crate::matches::contestant::{Contestant, Setting};
use crate::matches::series::Series;
use standings::Standings;

const MAX_ENGINES: usize = 200;

/// Plays a round robin or a gauntlet among Gomocup protocol engines.
#[derive(clap::Args)]
#[command(after_help = "The settings are those of `lab match --help`.

Example:
  lab tournament ./pbrain-a ./pbrain-b name=b1 ./pbrain-b name=b2 threads=2 --each ms=100 --games 20 --out cup")]
pub struct Args {
    /// Each engine's path, followed by any settings for it alone
    #[arg(required = true, value_name = "ENGINE [KEY=VALUE]")]
    engines: Vec<String>,
    /// Settings for every engine
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    each: Vec<Setting>,
    /// Let only the first engine play each of the others
    #[arg(long)]
    gauntlet: bool,
    #[command(flatten)]
    options: Options,
    /// A folder for the games; the same command again resumes, and engines may be added at its end
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl Args {
    fn contestants(&self) -> Result<Vec<Contestant>> {
        let mut entries: Vec<(&Path, Vec<Setting>)> = Vec::new();
        for word in &self.engines {
            match entries.last_mut() {
                Some((_, settings)) if word.contains('=') && !Path::new(word).is_file() => {
                    settings.push(word.parse().with_context(|| format!("cannot use {word}"))?);
                }
                _ => entries.push((Path::new(word), self.each.clone())),
            }
        }
        ensure!(
            (2..=MAX_ENGINES).contains(&entries.len()),
            "a tournament has from 2 to {MAX_ENGINES} engines, not {}",
            entries.len()
        );
        let contestant = |(path, settings): &(&Path, Vec<Setting>)| Contestant::new(path, settings);
        let mut contestants = entries.iter().map(contestant).collect::<Result<Vec<_>>>()?;
        Contestant::tell_apart(&mut contestants);
        Ok(contestants)
    }

    /// The numbers of the two engines of each match.
    fn pairings(&self, engines: usize) -> Vec<[usize; 2]> {
        let all = (1..engines).flat_map(|second| (0..second).map(move |first| [first, second]));
        all.filter(|&[first, _]| first == 0 || !self.gauntlet).collect()
    }
}

/// Plays what is left of the tournament and prints its cross table.
pub fn run(args: &Args) -> Result<()> {
    let contestants = args.contestants()?;
    let pairings = args.pairings(contestants.len());
    let pair = |pairing: [usize; 2]| pairing.map(|engine| contestants[engine].clone());
    let common = args.options.conditions(pair(pairings[0]))?;

    let mut standings = Standings::new(contestants.iter().map(|each| each.name.clone()).collect());
    let bar = progress("games", (pairings.len() * common.games) as u64);
    let outcome = pairings.iter().try_for_each(|&[first, second]| -> Result<()> {
        let conditions = Conditions { contestants: pair([first, second]), ..common.clone() };
        let folder = args.out.as_ref().map(|out| out.join(format!("{}-{}", first + 1, second + 1)));
        let mut series = Series::open(&conditions, None, folder.as_deref())?;
        let title = format!("{} against {}", contestants[first].name, contestants[second].name);
        if series.played() > 0 {
            bar.suspend(|| note(format!("{title}: resuming after {} games.", series.played())));
        }
        let tally = series.play(args.options.jobs, &bar)?;
        bar.suspend(|| note(format!("{title}: {}", tally.standing())));
        standings.add([first, second], tally.results_with_forfeits(), tally.forfeits());
        Ok(())
    });
    bar.finish_and_clear();
    outcome?;
    say(standings);
    Ok(())
}
