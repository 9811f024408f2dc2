//! A game's mistakes and its luck.

use std::cmp::Ordering;
use std::time::Duration;

use crate::{Advice, Ai, Board, Direction, Game, Search, Spawn, Stepper, Turn};

/// A spawn is weighed against each that could have come instead, with this share of the effort.
const SPAWN_EFFORT_DIVISOR: u32 = 16;

/// What an [`Ai`] thinks of one move of a game. Costs and luck are in the units of
/// [`Advice::value`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedMove {
    index: usize,
    played: Direction,
    advice: Advice,
    luck: f32,
}

impl ReviewedMove {
    /// The number of the move, from 0, as [`Game::turn`] and [`Game::seek`] count.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// The move that was played.
    pub const fn played(&self) -> Direction {
        self.played
    }

    /// The value of each move that was open.
    pub const fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The best move, if it was better than the one played.
    pub fn better(&self) -> Option<Direction> {
        self.advice.best().filter(|_| self.cost() > 0.0)
    }

    /// The value of the move played.
    pub fn value(&self) -> f32 {
        self.advice.value(self.played).unwrap_or_default()
    }

    /// How much more the best move was worth.
    pub fn cost(&self) -> f32 {
        best_value(&self.advice) - self.value()
    }

    /// How much better the tile that then spawned was than the average; negative if it was worse.
    /// Its mean is 0 however well or badly anyone plays.
    pub const fn luck(&self) -> f32 {
        self.luck
    }
}

fn best_value(advice: &Advice) -> f32 {
    advice.best().and_then(|best| advice.value(best)).unwrap_or_default()
}

/// A verdict on every move of a game, from [`Ai::review`]. It is worked out step by step, and at
/// any time reports on the moves done so far.
///
/// ```
/// use board2048::{Ai, Game, Rules};
///
/// let mut game = Game::new(Rules::default(), 1);
/// while let Some(direction) = game.board().legal_moves().iter().next() {
///     game.play(direction)?;
/// }
/// let mut review = Ai::new().with_effort(500).review(&game);
/// review.run();
/// let worst = review.costliest(3)[0];
/// assert!(worst.better().is_some() && worst.cost() <= review.cost());
/// # Ok::<(), board2048::PlayError>(())
/// ```
#[derive(Debug)]
pub struct Review {
    ai: Ai,
    /// The game, at the first move that has no verdict and is not in hand.
    game: Game,
    moves: usize,
    verdicts: Vec<ReviewedMove>,
    in_hand: Option<Box<InHand>>,
}

/// The searches of one move: its board first, and then each tile that could have spawned.
#[derive(Debug)]
struct InHand {
    turn: Turn,
    search: Search,
    advice: Option<Advice>,
    /// The spawns still to be judged, with their chances. `search` is on the last, once there is
    /// advice.
    spawns: Vec<(Spawn, f64)>,
    luck: f32,
}

impl Ai {
    /// Begins a review of the moves that stand in `game`, by that game's rules. A move takes up to
    /// three times as long as [`advise`](Self::advise). Its advice is exact for every move, or for none.
    pub fn review(&self, game: &Game) -> Review {
        let boards = game.turns().map(|turn| *turn.slide().before());
        let ai = self.clone().with_rules(game.rules()).alike_for(boards);
        let moves = game.moves().len();
        let mut game = game.clone();
        game.seek(0);
        Review { ai, game, moves, verdicts: Vec::new(), in_hand: None }
    }
}

impl Review {
    /// Works for at most about a fifth of a millisecond. Returns whether the review has finished.
    pub fn step(&mut self) -> bool {
        match &mut self.in_hand {
            Some(in_hand) => {
                if let Some(advice) = in_hand.step(&self.ai) {
                    let index = self.verdicts.len();
                    let played = in_hand.turn.slide().direction();
                    self.verdicts.push(ReviewedMove { index, played, advice, luck: in_hand.luck });
                    self.in_hand = None;
                }
            }
            None if self.verdicts.len() < self.moves => {
                let fours = self.game.rules().fours();
                self.in_hand = self.game.redo().map(|turn| {
                    let search = self.ai.start(turn.slide().before());
                    let spawns = turn.slide().board().spawns(fours).collect();
                    Box::new(InHand { turn, search, advice: None, spawns, luck: 0.0 })
                });
            }
            None => {}
        }
        self.verdicts.len() == self.moves
    }

    /// Steps to the end.
    pub fn run(&mut self) {
        while !self.step() {}
    }

    /// The share of the moves that have a verdict, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.moves == 0 { 1.0 } else { self.verdicts.len() as f32 / self.moves as f32 }
    }

    /// The moves reviewed so far, in the order of the game.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.verdicts
    }

    /// Up to `count` moves that had a better one, the costliest first.
    pub fn costliest(&self, count: usize) -> Vec<ReviewedMove> {
        fn by_cost(a: &&ReviewedMove, b: &&ReviewedMove) -> Ordering {
            b.cost().total_cmp(&a.cost()).then(a.index.cmp(&b.index))
        }
        let mut mistakes: Vec<_> = self.verdicts.iter().filter(|v| v.cost() > 0.0).collect();
        if count < mistakes.len() {
            mistakes.select_nth_unstable_by(count, by_cost);
            mistakes.truncate(count);
        }
        mistakes.sort_unstable_by(by_cost);
        mistakes.into_iter().copied().collect()
    }

    /// The sum of every move's [cost](ReviewedMove::cost). It can pass 1, since a player who survives a
    /// mistake can make another.
    pub fn cost(&self) -> f32 {
        self.verdicts.iter().fold(0.0, |sum, verdict| sum + verdict.cost())
    }

    /// The sum of every spawn's [luck](ReviewedMove::luck): above 0 in a lucky game.
    pub fn luck(&self) -> f32 {
        self.verdicts.iter().fold(0.0, |sum, verdict| sum + verdict.luck)
    }

    /// How much of the result was luck, good or bad, and not mistakes, from 0 to 1.
    pub fn luck_share(&self) -> f32 {
        let luck = self.luck().abs();
        if luck == 0.0 { 0.0 } else { luck / (luck + self.cost()) }
    }
}

impl Stepper for Review {
    type Output = Vec<ReviewedMove>;

    fn advance(&mut self, _: Duration) -> Option<Vec<ReviewedMove>> {
        self.step().then(|| self.verdicts.clone())
    }
}

impl InHand {
    /// Returns the advice for the move once its luck is known too.
    fn step(&mut self, ai: &Ai) -> Option<Advice> {
        if !self.search.step() {
            return None;
        }
        let found = self.search.advice();
        if self.advice.is_none() {
            self.advice = Some(found);
        } else if let Some((spawn, chance)) = self.spawns.pop() {
            let happened = f32::from(spawn == self.turn.spawn());
            self.luck += (happened - chance as f32) * best_value(&found);
        }
        let Some(&(spawn, _)) = self.spawns.last() else { return self.advice };
        let slid = self.turn.slide().board();
        let board = Board::from_fn(slid.size(), |cell| {
            if cell == spawn.cell { Some(spawn.tile) } else { slid.get(cell) }
        });
        self.search = ai.clone().with_effort(ai.effort() / SPAWN_EFFORT_DIVISOR).start(&board);
        None
    }
}
