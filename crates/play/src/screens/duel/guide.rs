//! Explains each step of an opening rule: what has been decided, what to do now, and why.

use gomoku_core::{Action, Choice, Game, OpeningRule, OpeningStep, Player};

use crate::strings::Language;

/// The steps after this one, each with its player, if every player takes the first option.
fn steps_ahead(game: &Game) -> Vec<(Player, OpeningStep)> {
    let mut ahead = game.clone();
    let next = || {
        ahead.act(*ahead.legal_actions().first()?).ok()?;
        Some((ahead.player(), ahead.opening_step()?))
    };
    std::iter::from_fn(next).collect()
}

/// Whether nobody can swap colours any more.
pub fn colours_are_settled(game: &Game) -> bool {
    let Some(now) = game.opening_step() else { return true };
    let mut steps = [now].into_iter().chain(steps_ahead(game).into_iter().map(|(_, step)| step));
    !steps.any(|step| matches!(step, OpeningStep::Choose(_)))
}

/// Which stone this is, of how many that the player places in a row.
fn count_stones(game: &Game) -> (usize, usize) {
    let is_own = |(player, step)| player == game.player() && matches!(step, OpeningStep::Place(_));
    let mut before = game.clone();
    let earlier = std::iter::from_fn(|| {
        before.undo().then(|| Some((before.player(), before.opening_step()?)))?
    });
    let placed = earlier.take_while(|&step| is_own(step)).count();
    let to_come = steps_ahead(game).into_iter().take_while(|&step| is_own(step)).count();
    (placed + 1, placed + 1 + to_come)
}

fn declared(game: &Game) -> Option<u8> {
    game.actions()
        .iter()
        .find_map(|action| if let Action::Declare(count) = *action { Some(count) } else { None })
}

/// What the player to act must do, with its count.
pub fn task(say: Language, game: &Game, step: OpeningStep) -> String {
    let words = say.step(step, game.to_move());
    match step {
        OpeningStep::Place(_) => match count_stones(game) {
            (_, 1) => say.nth_move(game.moves().len() + 1, words),
            (number, count) => say.nth_stone(number, count, words),
        },
        OpeningStep::Offer { remaining } => {
            let made = game.offers().len();
            say.nth_offer(made + 1, made + usize::from(remaining))
        }
        OpeningStep::Pick => say.pick_among(game.offers().len()),
        _ => words,
    }
}

/// What follows from the step, and so how to choose.
pub fn reason(say: Language, game: &Game, step: OpeningStep) -> String {
    let next = say.colour(game.to_move());
    match step {
        OpeningStep::Choose(choices) if choices.contains(&Choice::PlaceTwo) => say.why_swap2(next),
        OpeningStep::Choose(choices) if choices.contains(&Choice::OfferTen) => say.why_ten().into(),
        OpeningStep::Choose(_) if let Some(count) = declared(game) => say.why_declared(count),
        OpeningStep::Choose(_) if game.opening_rule() == Some(OpeningRule::Soosyrv8) => {
            say.why_soosyrv_swap().into()
        }
        OpeningStep::Choose(_) => say.why_swap(next),
        OpeningStep::Declare { .. } => say.why_declare().into(),
        OpeningStep::Offer { .. } => say.why_offer().into(),
        OpeningStep::Pick => say.why_pick().into(),
        _ if !colours_are_settled(game) => say.why_even().into(),
        _ if matches!(steps_ahead(game)[..], [(_, OpeningStep::Offer { .. }), ..]) => {
            say.why_fourth().into()
        }
        _ => say.why_zone().into(),
    }
}

/// What the other player has decided since the player to act last did anything, by that one's name.
pub fn news(say: Language, game: &Game, name: &str) -> Vec<String> {
    let mut before = game.clone();
    let mut news = Vec::new();
    while let Some(&action) = before.actions().last() {
        before.undo();
        if before.player() == game.player() {
            break;
        }
        news.extend(match action {
            Action::Choose(Choice::Swap) => Some(say.swapped(name)),
            Action::Choose(Choice::Keep) => Some(say.kept(name)),
            Action::Choose(Choice::PlaceTwo) => Some(say.added_two(name)),
            Action::Declare(count) => Some(say.declared(name, count)),
            _ => None,
        });
    }
    news.reverse();
    news
}

/// The button for an answer to the step.
pub fn label(say: Language, game: &Game, option: Action) -> String {
    let own = game.colour_of(game.player());
    match option {
        Action::Choose(Choice::Keep) => say.take_colour(say.colour(own)),
        Action::Choose(Choice::Swap) => say.take_colour(say.colour(own.opponent())),
        Action::Choose(Choice::PlaceTwo) => say.place_two().into(),
        Action::Choose(Choice::OfferTen) => say.offer_ten().into(),
        Action::Declare(count) => count.to_string(),
        other => other.to_string(),
    }
}
