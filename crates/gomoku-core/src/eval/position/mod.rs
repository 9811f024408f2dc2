//! The board that searches run on: what every empty point would make, kept up to date.

mod cell;
mod foul;
mod lines;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub(crate) use cell::{Around, CELLS, Cell, CellSet};
pub(crate) use tactics::Win;
pub(crate) use view::View;

use crate::eval::pattern::{Role, Tables, Threats};
use crate::support::mix::mix;
use crate::support::simd::vectorised;
use crate::{Colour, Game, Rules};
use cell::bits;
use view::spread;

/// One state of one cell. A move adds an entry for each cell that it changes, and never alters an
/// older one, so undo only has to point back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// By colour.
    pub(crate) views: [View; 2],
    /// The entry that this one replaces, and the line on which they differ.
    pub(crate) previous: u16,
    pub(crate) line: u8,
    /// By colour: the threats of the entry that this one replaces.
    replaced: [Threats; 2],
    cell: Cell,
}

/// The empty board, or one move on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// Never used twice by one position: equal serials mean an equal history.
    pub(crate) serial: u64,
    /// Its entries. A move's first entry is that of its own cell; a pass has none.
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// Of the stones alone.
    key: u64,
    /// By colour: how many cells have each of the six lowest [`Threats`], ten bits each.
    tallies: [u64; 2],
}

/// What a cell with the given threats adds to a tally.
const TALLY: [u64; 256] = {
    let mut tally = [0; 256];
    let mut index = 0;
    while index < 256 * 6 {
        let (threats, fact) = (index / 6, index % 6);
        tally[threats] |= (threats as u64 >> fact & 1) << (10 * fact);
        index += 1;
    }
    tally
};

#[derive(Clone)]
pub(crate) struct Position {
    rules: Rules,
    tables: [&'static Tables; 2],
    to_move: Colour,
    empties: usize,
    /// A bit for each stone, by row, with three spare rows below the board.
    occupied: [u32; 32],
    /// Each cell's latest entry. A full 26×26 board has fewer than 30,000 of them.
    latest: [u16; CELLS],
    /// By colour and cell: the bits of its [`Threats`].
    threats: [[u8; CELLS]; 2],
    /// Those past the last frame's end are left over from moves taken back.
    entries: Vec<Entry>,
    frames: Vec<Frame>,
    serials: u64,
}

impl Position {
    pub(crate) fn new(game: &Game) -> Self {
        let rules = game.rules();
        let tables = [Colour::Black, Colour::White].map(|c| Tables::of(Role::of(rules.rule(), c)));
        let mut position = Self {
            rules,
            tables,
            to_move: Colour::Black,
            empties: 0,
            occupied: [0; 32],
            latest: [0; CELLS],
            threats: [[0; CELLS]; 2],
            entries: Vec::with_capacity(2048),
            frames: Vec::with_capacity(128),
            serials: 0,
        };
        for point in game.board().points() {
            let cell = Cell::from(point);
            let views = tables.map(|tables| View::empty(point, rules.size(), tables));
            position.latest[cell.index()] = position.entries.len() as u16;
            position.entries.push(Entry::quiet(cell, views, 0));
            position.empties += 1;
        }
        let key = mix(u64::from(rules.size()) << 32 | (tables[0].role as u64) << 16);
        let end = position.entries.len();
        position.frames.push(Frame { serial: 0, start: 0, end, key, tallies: [0; 2] });
        for (point, colour) in game.board().stones() {
            position.to_move = colour;
            position.play(point.into());
        }
        position.to_move = game.to_move();
        position
    }

    /// Puts a stone of the side to move on an empty cell. Judges nothing.
    pub(crate) fn play(&mut self, cell: Cell) {
        // For the sake of the bit instructions that come with the vector ones.
        vectorised!(_simd => self.place(cell));
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell) {
        debug_assert!(self.is_empty(cell));
        let mover = self.to_move as usize;
        let mut frame = self.next_frame();
        frame.key ^= self.stone_key(cell);
        let previous = self.latest[cell.index()];
        let [black, white] = self.entries[usize::from(previous)].views;
        // A stone changes just those points that one of the colours can see from it.
        let sight = black.sight() | white.sight();
        frame.end = frame.start + 1 + sight.count_ones() as usize;
        let taken = Entry::quiet(cell, [View::default(); 2], previous);
        if self.entries.len() < frame.end {
            self.entries.resize(frame.end, taken);
        }
        let (older, changed) = self.entries[..frame.end].split_at_mut(frame.start);
        let tables = self.tables;
        changed[0] = taken;
        for (entry, bit) in changed[1..].iter_mut().zip(bits(sight)) {
            let (cell, ray, step) = (cell.along(bit), (bit / 8) ^ 1, bit % 8);
            let previous = self.latest[cell.index()];
            let before = &older[usize::from(previous)];
            entry.views[0] = before.views[0].after(ray, step, mover == 0, tables[0]);
            entry.views[1] = before.views[1].after(ray, step, mover == 1, tables[1]);
            (entry.previous, entry.line, entry.cell) = (previous, ray as u8 / 2, cell);
        }
        // In a loop of their own, these look-ups overlap rather than wait for those above.
        for (index, entry) in (frame.start as u16..).zip(changed) {
            let cell = entry.cell.index();
            self.latest[cell] = index;
            for (colour, tally) in frame.tallies.iter_mut().enumerate() {
                let threats = tables[colour].threats(entry.views[colour].codes);
                let before = std::mem::replace(&mut self.threats[colour][cell], threats.0);
                *tally = *tally + TALLY[usize::from(threats.0)] - TALLY[usize::from(before)];
                entry.replaced[colour] = Threats(before);
            }
        }
        self.frames.push(frame);
        self.flip(cell);
        self.empties -= 1;
        self.to_move = self.to_move.opponent();
    }

    pub(crate) fn pass(&mut self) {
        let frame = self.next_frame();
        self.frames.push(frame);
        self.to_move = self.to_move.opponent();
    }

    /// Takes back the last [`play`](Self::play) or [`pass`](Self::pass).
    pub(crate) fn undo(&mut self) {
        let frame = self.frames.pop().expect("a move to take back");
        let changed = &self.entries[frame.start..frame.end];
        for entry in changed {
            self.latest[entry.cell.index()] = entry.previous;
            self.threats[0][entry.cell.index()] = entry.replaced[0].0;
            self.threats[1][entry.cell.index()] = entry.replaced[1].0;
        }
        if let Some(&Entry { cell, .. }) = changed.first() {
            self.flip(cell);
            self.empties += 1;
        }
        self.to_move = self.to_move.opponent();
    }

    /// Plays `cell`, looks, and takes it back.
    pub(crate) fn with<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo();
        seen
    }

    /// Looks at the position with `colour` to move.
    pub(crate) fn with_turn<T>(&mut self, colour: Colour, look: impl FnOnce(&mut Self) -> T) -> T {
        let to_move = std::mem::replace(&mut self.to_move, colour);
        let seen = look(self);
        self.to_move = to_move;
        seen
    }

    fn next_frame(&mut self) -> Frame {
        self.serials += 1;
        let last = self.frame();
        Frame { serial: self.serials, start: last.end, ..*last }
    }

    fn flip(&mut self, cell: Cell) {
        self.occupied[(cell.index() / 32 + 3) % 32] ^= 1 << (cell.0 % 32);
    }

    fn frame(&self) -> &Frame {
        self.frames.last().expect("the empty board's frame stays")
    }

    fn stone_key(&self, cell: Cell) -> u64 {
        mix(2 * u64::from(cell.0) + self.to_move as u64)
    }

    /// A hash of the rules, the stones and the side to move.
    pub(crate) fn key(&self) -> u64 {
        self.frame().key ^ self.to_move as u64
    }

    /// What [`key`](Self::key) will be after `cell`.
    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ self.stone_key(cell) ^ 1
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn to_move(&self) -> Colour {
        self.to_move
    }

    pub(crate) fn role(&self, colour: Colour) -> Role {
        self.tables[colour as usize].role
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empties == 0
    }

    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.occupied[(cell.index() / 32 + 3) % 32] >> (cell.0 % 32) & 1 == 0
    }

    pub(crate) fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The place in [`entries`](Self::entries) of the cell's present state.
    #[inline(always)]
    pub(crate) fn latest(&self, cell: Cell) -> usize {
        usize::from(self.latest[cell.index()])
    }

    pub(crate) fn view(&self, colour: Colour, cell: Cell) -> View {
        self.entries[self.latest(cell)].views[colour as usize]
    }

    /// What a stone of `colour` on `cell` would make.
    pub(crate) fn threats(&self, colour: Colour, cell: Cell) -> Threats {
        Threats(self.threats[colour as usize][cell.index()])
    }

    /// How many cells give `colour` one `fact`, other than those about fouls.
    #[inline(always)]
    pub(crate) fn count(&self, colour: Colour, fact: Threats) -> u32 {
        (self.frame().tallies[colour as usize] >> (10 * fact.0.trailing_zeros())) as u32 & 1023
    }

    /// The cells that give `colour` one `fact`.
    #[inline]
    pub(crate) fn cells_with(&self, colour: Colour, fact: Threats) -> CellSet {
        let (words, _) = self.threats[colour as usize].as_chunks::<8>();
        let columns = |word: &[u8; 8]| {
            let flags = u64::from_le_bytes(*word) >> fact.0.trailing_zeros() & spread(1);
            (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
        };
        let size = usize::from(self.rules.size());
        let mut set = CellSet::default();
        for (row, words) in words.as_chunks::<4>().0.iter().take(size).enumerate() {
            let far = if size > 16 { columns(&words[2]) | columns(&words[3]) << 8 } else { 0 };
            set.set_row(row, columns(&words[0]) | columns(&words[1]) << 8 | far << 16);
        }
        set
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.empty_among(|_| u32::MAX)
    }

    /// The empty cells within two steps of a stone, or three along a line.
    pub(crate) fn nearby_cells(&self) -> CellSet {
        let sides = |columns: u32, steps: u32| columns << steps | columns >> steps;
        self.empty_among(|row| {
            let rows = &self.occupied[row..row + 7];
            let square = rows[1] | rows[2] | rows[3] | rows[4] | rows[5];
            let far = rows[0] | rows[6];
            square | sides(square, 1) | sides(square, 2) | far | sides(far | rows[3], 3)
        })
    }

    /// The empty cells next to a stone.
    pub(crate) fn touching_cells(&self) -> CellSet {
        self.empty_among(|row| {
            let band = self.occupied[row + 2] | self.occupied[row + 3] | self.occupied[row + 4];
            band | band << 1 | band >> 1
        })
    }

    fn empty_among(&self, columns: impl Fn(usize) -> u32) -> CellSet {
        let size = self.rules.size();
        let mut set = CellSet::default();
        for row in 0..usize::from(size) {
            set.set_row(row, columns(row) & !self.occupied[row + 3] & ((1 << size) - 1));
        }
        set
    }
}

impl Entry {
    fn quiet(cell: Cell, views: [View; 2], previous: u16) -> Self {
        Self { views, previous, line: 0, replaced: [Threats::NONE; 2], cell }
    }
}
