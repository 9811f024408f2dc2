//! What a review says of one move.

use crate::{Colour, Game, Move, Point, Proof, Report, Verdict};

/// The chance of a position that is level, or of which nothing is known.
pub(super) const LEVEL: f32 = 0.5;
/// A move that the solver cannot decide keeps a win if it leaves this chance.
const STILL_WINNING: f32 = 0.9;

/// What is known of one position, for the side to move.
#[derive(Clone)]
pub(super) struct Analysis {
    pub(super) game: Game,
    pub(super) report: Option<Report>,
    pub(super) proof: Option<Proof>,
    /// Given a proof: whether the move played there wins by force too.
    pub(super) played: Verdict,
}

impl Analysis {
    fn chance(&self) -> f32 {
        match (self.game.outcome().map(|outcome| outcome.winner()), &self.report) {
            (Some(Some(winner)), _) => f32::from(u8::from(winner == self.game.to_move())),
            _ if self.proof.is_some() => 1.0,
            (_, Some(report)) => report.score().chance(),
            (_, None) => LEVEL,
        }
    }

    /// The proof's main line, or else the engine's.
    fn best_line(&self) -> Vec<Point> {
        match (&self.proof, &self.report) {
            (Some(proof), _) => {
                proof.main_line(&self.game).into_iter().map_while(Move::point).collect()
            }
            (None, Some(report)) => report.line().to_vec(),
            (None, None) => Vec::new(),
        }
    }
}

/// One move of a [`Review`](crate::Review).
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    before: Game,
    after: Game,
    played: Move,
    /// Both are the mover's.
    pub(super) chance_before: f32,
    chance_after: f32,
    better: Option<Point>,
    missed_win: Option<Proof>,
    refutation: Option<Proof>,
    line: Vec<Point>,
}

impl ReviewedMove {
    /// `earlier` is the mover's chance after the move before.
    pub(super) fn new(
        before: Analysis,
        earlier: Option<f32>,
        played: Move,
        after: &Analysis,
    ) -> Self {
        let chance = if before.played.proof().is_some() { 1.0 } else { 1.0 - after.chance() };
        let sees_loss =
            after.report.as_ref().is_some_and(|report| report.score().loss_in().is_some());
        let keeps_win =
            sees_loss || !matches!(before.played, Verdict::NoWin) && chance >= STILL_WINNING;
        let best = match &before.proof {
            Some(proof) => Some(proof.point()).filter(|_| !keeps_win),
            None => before.report.as_ref().map(Report::best),
        };
        Self {
            chance_before: earlier.unwrap_or(before.chance()),
            chance_after: chance,
            better: best
                .filter(|&best| played != best.into() && before.game.opening_step().is_none()),
            missed_win: before.proof.filter(|_| !keeps_win),
            refutation: after.proof.clone(),
            line: after.best_line(),
            before: before.game,
            after: after.game.clone(),
            played,
        }
    }

    /// The game in which the move was to be made, to try again from.
    pub fn before(&self) -> &Game {
        &self.before
    }

    /// The game just after it. The move's number is the length of its [`Game::moves`].
    pub fn after(&self) -> &Game {
        &self.after
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// Who made it.
    pub fn colour(&self) -> Colour {
        self.before.to_move()
    }

    /// The result that `colour` can expect after the move, from 0 for a loss to 1 for a win.
    pub fn chance(&self, colour: Colour) -> f32 {
        if colour == self.colour() { self.chance_after } else { 1.0 - self.chance_after }
    }

    /// How far the mover's chance fell with the move, if at all.
    pub fn cost(&self) -> f32 {
        (self.chance_before - self.chance_after).max(0.0)
    }

    /// What the engine would have played instead, if anything. [`cost`](Self::cost) tells how
    /// much it matters.
    pub fn better(&self) -> Option<Point> {
        self.better
    }

    /// A forced win, from [`before`](Self::before), that the move let slip.
    pub fn missed_win(&self) -> Option<&Proof> {
        self.missed_win.as_ref()
    }

    /// The opponent's forced win, from [`after`](Self::after), if one was proved.
    pub fn refutation(&self) -> Option<&Proof> {
        self.refutation.as_ref()
    }

    /// The best play after the move: the refutation's main line, or else the engine's. Empty if
    /// the move ended the game.
    pub fn line(&self) -> &[Point] {
        &self.line
    }
}
