//! Holds the winning chance that the engine reports against how its games really end.

use anyhow::{Result, ensure};
use arena::seeds::random;
use arena::stats::bisect;
use arena::{duel, openings, selfplay};
use gomoku_core::Engine;
use rand::RngExt;
use rayon::prelude::*;

use super::settings::Settings;
use crate::console::{progress, say};

/// The chances from a half up are tabulated in this many bands.
const BANDS: usize = 5;

/// Plays the engine against itself under every rule, and compares its chances with the results.
#[derive(clap::Args)]
pub struct Args {
    /// KEY=VALUE,... as for `duel`
    #[arg(default_value = "", value_name = "PLAYER")]
    settings: Settings,
    /// How many games
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Another seed gives other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// One position, as the side that is thought to lead sees it. A draw is a result of a half.
#[derive(Clone, Copy)]
struct Forecast {
    chance: f64,
    result: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let bar = progress("games", args.games.into());
    let play = |number: u32| -> Result<Vec<Forecast>> {
        let mut random = random(&[args.seed, number.into()]);
        let rules = selfplay::any_rules(&mut random);
        let mut judge = Engine::with_memory(1 << 18);
        let opening = openings::balanced(rules, &mut judge, 1000, 0.3, &mut random);
        let mut chances = Vec::new();
        let halves = duel::play([&args.settings.player; 2], opening, random.random(), |score| {
            if score.win_in().or(score.loss_in()).is_none() {
                chances.push(f64::from(score.chance()));
            }
            Ok(())
        })?;
        bar.inc(1);
        Ok(chances.into_iter().map(|chance| Forecast::new(chance, halves as f64 / 2.0)).collect())
    };
    let games: Result<Vec<_>> = (0..args.games).into_par_iter().map(play).collect();
    bar.finish_and_clear();
    let forecasts = games?.concat();
    ensure!(!forecasts.is_empty(), "every game was decided from its first move");

    say("reported  real  positions");
    for band in 0..BANDS {
        let within: Vec<_> = forecasts.iter().filter(|forecast| forecast.band() == band).collect();
        if !within.is_empty() {
            let count = within.len();
            let reported = within.iter().map(|f| 100.0 * f.chance).sum::<f64>() / count as f64;
            let real = within.iter().map(|f| 100.0 * f.result).sum::<f64>() / count as f64;
            say(format!("{reported:7.1}% {real:4.1}% {count:10}"));
        }
    }
    say(format!("the results fit best with each logit times {:.2}", best_stretch(&forecasts)));
    Ok(())
}

impl Forecast {
    fn new(chance: f64, result: f64) -> Self {
        let leaders = |share: f64| if chance < 0.5 { 1.0 - share } else { share };
        Self { chance: leaders(chance).min(0.9999), result: leaders(result) }
    }

    fn band(self) -> usize {
        ((2.0 * self.chance - 1.0) * BANDS as f64) as usize
    }
}

/// The factor on the logits, from 0 to 4, that makes the results likeliest.
fn best_stretch(forecasts: &[Forecast]) -> f64 {
    // The slope of the likelihood, which falls as the factor grows.
    let slope = |stretch: f64| -> f64 {
        let term = |&Forecast { chance, result }: &Forecast| {
            let logit = (chance / (1.0 - chance)).ln();
            logit * (result - 1.0 / (1.0 + (-stretch * logit).exp()))
        };
        forecasts.iter().map(term).sum()
    };
    bisect(0.0, 4.0, |stretch| slope(stretch) > 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_of_nine_in_ten_that_comes_true_three_times_in_four_has_twice_its_logit() {
        let forecasts = [(0.9, 1.0), (0.9, 1.0), (0.1, 0.0), (0.1, 1.0)]
            .map(|(chance, result)| Forecast::new(chance, result));
        assert!((best_stretch(&forecasts) - 0.5).abs() < 1e-4);
        assert_eq!([0.5, 0.35, 1.0].map(|chance| Forecast::new(chance, 0.0).band()), [0, 1, 4]);
    }
}
