//! The class `Game`.

use gomoku_core::{Colour, FoulPolicy, NodeId, Player, Record, Symmetry};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use super::values::{self, colour_name, names, result_name};
use crate::support::arguments::{Int, parse, refused, short, within};
use crate::support::arrays::{Array, array};

/// A game of gomoku or renju, which only ever holds what its rules allow.
///
/// `rule` is "freestyle", "standard", "renju", "caro" or "caro-overline". `moves` is text such as
/// "h8 i9", or a list of names or numbers. `opening` is an opening rule, such as "swap2". `black`
/// and `white` are stones to set up before the first move, which `first` makes. A foul loses the
/// game, unless `refuse_fouls` makes it an error.
#[pyclass(module = "tiles_and_stones.gomoku", eq)]
#[derive(PartialEq)]
pub struct Game(pub gomoku_core::Game);

impl Game {
    fn side(&self) -> usize {
        self.0.rules().size().into()
    }
}

pub fn player_number(player: Player) -> u8 {
    u8::from(player == Player::Second)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (
        rule = "freestyle", size = 15, *,
        moves = None, opening = None, black = None, white = None, first = "black", refuse_fouls = false
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        rule: &str,
        size: Int,
        moves: Option<&Bound<'_, PyAny>>,
        opening: Option<&str>,
        black: Option<&Bound<'_, PyAny>>,
        white: Option<&Bound<'_, PyAny>>,
        first: &str,
        refuse_fouls: bool,
    ) -> PyResult<Self> {
        let policy = if refuse_fouls { FoulPolicy::Refused } else { FoulPolicy::Loses };
        let rules = values::rules(rule, size)?.with_foul_policy(policy);
        let first = parse(first)?;
        let black = values::points(black)?.into_iter().map(|point| (point, Colour::Black));
        let white = values::points(white)?.into_iter().map(|point| (point, Colour::White));
        let stones: Vec<_> = black.chain(white).collect();
        let mut game = if stones.is_empty() && first == Colour::Black {
            values::empty_game(rules, opening)?
        } else if opening.is_none() {
            gomoku_core::Game::from_setup(rules, stones, first).map_err(refused)?
        } else {
            return Err(refused("an opening rule starts from the empty board, with Black to move"));
        };
        if let Some(moves) = moves {
            values::play_all(&mut game, moves)?;
        }
        Ok(Self(game))
    }

    /// The game that `to_json` wrote.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &str) -> PyResult<Self> {
        serde_json::from_str(short("a stored game", text)?).map(Self).map_err(refused)
    }

    /// The whole game, in the form that the Rust library stores.
    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(refused)
    }

    /// The name of the rule.
    #[getter]
    fn rule(&self) -> String {
        self.0.rules().rule().to_string()
    }

    /// The side of the board.
    #[getter]
    fn size(&self) -> usize {
        self.side()
    }

    /// The stones as an int8 array: 1 for Black, -1 for White. `board[0, 0]` is a1, and `board[0, 1]` is b1.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let mut stones = vec![0_i8; self.side().pow(2)];
        for (point, colour) in self.0.board().stones() {
            let index = usize::from(point.row()) * self.side() + usize::from(point.column());
            stones[index] = if colour == Colour::Black { 1 } else { -1 };
        }
        array(py, stones, &[self.side(); 2])
    }

    /// The stones played and the passes, in order.
    #[getter]
    fn moves(&self) -> Vec<String> {
        names(self.0.moves())
    }

    /// The moves, and among them the swaps, offers and other decisions.
    #[getter]
    fn actions(&self) -> Vec<String> {
        names(self.0.actions())
    }

    /// The colour of the next stone.
    #[getter]
    fn to_move(&self) -> &'static str {
        colour_name(self.0.to_move())
    }

    /// Who must act: 0 for the player who began, or 1. Under an opening rule they may swap colours.
    #[getter]
    fn player(&self) -> u8 {
        player_number(self.0.player())
    }

    /// What the opening rule asks for now, in words. None once only ordinary moves are left.
    #[getter]
    fn opening_step(&self) -> Option<String> {
        self.0.opening_step().map(|step| step.to_string())
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// The colour that won, or "draw". None while the game goes on.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.0.outcome().map(|outcome| result_name(outcome.winner()))
    }

    /// How the game ended, in words. None while it goes on.
    #[getter]
    fn outcome(&self) -> Option<String> {
        self.0.outcome().map(|outcome| outcome.to_string())
    }

    /// A 64-bit hash of the position, which is the same in every release.
    #[getter]
    fn key(&self) -> u64 {
        self.0.key()
    }

    /// As `key`, and the same for all eight images of the position.
    #[getter]
    fn canonical_key(&self) -> u64 {
        self.0.canonical_key()
    }

    /// The colour that player 0 or 1 holds, after the swaps so far.
    fn colour_of(&self, player: Int) -> PyResult<&'static str> {
        let index: usize = within("player", player, 0..=1)?;
        Ok(colour_name(self.0.colour_of(Player::ALL[index])))
    }

    /// Does an action, given by its name ("h8", "pass", "swap", "resign:black") or its number.
    ///
    /// Raises ValueError, and changes nothing, if the rules refuse it.
    fn play(&mut self, action: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.act(values::action(&self.0, action)?).map_err(refused)
    }

    /// Takes back the last action. False if there is none.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Does again the action last undone. False if there is none.
    fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// The names of the legal actions. Fouls, passing and resigning are left out.
    fn legal_actions(&self) -> Vec<String> {
        names(self.0.legal_actions())
    }

    /// An int8 array with a 1 at the number of each legal action.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let mut mask = vec![0_i8; self.0.action_count()];
        self.0.write_legal_mask(&mut mask).map_err(refused)?;
        array(py, mask, &[self.0.action_count()])
    }

    /// The position as an int8 array of planes, rows and columns.
    ///
    /// The planes are the stones of the colour to move, those of the other, and all ones if Black
    /// is to move. An opening rule adds three: all ones if the player to act holds the colour to
    /// move, the fifth moves on offer, and a one for each offer still to be made.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let shape = [self.0.plane_count(), self.side(), self.side()];
        let mut planes = vec![0_i8; shape.iter().product()];
        self.0.write_planes(&mut planes).map_err(refused)?;
        array(py, planes, &shape)
    }

    /// The number of an action. A point's is `row * size + column`, counted from a1.
    fn action_number(&self, name: &str) -> PyResult<usize> {
        let number = self.0.action_index(parse::<gomoku_core::Action>(name)?);
        number.ok_or_else(|| refused(format!("{name} has no number in this game")))
    }

    /// The name of the action with this number.
    fn action_name(&self, number: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(values::action(&self.0, number)?.to_string())
    }

    /// The foul that a black stone on this point would be, whoever is to move: "double three",
    /// "double four" or "overline". None if it would be none.
    fn foul_at(&self, point: &str) -> PyResult<Option<String>> {
        Ok(self.0.foul_at(values::point(&self.0, point)?).map(|foul| foul.to_string()))
    }

    /// Every point that is forbidden to Black, with its foul.
    fn fouls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let fouls = PyDict::new(py);
        for (point, foul) in self.0.fouls() {
            fouls.set_item(point.to_string(), foul.to_string())?;
        }
        Ok(fouls)
    }

    /// Why a black stone on this point is or is not a foul, with the shapes that it makes. None if
    /// a white stone is there.
    fn explain(&self, point: &str) -> PyResult<Option<String>> {
        let explanation = self.0.explain(values::point(&self.0, point)?, Colour::Black);
        Ok(explanation.map(|explanation| explanation.to_string()))
    }

    /// The game under each of the board's eight symmetries, starting with itself.
    fn images(&self) -> Vec<Self> {
        Symmetry::ALL.into_iter().map(|symmetry| Self(self.0.transformed(symmetry))).collect()
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json()?,)))
    }

    fn __str__(&self) -> String {
        self.0.board().to_string()
    }

    fn __repr__(&self) -> String {
        let game = &self.0;
        let set_up = |colour| {
            names(game.setup().iter().filter(|stone| stone.1 == colour).map(|stone| stone.0))
                .join(" ")
        };
        let first = if game.first_to_move() == Colour::White { "white" } else { "" };
        let keywords = [
            ("moves", self.actions().join(" ")),
            ("opening", game.opening_rule().map(|opening| opening.to_string()).unwrap_or_default()),
            ("black", set_up(Colour::Black)),
            ("white", set_up(Colour::White)),
            ("first", first.to_owned()),
        ];
        let mut text = format!("Game('{}', {}", self.rule(), self.size());
        for (keyword, value) in keywords.iter().filter(|(_, value)| !value.is_empty()) {
            text += &format!(", {keyword}='{value}'");
        }
        if game.rules().foul_policy() == FoulPolicy::Refused {
            text += ", refuse_fouls=True";
        }
        text + ")"
    }

    fn _repr_svg_(&self) -> String {
        let record = Record::from_game(&self.0);
        record.svg_diagram(record.end_of_line(NodeId::ROOT))
    }
}
