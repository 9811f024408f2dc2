//! A decision as a value that the caller drives.

use std::fmt;
use std::time::Duration;

use super::analyst::{Analyst, Proposal};
use super::answers::answer;
use super::options::options;
use crate::support::job::Job;
use crate::{Action, Engine, Game, Limits, Move, Search, Stepper, ThinkError};

/// A step compares dozens of positions, and cannot do that in fewer nodes.
const MIN_NODES: u64 = 20_000;

impl Engine {
    /// What [`Game::player`] should do next. In an opening, that is the answer to the rule's
    /// [`OpeningStep`](crate::OpeningStep). After it, it is the move that [`think`](Self::think)
    /// would play, or a pass if every point is a foul.
    ///
    /// Where the other player may then swap, it places stones and declares fifth moves so that
    /// neither colour is better, and `seed` picks among the ways to do that. Otherwise it takes the
    /// best on offer.
    ///
    /// A step of an opening uses only the nodes, depth and time of `limits`, and a limit of fewer
    /// than 20,000 nodes is raised to that.
    ///
    /// ```
    /// use gomoku_core::{Engine, Game, Limits, OpeningRule, Rules};
    ///
    /// let mut game = Game::with_opening(Rules::renju(), OpeningRule::Soosyrv8)?;
    /// let mut engine = Engine::new();
    /// while game.opening_step().is_some() {
    ///     let action = engine.decide(&game, Limits::nodes(20_000), 7)?;
    ///     game.act(action)?;
    /// }
    /// assert_eq!(game.moves().len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`start`](Self::start), and if the limits hold a time, or nothing at all.
    pub fn decide(&mut self, game: &Game, limits: Limits, seed: u64) -> Result<Action, ThinkError> {
        limits.check_clockless()?;
        let mut decision = self.start_decision(game, limits, seed)?;
        while !decision.step(Duration::ZERO) {}
        Ok(decision.action())
    }

    /// Starts the work of [`decide`](Self::decide), to any limit, for the caller to step, read and stop.
    ///
    /// # Errors
    /// As [`start`](Self::start).
    pub fn start_decision(
        &mut self,
        game: &Game,
        limits: Limits,
        seed: u64,
    ) -> Result<Decision, ThinkError> {
        let Some(step) = game.opening_step() else {
            let search = self.start(game, limits)?;
            let must_pass = game.legal_points().next().is_none();
            return Ok(Decision(if must_pass { Kind::Pass } else { Kind::Move(search) }));
        };
        let task = limits.task(game, self.network()).ok_or(ThinkError::AllExcluded)?;
        let options = options(game, step, seed);
        let proposal = Proposal::new(options[0]);
        let analyst = Analyst::new(self.twin(), game.rules(), task.depth, proposal.clone());
        Ok(Decision(Kind::Step {
            work: Some(Job::new(answer(analyst, game.clone(), step, options, seed))),
            proposal,
            nodes: task.nodes.max(MIN_NODES),
            deadline: limits.deadline().into_iter().chain(task.soft_limit).min(),
        }))
    }
}

/// A decision in progress, from [`Engine::start_decision`]. Like a [`Search`], it works only while it is stepped.
pub struct Decision(Kind);

enum Kind {
    Move(Search),
    /// Every vacant point is a foul.
    Pass,
    Step {
        /// Refines the answer for as long as it is polled; `None` once finished.
        work: Option<Job<()>>,
        proposal: Proposal,
        nodes: u64,
        deadline: Option<Duration>,
    },
}

impl Decision {
    /// Takes one [step](Stepper::advance), and tells whether the decision is made. `elapsed` is the
    /// time since its clock started.
    pub fn step(&mut self, elapsed: Duration) -> bool {
        match &mut self.0 {
            Kind::Move(search) => search.step(elapsed),
            Kind::Pass => true,
            Kind::Step { work, proposal, nodes, deadline } => {
                work.take_if(|work| {
                    deadline.is_some_and(|deadline| elapsed >= deadline)
                        || work.step().is_some()
                        || proposal.nodes() >= *nodes
                });
                work.is_none()
            }
        }
    }

    /// The best answer so far. [`Game::act`] accepts it from the start.
    pub fn action(&self) -> Action {
        match &self.0 {
            Kind::Move(search) => search.report().best().into(),
            Kind::Pass => Move::Pass.into(),
            Kind::Step { proposal, .. } => proposal.action(),
        }
    }
}

impl Stepper for Decision {
    type Output = Action;

    fn advance(&mut self, elapsed: Duration) -> Option<Action> {
        self.step(elapsed).then(|| self.action())
    }
}

impl fmt::Debug for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decision").field("action", &self.action()).finish_non_exhaustive()
    }
}
