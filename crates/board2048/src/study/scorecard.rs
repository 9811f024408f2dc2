//! A player's results over many games, with their uncertainty.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;

use crate::{Board, Direction, Game, PlayError, Rules, Tile};

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// A player's mean score and tile rates over games with fixed seeds, with 95% intervals.
/// `lab 2048 evaluate` judges the built-in player by the same type.
///
/// ```
/// use board2048::{Rules, Scorecard, Tile};
///
/// let first_legal = |board: &board2048::Board| board.legal_moves().iter().next();
/// let card = Scorecard::play(Rules::default(), 1..=100, first_legal)?;
/// assert!(card.rate("128".parse::<Tile>()?) > 0.5);
/// println!("{card}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Cards add up with [`Iterator::sum`], so threads can each play some of the seeds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    scores: Vec<u64>,
    /// How many games ended with each tile as their largest.
    largest_tiles: BTreeMap<Tile, usize>,
    moves: u64,
}

/// A player chose a move that its game refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in the game with seed {seed}, on the board {board}: {cause}")]
#[non_exhaustive]
pub struct ScorecardError {
    /// The seed of the game.
    pub seed: u64,
    /// The board that the player was given.
    pub board: Board,
    /// Why the move was refused.
    pub cause: PlayError,
}

impl Scorecard {
    /// Plays a game for each of the `seeds`. A game ends when it is over, or when `player` gives
    /// `None`.
    ///
    /// # Errors
    /// If the player chooses a move that changes nothing.
    pub fn play(
        rules: Rules,
        seeds: impl IntoIterator<Item = u64>,
        mut player: impl FnMut(&Board) -> Option<Direction>,
    ) -> Result<Self, ScorecardError> {
        let mut card = Self::default();
        for seed in seeds {
            let mut game = Game::new(rules, seed);
            while !game.is_over() && game.moves().len() < Game::MAX_MOVES {
                let board = *game.board();
                let Some(direction) = player(&board) else { break };
                game.play(direction).map_err(|cause| ScorecardError { seed, board, cause })?;
            }
            card.add(game.score(), game.board().max_tile(), game.moves().len() as u64);
        }
        Ok(card)
    }

    /// Counts a game that was played elsewhere, such as in a [`Batch`](crate::Batch) or on another
    /// machine, by its score, its largest tile and its number of moves.
    pub fn add(&mut self, score: u64, largest: Option<Tile>, moves: u64) {
        self.scores.push(score);
        self.moves = self.moves.saturating_add(moves);
        if let Some(tile) = largest {
            *self.largest_tiles.entry(tile).or_default() += 1;
        }
    }

    /// The score of each game, in the order of the seeds.
    pub fn scores(&self) -> &[u64] {
        &self.scores
    }

    /// The moves of all the games together.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The largest tile of any game.
    pub fn max_tile(&self) -> Option<Tile> {
        self.largest_tiles.keys().next_back().copied()
    }

    /// The number of games, but at least 1, to divide by.
    fn divisor(&self) -> f64 {
        self.scores.len().max(1) as f64
    }

    /// The mean score, or 0 if there is no game.
    pub fn mean_score(&self) -> f64 {
        self.scores.iter().fold(0.0, |sum, &score| sum + score as f64) / self.divisor()
    }

    /// Half the width of the mean score's 95% interval, by Student's t. `None` under two games.
    pub fn score_margin(&self) -> Option<f64> {
        let freedom = self.divisor() - 1.0;
        // Student's t comes from tables for few games, and from its expansion in 1 / freedom for more.
        let t = match self.scores.len() {
            0 | 1 => return None,
            games @ 2..=5 => [12.706, 4.303, 3.182, 2.776][games - 2],
            _ => Z + 2.372 / freedom + 2.823 / freedom.powi(2) + 2.556 / freedom.powi(3),
        };
        let mean = self.mean_score();
        let squares: f64 = self.scores.iter().map(|&score| (score as f64 - mean).powi(2)).sum();
        Some(t * (squares / freedom / self.divisor()).sqrt())
    }

    /// The share of the games that made `tile`, from 0 to 1.
    pub fn rate(&self, tile: Tile) -> f64 {
        let games: usize = self.largest_tiles.range(tile..).map(|(_, games)| games).sum();
        games as f64 / self.divisor()
    }

    /// The ends of Wilson's 95% interval for [`rate`](Self::rate).
    pub fn rate_interval(&self, tile: Tile) -> [f64; 2] {
        let rate = self.rate(tile);
        let pull = Z * Z / self.divisor();
        let spread = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
        [-spread, spread].map(|side| ((rate + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

impl Sum for Scorecard {
    fn sum<I: Iterator<Item = Self>>(cards: I) -> Self {
        let mut all = Self::default();
        for card in cards {
            all.scores.extend(card.scores);
            all.moves = all.moves.saturating_add(card.moves);
            for (tile, games) in card.largest_tiles {
                *all.largest_tiles.entry(tile).or_default() += games;
            }
        }
        all
    }
}

/// Prints a table: the games, the mean score, and each tile from the one that every game made.
impl fmt::Display for Scorecard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "games        {}", self.scores.len())?;
        write!(f, "mean score   {:.0}", self.mean_score())?;
        if let Some(margin) = self.score_margin() {
            write!(f, " ± {margin:.0} (95%)")?;
        }
        let always_made = self.largest_tiles.keys().next().copied();
        let next = |tile: &Tile| tile.doubled().filter(|&next| Some(next) <= self.max_tile());
        for tile in std::iter::successors(always_made, next) {
            let [low, high] = self.rate_interval(tile).map(|share| 100.0 * share);
            write!(f, "\n{tile:<12} {:.1}% ({low:.1} to {high:.1})", 100.0 * self.rate(tile))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(games: impl IntoIterator<Item = (u64, u64)>) -> Scorecard {
        let mut card = Scorecard::default();
        games.into_iter().for_each(|(score, tile)| card.add(score, Tile::new(tile), 10));
        card
    }

    #[test]
    fn a_card_gives_the_textbook_intervals() {
        // The standard deviation is 3027.65, and t is 2.262 for nine degrees of freedom.
        let ten = card((1..=10).map(|n| (1000 * n, if n > 2 { 2048 } else { 1024 })));
        let expected = "games        10\n\
                        mean score   5500 ± 2166 (95%)\n\
                        1024         100.0% (72.2 to 100.0)\n\
                        2048         80.0% (49.0 to 94.3)";
        assert_eq!(ten.to_string(), expected);
        assert_eq!(card([(4, 4)]).score_margin(), None);
        assert_eq!(card([(0, 4), (2, 4)]).score_margin(), Some(12.706));
        assert_eq!(card([]).to_string(), "games        0\nmean score   0");
    }

    #[test]
    fn cards_of_some_seeds_add_up_to_the_card_of_all() {
        let first_legal = |board: &Board| board.legal_moves().iter().next();
        let play = |seeds| Scorecard::play(Rules::default(), seeds, first_legal).unwrap();
        assert_eq!([play(40..43), play(43..50)].into_iter().sum::<Scorecard>(), play(40..50));
        assert_eq!(play(42..43).scores(), [1752]);
    }

    #[test]
    fn an_illegal_move_is_named() {
        let error = Scorecard::play(Rules::default(), [7], |_| Some(Direction::Up)).unwrap_err();
        assert!(error.seed == 7 && error.board.slide(Direction::Up).is_none());
    }
}
