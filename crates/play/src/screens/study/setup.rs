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
    rules: Rules,
    stones: BTreeMap<Point, Colour>,
    to_move: Colour,
    /// What a click puts down; `None` erases.
    brush: Option<Colour>,
}

impl Setup {
    pub fn new(rules: Rules, board: &Board, to_move: Colour) -> Self {
        Self { rules, stones: board.stones().collect(), to_move, brush: Some(Colour::Black) }
    }

    pub fn empty_board(&self) -> Board {
        Game::new(self.rules).board().clone()
    }

    /// The stones that are on the board at its present size.
    fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.stones
            .iter()
            .map(|(&point, &colour)| (point, colour))
            .filter(|&(point, _)| self.rules.contains(point))
    }

    pub fn game(&self) -> Result<Game, SetupError> {
        Game::from_setup(self.rules, self.stones(), self.to_move)
    }

    /// Puts the brush's stone on a point, or takes it off if it is there.
    pub fn paint(&mut self, point: Point) {
        match self.brush.filter(|colour| self.stones.get(&point) != Some(colour)) {
            Some(colour) => self.stones.insert(point, colour),
            None => self.stones.remove(&point),
        };
    }

    pub fn change(&mut self, change: SetupChange) {
        match change {
            SetupChange::Brush(brush) => self.brush = brush,
            SetupChange::ToMove(colour) => self.to_move = colour,
            SetupChange::Rules(rules) => self.rules = rules,
            SetupChange::Clear => self.stones.clear(),
        }
    }

    pub fn size(&self) -> u8 {
        self.rules.size()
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
        let (say, rules) = (ui.say, self.rules);
        let done = Button::new(say.done(), Command::Setup(SetupCommand::Finish))
            .primary()
            .enabled(self.game().is_ok());
        ui.buttons(
            column,
            [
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
        ui.choice(column, (say.side_to_move(), 2), sides, self.to_move, |colour| {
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
        ui.key(Key::E, Command::Setup(SetupCommand::Finish), ui.say.done());
    }
}
