//! Elo ratings for several engines, by the Bradley–Terry model.

use arena::stats::Elo;

use std::f64::consts::LN_10;

const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;
/// Each match counts this many drawn games more, so that a clean sweep has a finite rating.
const PRIOR_DRAWS: f64 = 1.0;
const NEWTON_STEPS: usize = 50;

/// The games between two engines.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub engines: [usize; 2],
    /// The points of the first.
    pub points: f64,
    pub games: f64,
}

/// The likeliest rating of each engine, with a mean of 0, and its 95% interval. Every engine must
/// be linked to every other through some meetings.
pub fn rate(engines: usize, meetings: &[Meeting]) -> Vec<Elo> {
    let mut logits = vec![0.0; engines];
    let mut covariance = Vec::new();
    for _ in 0..NEWTON_STEPS {
        let (gradient, information) = derivatives(&logits, meetings);
        covariance = invert_with_mean_fixed(information);
        for (logit, row) in logits.iter_mut().zip(&covariance) {
            *logit += row.iter().zip(&gradient).map(|(a, b)| a * b).sum::<f64>();
        }
    }
    let elo = |(engine, logit): (usize, &f64)| {
        let estimate = ELO_PER_LOGIT * logit;
        let margin = ELO_PER_LOGIT * Z * covariance[engine][engine].sqrt();
        Elo { estimate, low: estimate - margin, high: estimate + margin }
    };
    logits.iter().enumerate().map(elo).collect()
}

/// The gradient of the log-likelihood, and the Fisher information.
fn derivatives(logits: &[f64], meetings: &[Meeting]) -> (Vec<f64>, Vec<Vec<f64>>) {
    let mut gradient = vec![0.0; logits.len()];
    let mut information = vec![gradient.clone(); logits.len()];
    for &Meeting { engines: [first, second], points, games } in meetings {
        let games = games + PRIOR_DRAWS;
        let expected = 1.0 / (1.0 + (logits[second] - logits[first]).exp());
        let surplus = points + PRIOR_DRAWS / 2.0 - games * expected;
        gradient[first] += surplus;
        gradient[second] -= surplus;
        let weight = games * expected * (1.0 - expected);
        for (engine, other) in [(first, second), (second, first)] {
            information[engine][engine] += weight;
            information[engine][other] -= weight;
        }
    }
    (gradient, information)
}

/// Games tell only of differences, so the information has no inverse until the mean is fixed.
/// Adding 1/n everywhere before the inversion, and taking it off after, does that.
fn invert_with_mean_fixed(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    let size = matrix.len();
    matrix.iter_mut().flatten().for_each(|entry| *entry += 1.0 / size as f64);
    // This is Gauss–Jordan elimination in place. The matrix is positive definite, so no pivot is 0.
    for pivot in 0..size {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|entry| *entry /= divisor);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(number, _)| number != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, term)| *entry -= factor * term);
        }
    }
    matrix.iter_mut().flatten().for_each(|entry| *entry -= 1.0 / size as f64);
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;
    use arena::stats::score;

    #[test]
    fn two_engines_get_the_binomial_interval() {
        // 750 of 1000, the prior included, is 191 Elo with a margin of 1.96 × 173.7 / √187.5 = 24.9.
        let ratings = rate(2, &[Meeting { engines: [0, 1], points: 749.5, games: 999.0 }]);
        assert_eq!(ratings[0].to_string(), "+95 (+83 to +108)");
        assert_eq!(ratings[1].to_string(), "-95 (-108 to -83)");
    }

    #[test]
    fn true_ratings_are_found_from_a_round_robin_or_a_gauntlet() {
        let truth = [300.0, 50.0, -100.0, -250.0];
        let meeting = |engines @ [first, second]: [usize; 2]| Meeting {
            engines,
            points: 1e6 * score(truth[first] - truth[second]),
            games: 1e6,
        };
        let all = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]].map(meeting);
        for meetings in [&all[..], &all[..3]] {
            let found: Vec<_> = rate(4, meetings).iter().map(|elo| elo.estimate.round()).collect();
            assert_eq!(found, truth);
        }
    }

    #[test]
    fn clean_sweeps_have_finite_ratings_in_order() {
        let sweep = |engines| Meeting { engines, points: 1e6, games: 1e6 };
        let ratings = rate(3, &[[0, 1], [0, 2], [1, 2]].map(sweep));
        assert!(ratings.iter().all(|elo| elo.low.is_finite() && elo.high.is_finite()));
        assert!(ratings.is_sorted_by(|a, b| a.estimate > b.estimate));
    }
}
