//! The stones that the manager has told us of, and whose turn it is.
//!
//! The rule may change at any time and any stone may be taken back, so this is not a [`Game`]: one is
//! made from it for each request.

use gomoku_core::{Colour, Game, PlayError, Point, Rule, Rules, SetupError};

use crate::protocol::Owner;

#[derive(Clone, Debug)]
pub struct Position {
    /// For the size alone.
    rules: Rules,
    stones: Vec<(Point, Colour)>,
    /// The lead in stones at which it is Black's turn: 0, unless the position was set up.
    handicap: isize,
    /// The engine's colour, after a `YXBOARD` that did not show whose turn it is.
    assumed_own: Option<Colour>,
}

impl Position {
    pub fn empty(rules: Rules) -> Self {
        Self { rules, stones: Vec::new(), handicap: 0, assumed_own: None }
    }

    pub fn of(game: &Game) -> Self {
        Self::with_turn(game.rules(), game.board().stones().collect(), game.to_move())
    }

    fn with_turn(rules: Rules, stones: Vec<(Point, Colour)>, to_move: Colour) -> Self {
        let mut position = Self { stones, ..Self::empty(rules) };
        position.handicap = position.black_lead() - isize::from(to_move == Colour::White);
        position
    }

    /// `BOARD`: the engine is to move. The counts give its colour; failing that, the first stone is Black's.
    pub fn to_answer(rules: Rules, stones: &[(Point, Owner)]) -> Self {
        let own = stones.iter().filter(|stone| stone.1 == Owner::Own).count();
        let colour = match (stones.len() - own).checked_sub(own) {
            Some(0) => Colour::Black,
            Some(1) => Colour::White,
            _ if stones[0].1 == Owner::Own => Colour::Black,
            _ => Colour::White,
        };
        let coloured =
            |&(point, owner)| (point, if owner == Owner::Own { colour } else { colour.opponent() });
        Self::with_turn(rules, stones.iter().map(coloured).collect(), colour)
    }

    /// `YXBOARD`: either side may be to move. Stones that alternate are a game, and show which.
    pub fn to_show(rules: Rules, stones: &[(Point, Owner)]) -> Self {
        if stones.windows(2).all(|pair| pair[0].1 != pair[1].1) {
            let stones =
                stones.iter().map(|stone| stone.0).zip(Colour::ALL.into_iter().cycle()).collect();
            return Self { stones, ..Self::empty(rules) };
        }
        let position = Self::to_answer(rules, stones);
        Self { assumed_own: Some(position.to_move()), ..position }
    }

    pub fn rules(&self, rule: Rule) -> Rules {
        self.rules.with_rule(rule)
    }

    pub fn size(&self) -> u8 {
        self.rules.size()
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn game(&self, rule: Rule) -> Result<Game, SetupError> {
        Game::from_setup(self.rules(rule), self.stones.iter().copied(), self.to_move())
    }

    fn black_lead(&self) -> isize {
        self.stones.iter().map(|stone| if stone.1 == Colour::Black { 1 } else { -1 }).sum()
    }

    fn to_move(&self) -> Colour {
        if self.black_lead() > self.handicap { Colour::White } else { Colour::Black }
    }

    /// Places a stone for the side to move.
    pub fn play(&mut self, point: Point) -> Result<(), PlayError> {
        if self.stones.iter().any(|stone| stone.0 == point) {
            return Err(PlayError::Occupied(point));
        }
        self.stones.push((point, self.to_move()));
        self.assumed_own = None;
        Ok(())
    }

    /// `TURN`: the position after the opponent's stone.
    pub fn after_turn(&self, point: Point) -> Result<Self, PlayError> {
        let mut next = self.clone();
        next.play(point)?;
        let Some(own) = self.assumed_own else { return Ok(next) };
        let owned = self
            .stones
            .iter()
            .map(|&(at, colour)| (at, if colour == own { Owner::Own } else { Owner::Opponent }));
        Ok(Self::to_answer(
            self.rules,
            &owned.chain([(point, Owner::Opponent)]).collect::<Vec<_>>(),
        ))
    }

    /// False if there is no stone there.
    pub fn take_back(&mut self, point: Point) -> bool {
        let before = self.stones.len();
        self.stones.retain(|stone| stone.0 != point);
        self.stones.len() < before
    }
}
