//! Choosing a 2048 game, and sharing one.

use board2048::{Preset, Rules, Size};

use super::controller::Ui;
use super::controller::{Command, Dialog, Tiles};
use super::invitation;
use super::save::Round;
use crate::common::{Prompt, Transition};
use crate::platform::Key;
use crate::strings::grouped;
use crate::ui::{Button, Column};

pub fn view(tiles: &Tiles, dialog: Dialog, ui: &mut Ui) {
    match dialog {
        Dialog::NewGame(size, preset) => new_game(tiles, size, preset, ui),
        Dialog::Share => share(tiles, ui),
    }
}

fn new_game(tiles: &Tiles, size: Size, preset: Preset, ui: &mut Ui) {
    let (say, rules) = (ui.say, Rules::new(preset, size));
    let body = |ui: &mut Ui, column: &mut Column| {
        let sides = || (Size::MIN_SIDE..=Size::MAX_SIDE).map(|side| (side, side.to_string()));
        let resize = |rows, columns| {
            Command::Show(Dialog::NewGame(Size::new(rows, columns).unwrap_or(size), preset))
        };
        ui.choice(column, (say.rows(), 7), sides(), size.rows(), |rows| {
            resize(rows, size.columns())
        });
        ui.choice(column, (say.columns(), 7), sides(), size.columns(), |columns| {
            resize(size.rows(), columns)
        });
        let presets = Preset::ALL.iter().map(|&preset| (preset, say.preset_named(preset).0));
        ui.choice(column, (say.preset(), 2), presets, preset, |preset| {
            Command::Show(Dialog::NewGame(size, preset))
        });
        ui.steady_note(
            column,
            say.preset_named(preset).1,
            Preset::ALL.iter().map(|&preset| say.preset_named(preset).1),
        );
        let label = |Round { game, .. }: &Round| {
            let moves = say.count_of_moves(game.moves().len());
            let summary = say.points_in_moves(grouped(game.score()), moves);
            format!("{} · {summary}", say.tile_rules(game.rules()))
        };
        tiles.shelf.view(ui, column, label, |index| Command::Resume(index).into());
        if tiles.scores.all().next().is_some() {
            ui.caption(column, say.best_scores());
        }
        for (rules, best) in tiles.scores.all() {
            ui.fact(column, &say.tile_rules(rules), &grouped(best));
        }
    };
    let start = || Command::Start(rules, None);
    ui.dialog("new 2048", say.new_game(), body, |ui, column| {
        ui.buttons(column, [Button::new(say.start(), start()).primary()])
    });
    ui.bind(Key::Enter, start());
}

fn share(tiles: &Tiles, ui: &mut Ui) {
    let say = ui.say;
    let body = |ui: &mut Ui, column: &mut Column| {
        let can_invite = invitation::can_start(tiles.game());
        if can_invite {
            ui.fact(column, say.seed(), &invitation::code(tiles.game()));
        }
        ui.note(column, say.share_about());
        ui.buttons(
            column,
            [
                Button::new(say.copy_seed(), Command::CopyInvitation).enabled(can_invite),
                Button::new(say.copy_replay(), Command::CopyReplay),
            ],
        );
        ui.buttons(
            column,
            [
                Button::new(say.enter_seed(), Transition::Ask(Prompt::line(say.enter_seed(), ""))),
                Button::new(say.paste(), Transition::Paste),
            ],
        );
    };
    ui.dialog("share", say.share(), body, |_, _| {});
}
