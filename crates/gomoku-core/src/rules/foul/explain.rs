//! The plain definition of a foul, which keeps its reasons.

use std::fmt;

use super::kind::Foul;
use crate::rules::board::Board;
use crate::rules::judge::Run;
use crate::rules::point::{Colour, Point};
use crate::rules::rule::Rule;
use crate::rules::shape::{Shape, ShapeKind, shapes};

/// What a stone on some point makes, and why that is or is not a foul.
///
/// It prints as English; the accessors give the same facts to draw or translate.
///
/// ```
/// use gomoku_core::{Colour, Foul, Game, Rules, parse_moves};
///
/// let game = Game::from_moves(Rules::renju(), parse_moves("g8 a1 i8 a3 h7 a5 h9 a7")?)?;
/// let why = game.explain("h8".parse()?, Colour::Black).ok_or("not vacant")?;
/// assert_eq!(why.foul(), Some(Foul::DoubleThree));
/// let lines: Vec<String> = why.foul_shapes().map(|shape| shape.to_string()).collect();
/// assert_eq!(lines, ["open three g8 h8 i8", "open three h7 h8 h9"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    point: Point,
    shapes: Vec<Shape>,
    false_threes: Vec<FalseThree>,
    fouls: Vec<Foul>,
}

/// Three stones with both ends vacant that still cannot become an open four, and so do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FalseThree {
    stones: Vec<Point>,
    flaws: Vec<(Point, Flaw)>,
}

/// What is wrong with a point that would turn a three into four in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// The four would touch an enemy stone or the edge.
    Blocked,
    /// One end of the four would make an overline, not a five.
    LeadsToOverline,
    /// The stone would also make a five on another line, which RIF does not count.
    MakesFive,
    /// The stone would itself be a foul.
    Forbidden(Foul),
}

impl Explanation {
    /// The point explained.
    pub fn point(&self) -> Point {
        self.point
    }

    /// The foul that the move is, if any.
    pub fn foul(&self) -> Option<Foul> {
        self.fouls.first().copied()
    }

    /// Every foul that the move is; it can be several at once.
    pub fn fouls(&self) -> &[Foul] {
        &self.fouls
    }

    /// Whether the move wins, which no foul prevents.
    pub fn wins(&self) -> bool {
        self.shapes.iter().any(|shape| shape.kind == ShapeKind::Five)
    }

    /// Every five, overline, four and real three that the move makes.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The shapes that make the move a foul.
    pub fn foul_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.shapes
            .iter()
            .filter(|shape| self.fouls.iter().any(|&foul| counts_towards(shape, foul)))
    }

    /// The rows that look like threes and are not: why an apparent double three is legal.
    pub fn false_threes(&self) -> &[FalseThree] {
        &self.false_threes
    }
}

impl FalseThree {
    /// Its stones in order along the line, the new one included.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// Each point that would make it four in a row, and what is wrong there.
    pub fn flaws(&self) -> &[(Point, Flaw)] {
        &self.flaws
    }
}

/// Explains a stone of `colour` on the vacant `point`.
pub(crate) fn explain(mut board: Board, rule: Rule, point: Point, colour: Colour) -> Explanation {
    board.place(point, colour);
    let mut shapes = shapes(&board, rule, point, colour);
    let mut false_threes = Vec::new();
    shapes.retain_mut(|shape| {
        if shape.kind != ShapeKind::OpenThree {
            return true;
        }
        let flaws: Vec<(Point, Flaw)> = (shape.completions.iter())
            .filter_map(|&end| Some((end, flaw(&mut board, rule, colour, shape, end)?)))
            .collect();
        shape.completions.retain(|end| flaws.iter().all(|(flawed, _)| flawed != end));
        if shape.completions.is_empty() {
            false_threes.push(FalseThree { stones: shape.stones.clone(), flaws });
        }
        !shape.completions.is_empty()
    });
    let fouls = if rule.has_fouls(colour) { fouls_among(&shapes).collect() } else { Vec::new() };
    Explanation { point, shapes, false_threes, fouls }
}

fn counts_towards(shape: &Shape, foul: Foul) -> bool {
    match foul {
        Foul::Overline => shape.kind == ShapeKind::Overline,
        Foul::DoubleFour => shape.is_four(),
        Foul::DoubleThree => shape.kind == ShapeKind::OpenThree,
    }
}

/// The fouls that these shapes amount to, taking every three among them as real.
fn fouls_among(shapes: &[Shape]) -> impl Iterator<Item = Foul> {
    let wins = shapes.iter().any(|shape| shape.kind == ShapeKind::Five);
    [(Foul::Overline, 1), (Foul::DoubleFour, 2), (Foul::DoubleThree, 2)]
        .into_iter()
        .filter(move |&(foul, needed)| {
            !wins && shapes.iter().filter(|shape| counts_towards(shape, foul)).count() >= needed
        })
        .map(|(foul, _)| foul)
}

/// Why a stone on `end` does not turn `three` into an open four that counts, if it does not.
fn flaw(board: &mut Board, rule: Rule, colour: Colour, three: &Shape, end: Point) -> Option<Flaw> {
    board.with_stone(end, colour, |board| {
        let made = shapes(board, rule, end, colour);
        let is_open_four =
            |shape: &Shape| shape.direction == three.direction && shape.kind == ShapeKind::OpenFour;
        if !made.iter().any(is_open_four) {
            let four = Run::through(board, end, colour, three.direction);
            let has_room = four.neighbours().filter(|&next| board.is_vacant(next)).count() == 2;
            return Some(if has_room { Flaw::LeadsToOverline } else { Flaw::Blocked });
        }
        if !rule.has_fouls(colour) {
            return None;
        }
        if made.iter().any(|shape| shape.kind == ShapeKind::Five) {
            return Some(Flaw::MakesFive);
        }
        let foul = fouls_among(&made).next()?;
        let stands = foul != Foul::DoubleThree || has_two_real_threes(board, rule, colour, &made);
        stands.then_some(Flaw::Forbidden(foul))
    })
}

/// The recursion through `flaw` ends because each level adds a stone.
fn has_two_real_threes(board: &mut Board, rule: Rule, colour: Colour, shapes: &[Shape]) -> bool {
    let threes = shapes.iter().filter(|shape| shape.kind == ShapeKind::OpenThree);
    let mut real = threes.filter(|three| {
        three.completions.iter().any(|&end| flaw(board, rule, colour, three, end).is_none())
    });
    real.nth(1).is_some()
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Flaw::Blocked => f.write_str("would make a four that is closed at one end"),
            Flaw::LeadsToOverline => {
                f.write_str("would make a four that becomes an overline at one end")
            }
            Flaw::MakesFive => f.write_str("would also make a five"),
            Flaw::Forbidden(foul) => write!(f, "would be a foul ({foul})"),
        }
    }
}

impl fmt::Display for FalseThree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stones.iter().try_for_each(|stone| write!(f, "{stone} "))?;
        let flaws: Vec<String> =
            self.flaws.iter().map(|(point, flaw)| format!("{point} {flaw}")).collect();
        write!(f, "is no three: {}", flaws.join(", and "))
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fouls: Vec<String> = self.fouls.iter().map(Foul::to_string).collect();
        match (self.wins(), fouls.is_empty()) {
            (true, _) => write!(f, "{} wins", self.point),
            (false, true) => write!(f, "{} is legal", self.point),
            (false, false) => write!(f, "{} is forbidden: {}", self.point, fouls.join(" and ")),
        }?;
        self.shapes.iter().try_for_each(|shape| write!(f, "\n  {shape}"))?;
        self.false_threes.iter().try_for_each(|three| write!(f, "\n  {three}"))
    }
}
