//! What 2048 keeps.

use std::collections::{BTreeMap, BTreeSet};

use board2048::{Game, Rules};
use serde::{Deserialize, Serialize};

use super::invitation;
use crate::common::Shelved;
use crate::common::store::Saved;
use crate::platform::FILE_LIMIT;

/// One game, and what the window knows about it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub game: Game,
    /// Whether a hint or autoplay was used, which rules out a best score.
    pub helped: bool,
    pub kept_going: bool,
    /// The best score that it has set, while help could still void that.
    #[serde(default)]
    pub claim: Option<Claim>,
}

/// A best score of a game that is still in play, and the one that it has beaten.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    score: u64,
    beaten: u64,
}

impl Round {
    pub fn new(game: Game) -> Self {
        Self { game, helped: false, kept_going: false, claim: None }
    }
}

impl Shelved for Round {
    const NAME: &str = "2048.json";
    const VERSION: u32 = 2;
    const LIMIT: u64 = FILE_LIMIT;

    fn is_begun(&self) -> bool {
        !self.game.moves().is_empty() || !self.game.undone().is_empty()
    }

    fn is_worth_keeping(&self) -> bool {
        self.is_begun() || !invitation::can_start(&self.game)
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}

/// The best score for each size and preset, under keys such as `4x4 original`.
#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    best: BTreeMap<String, u64>,
}

impl Saved for Scores {
    const NAME: &str = "scores.json";

    /// Each score follows the window that has changed it, or the better if both have.
    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool {
        let base = base.unwrap_or_default();
        let keys: BTreeSet<_> = self.best.keys().chain(theirs.best.keys()).cloned().collect();
        for key in keys {
            let [ours, base, theirs] =
                [&*self, &base, &theirs].map(|scores| scores.best.get(&key).copied().unwrap_or(0));
            self.set(
                key,
                match () {
                    () if ours == base => theirs,
                    () if theirs == base => ours,
                    () => ours.max(theirs),
                },
            );
        }
        true
    }
}

fn key(rules: Rules) -> String {
    rules.preset().map_or_else(|| rules.to_string(), |preset| format!("{} {preset}", rules.size()))
}

impl Scores {
    pub fn best(&self, rules: Rules) -> u64 {
        self.best.get(&key(rules)).copied().unwrap_or(0)
    }

    /// Every size and preset that has a score.
    pub fn all(&self) -> impl Iterator<Item = (Rules, u64)> {
        self.best.iter().filter_map(|(key, &best)| {
            let (size, preset) = key.split_once(' ')?;
            Some((Rules::new(preset.parse().ok()?, size.parse().ok()?), best))
        })
    }

    fn set(&mut self, key: String, score: u64) {
        match score {
            0 => self.best.remove(&key),
            _ => self.best.insert(key, score),
        };
    }

    /// Counts a round's score, unless it has had help. Once it is over, its best score stands.
    pub fn raise(&mut self, round: &mut Round) {
        let (rules, score) = (round.game.rules(), round.game.score());
        let best = self.best(rules);
        if score > best && !round.helped {
            let own = round.claim.filter(|claim| claim.score == best);
            round.claim = Some(Claim { score, beaten: own.map_or(best, |claim| claim.beaten) });
            self.set(key(rules), score);
        }
        round.claim.take_if(|_| round.game.is_over());
    }

    /// Marks a round as helped, and takes back the best score that it has set so far.
    pub fn void(&mut self, round: &mut Round) {
        round.helped = true;
        let rules = round.game.rules();
        if let Some(claim) = round.claim.take().filter(|claim| claim.score == self.best(rules)) {
            self.set(key(rules), claim.beaten);
        }
    }
}
