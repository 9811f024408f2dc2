//! A forced win, laid out as a record of its own that can be walked through.

use gomoku_core::{Action, Game, Move, NodeId, Proof, Record, plies_to_moves};

use super::command::{Amend, Command, Ui};
use super::sheet::Sheet;
use crate::ui::{Button, Column};

pub struct ShownProof {
    proof: Proof,
    /// Whether every shorter win by threats has been ruled out.
    is_shortest: bool,
    /// The game that it starts from.
    game: Game,
    pub sheet: Sheet,
    /// The index in the sheet's line at which the proof begins.
    pub start: usize,
}

impl ShownProof {
    pub fn new(proof: Proof, is_shortest: bool, game: Game) -> Self {
        let mut sheet = Sheet::new(proof.to_record(&game));
        let start = Record::from_game(&game).main_line().count() - 1;
        sheet.cursor.seek(start);
        Self { proof, is_shortest, game, sheet, start }
    }

    /// The line that is being followed, and the node of `studied` that it starts from: the current one, or for a
    /// missed win the one before.
    pub fn followed_line(&self, studied: &Sheet) -> (NodeId, Vec<Action>) {
        let steps_back = usize::from(studied.cursor.board() != self.game.board());
        let from = studied.cursor.line()[studied.cursor.index() - steps_back];
        let nodes = self.sheet.cursor.line()[self.start + 1..].iter();
        (from, nodes.filter_map(|&node| self.sheet.record().action(node)).collect())
    }

    pub fn card(&self, ui: &mut Ui, column: &mut Column) {
        let (say, sheet) = (ui.say, &self.sheet);
        let (record, node) = (sheet.record(), sheet.node());
        let attacker = record.to_move(sheet.cursor.line()[self.start]);
        ui.headline(column, &say.proved(say.colour(attacker), plies_to_moves(self.proof.plies())));
        if self.is_shortest {
            ui.note(column, say.none_shorter());
        }
        let next: Vec<_> =
            record.children(node).filter_map(|child| record.action(child)?.as_move()).collect();
        let text = match next[..] {
            [] => sheet
                .cursor
                .game()
                .ok()
                .and_then(Game::outcome)
                .map_or(say.proof_end().into(), |outcome| say.ending(outcome)),
            [only, ..] if record.to_move(node) == attacker => say.proof_attack(only),
            [Move::Pass] => say.proof_no_defence().into(),
            [only] => say.proof_only_defence(only),
            _ => say.proof_defences().into(),
        };
        ui.note(column, &text);
        ui.buttons(
            column,
            [
                Button::new(say.keep_line(), Command::Amend(Amend::KeepProof)),
                Button::new(say.done(), Command::Leave),
            ],
        );
    }
}
