//! Choosing the terms of a game, and the commands that are seldom needed.

use gomoku_core::{Level, Move, OpeningRule, Player, Rule};

use super::clocks;
use super::controller::Ui;
use super::controller::{Command, Dialog, Duel};
use super::save::Round;
use super::terms::{Computer, Terms};
use crate::common::Settings;
use crate::common::Transition;
use crate::common::{Listed, Route, choices, notation};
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
                |ui, column| new_game(terms, duel.programs.as_deref(), ui, column),
                |ui, column| ui.buttons(column, [start()]),
            );
            ui.bind(Key::Enter, Command::Start(terms));
        }
        Dialog::More => {
            ui.dialog("more", say.more(), |ui, column| more(duel, ui, column, settings), |_, _| {})
        }
    }
}

/// `programs` are the engines that the user has added, where that can be done.
fn new_game(terms: Terms, programs: Option<&[Listed]>, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    let show = |terms| Command::Show(Dialog::NewGame(terms));
    let sides = [
        (Computer::Second, say.black()),
        (Computer::First, say.white()),
        (Computer::Neither, say.two_players()),
        (Computer::Both, say.watch()),
    ];
    ui.choice(
        column,
        (say.you_play(), if column.w > 400.0 { 4 } else { 2 }),
        sides,
        terms.computer,
        |computer| show(Terms { computer, ..terms }),
    );
    // Choosing a level also makes the computer the opponent.
    let has_computer = terms.computer != Computer::Neither;
    let computer = if has_computer { terms.computer } else { Computer::Second };
    let levels = Level::ALL.iter().map(|&level| (Some(level), level.number().to_string()));
    let chosen = has_computer.then_some(terms.level);
    ui.choice(column, (say.level(), 5), levels, chosen, |level| {
        show(Terms { level: level.unwrap_or(terms.level), computer, ..terms })
    });
    engines(terms, programs.unwrap_or_default(), ui, column);
    ui.choice(column, (say.clock(), 6), clocks::offered(say), terms.clock, |clock| {
        show(Terms { clock, ..terms })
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
    if programs.is_some() {
        ui.buttons(column, [Button::new(say.other_engines(), Transition::ShowEngines)]);
    }
}

fn engines(terms: Terms, programs: &[Listed], ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    let seats = match terms.person() {
        _ if programs.is_empty() => vec![],
        Some(person) => vec![(person.opponent(), say.engine())],
        None if terms.is_watched() => {
            vec![(Player::First, say.first_engine()), (Player::Second, say.second_engine())]
        }
        None => vec![],
    };
    for (player, caption) in seats {
        choices::engine(ui, column, caption, programs, terms.program(player), |program| {
            Command::Show(Dialog::NewGame(terms.with_program(player, program)))
        });
    }
}

fn more(duel: &Duel, ui: &mut Ui, column: &mut Column, settings: Settings) {
    let (say, game) = (ui.say, duel.game());
    let can_pass = duel.is_persons_turn() && game.check(Move::Pass).is_ok();
    let pass = Button::new(say.pass(), Command::Act(Move::Pass.into())).enabled(can_pass);
    let round = &duel.shelf.current;
    let is_playing = round.contest.ending().is_none() && !round.terms.is_watched();
    let draw = Button::new(say.offer_draw(), Command::OfferDraw).enabled(is_playing);
    ui.buttons(
        column,
        [pass, draw, Button::new(say.resign(), Command::Resign).enabled(is_playing)],
    );
    let moves = Button::new(say.copy_moves(), Transition::Copy(notation::moves_text(game)));
    let link = Transition::CopyLink(Route::Study, Box::new(game.clone()), usize::MAX);
    ui.buttons(column, [moves, Button::new(say.copy_link(), link)]);
    ui.buttons(column, [Button::new(say.rules_page(), Transition::ShowRules).icon(Icon::Book)]);
    choices::numbers(ui, column, settings);
    let label = |round: &Round| {
        let game = round.game();
        format!("{} · {}", say.rules(game.rules()), say.move_number(game.moves().len()))
    };
    duel.shelf.view(ui, column, label, |index| Command::Resume(index).into());
}
