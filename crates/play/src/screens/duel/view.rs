//! The screen of a gomoku game.

use gomoku_core::{Action, Choice, Colour, Game, Level, OpeningStep, Player, format_moves};

use super::controller::Ui;
use super::controller::{Command, Dialog, Duel};
use super::save::Terms;
use crate::boards::Goban;
use crate::boards::status;
use crate::common::Settings;
use crate::common::choices;
use crate::common::{Route, Transition};
use crate::platform::{Chord, Key};
use crate::strings::Language;
use crate::ui::theme::board::{BEST, LAST};
use crate::ui::theme::fade;
use crate::ui::{Button, Column, Icon, Stage};

pub fn view(duel: &Duel, ui: &mut Ui, settings: Settings) {
    let stage = Stage::new(ui.size, 960.0, 190.0);
    board(duel, ui, Goban::new(stage.board, duel.game().rules().size()), settings);
    ui.scroll("gomoku", stage.panel, |ui, column| {
        ui.card(column, |ui, column| state(duel, ui, column));
        controls(duel, ui, column, stage.upright, settings);
    });
    let (say, terms) = (ui.say, duel.shelf.current.terms);
    ui.history_keys(Command::Undo, Command::Redo);
    ui.key(Key::H, Command::Hint, say.hint());
    ui.key(Key::R, Command::Start(terms), say.restart());
    ui.key(Key::N, Command::Show(Dialog::NewGame(terms)), say.new_game());
    ui.key(Key::V, examine(duel, true), say.review());
    choices::numbers_key(ui, settings);
    ui.key(Chord::ctrl(Key::C), copy(duel.game()), say.copy_moves());
}

fn examine(duel: &Duel, review: bool) -> Transition {
    let game = duel.game();
    let own = Colour::ALL
        .into_iter()
        .filter(|&colour| !duel.shelf.current.terms.is_computer(game.player_of(colour)));
    Transition::Examine { game: Box::new(game.clone()), review: review.then(|| own.collect()) }
}

pub fn copy(game: &Game) -> Transition {
    Transition::Copy(format_moves(game.moves()))
}

fn board(duel: &Duel, ui: &mut Ui, goban: Goban, settings: Settings) {
    let game = duel.game();
    goban.game(ui, game, settings.move_numbers);
    let spread = ui.progress(duel.changed, 0, 340);
    if let Some(point) =
        game.actions().last().and_then(|action| action.point()).filter(|_| spread < 1.0)
    {
        ui.ring(
            goban.centre(point),
            goban.cell * (0.5 + 0.3 * spread),
            2.0,
            fade(LAST, 0.8 * (1.0 - spread)),
        );
    }
    if let Some(why) = &duel.foul {
        goban.foul(ui, why);
    }
    if let Some(point) = duel.hint.and_then(Action::point) {
        goban.ghost(ui, point, game.to_move(), 0.45);
        goban.halo(ui, point, BEST);
    }
    for point in duel.crosshair.view(ui, goban, true, |aim| Command::Aim(aim).into()) {
        if duel.is_persons_turn()
            && (game.is_legal(point) || game.check(Action::Offer(point)).is_ok())
        {
            goban.ghost(ui, point, game.to_move(), 0.5);
        }
    }
}

/// Whose turn it is or who won, and what is being asked.
fn state(duel: &Duel, ui: &mut Ui, column: &mut Column) {
    let (say, game, terms) = (ui.say, duel.game(), duel.shelf.current.terms);
    let number = |player| if player == Player::First { 1 } else { 2 };
    let who = match terms.person() {
        Some(person) => format!(
            "{} · {}",
            say.level_number(terms.level.number()),
            say.you_are(say.colour(game.colour_of(person)))
        ),
        None if terms.opening.is_some() => {
            say.player_holds(1, say.colour(game.colour_of(Player::First)))
        }
        None => say.two_players().into(),
    };
    let detail = format!("{} · {who}", say.rule_named(terms.rules.rule()).0);
    if let Some(outcome) = game.outcome() {
        let won = outcome.winner().is_some_and(|side| Some(game.player_of(side)) == terms.person());
        let title = match (outcome.winner(), terms.person()) {
            _ if won => say.you_win().into(),
            (Some(_), Some(_)) => say.computer_wins().into(),
            _ => say.result(outcome),
        };
        status::heading(ui, column, outcome.winner(), &title, &detail);
        ui.body(column, &say.ending(outcome));
        ui.buttons(
            column,
            [
                Button::new(say.review(), examine(duel, true)).icon(Icon::Chart),
                Button::new(say.play_again(), Command::Start(terms)).primary(),
            ],
        );
        if let Some(level) = Level::new(terms.level.number() + 1).filter(|_| won) {
            let harder = Command::Start(Terms { level, ..terms });
            ui.buttons(column, [Button::new(say.try_level(level, Level::ALL.len()), harder)]);
        }
        return;
    }
    // In ordinary play this card keeps its height, so that the buttons stay under the mouse.
    let title = match terms.person() {
        _ if duel.is_computers_turn() || duel.adviser.is_busy() => say.thinking().into(),
        _ if let Some(point) = duel.hint.and_then(Action::point) => say.hint_is(point),
        Some(_) => say.your_turn().into(),
        None if game.opening_step().is_some() => say.player_turn(number(game.player())),
        None => say.to_play(say.colour(game.to_move())),
    };
    status::heading(ui, column, Some(game.to_move()), &title, &detail);
    if let Some(why) = &duel.foul {
        status::foul(ui, column, why);
        ui.buttons(
            column,
            [Button::new(say.play_anyway(), Command::Act(why.point().into()))
                .enabled(duel.is_persons_turn())],
        );
    } else if let Some(step) = game.opening_step().filter(|_| duel.is_persons_turn()) {
        ui.body(column, &say.step(step, game.to_move()));
        if matches!(step, OpeningStep::Choose(_) | OpeningStep::Declare { .. }) {
            let answer = |&option: &Action| {
                Button::new(label(say, game, option), Command::Act(option))
                    .selected(duel.hint == Some(option))
            };
            let per_row = if matches!(step, OpeningStep::Choose(_)) { 2 } else { 8 };
            game.legal_actions()
                .chunks(per_row)
                .for_each(|row| ui.buttons(column, row.iter().map(answer)));
        }
    }
}

fn label(say: Language, game: &Game, option: Action) -> String {
    let own = game.colour_of(game.player());
    match option {
        Action::Choose(Choice::Keep) => say.stay(say.colour(own)),
        Action::Choose(Choice::Swap) => say.swap_to(say.colour(own.opponent())),
        Action::Choose(Choice::PlaceTwo) => say.place_two().into(),
        Action::Choose(Choice::OfferTen) => say.offer_ten().into(),
        Action::Declare(count) => count.to_string(),
        other => other.to_string(),
    }
}

fn controls(duel: &Duel, ui: &mut Ui, column: &mut Column, upright: bool, settings: Settings) {
    let (say, game, terms) = (ui.say, duel.game(), duel.shelf.current.terms);
    ui.buttons(
        column,
        [
            Button::tool(Icon::Undo, say.undo(), Command::Undo).enabled(duel.can_undo()),
            Button::tool(Icon::Redo, say.redo(), Command::Redo).enabled(!game.undone().is_empty()),
            Button::tool(Icon::Hint, say.hint(), Command::Hint).enabled(duel.is_persons_turn()),
            Button::tool(Icon::Restart, say.restart(), Command::Start(terms)),
            Button::tool(Icon::More, say.more(), Command::Show(Dialog::More)),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.new_game(), Command::Show(Dialog::NewGame(terms))),
            Button::new(say.menu(), Transition::Go(Route::Home)),
        ],
    );
    ui.buttons(
        column,
        [Button::new(say.analysis_board(), examine(duel, false)).icon(Icon::Search)],
    );
    if let Some(opening) = game.named_opening() {
        ui.note(column, &say.opening(opening));
    }
    if upright {
        return;
    }
    ui.card(column, |ui, column| {
        ui.fact(column, say.rule(), &say.rules(terms.rules));
        if let Some(opening) = terms.opening {
            ui.fact(column, say.opening_rule(), say.opening_rule_named(opening).0);
        }
        ui.note(column, say.rule_named(terms.rules.rule()).1);
        choices::numbers(ui, column, settings);
    });
}
