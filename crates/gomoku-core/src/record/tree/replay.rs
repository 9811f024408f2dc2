//! From a game to its record, and from a record through the rules to a game.

use super::branches::EditError;
use super::info::GameResult;
use super::node::NodeId;
use super::record::{Record, Visit};
use crate::rules::action::Action;
use crate::rules::board::Board;
use crate::rules::foul::Foul;
use crate::rules::game::{Game, PlayError, SetupError};
use crate::rules::opening::OpeningRule;
use crate::rules::outcome::Outcome;
use crate::rules::point::{Colour, Move, Point};

/// Where a record breaks the rules, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {kind}")]
#[non_exhaustive]
pub struct Violation {
    /// The node at fault.
    pub node: NodeId,
    /// Its [`Record::move_number`].
    pub number: usize,
    /// What is wrong there.
    pub kind: ViolationKind,
}

/// How a node of a record breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ViolationKind {
    /// The game refuses the action: the point is occupied, say, or the game is over.
    #[error(transparent)]
    Refused(#[from] PlayError),
    /// This colour moves when it is the other's turn.
    #[error("{0} moves out of turn")]
    OutOfTurn(Colour),
    /// Black plays a forbidden point, and loses.
    #[error("{0} is forbidden to Black: {1}")]
    Foul(Point, Foul),
    /// The stones set up are no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The node was removed, or the record never had it.
    #[error("the record has no such node")]
    NoSuchNode,
}

impl Record {
    /// A game as far as it has been played: its set-up, swaps, offers, moves and result.
    pub fn from_game(game: &Game) -> Record {
        let mut record = Record::new(game.rules());
        record.opening_rule = game.opening_rule();
        record.info.result = game.outcome().map(GameResult::from);
        let copied = record.copy_history(game);
        debug_assert!(copied.is_ok(), "a game is short and keeps to its board");
        record
    }

    fn copy_history(&mut self, game: &Game) -> Result<(), EditError> {
        for &(point, colour) in game.setup() {
            self.set_stone(NodeId::ROOT, point, Some(colour))?;
        }
        if game.first_to_move() == Colour::White || !game.setup().is_empty() {
            self.set_to_move(NodeId::ROOT, game.first_to_move())?;
        }
        let mut last = NodeId::ROOT;
        for &action in game.actions() {
            last = self.add(last, action)?;
        }
        Ok(())
    }

    /// The game as it stands after this node. Its history goes back to the last set-up.
    ///
    /// # Errors
    ///
    /// At the first node on the way that cannot be played. A foul can be: it ends the game.
    pub fn game_at(&self, id: NodeId) -> Result<Game, Violation> {
        self.node(id).ok_or(self.violation(id, ViolationKind::NoSuchNode))?;
        let mut game = self.empty_game()?;
        for id in self.path(id) {
            self.act(&mut game, id).map_err(|kind| self.violation(id, kind))?;
            if self.sets_up(id) {
                game = self.set_up(&game, id).map_err(|kind| self.violation(id, kind.into()))?;
            }
        }
        Ok(game)
    }

    /// The stones after this node, whether or not the rules were kept. A stone played on another
    /// replaces it.
    pub fn board_at(&self, id: NodeId) -> Board {
        let mut board = Board::new(self.rules);
        for id in self.path(id) {
            if let Some(Action::Move(Move::Place(point))) = self.action(id) {
                change(&mut board, &[(point, self.colour(id))]);
            }
            change(&mut board, self.setup(id));
        }
        board
    }

    /// The first node that breaks the rules, looking at the main line before the variations.
    pub fn first_violation(&self) -> Option<Violation> {
        let mut game = match self.empty_game() {
            Ok(game) => game,
            Err(violation) => return Some(violation),
        };
        let mut replaced = Vec::new();
        for visit in self.walk() {
            match visit {
                Visit::Enter(id) => {
                    if let Err(kind) = self.enter(&mut game, id, &mut replaced) {
                        return Some(self.violation(id, kind));
                    }
                }
                Visit::Leave(id) => {
                    if self.sets_up(id) {
                        game = Replaced::restore(replaced.pop()?, &game)?;
                    }
                    if self.action(id).is_some() {
                        game.undo();
                    }
                }
            }
        }
        None
    }

    /// Plays a node in a walk, and keeps on `replaced` what it takes to undo its set-up.
    fn enter(
        &self,
        game: &mut Game,
        id: NodeId,
        replaced: &mut Vec<Replaced>,
    ) -> Result<(), ViolationKind> {
        self.act(game, id)?;
        if let Some(Outcome::Foul { point, foul }) = game.outcome() {
            return Err(ViolationKind::Foul(point, foul));
        }
        if self.sets_up(id) {
            let next = self.set_up(game, id)?;
            replaced.push(Replaced::new(game, &next));
            *game = next;
        }
        Ok(())
    }

    fn empty_game(&self) -> Result<Game, Violation> {
        let Some(opening) = self.opening_rule else { return Ok(Game::new(self.rules)) };
        Game::with_opening(self.rules, opening)
            .map_err(|kind| self.violation(NodeId::ROOT, kind.into()))
    }

    fn act(&self, game: &mut Game, id: NodeId) -> Result<(), ViolationKind> {
        let Some(action) = self.action(id) else { return Ok(()) };
        match self.colour(id) {
            Some(colour) if colour != game.to_move() => {
                game.check(action)?;
                Err(ViolationKind::OutOfTurn(colour))
            }
            _ => Ok(game.act(action)?),
        }
    }

    fn set_up(&self, game: &Game, id: NodeId) -> Result<Game, SetupError> {
        let mut board = game.board().clone();
        change(&mut board, self.setup(id));
        Game::from_setup(
            self.rules,
            board.stones(),
            self.stated_to_move(id).unwrap_or(game.to_move()),
        )
    }

    fn violation(&self, node: NodeId, kind: ViolationKind) -> Violation {
        Violation { node, number: self.move_number(node), kind }
    }
}

fn change(board: &mut Board, changes: &[(Point, Option<Colour>)]) {
    for &(point, stone) in changes {
        board.remove(point);
        if let Some(colour) = stone {
            board.place(point, colour);
        }
    }
}

/// A game that a set-up replaced, kept as its difference from the next one so that memory stays in
/// proportion to the record however many set-ups are nested.
struct Replaced {
    changes: Vec<(Point, Option<Colour>)>,
    first: Colour,
    opening: Option<OpeningRule>,
    actions: Vec<Action>,
}

impl Replaced {
    fn new(game: &Game, next: &Game) -> Replaced {
        let mut start = game.clone();
        while start.undo() {}
        let stones = start.board().points().map(|point| (point, start.board().get(point)));
        Replaced {
            changes: stones.filter(|&(point, stone)| next.board().get(point) != stone).collect(),
            first: start.to_move(),
            opening: game.opening_rule(),
            actions: game.actions().to_vec(),
        }
    }

    /// Always `Some`, since all of it has been played before.
    fn restore(self, next: &Game) -> Option<Game> {
        let mut board = next.board().clone();
        change(&mut board, &self.changes);
        let mut game = match self.opening {
            Some(opening) => Game::with_opening(next.rules(), opening).ok()?,
            None => Game::from_setup(next.rules(), board.stones(), self.first).ok()?,
        };
        self.actions.into_iter().try_for_each(|action| game.act(action)).ok()?;
        Some(game)
    }
}
