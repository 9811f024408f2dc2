//! What each step of each opening rule is played for.

use super::contest::{Contest, efforts};
use super::scout::{Scout, are_symmetric};
use crate::search::value::Value;
use crate::support::mix::mix;
use crate::{Action, Choice, Colour, Game, OpeningRule, OpeningStep, Point, Score};

const MAX_CANDIDATES: usize = 48;
/// The most fifth moves that the engine declares, and the most that it tells apart when another does.
const MAX_DECLARED: usize = 8;
const MAX_WEIGHED: usize = 16;
/// Scores this close count as equal: about three points in a hundred.
const LEVEL: Value = 24;
/// The nodes spent on finding the strongest move, which a sample of candidates might miss.
const GLANCE: u64 = 1000;

/// What a stone is placed for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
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
    fn of(game: &Game, step: OpeningStep) -> Self {
        use OpeningRule::*;
        let Some(rule) = game.opening_rule().filter(|_| step != OpeningStep::Pick) else {
            return Self::Advantage(Colour::White);
        };
        match (rule, game.moves().len() + 1) {
            (Pro | LongPro, _) => Self::Advantage(game.to_move()),
            (_, 1 | 2) => Self::Variety,
            (Swap | Swap2, _) | (Taraguchi10, 5..) => Self::Balance,
            (Rif, 3) => Self::BalanceOffers { fewest: 2, most: 2 },
            (Rif | Yamaguchi, 4..) => Self::AgainstOffers(offers_due(game)),
            (Taraguchi10, 4) => Self::NoGoodPath,
            (Rif | Yamaguchi | Soosyrv8 | Taraguchi10, _) => {
                Self::BalanceOffers { fewest: 1, most: MAX_DECLARED }
            }
        }
    }

    /// What is given away by leaving these stones.
    async fn regret(self, scout: &mut Scout, stones: &[Point], nodes: u64) -> Value {
        match self {
            Self::Variety => 0,
            Self::Advantage(Colour::Black) => -scout.score(stones, nodes).await.0,
            Self::Advantage(Colour::White) => scout.score(stones, nodes).await.0,
            Self::AgainstOffers(count) => {
                scout.scores_by_offers(stones, count..=count, nodes).await[count - 1].0
            }
            Self::Balance => scout.score(stones, nodes).await.0.abs(),
            Self::BalanceOffers { fewest, most } => {
                let scores = scout.scores_by_offers(stones, fewest..=most, nodes).await;
                scores[fewest - 1..].iter().map(|score| score.0.abs()).min().unwrap_or_default()
            }
            Self::NoGoodPath => {
                let (as_black, as_white) = taraguchi_paths(scout, stones, nodes).await;
                as_black.max(as_white).0
            }
        }
    }
}

/// The number of fifth moves that Black will have to offer: RIF's two, unless another was declared.
fn offers_due(game: &Game) -> usize {
    let declared = |action: &Action| {
        if let Action::Declare(count) = *action { Some(count.into()) } else { None }
    };
    game.actions().iter().find_map(declared).unwrap_or(2).min(MAX_WEIGHED)
}

/// What the chooser gets after Taraguchi's move 4: by offering ten as Black, and by taking White. White has
/// the last swap, so it never stands worse than level; staying Black without offers is therefore never best.
async fn taraguchi_paths(scout: &mut Scout, stones: &[Point], nodes: u64) -> (Score, Score) {
    let scores = scout.scores_by_offers(stones, 1..=10, nodes).await;
    (scores[9], (-scores[0]).max(Score::default()))
}

fn stones(game: &Game) -> Vec<Point> {
    game.moves().iter().filter_map(|played| played.point()).collect()
}

/// A number that depends on nothing but the seed and the stone.
fn luck(game: &Game, seed: u64, point: Point) -> u64 {
    mix(mix(seed)
        ^ (game.moves().len() as u64) << 16
        ^ u64::from(point.column()) << 8
        ^ u64::from(point.row()))
}

/// The answers worth considering, never none. The first will do if there is no time to think.
pub(super) fn options(game: &Game, step: OpeningStep, seed: u64) -> Vec<Action> {
    let (mut options, stones, board) = (game.legal_actions(), stones(game), game.board());
    let aim = Aim::of(game, step);
    // How far from the other stones it makes sense to play. A first stone keeps off the edges.
    let reach = match (aim, stones.len()) {
        (Aim::Variety, 0) => board.size() / 4 + 1,
        (Aim::Variety | Aim::AgainstOffers(_), _) => 2,
        (Aim::Balance, 2) => 5,
        _ => 3,
    };
    options.sort_by_cached_key(|action| {
        let point = action.point()?;
        let from_centre = point.distance(board.centre());
        let remoteness = match aim {
            Aim::Advantage(_) => from_centre,
            _ => stones
                .iter()
                .map(|stone| stone.distance(point))
                .min()
                .unwrap_or(from_centre)
                .max(reach),
        };
        Some((remoteness, luck(game, seed, point)))
    });
    if aim == Aim::Variety && matches!(step, OpeningStep::Place(_)) {
        options.truncate(1);
    }
    options
}

/// Proposes ever better answers, for as long as it is polled.
pub(super) async fn answer(
    mut scout: Scout,
    game: Game,
    step: OpeningStep,
    options: Vec<Action>,
    seed: u64,
) {
    if options.len() == 1 {
        return;
    }
    let stones = stones(&game);
    let points: Vec<Point> = options.iter().filter_map(|action| action.point()).collect();
    match step {
        OpeningStep::Place(_) | OpeningStep::Pick => {
            place(&mut scout, &game, step, &points, seed).await
        }
        OpeningStep::Choose(choices) => {
            for nodes in efforts() {
                let choice = choose(&mut scout, &game, choices, nodes).await;
                scout.propose(choice);
            }
        }
        OpeningStep::Declare { max } => {
            for nodes in efforts() {
                let scores =
                    scout.scores_by_offers(&stones, 1..=MAX_DECLARED.min(max.into()), nodes).await;
                let most_level = (1..).zip(scores).min_by_key(|(_, score)| score.0.abs());
                scout.propose(Action::Declare(most_level.map_or(1, |(count, _)| count)));
            }
        }
        OpeningStep::Offer { .. } => {
            let excluded = all_but(&game, &points);
            for nodes in efforts() {
                if let Some((best, _)) = scout.best(&stones, &excluded, nodes).await {
                    scout.propose(Action::Offer(best));
                }
            }
        }
    }
}

fn all_but(game: &Game, points: &[Point]) -> Vec<Point> {
    game.board().points().filter(|point| !points.contains(point)).collect()
}

async fn place(scout: &mut Scout, game: &Game, step: OpeningStep, points: &[Point], seed: u64) {
    let (aim, stones) = (Aim::of(game, step), stones(game));
    let mut candidates = points.to_vec();
    if step != OpeningStep::Pick {
        let strongest =
            scout.best(&stones, &all_but(game, points), GLANCE).await.map(|best| best.0);
        candidates.clear();
        for point in points.iter().copied().take(MAX_CANDIDATES).chain(strongest) {
            if !candidates.iter().any(|&earlier| are_symmetric(game, earlier, point)) {
                candidates.push(point);
            }
        }
    }
    let handicap = |point| match aim {
        Aim::Advantage(_) | Aim::AgainstOffers(_) => 0,
        _ => (mix(luck(game, seed, point)) % LEVEL as u64) as Value,
    };
    let mut contest = Contest::new(candidates.into_iter().map(|point| (point, handicap(point))));
    while let Some((point, nodes)) = contest.next() {
        contest.record(point, aim.regret(scout, &[&stones[..], &[point]].concat(), nodes).await);
        scout.propose(contest.leader().unwrap_or(point));
    }
}

async fn choose(scout: &mut Scout, game: &Game, choices: &[Choice], nodes: u64) -> Choice {
    let stones = stones(game);
    if choices.contains(&Choice::OfferTen) {
        let (as_black, as_white) = taraguchi_paths(scout, &stones, nodes).await;
        return if as_black > as_white { Choice::OfferTen } else { Choice::Swap };
    }
    // Offers count only at the last swap. Before it, take the colour that stands better.
    let score = match (game.opening_rule(), stones.len()) {
        (Some(OpeningRule::Rif | OpeningRule::Yamaguchi), _) | (Some(OpeningRule::Soosyrv8), 4) => {
            let count = offers_due(game);
            scout.scores_by_offers(&stones, 1..=count, nodes).await[count - 1]
        }
        _ => scout.score(&stones, nodes).await,
    };
    let better = if score.0 > 0 { Colour::Black } else { Colour::White };
    if choices.contains(&Choice::PlaceTwo) && score.0.abs() < LEVEL {
        // Neither colour gains anything, and the other player has had time to study these three stones.
        Choice::PlaceTwo
    } else if game.colour_of(game.player()) == better {
        Choice::Keep
    } else {
        Choice::Swap
    }
}
