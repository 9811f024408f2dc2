//! Works out the answer to each kind of step of an opening.

use super::aim::{Aim, MAX_DECLARED, offers_due, taraguchi_paths};
use super::analyst::{Analyst, are_symmetric};
use super::options::{luck, stones};
use super::race::{Race, efforts};
use crate::search::value::Value;
use crate::support::mix::mix;
use crate::{Action, Choice, Colour, Game, OpeningRule, OpeningStep, Point};

/// The most stones that race each other.
const MAX_CANDIDATES: usize = 48;
/// Scores this close count as equal: about three points in a hundred.
const EQUAL_MARGIN: Value = 24;
/// The nodes spent on finding the strongest move, which a sample of candidates might miss.
const NODES_FOR_STRONGEST: u64 = 1000;

/// Proposes ever better answers, for as long as it is polled.
pub(super) async fn answer(
    mut analyst: Analyst,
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
            place(&mut analyst, &game, step, &points, seed).await
        }
        OpeningStep::Choose(choices) => {
            for nodes in efforts() {
                let choice = choose(&mut analyst, &game, choices, nodes).await;
                analyst.propose(choice);
            }
        }
        OpeningStep::Declare { max } => {
            for nodes in efforts() {
                let scores = analyst
                    .scores_by_offers(&stones, 1..=MAX_DECLARED.min(max.into()), nodes)
                    .await;
                let most_level = (1..).zip(scores).min_by_key(|(_, score)| score.0.abs());
                analyst.propose(Action::Declare(most_level.map_or(1, |(count, _)| count)));
            }
        }
        OpeningStep::Offer { .. } => {
            let excluded = all_but(&game, &points);
            for nodes in efforts() {
                if let Some((best, _)) = analyst.best(&stones, &excluded, nodes).await {
                    analyst.propose(Action::Offer(best));
                }
            }
        }
    }
}

fn all_but(game: &Game, points: &[Point]) -> Vec<Point> {
    game.board().points().filter(|point| !points.contains(point)).collect()
}

/// Races the likeliest of `points` for the least regret.
async fn place(analyst: &mut Analyst, game: &Game, step: OpeningStep, points: &[Point], seed: u64) {
    let aim = Aim::of(game, step);
    let stones = stones(game);
    let mut candidates = points.to_vec();
    if step != OpeningStep::Pick {
        let strongest = analyst
            .best(&stones, &all_but(game, points), NODES_FOR_STRONGEST)
            .await
            .map(|best| best.0);
        candidates.clear();
        for point in points.iter().copied().take(MAX_CANDIDATES).chain(strongest) {
            if !candidates.iter().any(|&earlier| are_symmetric(game, earlier, point)) {
                candidates.push(point);
            }
        }
    }
    let handicap = |point| match aim {
        Aim::Advantage(_) | Aim::AgainstOffers(_) => 0,
        _ => (mix(luck(game, seed, point)) % EQUAL_MARGIN as u64) as Value,
    };
    let mut race = Race::new(candidates.into_iter().map(|point| (point, handicap(point))));
    while let Some((point, nodes)) = race.next() {
        race.record(point, aim.regret(analyst, &[&stones[..], &[point]].concat(), nodes).await);
        analyst.propose(race.leader().unwrap_or(point));
    }
}

/// Whether to swap, by searches of `nodes`.
async fn choose(analyst: &mut Analyst, game: &Game, choices: &[Choice], nodes: u64) -> Choice {
    let stones = stones(game);
    if choices.contains(&Choice::OfferTen) {
        let (as_black, as_white) = taraguchi_paths(analyst, &stones, nodes).await;
        return if as_black > as_white { Choice::OfferTen } else { Choice::Swap };
    }
    // Offers count only at the last swap. Before it, take the colour that stands better.
    let score = match (game.opening_rule(), stones.len()) {
        (Some(OpeningRule::Rif | OpeningRule::Yamaguchi), _) | (Some(OpeningRule::Soosyrv8), 4) => {
            let count = offers_due(game);
            analyst.scores_by_offers(&stones, 1..=count, nodes).await[count - 1]
        }
        _ => analyst.score(&stones, nodes).await,
    };
    let better = if score.0 > 0 { Colour::Black } else { Colour::White };
    if choices.contains(&Choice::PlaceTwo) && score.0.abs() < EQUAL_MARGIN {
        // Neither colour gains anything, and the other player has had time to study these three stones.
        Choice::PlaceTwo
    } else if game.colour_of(game.player()) == better {
        Choice::Keep
    } else {
        Choice::Swap
    }
}
