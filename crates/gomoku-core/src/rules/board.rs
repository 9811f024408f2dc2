//! The stones on a board.

use std::fmt;

use crate::rules::key;
use crate::rules::point::{Colour, Direction, MAX_SIZE, Point};
use crate::rules::point_set::PointSet;
use crate::rules::rule::Rules;
use crate::rules::symmetry::Symmetry;

/// The most lines that run in one direction: the diagonals of the largest board.
const LINES: usize = 2 * MAX_SIZE as usize - 1;

/// The stones of a position. A [`Game`](crate::Game) owns and changes it.
///
/// It prints as a diagram, with `X` for Black and `O` for White.
///
/// ```
/// use gomoku_core::{Colour, Game, Rules, parse_moves};
///
/// let game = Game::from_moves(Rules::standard(), parse_moves("h8 i9 h9")?)?;
/// let board = game.board();
/// assert_eq!(board.get("i9".parse()?), Some(Colour::White));
/// assert_eq!(board.stone_count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    stone_count: u16,
    /// The key of these stones with Black to move.
    key: u64,
    /// One bit for each stone, by colour, direction and line; see [`Slot`].
    lines: [[[u32; LINES]; 4]; 2],
}

/// Where a point lies among the lines of one direction. A step forwards is the next bit up.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) line: u8,
    pub(crate) bit: u8,
}

impl Slot {
    #[inline]
    pub(crate) fn of(point: Point, direction: Direction) -> Slot {
        let column = point.column();
        let row = point.row();
        match direction {
            Direction::Horizontal => Slot { line: row, bit: column },
            Direction::Vertical => Slot { line: column, bit: row },
            Direction::Rising => Slot { line: column + (MAX_SIZE - 1) - row, bit: column },
            Direction::Falling => Slot { line: column + row, bit: column },
        }
    }

    pub(crate) fn point(self, direction: Direction) -> Point {
        let Slot { line, bit } = self;
        match direction {
            Direction::Horizontal => Point::at(bit, line),
            Direction::Vertical => Point::at(line, bit),
            Direction::Rising => Point::at(bit, bit + (MAX_SIZE - 1) - line),
            Direction::Falling => Point::at(bit, line - bit),
        }
    }
}

impl Board {
    pub(crate) fn new(rules: Rules) -> Board {
        let size = rules.size();
        Board { size, stone_count: 0, key: key::of_empty_board(size), lines: [[[0; LINES]; 4]; 2] }
    }

    /// The number of lines each way.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whether the point is on this board.
    pub fn contains(&self, point: Point) -> bool {
        point.column() < self.size && point.row() < self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.has(point, colour))
    }

    /// Whether the point is on the board and has no stone.
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.contains(point)
            && self.taken(Direction::Horizontal, point.row()) >> point.column() & 1 == 0
    }

    /// The middle point; on an even board, the one above and to the right of the middle.
    pub fn centre(&self) -> Point {
        Point::at(self.size / 2, self.size / 2)
    }

    /// Every point, in order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Point::at(column, row)))
    }

    /// Every stone, in the order of the points.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> + '_ {
        let taken = PointSet::from_rows(|row| self.taken(Direction::Horizontal, row as u8));
        taken.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// How many stones there are, of both colours.
    pub fn stone_count(&self) -> usize {
        self.stone_count.into()
    }

    /// Whether no point is vacant.
    pub fn is_full(&self) -> bool {
        self.stone_count() == usize::from(self.size).pow(2)
    }

    /// Where each of [`Symmetry::ALL`] takes a point, in that order. `None` if it is off the board.
    pub fn images(&self, point: Point) -> Option<[Point; 8]> {
        let image = |symmetry: Symmetry| symmetry.of_point(point, self.size);
        self.contains(point).then(|| Symmetry::ALL.map(image))
    }

    /// The key of these stones with this side to move.
    pub(crate) fn key(&self, to_move: Colour) -> u64 {
        self.key ^ key::of_turn(to_move)
    }

    #[inline]
    pub(crate) fn has(&self, point: Point, colour: Colour) -> bool {
        self.line(colour, Direction::Horizontal, point.row()) >> point.column() & 1 != 0
    }

    #[inline]
    pub(crate) fn stones_of(&self, colour: Colour) -> PointSet {
        PointSet::from_rows(|row| self.lines(colour, Direction::Horizontal)[row])
    }

    pub(crate) fn vacant_points(&self) -> PointSet {
        PointSet::from_rows(|row| {
            let is_on_board = row < usize::from(self.size);
            if is_on_board { self.vacancies(Direction::Horizontal, row as u8) } else { 0 }
        })
    }

    /// The stones of one colour on each line of a direction.
    #[inline]
    pub(crate) fn lines(&self, colour: Colour, direction: Direction) -> &[u32; LINES] {
        &self.lines[colour as usize][direction as usize]
    }

    /// The stones of one colour on one line.
    #[inline]
    pub(crate) fn line(&self, colour: Colour, direction: Direction, line: u8) -> u32 {
        self.lines(colour, direction)[usize::from(line)]
    }

    /// The stones of both colours on one line.
    #[inline]
    fn taken(&self, direction: Direction, line: u8) -> u32 {
        self.line(Colour::Black, direction, line) | self.line(Colour::White, direction, line)
    }

    /// The vacant points of a line that crosses the board.
    #[inline]
    pub(crate) fn vacancies(&self, direction: Direction, line: u8) -> u32 {
        // A diagonal's bits are columns, and it has those whose row is on the board too.
        let side = (1u64 << self.size) - 1;
        let rows_on_board = match direction {
            Direction::Horizontal | Direction::Vertical => side,
            Direction::Rising => side << line >> (MAX_SIZE - 1),
            Direction::Falling => side << line >> (self.size - 1),
        };
        (side & rows_on_board) as u32 & !self.taken(direction, line)
    }

    #[inline]
    pub(crate) fn place(&mut self, point: Point, colour: Colour) {
        debug_assert!(self.is_vacant(point));
        self.toggle(point, colour);
        self.stone_count += 1;
    }

    pub(crate) fn remove(&mut self, point: Point) {
        if let Some(colour) = self.get(point) {
            self.toggle(point, colour);
            self.stone_count -= 1;
        }
    }

    /// Runs `look` with one more stone on the board.
    pub(crate) fn with_stone<T>(
        &mut self,
        point: Point,
        colour: Colour,
        look: impl FnOnce(&mut Board) -> T,
    ) -> T {
        self.place(point, colour);
        let result = look(self);
        self.remove(point);
        result
    }

    #[inline]
    fn toggle(&mut self, point: Point, colour: Colour) {
        self.key ^= key::of_stone(point, colour);
        for direction in Direction::ALL {
            let Slot { line, bit } = Slot::of(point, direction);
            self.lines[colour as usize][direction as usize][usize::from(line)] ^= 1 << bit;
        }
    }

    /// Draws the grid with its coordinates, each point as `cell` has it, `width` characters wide.
    pub(crate) fn draw(&self, width: usize, cell: impl Fn(Point) -> String) -> String {
        let mut text = String::new();
        for row in (0..self.size).rev() {
            text += &format!("{:>2}", row + 1);
            text.extend(
                (0..self.size).map(|column| format!(" {:>width$}", cell(Point::at(column, row)))),
            );
            text.push('\n');
        }
        text += "  ";
        text.extend((0..self.size).map(|column| format!(" {:>width$}", char::from(b'a' + column))));
        text
    }

    pub(crate) fn symbol(&self, point: Point) -> char {
        match self.get(point) {
            Some(Colour::Black) => 'X',
            Some(Colour::White) => 'O',
            None => '.',
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(1, |point| self.symbol(point).to_string()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}
