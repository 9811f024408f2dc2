//! Verifies a proof by playing it out. It knows only what wins and what is a foul.

use std::collections::BTreeSet;

use super::tree::Proof;
use super::zone::{Zone, blocks, five_at};
use crate::rules::{Board, Colour, Direction, Game, Move, Point, Rule, Run, format_moves, foul_at};

/// Why a [`Proof`] proves nothing. Each case holds the moves that show it, from the proof's first.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The game is over, or its opening rule still has steps to go.
    #[error("the game is over, or still in its opening")]
    NotInPlay,
    /// The last move is off the board, on a stone or a foul.
    #[error("the last move of {} is not legal", format_moves(.0))]
    Illegal(Vec<Move>),
    /// The line stops without a five.
    #[error("{} ends without a five", format_moves(.0))]
    Unfinished(Vec<Move>),
    /// The defender has a five to make.
    #[error("after {} the defender makes five", format_moves(.0))]
    DefenderWins(Vec<Move>),
    /// A move of a continuation is not a four.
    #[error("the last move of {} continues a threat, but is no four", format_moves(.0))]
    NoFour(Vec<Move>),
}

impl Proof {
    /// Verifies that the side to move in `game` wins, against every legal defence and a pass.
    ///
    /// # Errors
    /// With a line on which the proof fails.
    pub fn check(&self, game: &Game) -> Result<(), ProofError> {
        Checker::new(self, game)?.run()
    }
}

#[cfg(feature = "unstable")]
impl Proof {
    /// For a win by fours that follows a pass in `game`: the replies that stop it although the
    /// checker would not try them. There should be none. Any release may change this.
    #[doc(hidden)]
    pub fn zone_misses(&self, game: &Game) -> Vec<Point> {
        let attacker = game.to_move().opponent();
        let zone = Zone::of(self, &mut game.board().clone(), game.rules().rule(), attacker);
        let stops = |&reply: &Point| {
            let mut checker = Checker::idle(self, game, attacker);
            checker.add(Move::Place(reply), self, Standing::InContinuation);
            checker.run().is_err()
        };
        let is_outside = |&point: &Point| zone.is_some_and(|zone| !zone.contains(point));
        game.legal_points().filter(is_outside).filter(stops).collect()
    }
}

/// A defence that is still to be tried, and the proof's answer to it.
struct Trial {
    /// How many moves come before the defence.
    ply: usize,
    defence: Move,
    answer: Proof,
    standing: Standing,
}

/// Where in a proof an answer stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// Every move from here on must be a four.
    InContinuation,
    /// It answers a listed defence to a threat.
    AfterThreat,
    /// It answers one of all the replies to a move that threatens no win by fours.
    AfterQuietMove,
}

pub(crate) struct Checker {
    rule: Rule,
    attacker: Colour,
    board: Board,
    line: Vec<Move>,
    trials: Vec<Trial>,
    /// The listed nodes met so far, each with the stones that led to it.
    seen: BTreeSet<(usize, Vec<(Move, Colour)>)>,
    /// Keeps those nodes alive, and so their identities distinct.
    _root: Proof,
}

impl Checker {
    pub(crate) fn new(proof: &Proof, game: &Game) -> Result<Self, ProofError> {
        if game.outcome().is_some() || game.opening_step().is_some() {
            return Err(ProofError::NotInPlay);
        }
        let mut checker = Self::idle(proof, game, game.to_move());
        let defenders = game.board().stones_of(game.to_move().opponent());
        checker.attack(proof, defenders.points(), false)?;
        Ok(checker)
    }

    /// One that has nothing to try yet.
    fn idle(proof: &Proof, game: &Game, attacker: Colour) -> Self {
        Self {
            rule: game.rules().rule(),
            attacker,
            board: game.board().clone(),
            line: Vec::new(),
            trials: Vec::new(),
            seen: BTreeSet::new(),
            _root: proof.clone(),
        }
    }

    fn run(&mut self) -> Result<(), ProofError> {
        while !self.step()? {}
        Ok(())
    }

    /// Tries one defence. True once there are none left.
    pub(crate) fn step(&mut self) -> Result<bool, ProofError> {
        let Some(trial) = self.trials.pop() else { return Ok(true) };
        for point in self.line.drain(trial.ply..).filter_map(Move::point) {
            self.board.remove(point);
        }
        self.play(trial.defence, self.attacker.opponent())?;
        if trial.standing == Standing::AfterQuietMove {
            // Lines seldom transpose across such replies, and there are hundreds of them.
            self.seen.clear();
        }
        let in_continuation = trial.standing == Standing::InContinuation;
        // Until a proof has branched, no other line can lead to the same position.
        let is_only_line = self.trials.is_empty() && self.seen.is_empty();
        if in_continuation || is_only_line || self.is_new(&trial.answer) {
            self.attack(&trial.answer, trial.defence.point(), in_continuation)?;
        }
        Ok(false)
    }

    /// Plays the proof's move and lists the trials after it.
    ///
    /// Only a side's own stones give it a five to make, and the defender had none after the
    /// attacker's last move. So any that it has now runs through one of its `new_stones`.
    fn attack(
        &mut self,
        proof: &Proof,
        new_stones: impl IntoIterator<Item = Point>,
        in_continuation: bool,
    ) -> Result<(), ProofError> {
        if self.five_at(proof.point()).is_some() {
            return Ok(());
        }
        self.play(Move::Place(proof.point()), self.attacker)?;
        if new_stones.into_iter().any(|stone| self.defender_has_five_through(stone)) {
            return Err(ProofError::DefenderWins(self.line.clone()));
        }
        let Some(otherwise) = proof.otherwise() else {
            return Err(ProofError::Unfinished(self.line.clone()));
        };

        let threatened_five = self.five_at(otherwise.point());
        if in_continuation && threatened_five.is_none() {
            return Err(ProofError::NoFour(self.line.clone()));
        }
        let Self { rule, attacker, .. } = *self;
        let mut replies = match threatened_five {
            Some(five) => blocks(&mut self.board, rule, attacker, five, otherwise.point()),
            None if self.lists_every_reply(proof) => {
                self.add(Move::Pass, otherwise, Standing::AfterQuietMove);
                for (point, answer) in proof.defences() {
                    self.add(Move::Place(*point), answer, Standing::AfterQuietMove);
                }
                return Ok(());
            }
            None => {
                self.add(Move::Pass, otherwise, Standing::InContinuation);
                let zone = Zone::of(otherwise, &mut self.board, rule, attacker);
                zone.unwrap_or_else(|| self.board.vacant_points()).points().collect()
            }
        };
        replies.retain(|&point| self.is_legal(point, attacker.opponent()));
        for &point in &replies {
            let is_listed = proof.defences().iter().any(|&(listed, _)| listed == point);
            if !is_listed {
                self.add(Move::Place(point), otherwise, Standing::InContinuation);
            }
        }
        let standing =
            if in_continuation { Standing::InContinuation } else { Standing::AfterThreat };
        // An unlisted defence may since have taken or forbidden a continuation's listed one.
        for (point, answer) in proof.defences() {
            if !in_continuation || replies.contains(point) {
                self.add(Move::Place(*point), answer, standing);
            }
        }
        Ok(())
    }

    fn lists_every_reply(&self, proof: &Proof) -> bool {
        let is_listed = |point| proof.defences().iter().any(|&(listed, _)| listed == point);
        let is_reply = |&point: &Point| self.is_legal(point, self.attacker.opponent());
        self.board.vacant_points().points().filter(is_reply).all(is_listed)
    }

    fn add(&mut self, defence: Move, answer: &Proof, standing: Standing) {
        self.trials.push(Trial { ply: self.line.len(), defence, answer: answer.clone(), standing });
    }

    fn play(&mut self, mv: Move, colour: Colour) -> Result<(), ProofError> {
        self.line.push(mv);
        match mv {
            Move::Place(point) if self.is_legal(point, colour) => self.board.place(point, colour),
            Move::Place(_) => return Err(ProofError::Illegal(self.line.clone())),
            Move::Pass => {}
        }
        Ok(())
    }

    /// Whether this node has not been met in this position before.
    fn is_new(&mut self, proof: &Proof) -> bool {
        let turns = [self.attacker, self.attacker.opponent()].into_iter().cycle();
        let mut stones: Vec<_> = self.line.iter().copied().zip(turns).collect();
        stones.sort_unstable();
        proof.otherwise().is_none() || self.seen.insert((proof.identity(), stones))
    }

    fn is_legal(&self, point: Point, colour: Colour) -> bool {
        self.board.is_vacant(point)
            && !(self.rule.has_fouls(colour) && foul_at(&self.board, point).is_some())
    }

    /// The five that the attacker would make on `point`.
    fn five_at(&self, point: Point) -> Option<Run> {
        five_at(&self.board, self.rule, self.attacker, point)
    }

    fn defender_has_five_through(&self, stone: Point) -> bool {
        let defender = self.attacker.opponent();
        Direction::ALL.into_iter().any(|direction| {
            let run = |point| Run::through(&self.board, point, defender, direction);
            let mut ends = run(stone).neighbours().filter(|&end| self.board.is_vacant(end));
            ends.any(|end| run(end).wins(&self.board, self.rule, defender))
        })
    }
}
