//! Elo, its interval and a sequential test, from pairs of games.
//!
//! The two games of a pair share an opening and are not independent, so the sample is the pair, with five
//! possible results. Interval and test both compare likelihoods: for a supposed mean score, the likelihood is
//! that of the best-fitting distribution over the five results with that mean. Unlike a normal approximation,
//! this stays sound for short and one-sided matches.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

/// Half the 95th percentile of χ² with one degree of freedom.
const INTERVAL_DROP: f64 = 1.9207;
/// ln(0.95 / 0.05): the test stops there when both of its error rates are 5%.
pub const SPRT_BOUND: f64 = 2.9444;

/// How many pairs gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// The pairs played.
    pub fn count(self) -> u32 {
        self.0.iter().sum()
    }

    /// The first engine's share of the points, once a pair has been played.
    pub fn score(self) -> f64 {
        let half_points: f64 = (0..)
            .zip(self.0)
            .map(|(half_points, count)| f64::from(half_points) * f64::from(count))
            .sum();
        half_points / 4.0 / f64::from(self.count())
    }

    /// Each result's score and weight. One that has not happened yet keeps a trace, to stay possible.
    fn results(self) -> impl Iterator<Item = (f64, f64)> {
        (0..)
            .zip(self.0)
            .map(|(half_points, count)| (f64::from(half_points) / 4.0, f64::from(count).max(1e-6)))
    }

    /// The greatest log-likelihood among distributions with this mean, less the greatest of all.
    fn log_likelihood(self, mean: f64) -> f64 {
        // The best fit scales each observed frequency by 1 / (1 + θ (score - mean)), for the θ that gives the mean.
        let scale = |theta: f64, score: f64| 1.0 + theta * (score - mean);
        let theta = bisect(-1.0 / (1.0 - mean), 1.0 / mean, |theta| {
            self.results()
                .map(|(score, weight)| weight * (score - mean) / scale(theta, score))
                .sum::<f64>()
                > 0.0
        });
        -self.results().map(|(score, weight)| weight * scale(theta, score).ln()).sum::<f64>()
    }

    /// The first engine's lead, if a pair has been played.
    pub fn elo(self) -> Option<Elo> {
        if self.count() == 0 {
            return None;
        }
        let mean = self.score();
        let plausible = |score| self.log_likelihood(score) > -INTERVAL_DROP;
        let low = if mean > 0.0 { bisect(0.0, mean, |score| !plausible(score)) } else { mean };
        let high = if mean < 1.0 { bisect(mean, 1.0, plausible) } else { mean };
        Some(Elo { estimate: elo(mean), low: elo(low), high: elo(high) })
    }
}

/// Where `below` turns from true to false.
pub fn bisect(mut low: f64, mut high: f64, below: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..40 {
        let middle = low.midpoint(high);
        *(if below(middle) { &mut low } else { &mut high }) = middle;
    }
    low.midpoint(high)
}

/// The lead in Elo that this share of the points shows.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// The share of the points that this lead in Elo earns.
pub fn score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A difference in logistic Elo and its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Elo {
    /// The likeliest difference.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:+.0} ({:+.0} to {:+.0})", self.estimate, self.low, self.high)
    }
}

/// A sequential probability ratio test between two Elo gains.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    /// The gain under the null hypothesis.
    pub elo0: f64,
    /// The gain under the alternative.
    pub elo1: f64,
}

impl Sprt {
    /// The log-likelihood ratio: positive where the evidence favours `elo1`.
    pub fn ratio(self, pairs: Pairs) -> f64 {
        pairs.log_likelihood(score(self.elo1)) - pairs.log_likelihood(score(self.elo0))
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (elo0, elo1) = text.split_once(',').context("expected two Elo gains, such as 0,20")?;
        let elo0: f64 = elo0.trim().parse()?;
        let elo1: f64 = elo1.trim().parse()?;
        ensure!(
            elo0.abs() <= 1000.0 && elo1.abs() <= 1000.0,
            "the gains must lie between -1000 and 1000"
        );
        ensure!(elo0 < elo1, "the first gain must be the smaller");
        Ok(Self { elo0, elo1 })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_long_match_agrees_with_the_normal_approximation() {
        // Mean 0.55, variance 0.06 a pair: 0.55 ± 1.96 × √(0.06 / 1000) is +24 to +46 Elo.
        assert_eq!(Pairs([50, 150, 450, 250, 100]).elo().unwrap().to_string(), "+35 (+24 to +46)");
    }

    #[test]
    fn a_one_sided_or_level_match_still_has_an_interval() {
        // Ten whole wins are plausible down to the score s with 10 ln s = -1.92, which is 0.825.
        assert_eq!(Pairs([0, 0, 0, 0, 10]).elo().unwrap().to_string(), "+inf (+270 to +inf)");
        assert_eq!(Pairs([10, 0, 0, 0, 0]).elo().unwrap().to_string(), "-inf (-inf to -270)");
        assert_eq!(Pairs([0, 0, 10, 0, 0]).elo().unwrap().to_string(), "+0 (-61 to +61)");
        assert!(Pairs::default().elo().is_none());
    }

    #[test]
    fn with_only_whole_wins_and_losses_the_ratio_is_the_binomial_one() {
        let exact = 30.0 * (score(50.0) / 0.5).ln() + 20.0 * ((1.0 - score(50.0)) / 0.5).ln();
        assert!(
            (Sprt { elo0: 0.0, elo1: 50.0 }.ratio(Pairs([20, 0, 0, 0, 30])) - exact).abs() < 1e-3
        );
    }

    #[test]
    fn the_test_errs_about_one_time_in_twenty() {
        let sprt = Sprt { elo0: 0.0, elo1: 80.0 };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (truth, expected) in [(sprt.elo0, 3..=30), (sprt.elo1, 370..=397)] {
            let mut passes = || {
                let mut pairs = Pairs::default();
                while sprt.ratio(pairs).abs() < SPRT_BOUND {
                    pairs.0[2 * (0..2).filter(|_| rng.random_bool(score(truth))).count()] += 1;
                }
                sprt.ratio(pairs) > 0.0
            };
            let passed = (0..400).filter(|_| passes()).count();
            assert!(expected.contains(&passed), "{passed} of 400 passed at {truth} Elo");
        }
    }

    #[test]
    fn bad_bounds_are_refused() {
        for text in ["5", "5,5", "10,0", "nan,5", "0,inf", "a,b"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
