//! The screen of a gomoku game.

use gomoku_core::Action;

use super::controller::Ui;
use super::controller::{Command, Dialog, Duel};
use super::status::{self, examine};
use super::{clocks, guide};
use crate::boards::Goban;

use crate::common::Settings;
use crate::common::{Route, Transition};
use crate::common::{choices, notation};
use crate::platform::{Chord, Key};

use crate::ui::theme::board::{BEST, LAST};
use crate::ui::theme::fade;
use crate::ui::{Button, Column, Icon, Stage};

pub fn view(duel: &Duel, ui: &mut Ui, settings: Settings) {
    let (say, terms) = (ui.say, duel.shelf.current.terms);
    // On a phone, an opening's prompts and the clocks must show without scrolling.
    let prompts = if terms.opening.is_some() { 236.0 } else { 190.0 };
    let stage = Stage::new(ui.size, 960.0, prompts + if terms.is_timed() { 42.0 } else { 0.0 });
    board(duel, ui, Goban::new(stage.board, duel.game().rules().size()), settings);
    ui.scroll("gomoku", stage.panel, |ui, column| {
        if terms.is_timed() {
            let is_settled = guide::colours_are_settled(duel.game());
            clocks::view(
                ui,
                column,
                &duel.shelf.current.contest,
                &status::names(duel, say),
                is_settled,
            );
        }
        ui.card(column, |ui, column| status::view(duel, ui, column));
        controls(duel, ui, column, stage.upright, settings);
    });
    ui.history_keys(Command::Undo, Command::Redo);
    ui.key(Key::H, Command::Hint, say.hint());
    ui.key(Key::R, Command::Start(terms), say.restart());
    ui.key(Key::N, Command::Show(Dialog::NewGame(terms)), say.new_game());
    ui.key(Key::V, examine(duel, true), say.review());
    choices::numbers_key(ui, settings);
    ui.key(
        Chord::ctrl(Key::C),
        Transition::Copy(notation::moves_text(duel.game())),
        say.copy_moves(),
    );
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

fn controls(duel: &Duel, ui: &mut Ui, column: &mut Column, upright: bool, settings: Settings) {
    let (say, game, terms) = (ui.say, duel.game(), duel.shelf.current.terms);
    ui.buttons(
        column,
        [
            Button::tool(Icon::Undo, say.undo(), Command::Undo).enabled(duel.can_undo()),
            Button::tool(Icon::Redo, say.redo(), Command::Redo).enabled(!game.undone().is_empty()),
            match duel.halt {
                _ if !terms.is_watched() => Button::tool(Icon::Hint, say.hint(), Command::Hint)
                    .enabled(duel.is_persons_turn()),
                Some(_) => Button::tool(Icon::Play, say.play(), Command::Pause(false)),
                None => Button::tool(Icon::Pause, say.pause(), Command::Pause(true)),
            },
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
