//! One running engine of a match: what it is told, and what it spends.

use std::time::Duration;

use anyhow::{Context, Result};
use gomocup::{Event, Failure, Manager};
use gomoku_core::{Action, Game, Rules, TimeControl};

use super::conditions::Conditions;
use super::contestant::Contestant;
use super::effort::Effort;
use super::result::Usage;

/// The value of `INFO time_left` when the game has no limit.
const NO_TIME_LIMIT: u128 = i32::MAX as u128;

pub struct Entrant {
    manager: Manager,
    pub time_control: TimeControl,
    /// What it has spent on the game in hand.
    pub usage: Usage,
    /// The first error that it has printed in that game.
    pub error: Option<String>,
}

/// What an engine does in one turn.
pub struct Answer {
    pub actions: Vec<Action>,
    pub time: Duration,
}

impl Entrant {
    pub fn launch(contestant: &Contestant, conditions: &Conditions) -> Result<Self> {
        let mut manager = Manager::launch(contestant.command(), conditions.patience)
            .with_context(|| format!("cannot run {}", contestant.program.display()))?;
        let [move_limit, game_limit] = [contestant.ms, contestant.game_ms]
            .map(|limit| limit.map(|ms| Duration::from_millis(ms.get().into())));
        // Engines differ on what a missing move limit means, so one is always sent.
        let turn_limit = move_limit.or(game_limit).unwrap_or(conditions.patience);
        manager.set("timeout_match", game_limit.unwrap_or_default().as_millis());
        manager.set("timeout_turn", turn_limit.as_millis());
        if let Some(nodes) = contestant.nodes {
            manager.set("max_node", nodes);
        }
        if let Some(depth) = contestant.depth {
            manager.set("max_depth", depth);
        }
        for (key, value) in &contestant.info {
            manager.set(key, value);
        }
        let time_control = game_limit.map_or(TimeControl::unlimited(), TimeControl::sudden_death);
        let time_control =
            time_control.with_move_limit(turn_limit).with_grace(conditions.tolerance);
        Ok(Self { manager, time_control, usage: Usage::default(), error: None })
    }

    /// Begins a new game.
    pub fn start(&mut self, rules: Rules) -> Result<(), Failure> {
        self.manager.start(rules);
        self.listen().map(drop)
    }

    /// Asks for the engine's turn. It has `allowed`, and then the grace of its time control.
    pub fn ask(
        &mut self,
        game: &Game,
        time_left: Option<Duration>,
        allowed: Duration,
    ) -> Result<Answer, Failure> {
        self.manager.set("time_left", time_left.map_or(NO_TIME_LIMIT, |time| time.as_millis()));
        self.manager.ask(game, allowed + self.time_control.grace());
        let (answer, effort) = self.listen()?;
        let micros = answer.time.as_micros() as u64;
        let depth = effort.and_then(|effort| effort.depth);
        self.usage += Usage {
            moves: 1,
            micros,
            longest_micros: micros,
            late_moves: (answer.time > allowed).into(),
            nodes: effort.map_or(0, |effort| effort.nodes),
            node_micros: effort.map_or(0, |_| micros),
            depths: depth.map_or(0, u64::from),
            depth_moves: depth.is_some().into(),
        };
        Ok(answer)
    }

    /// Waits for the end of the last request. Gives its answer, which is empty after a start, and
    /// the last effort that the engine reported.
    fn listen(&mut self) -> Result<(Answer, Option<Effort>), Failure> {
        let mut answer = Answer { actions: Vec::new(), time: Duration::ZERO };
        let mut effort = None;
        while let Some(event) = self.manager.wait() {
            match event {
                Event::Message(text) => effort = Effort::parse(&text).or(effort),
                Event::Complaint(line) => _ = self.error.get_or_insert(line),
                Event::Answer { actions, time, .. } => answer = Answer { actions, time },
                Event::Failed(failure) => return Err(failure),
                _ => {}
            }
        }
        Ok((answer, effort))
    }
}
