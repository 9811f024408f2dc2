//! Games played by an AI, and their statistics.

use std::fmt;
use std::time::{Duration, Instant};

use board2048::{Ai, Game, Rules, Tile};

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// How one game went.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub score: u64,
    pub largest: Option<Tile>,
    pub moves: usize,
    pub time: Duration,
}

impl Outcome {
    /// Plays a game to its end, or for `max_moves`.
    pub fn play(ai: &Ai, rules: Rules, seed: u64, max_moves: usize) -> Self {
        let (mut game, start) = (Game::new(rules, seed), Instant::now());
        while game.moves().len() < max_moves
            && ai.choose(game.board()).is_some_and(|direction| game.play(direction).is_ok())
        {
        }
        let (score, largest, moves) = (game.score(), game.board().max_tile(), game.moves().len());
        Self { score, largest, moves, time: start.elapsed() }
    }
}

/// The outcomes of one game or more.
pub struct Summary(pub Vec<Outcome>);

impl Summary {
    fn games(&self) -> f64 {
        self.0.len() as f64
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().map(|game| game.score as f64).sum::<f64>() / self.games()
    }

    /// Half the width of the mean's 95% interval; `None` for one game.
    pub fn margin(&self) -> Option<f64> {
        let (mean, freedom) = (self.mean(), self.games() - 1.0);
        let squares: f64 = self.0.iter().map(|game| (game.score as f64 - mean).powi(2)).sum();
        // Student's t: from tables for few games, and by its expansion in 1 / freedom for more.
        let t = match self.0.len() {
            0 | 1 => return None,
            games @ 2..=5 => [12.706, 4.303, 3.182, 2.776][games - 2],
            _ => Z + 2.372 / freedom + 2.823 / freedom.powi(2) + 2.556 / freedom.powi(3),
        };
        Some(t * (squares / freedom / self.games()).sqrt())
    }

    /// The share of the games that made `tile`.
    fn rate(&self, tile: Tile) -> f64 {
        self.0.iter().filter(|game| game.largest >= Some(tile)).count() as f64 / self.games()
    }

    /// Wilson's 95% interval for a rate.
    fn interval(&self, rate: f64) -> [f64; 2] {
        let pull = Z * Z / self.games();
        let spread = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
        [-spread, spread]
            .map(|spread| ((rate + pull / 2.0 + spread) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "games        {}", self.0.len())?;
        let margin = self.margin().map(|margin| format!(" ± {margin:.0} (95%)"));
        writeln!(f, "mean score   {:.0}{}", self.mean(), margin.unwrap_or_default())?;
        let largest = self.0.iter().filter_map(|game| game.largest);
        let (always, best) = (largest.clone().min(), largest.max());
        for tile in
            std::iter::successors(always, |tile| tile.doubled().filter(|_| Some(*tile) < best))
        {
            let rate = self.rate(tile);
            let [low, high] = self.interval(rate).map(|share| 100.0 * share);
            writeln!(f, "{tile:<12} {:.1}% ({low:.1} to {high:.1})", 100.0 * rate)?;
        }
        let moves: usize = self.0.iter().map(|game| game.moves).sum();
        let time: Duration = self.0.iter().map(|game| game.time).sum();
        write!(
            f,
            "time a move  {:.4} ms, over {moves} moves",
            1e3 * time.as_secs_f64() / moves as f64
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(games: impl IntoIterator<Item = (u64, u64)>) -> Summary {
        let time = Duration::from_millis(5);
        let outcome = |(score, tile)| Outcome { score, largest: Tile::new(tile), moves: 10, time };
        Summary(games.into_iter().map(outcome).collect())
    }

    #[test]
    fn a_summary_gives_the_textbook_intervals() {
        // The standard deviation is 3027.65, and t is 2.262 for nine degrees of freedom.
        let ten = summary((1..=10).map(|n| (1000 * n, if n > 2 { 2048 } else { 1024 })));
        let expected = "games        10\n\
                        mean score   5500 ± 2166 (95%)\n\
                        1024         100.0% (72.2 to 100.0)\n\
                        2048         80.0% (49.0 to 94.3)\n\
                        time a move  0.5000 ms, over 100 moves";
        assert_eq!(ten.to_string(), expected);
        assert_eq!(summary([(4, 4)]).margin(), None);
        assert_eq!(summary([(0, 4), (2, 4)]).margin(), Some(12.706));
    }
}
