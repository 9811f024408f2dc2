//! The rotations and reflections of a square board.

use crate::rules::action::Action;
use crate::rules::point::{MAX_SIZE, Move, Point};

/// Columns to the right and rows up.
pub(crate) type Offset = (i8, i8);

/// The way from one point to another.
pub(crate) fn offset(from: Point, to: Point) -> Offset {
    (to.column() as i8 - from.column() as i8, to.row() as i8 - from.row() as i8)
}

/// One of the eight rotations and reflections of the board. No rule can tell them apart.
///
/// ```
/// use gomoku_core::{Game, Point, Rules, Symmetry, format_moves, parse_moves};
///
/// let corner: Point = "a1".parse()?;
/// assert_eq!(corner.transformed(Symmetry::RotateRight, 15), Some("a15".parse()?));
///
/// let game = Game::from_moves(Rules::renju(), parse_moves("h8 i9 j8")?)?;
/// let image = game.transformed(Symmetry::RotateRight);
/// assert_eq!(format_moves(image.moves()), "h8i7h6");
/// assert_eq!(image.transformed(Symmetry::RotateRight.inverse()), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Leaves every point where it is.
    #[default]
    Identity,
    /// Exchanges left and right.
    FlipLeftRight,
    /// Exchanges top and bottom.
    FlipTopBottom,
    /// Half a turn.
    RotateHalf,
    /// Reflects in the diagonal that rises from the bottom left corner.
    FlipRising,
    /// A quarter turn anticlockwise.
    RotateLeft,
    /// A quarter turn clockwise.
    RotateRight,
    /// Reflects in the diagonal that falls from the top left corner.
    FlipFalling,
}

impl Symmetry {
    /// All eight, the identity first, in the order of [`Board::images`](crate::Board::images).
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::FlipLeftRight,
        Symmetry::FlipTopBottom,
        Symmetry::RotateHalf,
        Symmetry::FlipRising,
        Symmetry::RotateLeft,
        Symmetry::RotateRight,
        Symmetry::FlipFalling,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::RotateLeft => Symmetry::RotateRight,
            Symmetry::RotateRight => Symmetry::RotateLeft,
            own_inverse => own_inverse,
        }
    }

    /// The symmetry that does this one and then `next`.
    #[must_use]
    pub fn then(self, next: Symmetry) -> Symmetry {
        // No two symmetries take a knight's move to the same place.
        const KNIGHTS_MOVE: Offset = (1, 2);
        let image = next.of_offset(self.of_offset(KNIGHTS_MOVE));
        let does_both = |symmetry: &Symmetry| symmetry.of_offset(KNIGHTS_MOVE) == image;
        Symmetry::ALL.into_iter().find(does_both).expect("the eight symmetries form a group")
    }

    /// The image of an offset, turned or reflected about its own start.
    pub(crate) const fn of_offset(self, (right, up): Offset) -> Offset {
        match self {
            Symmetry::Identity => (right, up),
            Symmetry::FlipLeftRight => (-right, up),
            Symmetry::FlipTopBottom => (right, -up),
            Symmetry::RotateHalf => (-right, -up),
            Symmetry::FlipRising => (up, right),
            Symmetry::RotateLeft => (-up, right),
            Symmetry::RotateRight => (up, -right),
            Symmetry::FlipFalling => (-up, -right),
        }
    }

    /// The image of a point that is known to be on a board of this side.
    #[inline]
    pub(crate) fn of_point(self, point: Point, size: u8) -> Point {
        // Counted in half steps from the middle, which an even board has between its lines.
        let last = size as i8 - 1;
        let from_middle = |coordinate: u8| 2 * coordinate as i8 - last;
        let from_edge = |half_steps: i8| (half_steps + last) as u8 / 2;
        let (right, up) = self.of_offset((from_middle(point.column()), from_middle(point.row())));
        Point::at(from_edge(right), from_edge(up))
    }
}

impl Point {
    /// Where `symmetry` takes this point on a board of side `size`. `None` if the point is off that
    /// board, or no board is so large.
    pub fn transformed(self, symmetry: Symmetry, size: u8) -> Option<Point> {
        let is_on_board = self.column() < size && self.row() < size && size <= MAX_SIZE;
        is_on_board.then(|| symmetry.of_point(self, size))
    }
}

impl Move {
    /// The same move with its point [transformed](Point::transformed). A pass stays a pass.
    pub fn transformed(self, symmetry: Symmetry, size: u8) -> Option<Move> {
        match self {
            Move::Place(point) => point.transformed(symmetry, size).map(Move::Place),
            Move::Pass => Some(Move::Pass),
        }
    }
}

impl Action {
    /// The same action with its point, if it has one, [transformed](Point::transformed).
    pub fn transformed(self, symmetry: Symmetry, size: u8) -> Option<Action> {
        match self {
            Action::Move(mv) => mv.transformed(symmetry, size).map(Action::Move),
            Action::Offer(point) => point.transformed(symmetry, size).map(Action::Offer),
            Action::Choose(_) | Action::Declare(_) | Action::Resign(_) | Action::AgreeDraw => {
                Some(self)
            }
        }
    }
}
