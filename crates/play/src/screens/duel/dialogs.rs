//! Choosing the terms of a game, and the commands that are seldom needed.

use gomoku_core::{Level, Move, OpeningRule, Rule};

use super::controller::Ui;
use super::controller::{Command, Dialog, Duel};
use super::save::{Computer, Round, Terms};
use super::view;
use crate::common::Settings;
use crate::common::Transition;
use crate::common::choices;
use crate::platform::Key;
use crate::ui::{Button, Column, Icon};

pub fn view(duel: &Duel, dialog: Dialog, ui: &mut Ui, settings: Settings) {
    let say = ui.say;
    match dialog {
        Dialog::NewGame(terms) => {
            let start = || {
                Button::new(say.start(), Command::Start(terms))
                    .primary()
                    .enabled(terms.game().is_ok())
            };
            ui.dialog(
                "new gomoku",
                say.new_game(),
                |ui, column| new_game(terms, ui, column),
                |ui, column| ui.buttons(column, [start()]),
            );
            ui.bind(Key::Enter, Command::Start(terms));
        }
        Dialog::More => {
            ui.dialog("more", say.more(), |ui, column| more(duel, ui, column, settings), |_, _| {})
        }
    }
}

fn new_game(terms: Terms, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    let show = |terms| Command::Show(Dialog::NewGame(terms));
    let sides = [
        (Computer::Second, say.black()),
        (Computer::First, say.white()),
        (Computer::Neither, say.two_players()),
    ];
    ui.choice(column, (say.you_play(), 3), sides, terms.computer, |computer| {
        show(Terms { computer, ..terms })
    });
    // Choosing a level also makes the computer the opponent.
    let computer = if terms.person().is_some() { terms.computer } else { Computer::Second };
    let levels = Level::ALL.iter().map(|&level| (Some(level), level.number().to_string()));
    let chosen = terms.person().map(|_| terms.level);
    ui.choice(column, (say.level(), 5), levels, chosen, |level| {
        show(Terms { level: level.unwrap_or(terms.level), computer, ..terms })
    });
    let rule = terms.rules.rule();
    choices::rule(ui, column, Rule::ALL, rule, |rule| {
        show(Terms { rules: terms.rules.with_rule(rule), ..terms })
    });
    ui.steady_note(
        column,
        say.rule_named(rule).1,
        Rule::ALL.iter().map(|&rule| say.rule_named(rule).1),
    );
    choices::size(ui, column, terms.rules, |rules| show(Terms { rules, ..terms }));
    let openings =
        OpeningRule::ALL.iter().map(|&opening| (Some(opening), say.opening_rule_named(opening).0));
    let openings = [(None, say.no_opening_rule())].into_iter().chain(openings);
    ui.choice(column, (say.opening_rule(), 3), openings, terms.opening, |opening| {
        show(Terms { opening, ..terms })
    });
    let about = match terms.opening {
        Some(opening) if terms.game().is_err() => say.needs_board(opening.min_size()),
        Some(opening) => say.opening_rule_named(opening).1.into(),
        None => say.no_opening_about().into(),
    };
    ui.steady_note(
        column,
        &about,
        OpeningRule::ALL.iter().map(|&opening| say.opening_rule_named(opening).1),
    );
}

fn more(duel: &Duel, ui: &mut Ui, column: &mut Column, settings: Settings) {
    let (say, game) = (ui.say, duel.game());
    let can_pass = duel.is_persons_turn() && game.check(Move::Pass).is_ok();
    let pass = Button::new(say.pass(), Command::Act(Move::Pass.into())).enabled(can_pass);
    ui.buttons(
        column,
        [pass, Button::new(say.resign(), Command::Resign).enabled(game.outcome().is_none())],
    );
    ui.buttons(
        column,
        [Button::new(say.copy_moves(), view::copy(game)).enabled(!game.moves().is_empty())],
    );
    ui.buttons(column, [Button::new(say.rules_page(), Transition::ShowRules).icon(Icon::Book)]);
    choices::numbers(ui, column, settings);
    let label = |round: &Round| {
        let game = round.game();
        format!("{} · {}", say.rules(game.rules()), say.move_number(game.moves().len()))
    };
    duel.shelf.view(ui, column, label, |index| Command::Resume(index).into());
}
