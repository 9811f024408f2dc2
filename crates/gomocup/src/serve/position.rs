//! The stones that the manager has told us of, and whose turn it is.
//!
//! The rule may change at any time and any stone may be taken back, so this is not a [`Game`]. One
//! is made from it for each request.

use gomoku_core::{Colour, Game, PlayError, Point, Rules, SetupError};

use crate::wire::Owner;

#[derive(Clone, Debug, Default)]
pub(super) struct Position {
    /// In the order in which they came.
    stones: Vec<(Point, Colour)>,
    /// The lead in stones at which it is Black's turn. It is 0, unless the position was set up.
    handicap: isize,
    /// The engine's colour, after a `YXBOARD` that did not show whose turn it is.
    assumed_own: Option<Colour>,
}

impl Position {
    /// These points, played in turn from Black's first move.
    pub(super) fn of_moves(points: impl IntoIterator<Item = Point>) -> Self {
        let stones = points.into_iter().zip(Colour::ALL.into_iter().cycle()).collect();
        Self { stones, ..Self::default() }
    }

    /// The position of `BOARD`, in which the engine is to move. The counts give its colour, and
    /// failing that, the first stone is Black's.
    pub(super) fn to_answer(stones: &[(Point, Owner)]) -> Self {
        let own_count = stones.iter().filter(|(_, owner)| *owner == Owner::Own).count();
        let opponent_count = stones.len() - own_count;
        let own = match (opponent_count.checked_sub(own_count), stones.first()) {
            (Some(0), _) => Colour::Black,
            (Some(1), _) => Colour::White,
            (_, Some((_, Owner::Own))) => Colour::Black,
            _ => Colour::White,
        };
        let colour = |owner| if owner == Owner::Own { own } else { own.opponent() };
        let stones = stones.iter().map(|&(point, owner)| (point, colour(owner))).collect();
        let mut position = Self { stones, ..Self::default() };
        position.handicap = position.black_lead() - isize::from(own == Colour::White);
        position
    }

    /// The position of `YXBOARD`, in which either side may be to move. Stones that alternate are a
    /// game, and show which.
    pub(super) fn to_show(stones: &[(Point, Owner)]) -> Self {
        if stones.array_windows().all(|[(_, owner), (_, next_owner)]| owner != next_owner) {
            return Self::of_moves(stones.iter().map(|&(point, _)| point));
        }
        let position = Self::to_answer(stones);
        Self { assumed_own: Some(position.to_move()), ..position }
    }

    pub(super) fn points(&self) -> Vec<Point> {
        self.stones.iter().map(|&(point, _)| point).collect()
    }

    /// A game with the stones as its moves if they can be that, and otherwise as its set-up.
    pub(super) fn game(&self, rules: Rules) -> Result<Game, SetupError> {
        let alternates = self.handicap == 0 && self.stones == Self::of_moves(self.points()).stones;
        if alternates
            && let Ok(game) = Game::from_moves(rules, self.points())
            && game.outcome().is_none()
        {
            return Ok(game);
        }
        Game::from_setup(rules, self.stones.iter().copied(), self.to_move())
    }

    fn black_lead(&self) -> isize {
        self.stones.iter().map(|&(_, colour)| if colour == Colour::Black { 1 } else { -1 }).sum()
    }

    fn to_move(&self) -> Colour {
        if self.black_lead() > self.handicap { Colour::White } else { Colour::Black }
    }

    /// Places a stone for the side to move.
    pub(super) fn play(&mut self, point: Point) -> Result<(), PlayError> {
        if self.stones.iter().any(|&(taken, _)| taken == point) {
            return Err(PlayError::Occupied(point));
        }
        self.stones.push((point, self.to_move()));
        self.assumed_own = None;
        Ok(())
    }

    /// The position after the opponent's stone of a `TURN`.
    pub(super) fn after_turn(&self, point: Point) -> Result<Self, PlayError> {
        let mut next = self.clone();
        next.play(point)?;
        let Some(own) = self.assumed_own else { return Ok(next) };
        let owner = |colour| if colour == own { Owner::Own } else { Owner::Opponent };
        let earlier = self.stones.iter().map(|&(at, colour)| (at, owner(colour)));
        Ok(Self::to_answer(&earlier.chain([(point, Owner::Opponent)]).collect::<Vec<_>>()))
    }

    /// Removes a stone, and tells whether there was one.
    pub(super) fn take_back(&mut self, point: Point) -> bool {
        let before = self.stones.len();
        self.stones.retain(|&(taken, _)| taken != point);
        self.stones.len() < before
    }

    /// Moves every stone to its image.
    pub(super) fn map_points(&mut self, image: impl Fn(Point) -> Point) {
        self.stones.iter_mut().for_each(|(point, _)| *point = image(*point));
    }
}
