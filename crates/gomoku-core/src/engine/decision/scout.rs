//! Short searches of the positions that an opening could reach.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::rules::is_same_offer;
use crate::support::job::pause;
use crate::{Action, Colour, Engine, Game, Limits, Point, Rules, Score};

/// White's likeliest fourth moves, which stand for all of them when three stones are judged.
const FOURTH_MOVES: usize = 3;

/// The answer so far and the nodes spent on it, shared between the work and its caller.
#[derive(Clone)]
pub(super) struct Findings(Arc<Mutex<(Action, u64)>>);

impl Findings {
    pub(super) fn new(first_guess: Action) -> Self {
        Self(Arc::new(Mutex::new((first_guess, 0))))
    }

    fn lock(&self) -> MutexGuard<'_, (Action, u64)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn action(&self) -> Action {
        self.lock().0
    }

    pub(super) fn nodes(&self) -> u64 {
        self.lock().1
    }
}

/// Every score that it returns is Black's.
pub(super) struct Scout {
    engine: Engine,
    rules: Rules,
    depth: u8,
    findings: Findings,
}

impl Scout {
    pub(super) fn new(engine: Engine, rules: Rules, depth: u8, findings: Findings) -> Self {
        Self { engine, rules, depth, findings }
    }

    pub(super) fn propose(&self, action: impl Into<Action>) {
        self.findings.lock().0 = action.into();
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
        let before = self.findings.nodes();
        loop {
            pause().await;
            let finished = search.step(Duration::ZERO);
            let report = search.report();
            self.findings.lock().1 = before + report.nodes();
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

    /// The best moves of which no two are symmetric: the fewest of `counts`, and up to the most while Black leads.
    async fn distinct_best(
        &mut self,
        stones: &[Point],
        counts: RangeInclusive<usize>,
        nodes: u64,
    ) -> Vec<(Point, Score)> {
        let (mut found, mut excluded, mut black_leads) = (Vec::new(), Vec::new(), true);
        let Ok(game) = Game::from_moves(self.rules, stones) else { return found };
        while found.len() < *(if black_leads { counts.end() } else { counts.start() })
            && let Some((point, score)) = self.best(stones, &excluded, nodes).await
        {
            excluded
                .extend(game.board().points().filter(|&other| are_symmetric(&game, point, other)));
            found.push((point, score));
            black_leads &= score > Score::default();
        }
        found
    }

    /// The scores of three or four `stones` if Black must offer 1, 2, ... fifth moves, up to the most of
    /// `counts`. White keeps the worst offer, so the scores only fall. Past the fewest of `counts`, they are
    /// followed only until White leads, and stay there.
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
        let (mut offers, mut most) = (Vec::new(), *counts.end());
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
