//! Swap2, in Gomocup's `SWAP2BOARD` and in Yixin's `YXSWAP2STEP`.

use gomoku_core::{Action, Choice, Game, OpeningRule, OpeningStep, Point, Rules};

use super::replay::{moves, replay, spaced, stones};
use crate::wire::{Command, Frame, Reply};

/// The stones on the board at each of the three questions.
const STONES: [usize; 3] = [0, 3, 5];

/// An answer that `SWAP2BOARD` allows.
struct Answer {
    /// The stones in the question.
    stones: usize,
    /// The points in the answer. An answer with none is written `SWAP`.
    points: usize,
    /// What the engine has chosen by answering so.
    choice: Option<Choice>,
}

/// `SWAP` always means "I take Black". After five stones the engine holds Black already, so there
/// it keeps its colour.
const ANSWERS: [Answer; 6] = [
    Answer { stones: 0, points: 3, choice: None },
    Answer { stones: 3, points: 0, choice: Some(Choice::Swap) },
    Answer { stones: 3, points: 1, choice: Some(Choice::Keep) },
    Answer { stones: 3, points: 2, choice: Some(Choice::PlaceTwo) },
    Answer { stones: 5, points: 0, choice: Some(Choice::Keep) },
    Answer { stones: 5, points: 1, choice: Some(Choice::Swap) },
];

/// The question for a game of Swap2, unless it stands in the middle of a player's steps.
pub(super) fn question(game: &Game, frame: Frame) -> Option<Command> {
    let is_choice = matches!(game.opening_step(), Some(OpeningStep::Choose(_)));
    (is_choice || game.moves().is_empty()).then(|| Command::Swap2Board(stones(game, frame)))
}

/// The game that `SWAP2BOARD` asks about.
pub(super) fn game(rules: Rules, points: &[Point]) -> Result<Game, String> {
    if !STONES.contains(&points.len()) {
        return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", points.len()));
    }
    let (first_three, added) = points.split_at(points.len().min(3));
    let choice = (!added.is_empty()).then_some(Choice::PlaceTwo.into());
    replay(rules, OpeningRule::Swap2, moves(first_three).chain(choice).chain(moves(added)))
}

/// The game that a `YXSWAP2STEP` asks about. The first step disregards the stones that are set.
pub(super) fn game_of_step(rules: Rules, step: u8, set: &[Point]) -> Result<Game, String> {
    match STONES.get(usize::from(step).wrapping_sub(1)) {
        Some(0) => game(rules, &[]),
        Some(&count) if count == set.len() => game(rules, set),
        _ => Err(format!("step {step} of Swap2 does not follow {} stones", set.len())),
    }
}

/// The answer to `SWAP2BOARD`.
pub(super) fn reply(actions: &[Action], frame: Frame) -> Reply {
    let points = actions.iter().filter_map(|action| action.point());
    let points: Vec<_> = points.map(|point| frame.coordinate(point)).collect();
    if points.is_empty() { Reply::Swap } else { Reply::Points(points) }
}

/// What an engine has done by answering `SWAP2BOARD` with these points.
pub(super) fn actions(game: &Game, points: &[Point]) -> Result<Vec<Action>, String> {
    let stones = game.moves().len();
    let answer = find(|answer| answer.stones == stones && answer.points == points.len())
        .ok_or(format!("Swap2 has no answer of {} points to {stones} stones", points.len()))?;
    Ok(answer.choice.map(Action::Choose).into_iter().chain(moves(points)).collect())
}

/// The answer to a `YXSWAP2STEP`, whose `YES` means what `SWAP` does.
pub(super) fn messages(before: &Game, actions: &[Action], frame: Frame) -> Vec<String> {
    let stones = before.moves().len();
    if let [Action::Choose(choice)] = *actions {
        let answer = find(|answer| answer.stones == stones && answer.choice == Some(choice));
        let takes_black = answer.is_some_and(|answer| answer.points == 0);
        let which = if stones == 3 { 1 } else { 2 };
        return vec![format!("SWAP2 SWAP{which} {}", if takes_black { "YES" } else { "NO" })];
    }
    let placed = (stones + 1..).zip(actions.iter().filter_map(|action| action.point()));
    placed.map(|(number, point)| format!("SWAP2 MOVE{number} {}", spaced(point, frame))).collect()
}

fn find(is_it: impl Fn(&Answer) -> bool) -> Option<Answer> {
    ANSWERS.into_iter().find(is_it)
}
