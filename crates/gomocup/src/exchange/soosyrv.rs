//! Soosyrv-8, in Yixin's `YXSOOSORVSTEP`. The answers are messages.
//!
//! | step | the engine is to | message, after `SOOSORV` |
//! |---|---|---|
//! | 1 | place three stones | `MOVE1 x y` to `MOVE3 x y` |
//! | 2 | swap or not | `SWAP1 YES` or `SWAP1 NO` |
//! | 3 | place the fourth stone, and declare | `MOVE4 x y count` |
//! | 4 | swap or not | `SWAP2 YES` or `SWAP2 NO` |
//! | 5 | offer the fifth moves | `MOVE5 REFRESH`, each `MOVE5 x y`, `MOVE5 DONE` |
//! | 6 | pick one of them | `MOVE5C x y` |

use gomoku_core::{Action, Choice, Game, OpeningRule, OpeningStep, Point, Rules};

use super::replay::{moves, replay, spaced, stones};
use crate::wire::{Command, Coordinate, Frame, excerpt};

const MOST_OFFERS: u8 = 8;
/// No question says whether the players have swapped. It makes no difference to the answer.
const KEEP: Action = Action::Choose(Choice::Keep);

/// The question for a game of Soosyrv-8, unless it stands in the middle of a step.
pub(super) fn question(game: &Game, frame: Frame) -> Option<Command> {
    let step = match (game.moves().len(), game.opening_step()?) {
        (0, _) => 1,
        (3, OpeningStep::Choose(_)) => 2,
        (3, _) => 3,
        (4, OpeningStep::Choose(_)) => 4,
        (4, OpeningStep::Offer { .. }) if game.offers().is_empty() => 5,
        (4, OpeningStep::Pick) => 6,
        _ => return None,
    };
    let declared = game.actions().iter().find_map(|&action| match action {
        Action::Declare(count) if step < 6 => Some(count),
        _ => None,
    });
    Some(Command::SoosyrvStep { step, declared, stones: stones(game, frame) })
}

/// The game that a step asks about.
pub(super) fn game(
    rules: Rules,
    step: u8,
    declared: Option<u8>,
    points: &[Point],
) -> Result<Game, String> {
    let after = |actions: Vec<Action>| replay(rules, OpeningRule::Soosyrv8, actions);
    let declaring = |count: u8| {
        let fourth = [KEEP, points[3].into(), Action::Declare(count)];
        moves(&points[..3]).chain(fourth)
    };
    match (step, points.len(), declared) {
        (1, 0, _) | (2, 3, _) => after(moves(points).collect()),
        (3, 3, _) => after(moves(points).chain([KEEP]).collect()),
        (4, 4, Some(count)) => after(declaring(count).collect()),
        (5, 4, Some(count)) => after(declaring(count).chain([KEEP]).collect()),
        (6, 5.., _) => {
            let most = MOST_OFFERS.min(u8::try_from(points.len() - 4).unwrap_or(u8::MAX));
            let offering = after(declaring(most).chain([KEEP]).collect())?;
            let offers = different_offers(offering, &points[4..]);
            let count = offers.len() as u8;
            after(declaring(count).chain([KEEP]).chain(offers).collect())
        }
        (_, count, _) => Err(format!("step {step} of Soosyrv-8 does not follow {count} stones")),
    }
}

/// Yixin-Board lets its user offer two points that mirror each other. They are worth the same, so
/// the engine picks among the rest.
fn different_offers(mut game: Game, points: &[Point]) -> Vec<Action> {
    let offers = points.iter().copied().map(Action::Offer);
    offers.filter(|&offer| game.act(offer).is_ok()).collect()
}

/// The answer to a step.
pub(super) fn messages(before: &Game, actions: &[Action], frame: Frame) -> Vec<String> {
    let stones = before.moves().len();
    let at = |point| spaced(point, frame);
    let points = actions.iter().filter_map(|action| action.point());
    let texts = match *actions {
        [Action::Choose(choice)] => {
            let which = if stones == 3 { 1 } else { 2 };
            vec![format!("SWAP{which} {}", if choice == Choice::Swap { "YES" } else { "NO" })]
        }
        [_, Action::Declare(count)] => {
            points.map(|point| format!("MOVE4 {} {count}", at(point))).collect()
        }
        [Action::Offer(_), ..] => {
            let offers = points.map(|point| format!("MOVE5 {}", at(point)));
            let refresh = ["MOVE5 REFRESH".into()].into_iter();
            refresh.chain(offers).chain(["MOVE5 DONE".into()]).collect()
        }
        [_picked] => points.map(|point| format!("MOVE5C {}", at(point))).collect(),
        _ => {
            let numbered = (1..).zip(points);
            numbered.map(|(number, point)| format!("MOVE{number} {}", at(point))).collect()
        }
    };
    texts.into_iter().map(|text| format!("SOOSORV {text}")).collect()
}

/// What an engine does by sending this message. Most messages do nothing.
pub(super) fn actions(message: &str, frame: Frame) -> Result<Vec<Action>, String> {
    let message = message.to_ascii_uppercase();
    let words: Vec<&str> = message.split_whitespace().collect();
    let ["SOOSORV", rest @ ..] = &words[..] else { return Ok(Vec::new()) };
    let unreadable = || format!("\"{}\" is no step of Soosyrv-8", excerpt(&message));
    let point = |x: &str, y: &str| {
        frame.point(format!("{x},{y}").parse::<Coordinate>().map_err(|_| unreadable())?)
    };
    Ok(match *rest {
        ["MOVE1" | "MOVE2" | "MOVE3" | "MOVE5C", x, y] => vec![point(x, y)?.into()],
        ["MOVE4", x, y, count] => {
            vec![point(x, y)?.into(), Action::Declare(count.parse().map_err(|_| unreadable())?)]
        }
        ["MOVE5", "REFRESH" | "DONE"] => Vec::new(),
        ["MOVE5", x, y] => vec![Action::Offer(point(x, y)?)],
        ["SWAP1" | "SWAP2", word] if word.starts_with('Y') => vec![Choice::Swap.into()],
        ["SWAP1" | "SWAP2", word] if word.starts_with('N') => vec![KEEP],
        _ => return Err(unreadable()),
    })
}
