//! The card that says whose turn it is or who won, and what is being asked.

use gomoku_core::{Action, Ending, Level, OpeningStep, Player};

use super::controller::{Command, Duel, Halt, Ui};
use super::guide;
use super::terms::{Computer, Terms};
use crate::boards::status;
use crate::common::Transition;
use crate::strings::Language;
use crate::ui::{Button, Column, Icon};

/// What each player is called, by seat.
pub fn names(duel: &Duel, say: Language) -> [String; 2] {
    let terms = duel.shelf.current.terms;
    Player::ALL.map(|player| {
        let mut programs = duel.programs.iter().flatten();
        match programs.find(|program| Some(program.id) == terms.program(player)) {
            Some(program) => program.name(),
            None if terms.is_computer(player) => say.computer().into(),
            None if terms.person().is_some() => say.you().into(),
            None => say.player(player as usize + 1),
        }
    })
}

/// Takes the game to the analysis board.
pub fn examine(duel: &Duel, review: bool) -> Transition {
    let round = &duel.shelf.current;
    let people = Player::ALL.into_iter().filter(|&player| !round.terms.is_computer(player));
    let own = people.map(|player| round.game().colour_of(player));
    Transition::Examine {
        record: Box::new(round.contest.to_record()),
        review: review.then(|| own.collect()),
    }
}

/// The rule, and who holds which colour.
fn detail(duel: &Duel, say: Language) -> String {
    let (game, terms) = (duel.game(), duel.shelf.current.terms);
    let rule = match terms.opening.filter(|_| game.opening_step().is_some()) {
        Some(opening) => say.opening_rule_named(opening).0,
        None => say.rule_named(terms.rules.rule()).0,
    };
    let first_holds = say.colour(game.colour_of(Player::First));
    let who = match terms.person() {
        _ if !guide::colours_are_settled(game) => say.colours_open().into(),
        Some(person) => {
            let opponent = match terms.program(person.opponent()) {
                Some(_) => names(duel, say)[person.opponent() as usize].clone(),
                None => say.level_number(terms.level.number()),
            };
            format!("{opponent} · {}", say.you_are(say.colour(game.colour_of(person))))
        }
        None if terms.is_watched() || terms.opening.is_some() => {
            say.player_holds(&names(duel, say)[0], first_holds)
        }
        None => say.two_players().into(),
    };
    format!("{rule} · {who}")
}

pub fn view(duel: &Duel, ui: &mut Ui, column: &mut Column) {
    let (say, game, contest) = (ui.say, duel.game(), &duel.shelf.current.contest);
    if let Some(ending) = contest.ending() {
        return result(duel, ending, ui, column);
    }
    let (terms, names) = (duel.shelf.current.terms, names(duel, say));
    let [name, other] =
        [game.player(), game.player().opponent()].map(|player| &names[player as usize]);
    // In ordinary play this card keeps its height, so that the buttons stay under the mouse.
    let title = match terms.computer {
        _ if duel.halt.is_some() => say.paused().into(),
        Computer::Both => say.engine_thinks(name),
        _ if duel.is_computers_turn() || duel.adviser.is_busy() => say.thinking().into(),
        _ if let Some(point) = duel.hint.and_then(Action::point) => say.hint_is(point),
        Computer::First | Computer::Second => say.your_turn().into(),
        Computer::Neither if game.opening_step().is_some() => {
            say.player_turn(game.player() as usize + 1)
        }
        Computer::Neither => say.to_play(say.colour(game.to_move())),
    };
    // The stone is the player's own, who in an opening may be placing the other colour.
    let colour = guide::colours_are_settled(game).then(|| game.colour_of(game.player()));
    status::heading(ui, column, colour, &title, &detail(duel, say));

    if let Some(Halt::Failed(cause)) = &duel.halt {
        ui.warning(column, &say.engine_failed(name, cause));
        let again = Button::new(say.try_again(), Command::Pause(false));
        ui.buttons(column, [Button::new(say.use_built_in(), Command::UseBuiltIn), again.primary()]);
    } else if let Some(offerer) = contest.draw_offer() {
        ui.body(column, &say.offers_draw(&names[offerer as usize]));
        let answers = [(say.decline(), false), (say.accept(), true)];
        ui.buttons(
            column,
            answers.map(|(label, accepts)| Button::new(label, Command::AnswerDraw(accepts))),
        );
    } else if let Some(why) = &duel.foul {
        status::foul(ui, column, why);
        let anyway = Button::new(say.play_anyway(), Command::Act(why.point().into()));
        ui.buttons(column, [anyway.enabled(duel.is_persons_turn())]);
    } else if duel.is_persons_turn() {
        let news = guide::news(say, game, other).join(say.between_sentences());
        if !news.is_empty() {
            ui.body(column, &news);
            column.y -= 4.0;
        }
        if let Some(step) = game.opening_step() {
            question(duel, step, ui, column);
        }
    }
}

fn question(duel: &Duel, step: OpeningStep, ui: &mut Ui, column: &mut Column) {
    let (say, game) = (ui.say, duel.game());
    ui.headline(column, &guide::task(say, game, step));
    ui.note(column, &guide::reason(say, game, step));
    if matches!(step, OpeningStep::Choose(_) | OpeningStep::Declare { .. }) {
        let answer = |&option: &Action| {
            Button::new(guide::label(say, game, option), Command::Act(option))
                .selected(duel.hint == Some(option))
        };
        game.legal_actions().chunks(8).for_each(|row| ui.buttons(column, row.iter().map(answer)));
    }
}

fn result(duel: &Duel, ending: Ending, ui: &mut Ui, column: &mut Column) {
    let (say, game, terms) = (ui.say, duel.game(), duel.shelf.current.terms);
    let winner = ending.winner.map(|player| game.colour_of(player));
    let has_won = ending.winner.is_some() && ending.winner == terms.person();
    let title = match ending.winner {
        None => say.draw().into(),
        Some(_) if has_won => say.you_win().into(),
        Some(player) if terms.program(player).is_some() => {
            say.wins(&names(duel, say)[player as usize])
        }
        Some(_) if terms.person().is_some() => say.computer_wins().into(),
        Some(player) => say.wins(say.colour(game.colour_of(player))),
    };
    status::heading(ui, column, winner, &title, &detail(duel, say));
    let flagged = || say.by_time(say.colour(game.colour_of(game.player())));
    ui.body(column, &game.outcome().map_or_else(flagged, |outcome| say.ending(outcome)));
    let review = Button::new(say.review(), examine(duel, true)).icon(Icon::Chart);
    ui.buttons(column, [review, Button::new(say.play_again(), Command::Start(terms)).primary()]);
    if let Some(level) =
        Level::new(terms.level.number() + 1).filter(|_| has_won && terms.programs[0].is_none())
    {
        let harder = Command::Start(Terms { level, ..terms });
        ui.buttons(column, [Button::new(say.try_level(level, Level::ALL.len()), harder)]);
    }
}
