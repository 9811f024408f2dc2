//! A whole game, move by move.

use std::fmt;

use super::{ENGINE_MEMORY, Puzzle, best_proof, solve, think};
use crate::support::job::Job;
use crate::{Colour, Engine, Game, Limits, Move, Point, Proof, Report, Verdict, WinBy};

const DEFAULT_NODES: u64 = 100_000;

/// A side has lost once its chance ends below this.
const LOST: f32 = 0.2;
/// A move that the solver cannot decide keeps a win if it leaves this chance.
const STILL_WINNING: f32 = 0.9;
/// In the choice of the move that lost, allowing a proved win counts as this much more of a fall.
const DECISIVE: f32 = 0.25;

/// What is known of one position, for the side to move.
#[derive(Clone)]
struct Finding {
    game: Game,
    report: Option<Report>,
    proof: Option<Proof>,
    /// Given a proof: whether the move played there wins by force too.
    played: Verdict,
}

impl Finding {
    fn chance(&self) -> f32 {
        match (self.game.outcome().map(|outcome| outcome.winner()), &self.report) {
            (Some(Some(winner)), _) => f32::from(u8::from(winner == self.game.to_move())),
            _ if self.proof.is_some() => 1.0,
            (_, Some(report)) => report.score().chance(),
            (_, None) => 0.5,
        }
    }
}

/// One move of a [`Review`].
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    before: Game,
    after: Game,
    played: Move,
    /// The mover's, before and after.
    chances: [f32; 2],
    better: Option<Point>,
    missed_win: Option<Proof>,
    refutation: Option<Proof>,
    line: Vec<Point>,
}

impl ReviewedMove {
    /// `earlier` is the mover's chance after the move before.
    fn new(before: Finding, earlier: Option<f32>, played: Move, after: &Finding) -> Self {
        let chance = if before.played.proof().is_some() { 1.0 } else { 1.0 - after.chance() };
        let sees_loss = after.report.as_ref().is_some_and(|r| r.score().loss_in().is_some());
        let keeps_win =
            sees_loss || !matches!(before.played, Verdict::NoWin) && chance >= STILL_WINNING;
        let best = match &before.proof {
            Some(proof) => Some(proof.point()).filter(|_| !keeps_win),
            None => before.report.as_ref().map(Report::best),
        };
        Self {
            chances: [earlier.unwrap_or(before.chance()), chance],
            better: best
                .filter(|&best| played != best.into() && before.game.opening_step().is_none()),
            missed_win: before.proof.filter(|_| !keeps_win),
            refutation: after.proof.clone(),
            line: match (&after.proof, &after.report) {
                (Some(proof), _) => {
                    proof.main_line(&after.game).into_iter().map_while(Move::point).collect()
                }
                (None, Some(report)) => report.line().to_vec(),
                (None, None) => Vec::new(),
            },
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
        if colour == self.colour() { self.chances[1] } else { 1.0 - self.chances[1] }
    }

    /// How far the mover's chance fell with the move, if at all.
    pub fn cost(&self) -> f32 {
        (self.chances[0] - self.chances[1]).max(0.0)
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

/// A game's winning chances, its missed wins and the move that lost. It works only while it is
/// stepped, and can be read at any time.
///
/// ```
/// use gomoku_core::{Game, Review, Rules, parse_moves};
///
/// // Black fails to make an open four at move 7.
/// let game = Game::from_moves(Rules::standard(), parse_moves("h8 a1 i8 a3 j8 o15 o1 k8")?)?;
/// let mut review = Review::new(&game).with_nodes(5_000);
/// review.run();
/// assert_eq!(review.moves()[6].missed_win().map(|proof| proof.plies()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Review {
    /// The position to look at next, with the rest of the game undone.
    game: Game,
    played: Vec<Move>,
    nodes: u64,
    engine: Engine,
    job: Option<Job<Finding>>,
    last: Option<Finding>,
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// A review of the moves of `game`, which need not be over.
    pub fn new(game: &Game) -> Self {
        let (played, mut game) = (game.moves().to_vec(), game.clone());
        while game.undo() {}
        let engine = Engine::with_memory(ENGINE_MEMORY);
        Self { game, played, nodes: DEFAULT_NODES, engine, job: None, last: None, moves: vec![] }
    }

    /// The solver's budget for each question, 100,000 unless set. The engine takes a third as
    /// many nodes for each position.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Works for well under a millisecond, and tells whether the review is complete.
    pub fn step(&mut self) -> bool {
        if self.moves.len() == self.played.len() {
            return true;
        }
        let Some(job) = &mut self.job else {
            self.job = Some(self.look_at_next_position());
            return false;
        };
        if let Some(finding) = job.step() {
            if let Some(before) = self.last.replace(finding.clone()) {
                let earlier = self.moves.last().map(|last| last.chance(before.game.to_move()));
                let played = self.played[self.moves.len()];
                self.moves.push(ReviewedMove::new(before, earlier, played, finding));
            }
            self.job = None;
        }
        self.moves.len() == self.played.len()
    }

    fn look_at_next_position(&mut self) -> Job<Finding> {
        let played = self.played.get(self.game.moves().len()).copied();
        // Swaps and offers may come before the move.
        while played.is_some()
            && self.game.undone().first().is_some_and(|action| action.as_move().is_none())
            && self.game.redo()
        {}
        let (game, nodes) = (self.game.clone(), self.nodes);
        self.game.redo();
        let search = self.engine.start(&game, Limits::nodes(nodes / 3));
        Job::new(async move {
            let report = think(search).await;
            let mut proof = None;
            if let Some(report) = &report {
                let verdict = solve(&game, WinBy::Threats, None, nodes).await;
                proof = best_proof(&game, verdict, report, nodes).await;
            }
            let played = match (&proof, played.and_then(Move::point)) {
                (Some(proof), Some(point)) if point == proof.point() => Verdict::Win(proof.clone()),
                (Some(_), Some(point)) => solve(&game, WinBy::Threats, Some(point), nodes).await,
                _ => Verdict::NoWin,
            };
            Finding { game, report, proof, played }
        })
    }

    /// Steps to the end.
    pub fn run(&mut self) {
        while !self.step() {}
    }

    /// The moves reviewed so far, from the first. In the end there is one for each of the game's
    /// [`Game::moves`].
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The loser's costliest move since it last stood level or was let off. `None` until the
    /// review is complete, and if neither side ends up losing on the board.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        let last = self.moves.last().filter(|_| self.moves.len() == self.played.len())?;
        let loser = Colour::ALL.into_iter().find(|&colour| last.chance(colour) < LOST)?;
        let had_hope = |mv: &ReviewedMove| match mv.colour() == loser {
            true => mv.chances[0] >= 0.5,
            false => mv.missed_win.is_some() && mv.chance(loser) >= LOST,
        };
        let since = self.moves.iter().rposition(had_hope).unwrap_or(0);
        let weight =
            |mv: &ReviewedMove| mv.cost() + if mv.refutation.is_some() { DECISIVE } else { 0.0 };
        (self.moves[since..].iter())
            .filter(|mv| mv.colour() == loser && mv.cost() > 0.0)
            .max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// A puzzle for each missed win so far. Its game's side to move is who missed it.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> + '_ {
        self.moves.iter().filter_map(|mv| Some(Puzzle::proved(&mv.before, mv.missed_win.clone()?)))
    }
}

impl fmt::Debug for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review").field("moves", &self.moves).finish_non_exhaustive()
    }
}
