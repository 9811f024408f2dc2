//! What 2048 keeps, and the text that invites someone to the same game.

use std::collections::BTreeMap;

use board2048::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::common::Shelved;
use crate::common::store::Saved;
use crate::platform::FILE_LIMIT;

/// In bytes. No link is longer.
const LONGEST_INVITATION: usize = 8 << 10;

/// One game, and what the window knows about it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub game: Game,
    /// Whether a hint or autoplay was used, which rules out a best score.
    pub helped: bool,
    pub kept_going: bool,
}

impl Round {
    pub fn new(game: Game) -> Self {
        Self { game, helped: false, kept_going: false }
    }
}

impl Shelved for Round {
    const NAME: &str = "2048.json";
    const LIMIT: u64 = FILE_LIMIT;

    fn is_begun(&self) -> bool {
        !self.game.moves().is_empty() || !self.game.undone().is_empty()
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

    /// Keeps the better of each pair of scores.
    fn merge(&mut self, _: Option<Self>, theirs: Self) -> bool {
        for (key, score) in theirs.best {
            let best = self.best.entry(key).or_default();
            *best = score.max(*best);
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

    pub fn raise(&mut self, game: &Game) {
        if game.score() > self.best(game.rules()) {
            self.best.insert(key(game.rules()), game.score());
        }
    }
}

/// A link to the page at `address`, or else a command, that starts this game afresh.
pub fn invitation(game: &Game, address: Option<String>) -> String {
    let (seed, size, preset) =
        (game.seed(), game.rules().size(), game.rules().preset().unwrap_or_default());
    match address {
        Some(address) => format!("{address}?2048&seed={seed}&size={size}&preset={preset}"),
        None => format!("play 2048 --seed {seed} --size {size} --preset {preset}"),
    }
}

/// Reads either kind of invitation, or a bare seed for a game under `rules`.
pub fn read_invitation(text: &str, rules: Rules) -> Option<(Rules, u64)> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST_INVITATION)?;
    if let Ok(seed) = text.parse() {
        return Some((rules, seed));
    }
    let options =
        text.strip_prefix("play 2048 ").or(text.split_once("?2048&").map(|(_, query)| query))?;
    let words = options.split_whitespace().flat_map(|word| word.split(['&', '=']));
    let words: Vec<_> = words.map(|word| word.trim_start_matches("--")).collect();
    if !words.chunks(2).all(|pair| matches!(pair, ["seed" | "size" | "preset", _])) {
        return None;
    }
    let value = |name| words.chunks_exact(2).find(|pair| pair[0] == name).map(|pair| pair[1]);
    let size = value("size").map(str::parse).transpose().ok()?.unwrap_or_default();
    let preset = value("preset").map(str::parse).transpose().ok()?.unwrap_or_default();
    Some((Rules::new(preset, size), value("seed")?.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use board2048::{Preset, Size};

    use super::*;

    #[test]
    fn both_kinds_of_invitation_give_the_same_game() {
        let rules = Rules::new(Preset::OneInEight, Size::new(3, 5).unwrap());
        for address in [None, Some("http://localhost/play/".to_owned())] {
            let text = invitation(&Game::new(rules, u64::MAX), address);
            assert_eq!(read_invitation(&text, Rules::default()), Some((rules, u64::MAX)), "{text}");
        }
        assert_eq!(read_invitation(" 42\n", rules), Some((rules, 42)));
        assert_eq!(read_invitation("play 2048 --seed 1 --size 9", rules), None);
        assert_eq!(read_invitation("play 2048 --seed 1 --sise 5", rules), None);
        let spaced = "play 2048 --seed 1  --size 3x5\n--preset one-in-eight";
        assert_eq!(read_invitation(spaced, Rules::default()), Some((rules, 1)));
    }
}
