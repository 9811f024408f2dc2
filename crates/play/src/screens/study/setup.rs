//! Setting up a position stone by stone.

use std::collections::BTreeMap;

use gomoku_core::{Board, Colour, Game, Point, Rule, Rules, SetupError};

use super::command::Ui;
use super::command::{Command, SetupChange, SetupCommand};
use crate::boards::Goban;
use crate::common::choices;
use crate::platform::Key;
use crate::ui::{Button, Column};

fn send(change: SetupChange) -> Command {
    Command::Setup(SetupCommand::Change(change))
}

pub struct Setup {
    state: State,
    /// The states that Undo leads back to, and those that Redo does, the nearest last.
    earlier: Vec<State>,
    later: Vec<State>,
    /// Whether it was brought back from a save, and so differs from the record from the start.
    is_restored: bool,
    /// What a click puts down; `None` erases.
    brush: Option<Colour>,
}

#[derive(Clone, PartialEq)]
struct State {
    rules: Rules,
    stones: BTreeMap<Point, Colour>,
    to_move: Colour,
}

impl Setup {
    pub fn new(rules: Rules, board: &Board, to_move: Colour) -> Self {
        let state = State { rules, stones: board.stones().collect(), to_move };
        Self {
            state,
            earlier: Vec::new(),
            later: Vec::new(),
            is_restored: false,
            brush: Some(Colour::Black),
        }
    }

    pub fn restored(game: &Game) -> Self {
        Self { is_restored: true, ..Self::new(game.rules(), game.board(), game.to_move()) }
    }

    /// Whether leaving it would lose work.
    pub fn is_changed(&self) -> bool {
        self.is_restored || self.earlier.first().is_some_and(|first| *first != self.state)
    }

    fn edit(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.state.clone();
        change(&mut self.state);
        if before != self.state {
            self.earlier.push(before);
            self.later.clear();
        }
    }

    pub fn empty_board(&self) -> Board {
        Game::new(self.state.rules).board().clone()
    }

    /// The stones that are on the board at its present size.
    fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.state
            .stones
            .iter()
            .map(|(&point, &colour)| (point, colour))
            .filter(|&(point, _)| self.state.rules.contains(point))
    }

    pub fn game(&self) -> Result<Game, SetupError> {
        Game::from_setup(self.state.rules, self.stones(), self.state.to_move)
    }

    /// Puts the brush's stone on a point, or takes it off if it is there.
    pub fn paint(&mut self, point: Point) {
        let stone = self.brush.filter(|colour| self.state.stones.get(&point) != Some(colour));
        self.edit(|state| {
            _ = match stone {
                Some(colour) => state.stones.insert(point, colour),
                None => state.stones.remove(&point),
            }
        });
    }

    pub fn change(&mut self, change: SetupChange) {
        let mut swap = |state| std::mem::replace(&mut self.state, state);
        match change {
            SetupChange::Brush(brush) => self.brush = brush,
            SetupChange::ToMove(colour) => self.edit(|state| state.to_move = colour),
            SetupChange::Rules(rules) => self.edit(|state| state.rules = rules),
            SetupChange::Clear => self.edit(|state| state.stones.clear()),
            SetupChange::Undo => self.later.extend(self.earlier.pop().map(&mut swap)),
            SetupChange::Redo => self.earlier.extend(self.later.pop().map(&mut swap)),
        }
    }

    pub fn size(&self) -> u8 {
        self.state.rules.size()
    }

    pub fn board_view(&self, ui: &mut Ui, goban: Goban) {
        goban.surface(ui);
        self.stones().for_each(|(point, colour)| goban.stone(ui, point, colour));
    }

    pub fn ghost(&self, ui: &mut Ui, goban: Goban, point: Point) {
        if let Some(colour) = self.brush {
            goban.ghost(ui, point, colour, 0.5);
        }
    }

    pub fn panel(&self, ui: &mut Ui, column: &mut Column) {
        let (say, rules) = (ui.say, self.state.rules);
        let done = Button::new(say.done(), Command::Setup(SetupCommand::Finish))
            .primary()
            .enabled(self.game().is_ok());
        ui.buttons(
            column,
            [
                Button::new(say.undo(), send(SetupChange::Undo)).enabled(!self.earlier.is_empty()),
                Button::new(say.clear(), send(SetupChange::Clear)),
                Button::new(say.cancel(), Command::Leave),
                done,
            ],
        );
        if self.game().is_err() {
            ui.warning(column, say.two_winners());
        }
        let brushes = [
            (Some(Colour::Black), say.black_stone()),
            (Some(Colour::White), say.white_stone()),
            (None, say.erase()),
        ];
        ui.choice(column, (say.brush(), 3), brushes, self.brush, |brush| {
            send(SetupChange::Brush(brush))
        });
        let sides = Colour::ALL.map(|colour| (colour, say.colour(colour)));
        ui.choice(column, (say.side_to_move(), 2), sides, self.state.to_move, |colour| {
            send(SetupChange::ToMove(colour))
        });
        let choose = |rules| send(SetupChange::Rules(rules));
        choices::rule(ui, column, Rule::ALL, rules.rule(), |rule| choose(rules.with_rule(rule)));
        choices::size(ui, column, rules, choose);
    }

    pub fn keys(&self, ui: &mut Ui) {
        let brushes =
            [(Key::B, Some(Colour::Black)), (Key::V, Some(Colour::White)), (Key::X, None)];
        ui.keys(
            brushes.map(|(key, brush)| (key, send(SetupChange::Brush(brush)))),
            ui.say.brushes(),
        );
        ui.history_keys(send(SetupChange::Undo), send(SetupChange::Redo));
        ui.key(Key::E, Command::Setup(SetupCommand::Finish), ui.say.done());
    }
}
