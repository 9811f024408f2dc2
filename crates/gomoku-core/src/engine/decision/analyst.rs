//! Short searches of the positions that an opening could reach.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::rules::is_same_offer;
use crate::support::job::yield_now;
use crate::{Action, Colour, Engine, Game, Limits, Point, Rules, Score};

/// White's likeliest fourth moves, which stand for all of them when three stones are judged.
const FOURTH_MOVES: usize = 3;

/// The answer so far and the nodes spent on it, shared between the work and its caller.
#[derive(Clone)]
pub(super) struct Proposal(Arc<Mutex<Progress>>);

struct Progress {
    action: Action,
    nodes: u64,
}

impl Proposal {
    pub(super) fn new(first_guess: Action) -> Self {
        Self(Arc::new(Mutex::new(Progress { action: first_guess, nodes: 0 })))
    }

    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn action(&self) -> Action {
        self.lock().action
    }

    pub(super) fn nodes(&self) -> u64 {
        self.lock().nodes
    }
}

/// Runs the searches of one decision. Every score that it gives is Black's.
pub(super) struct Analyst {
    engine: Engine,
    rules: Rules,
    depth: u8,
    proposal: Proposal,
}

impl Analyst {
    pub(super) fn new(engine: Engine, rules: Rules, depth: u8, proposal: Proposal) -> Self {
        Self { engine, rules, depth, proposal }
    }

    pub(super) fn propose(&self, action: impl Into<Action>) {
        self.proposal.lock().action = action.into();
    }

    /// The best move after `stones` that is not `excluded`, by a search of `nodes`.
    pub(super) async fn best(
        &mut self,
        stones: &[Point],
        excluded: &[Point],
        nodes: u64,
    ) -> Option<(Point, Score)> {
        let game = Game::from_moves(self.rules, stones).ok()?;
        let limits =
            Limits::nodes(nodes).with_depth(self.depth).excluding(excluded.iter().copied());
        let mut search = self.engine.start(&game, limits).ok()?;
        let before = self.proposal.nodes();
        loop {
            yield_now().await;
            let finished = search.step(Duration::ZERO);
            let report = search.report();
            self.proposal.lock().nodes = before + report.nodes();
            if finished {
                let score =
                    if game.to_move() == Colour::Black { report.score() } else { -report.score() };
                return Some((report.best(), score));
            }
        }
    }

    /// The score of `stones` when play goes on freely.
    pub(super) async fn score(&mut self, stones: &[Point], nodes: u64) -> Score {
        self.best(stones, &[], nodes).await.map(|best| best.1).unwrap_or_default()
    }

    /// The best moves, of which no two are symmetric. It finds the fewest of `counts`, and goes on
    /// towards the most for as long as Black leads.
    async fn distinct_best(
        &mut self,
        stones: &[Point],
        counts: RangeInclusive<usize>,
        nodes: u64,
    ) -> Vec<(Point, Score)> {
        let mut found = Vec::new();
        let Ok(game) = Game::from_moves(self.rules, stones) else { return found };
        let mut excluded = Vec::new();
        let mut wanted = *counts.end();
        while found.len() < wanted
            && let Some((point, score)) = self.best(stones, &excluded, nodes).await
        {
            let images = game.board().points().filter(|&other| are_symmetric(&game, point, other));
            excluded.extend(images);
            found.push((point, score));
            if score <= Score::default() {
                wanted = *counts.start();
            }
        }
        found
    }

    /// The scores of three or four `stones` if Black must offer 1, 2, … fifth moves, up to the most
    /// of `counts`. White keeps the worst offer, so the scores only fall. Past the fewest of
    /// `counts`, they are followed only until White leads, and stay there.
    pub(super) async fn scores_by_offers(
        &mut self,
        stones: &[Point],
        counts: RangeInclusive<usize>,
        nodes: u64,
    ) -> Vec<Score> {
        let positions = match stones.len() {
            3 => {
                let fourths = self.distinct_best(stones, FOURTH_MOVES..=FOURTH_MOVES, nodes).await;
                fourths.iter().map(|fourth| [stones, &[fourth.0]].concat()).collect()
            }
            _ => vec![stones.to_vec()],
        };
        let mut offers = Vec::new();
        let mut most = *counts.end();
        for position in positions {
            let fifths = self.distinct_best(&position, *counts.start()..=most, nodes).await;
            most = fifths.len();
            offers.push(fifths);
        }
        let worst = |count| {
            offers.iter().flat_map(|fifths| fifths.iter().take(count)).map(|fifth| fifth.1).min()
        };
        (1..=*counts.end()).map(|count| worst(count).unwrap_or_default()).collect()
    }
}

/// Whether two moves are the same but for a rotation or reflection of the stones.
pub(super) fn are_symmetric(game: &Game, a: Point, b: Point) -> bool {
    // Distances survive any symmetry, and rule out most pairs at little cost.
    let stones = || game.moves().iter().filter_map(|played| played.point());
    let spread =
        |from: Point| stones().map(|stone| u32::from(stone.distance(from)).pow(2)).sum::<u32>();
    spread(a) == spread(b) && is_same_offer(game.board(), a, b)
}
