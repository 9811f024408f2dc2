//! The review of a line: a graph of Black's chance, the move that lost, and the missed wins.

use std::time::Duration;

use gomoku_core::{Colour, Game, NodeId, Proof, Record, Review, ReviewedMove, plies_to_moves};

use super::command::Ui;
use super::command::{Command, Tool, Walk};
use super::sheet::Sheet;
use crate::boards::Goban;
use crate::common::Context;
use crate::common::Transition;
use crate::strings::{Language, spaced};
use crate::ui::theme::board::BEST;
use crate::ui::{Button, Column};

/// A move that cost less chance than this gets no remark.
const NOTABLE: f32 = 0.15;

pub struct Reviewed {
    review: Review,
    /// The node of each move.
    nodes: Vec<NodeId>,
    /// The game that is reviewed.
    game: Game,
    finished: bool,
    /// Whose missed wins become puzzles without being asked for.
    own: Vec<Colour>,
}

impl Reviewed {
    /// Reviews the current line, as far as it keeps the rules. `None` if that is no moves.
    pub fn start(sheet: &Sheet, own: Vec<Colour>) -> Option<Self> {
        let record = sheet.record();
        let mut end = *sheet.cursor.line().last()?;
        let game = loop {
            match record.game_at(end) {
                Ok(game) => break game,
                Err(problem) => end = record.parent(problem.node)?,
            }
        };
        let mut nodes = record.path(end);
        nodes.retain(|&node| record.action(node).is_some_and(|action| action.as_move().is_some()));
        // The game's history goes back only to the last set-up.
        let nodes = nodes.split_off(nodes.len().checked_sub(game.moves().len())?);
        (!nodes.is_empty()).then(|| Self {
            review: Review::new(&game),
            nodes,
            game,
            finished: false,
            own,
        })
    }

    /// Whether the record still holds the line, under the same rule and the same way round.
    pub fn fits(&self, record: &Record) -> bool {
        let now = self.nodes.last().and_then(|&node| record.game_at(node).ok());
        now.is_some_and(|now| (now.rules(), now.moves()) == (self.game.rules(), self.game.moves()))
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    fn losing_index(&self) -> Option<usize> {
        self.review.losing_move().map(|losing| losing.before().moves().len())
    }

    /// The positions in which one of `colours` missed a win.
    pub fn missed(&self, colours: &[Colour]) -> Vec<Game> {
        self.review
            .puzzles()
            .map(|puzzle| puzzle.game().clone())
            .filter(|game| colours.contains(&game.to_move()))
            .collect()
    }

    /// The positions in which the user missed a win.
    pub fn own_missed(&self) -> Vec<Game> {
        self.missed(&self.own)
    }

    /// The node of the move that lost.
    pub fn losing_node(&self) -> Option<NodeId> {
        self.losing_index().map(|index| self.nodes[index])
    }

    /// Works until `deadline`, and returns whether it has finished.
    pub fn work(&mut self, cx: &Context, deadline: Duration) -> bool {
        self.finished = cx.work(deadline, |_| self.review.step());
        self.finished
    }

    fn index(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&other| other == node)
    }

    /// The move at `node` and its index, if it deserves a remark.
    fn remark(&self, node: NodeId) -> Option<(usize, &ReviewedMove)> {
        let index = self.index(node)?;
        let reviewed = self.review.moves().get(index)?;
        let notable = reviewed.cost() >= NOTABLE
            || reviewed.missed_win().is_some()
            || self.losing_index() == Some(index);
        notable.then_some((index, reviewed))
    }

    /// The proof behind the remark on the move at `node`, and the game that it starts from.
    pub fn evidence(&self, node: NodeId) -> Option<(Proof, Game)> {
        let (_, reviewed) = self.remark(node)?;
        let missed = reviewed.missed_win().map(|proof| (proof, reviewed.before()));
        let (proof, game) =
            missed.or(reviewed.refutation().map(|proof| (proof, reviewed.after())))?;
        Some((proof.clone(), game.clone()))
    }

    pub fn board(&self, sheet: &Sheet, ui: &mut Ui, goban: Goban) {
        if let Some((_, reviewed)) = self.remark(sheet.node())
            && let Some(better) = reviewed.better()
        {
            goban.ghost(ui, better, reviewed.colour(), 0.55);
            goban.halo(ui, better, BEST);
        }
    }

    pub fn card(&self, sheet: &Sheet, ui: &mut Ui, column: &mut Column) {
        let (say, moves, record) = (ui.say, self.review.moves(), sheet.record());
        let at = self.index(sheet.node());
        let name = |index: usize| (record.move_number(self.nodes[index]), moves[index].played());
        // The graph comes first, so that it stays put while it is dragged along.
        let chances: Vec<_> = moves.iter().map(|reviewed| reviewed.chance(Colour::Black)).collect();
        let now =
            at.and_then(|at| chances.get(at)).map(|chance| format!(" · {:.0}%", 100.0 * chance));
        ui.caption(column, &format!("{}{}", say.blacks_chance(), now.unwrap_or_default()));
        let marks: Vec<_> =
            (0..moves.len()).filter(|&index| self.remark(self.nodes[index]).is_some()).collect();
        let nodes = self.nodes.clone();
        ui.graph(
            column.row(72.0),
            &chances,
            (at.unwrap_or(usize::MAX), nodes.len() - 1),
            &marks,
            move |index| Command::Walk(Walk::To(nodes[index])).into(),
        );
        if !self.finished {
            ui.caption(column, say.reviewing());
            ui.meter(
                column.row(6.0),
                moves.len() as f32 / self.nodes.len() as f32,
                ui.theme.accent,
            );
        } else if let Some((index, reviewed)) = self.remark(sheet.node()) {
            let ((number, played), side) = (name(index), say.colour(reviewed.colour()));
            let lost = self.losing_index() == Some(index);
            ui.headline(
                column,
                &if lost {
                    say.lost_by(side, number, played)
                } else {
                    say.mistake(side, number, played)
                },
            );
            ui.body(column, &reason(say, reviewed));
            ui.buttons(
                column,
                [Button::new(
                    say.try_from_here(),
                    Transition::PlayFrom(Box::new(reviewed.before().clone())),
                )
                .primary()],
            );
            if self.evidence(sheet.node()).is_some() {
                ui.buttons(column, [Button::new(say.show_why(), Command::Tool(Tool::Evidence))]);
            }
        } else if let Some(index) = self.losing_index() {
            ui.buttons(
                column,
                [Button::new(
                    say.go_to_losing(name(index).0),
                    Command::Walk(Walk::To(self.nodes[index])),
                )],
            );
        } else {
            ui.body(column, say.nobody_lost());
        }
        let missed = moves.iter().filter(|reviewed| reviewed.missed_win().is_some()).count();
        if self.finished && missed > 0 {
            ui.buttons(
                column,
                [Button::new(say.practise_missed(missed), Command::Tool(Tool::Practise))],
            );
        }
    }
}

/// Why a move was bad, and what was better.
fn reason(say: Language, reviewed: &ReviewedMove) -> String {
    let moves = |proof: &Proof| plies_to_moves(proof.plies());
    let percent = |chance: f32| (100.0 * chance).round();
    let (side, chance) = (reviewed.colour(), reviewed.chance(reviewed.colour()));
    let mut sentences = Vec::new();
    sentences.extend(reviewed.missed_win().map(|proof| say.missed_win(moves(proof))));
    match (reviewed.after().outcome(), reviewed.refutation(), reviewed.line()) {
        (Some(outcome), ..) => sentences.push(say.ending(outcome)),
        (_, Some(proof), _) => {
            sentences.push(say.allows_win(say.colour(side.opponent()), moves(proof), proof.point()))
        }
        (_, _, line) if sentences.is_empty() => {
            sentences.push(say.chance_fell(
                percent(chance + reviewed.cost()),
                percent(chance),
                spaced(&line[..line.len().min(5)]),
            ));
        }
        _ => {}
    }
    sentences.extend(reviewed.better().map(|point| say.better_was(point)));
    sentences.join(say.between_sentences())
}
