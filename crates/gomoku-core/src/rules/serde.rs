//! Serde support. Small values are their names, and a game is replayed, and so checked, on loading.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::action::Action;
use crate::rules::game::Game;
use crate::rules::opening::OpeningRule;
use crate::rules::point::{Colour, Move, Point};
use crate::rules::rule::{FoulPolicy, Rule, Rules};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Point, Colour, Move, Action, Rule, OpeningRule);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct StoredRules {
    rule: Rule,
    size: u8,
    #[serde(default)]
    refuse_fouls: bool,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let refuse_fouls = self.foul_policy() == FoulPolicy::Refused;
        StoredRules { rule: self.rule(), size: self.size(), refuse_fouls }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let StoredRules { rule, size, refuse_fouls } = StoredRules::deserialize(deserializer)?;
        let policy = if refuse_fouls { FoulPolicy::Refused } else { FoulPolicy::Loses };
        Ok(Rules::new(rule, size).map_err(D::Error::custom)?.with_foul_policy(policy))
    }
}

/// A stored form's version. It is the first field, so a later form is refused before it is misread.
pub(super) struct Version<const KNOWN: u32>;

impl<const KNOWN: u32> Serialize for Version<KNOWN> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(KNOWN)
    }
}

impl<'de, const KNOWN: u32> Deserialize<'de> for Version<KNOWN> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            version if version == KNOWN => Ok(Version),
            version => Err(D::Error::custom(format!(
                "this is stored as version {version}, and only {KNOWN} is known"
            ))),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    version: Version<1>,
    rules: Rules,
    opening: Option<OpeningRule>,
    setup: Vec<(Point, Colour)>,
    first: Colour,
    actions: Vec<Action>,
    undone: Vec<Action>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGame {
            version: Version,
            rules: self.rules(),
            opening: self.opening_rule(),
            setup: self.setup().to_vec(),
            first: self.first_to_move(),
            actions: self.actions().to_vec(),
            undone: self.undone().to_vec(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let StoredGame { version: Version, rules, opening, setup, first, actions, undone } =
            StoredGame::deserialize(deserializer)?;
        let mut game = match opening {
            None => Game::from_setup(rules, setup, first),
            Some(opening) if setup.is_empty() && first == Colour::Black => {
                Game::with_opening(rules, opening)
            }
            Some(_) => return Err(D::Error::custom("an opening rule starts from the empty board")),
        }
        .map_err(D::Error::custom)?;
        for (number, &action) in (1..).zip(actions.iter().chain(&undone)) {
            game.act(action)
                .map_err(|cause| D::Error::custom(format!("action {number}: {cause}")))?;
        }
        for _ in &undone {
            game.undo();
        }
        Ok(game)
    }
}
