//! One game with its players and clocks, and how it is kept.

use anyhow::Context;
use gomoku_core::{Action, Contest, Game, Level, Player, Seat};
use serde::{Deserialize, Serialize};

use super::terms::{Computer, Terms};
use crate::common::store::SMALL_LIMIT;
use crate::common::{ProgramId, Shelved};

/// One game, with who plays it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Round {
    pub terms: Terms,
    pub seed: u64,
    pub contest: Contest,
}

impl Round {
    pub fn new(terms: Terms, seed: u64, game: Game) -> Self {
        let seats = std::array::from_fn(|_| Seat::new("", terms.clock));
        Self { terms, seed, contest: Contest::new(game, seats) }
    }

    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    /// The seat that a click acts for: the one person's, or whoever's turn it is among two.
    pub fn person_at_the_board(&self) -> Player {
        self.terms.person().unwrap_or(self.game().player())
    }

    /// The contest before a person's last action, if there was one. One who watches takes back the
    /// last of either side.
    pub fn undone(&self) -> Option<Contest> {
        let mut contest = self.contest.clone();
        loop {
            let is_lost_on_time = contest.ending().is_some() && contest.game().outcome().is_none();
            let last = contest.game().actions().last().copied().filter(|_| !is_lost_on_time);
            if !contest.undo() {
                return None;
            }
            let was_a_persons = matches!(last, Some(Action::Resign(_) | Action::AgreeDraw))
                || !self.terms.is_computer(contest.game().player());
            if was_a_persons || self.terms.is_watched() {
                return Some(contest);
            }
        }
    }
}

/// Rounds are equal if they are the same game, however long its players have taken.
impl PartialEq for Round {
    fn eq(&self, other: &Self) -> bool {
        (self.terms, self.seed, self.game()) == (other.terms, other.seed, other.game())
    }
}

impl Shelved for Round {
    const NAME: &str = "gomoku.json";
    const VERSION: u32 = 2;
    const LIMIT: u64 = SMALL_LIMIT;

    fn is_begun(&self) -> bool {
        self.undone().is_some() || !self.game().undone().is_empty()
    }

    fn is_over(&self) -> bool {
        self.contest.ending().is_some()
    }
}

/// A round, less the terms that its contest holds too.
#[derive(Serialize, Deserialize)]
struct Stored {
    computer: Computer,
    level: u8,
    seed: u64,
    #[serde(default)]
    programs: [Option<ProgramId>; 2],
    contest: Option<Contest>,
    /// What format 1 has in place of a contest.
    #[serde(skip_serializing)]
    game: Option<Game>,
}

impl From<Round> for Stored {
    fn from(Round { terms, seed, contest }: Round) -> Self {
        let Terms { computer, level, programs, .. } = terms;
        Self { computer, level: level.number(), seed, programs, contest: Some(contest), game: None }
    }
}

impl TryFrom<Stored> for Round {
    type Error = anyhow::Error;

    fn try_from(stored: Stored) -> anyhow::Result<Self> {
        let Stored { computer, level, seed, programs, contest, game } = stored;
        let level = Level::new(level).with_context(|| format!("there is no level {level}"))?;
        let untimed = |game| Self::new(Terms::default(), seed, game).contest;
        let contest = contest.or(game.map(untimed)).context("it holds no game")?;
        let (rules, opening) = (contest.game().rules(), contest.game().opening_rule());
        let clock = contest.seat(Player::First).time_control();
        Ok(Self {
            terms: Terms { rules, opening, computer, level, programs, clock },
            seed,
            contest,
        })
    }
}
