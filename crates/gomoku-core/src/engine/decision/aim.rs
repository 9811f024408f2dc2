//! What each stone of each opening rule is played for.

use super::analyst::Analyst;
use crate::search::value::Value;
use crate::{Action, Colour, Game, OpeningRule, OpeningStep, Point, Score};

/// The most fifth moves that the engine declares.
pub(super) const MAX_DECLARED: usize = 8;
/// The most fifth moves that it tells apart when another player declares.
const MAX_WEIGHED: usize = 16;
/// The fifth moves that these rules fix.
const RIF_OFFERS: usize = 2;
const TARAGUCHI_OFFERS: usize = 10;

/// What a stone is placed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The player's own later stone will do the balancing.
    Variety,
    /// The best for this colour, in free play.
    Advantage(Colour),
    /// The best for White, when Black must offer this many fifth moves.
    AgainstOffers(usize),
    /// Level, in free play.
    Balance,
    /// Level, for one of these numbers of fifth moves.
    BalanceOffers { fewest: usize, most: usize },
    /// Taraguchi's move 4: neither ten fifth moves nor taking White should pay the other player.
    NoGoodPath,
}

impl Aim {
    pub(super) fn of(game: &Game, step: OpeningStep) -> Self {
        use OpeningRule::*;
        let Some(rule) = game.opening_rule().filter(|_| step != OpeningStep::Pick) else {
            return Self::Advantage(Colour::White);
        };
        let move_number = game.moves().len() + 1;
        match (rule, move_number) {
            (Pro | LongPro, _) => Self::Advantage(game.to_move()),
            (_, 1 | 2) => Self::Variety,
            (Swap | Swap2, _) | (Taraguchi10, 5..) => Self::Balance,
            (Rif, 3) => Self::BalanceOffers { fewest: RIF_OFFERS, most: RIF_OFFERS },
            (Rif | Yamaguchi, 4..) => Self::AgainstOffers(offers_due(game)),
            (Taraguchi10, 4) => Self::NoGoodPath,
            (Rif | Yamaguchi | Soosyrv8 | Taraguchi10, _) => {
                Self::BalanceOffers { fewest: 1, most: MAX_DECLARED }
            }
        }
    }

    /// What is given away by leaving these stones.
    pub(super) async fn regret(self, analyst: &mut Analyst, stones: &[Point], nodes: u64) -> Value {
        match self {
            Self::Variety => 0,
            Self::Advantage(Colour::Black) => -analyst.score(stones, nodes).await.0,
            Self::Advantage(Colour::White) => analyst.score(stones, nodes).await.0,
            Self::AgainstOffers(count) => {
                analyst.scores_by_offers(stones, count..=count, nodes).await[count - 1].0
            }
            Self::Balance => analyst.score(stones, nodes).await.0.abs(),
            Self::BalanceOffers { fewest, most } => {
                let scores = analyst.scores_by_offers(stones, fewest..=most, nodes).await;
                scores[fewest - 1..].iter().map(|score| score.0.abs()).min().unwrap_or_default()
            }
            Self::NoGoodPath => {
                let (as_black, as_white) = taraguchi_paths(analyst, stones, nodes).await;
                as_black.max(as_white).0
            }
        }
    }
}

/// The number of fifth moves that Black will have to offer: RIF's two, unless another was declared.
pub(super) fn offers_due(game: &Game) -> usize {
    let declared = |action: &Action| {
        if let Action::Declare(count) = *action { Some(count.into()) } else { None }
    };
    game.actions().iter().find_map(declared).unwrap_or(RIF_OFFERS).min(MAX_WEIGHED)
}

/// What the chooser gets after Taraguchi's move 4: by offering ten as Black, and by taking White.
/// White has the last swap, so it never stands worse than level. Staying Black without offers is
/// therefore never best.
pub(super) async fn taraguchi_paths(
    analyst: &mut Analyst,
    stones: &[Point],
    nodes: u64,
) -> (Score, Score) {
    let scores = analyst.scores_by_offers(stones, 1..=TARAGUCHI_OFFERS, nodes).await;
    (scores[TARAGUCHI_OFFERS - 1], (-scores[0]).max(Score::default()))
}
