//! Makes and unmakes moves, and keeps the threats of every empty cell up to date.

use std::sync::OnceLock;

use fearless_simd::dispatch;

use super::around::Bearing;
use super::cell::ROW_LENGTH;
use super::{CELLS, Cell, View};
use crate::eval::pattern::{Role, Tables, Threats};
use crate::support::backend::Backend;
use crate::support::mix::mix;
use crate::{Colour, Game, Rules};

/// [`Position::occupied`] has this many empty rows below the board, so that the rows around any
/// cell can be read without a look at the edge.
pub(super) const MARGIN: usize = 3;

/// One state of one cell. A move adds a state for each cell that it changes, and never alters an
/// older one, so undo only has to point back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellState {
    /// By colour.
    pub(crate) views: [View; 2],
    /// The place of the state that this one replaces.
    pub(crate) previous: u16,
    /// The line on which the two differ.
    pub(crate) line: u8,
    /// By colour: the threats of the state that this one replaces.
    replaced: [Threats; 2],
    pub(crate) cell: Cell,
}

impl CellState {
    fn new(cell: Cell, views: [View; 2], previous: u16) -> Self {
        Self { views, previous, line: 0, replaced: [Threats::empty(); 2], cell }
    }

    /// The state of each cell of `game`'s board before any stone. They are worked out once for each
    /// rule and size, since that takes a tenth as long as a usual win by fours.
    fn of_empty_board(game: &Game, tables: [&Tables; 2]) -> &'static [Self] {
        /// By Black's role, which tells the rule, and by size.
        static STATES: [[OnceLock<Vec<CellState>>; ROW_LENGTH]; Role::COUNT] =
            [const { [const { OnceLock::new() }; _] }; _];
        let size = game.rules().size();
        STATES[tables[0].role as usize][usize::from(size)].get_or_init(|| {
            let views = |point| tables.map(|tables| View::empty(point, size, tables));
            game.board().points().map(|point| Self::new(point.into(), views(point), 0)).collect()
        })
    }
}

/// One level of the stack of moves: the empty board, or one move on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// One position never uses a serial twice, so equal serials mean an equal history.
    pub(crate) serial: u64,
    /// The places of the states that it added. A move's first is that of its own cell, and a pass
    /// has none.
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// The Zobrist key of the rules and the stones.
    key: u64,
    /// By colour.
    pub(super) counts: [ThreatCounts; 2],
}

/// How many cells have each of the [`Threats`], other than the two about fouls, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ThreatCounts(u64);

impl ThreatCounts {
    const COUNTED_FLAGS: usize = 6;

    /// What one cell with the given threats adds.
    const OF_ONE_CELL: [u64; 256] = {
        let mut counts = [0; 256];
        let mut threats = 0;
        while threats < counts.len() {
            let mut flag = 0;
            while flag < Self::COUNTED_FLAGS {
                counts[threats] |= (threats as u64 >> flag & 1) << (Cell::BITS as usize * flag);
                flag += 1;
            }
            threats += 1;
        }
        counts
    };

    #[inline(always)]
    fn replace(&mut self, before: Threats, after: Threats) {
        self.0 += Self::OF_ONE_CELL[usize::from(after.bits())];
        self.0 -= Self::OF_ONE_CELL[usize::from(before.bits())];
    }

    #[inline(always)]
    fn of(self, flag: Threats) -> u32 {
        (self.0 >> (Cell::BITS * flag.bits().trailing_zeros())) as u32 % CELLS as u32
    }
}

/// A board and the side to move, with what a stone on each empty cell would make.
#[derive(Clone)]
pub(crate) struct Position {
    rules: Rules,
    backend: Backend,
    /// By colour.
    pub(super) tables: [&'static Tables; 2],
    to_move: Colour,
    empty_count: usize,
    /// A bit for each stone, by row, above the [`MARGIN`].
    pub(super) occupied: [u32; ROW_LENGTH],
    /// The place of each cell's present state. A full 26×26 board has fewer than 30,000 states.
    latest: [u16; CELLS],
    /// By colour and cell: the bits of its [`Threats`].
    pub(super) threats: [[u8; CELLS]; 2],
    /// Those past the last frame's end are left over from moves taken back.
    states: Vec<CellState>,
    frames: Vec<Frame>,
    last_serial: u64,
}

impl Position {
    pub(crate) fn new(game: &Game) -> Self {
        Self::with_backend(game, Backend::best())
    }

    pub(crate) fn with_backend(game: &Game, backend: Backend) -> Self {
        let rules = game.rules();
        let tables = Colour::ALL.map(|colour| Tables::of(Role::of(rules.rule(), colour)));
        let mut position = Self {
            rules,
            backend,
            tables,
            to_move: Colour::Black,
            empty_count: 0,
            occupied: [0; _],
            latest: [0; CELLS],
            threats: [[0; CELLS]; 2],
            states: Vec::with_capacity(2 * CELLS),
            frames: Vec::with_capacity(128),
            last_serial: 0,
        };
        position.states.extend_from_slice(CellState::of_empty_board(game, tables));
        position.empty_count = position.states.len();
        for (place, state) in (0..).zip(&position.states) {
            position.latest[state.cell.index()] = place;
        }
        position.frames.push(Frame {
            serial: 0,
            start: 0,
            end: position.states.len(),
            key: mix(u64::from(rules.size()) << 32 | (tables[0].role as u64) << 16),
            counts: Default::default(),
        });
        for (point, colour) in game.board().stones() {
            position.to_move = colour;
            position.play(point.into());
        }
        position.to_move = game.to_move();
        position
    }

    /// Puts a stone of the side to move on an empty cell. It judges nothing.
    pub(crate) fn play(&mut self, cell: Cell) {
        // This uses no vectors, but gains from the bit instructions that come with them.
        dispatch!(self.backend.level(), _simd => self.place(cell));
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell) {
        debug_assert!(self.is_empty(cell));
        let mut frame = self.next_frame();
        frame.key ^= self.stone_key(cell);
        frame.end = self.add_states(cell, frame.start);
        self.renew_threats(&mut frame);
        self.frames.push(frame);
        self.toggle_occupied(cell);
        self.empty_count -= 1;
        self.to_move = self.to_move.opponent();
    }

    /// Writes the new states of the cells that a stone on `cell` changes, from the place `start`
    /// on, and gives the place at which they end.
    #[inline(always)]
    fn add_states(&mut self, cell: Cell, start: usize) -> usize {
        let previous = self.latest[cell.index()];
        let [black, white] = self.states[usize::from(previous)].views;
        // A stone changes just those points that one of the colours can see from it.
        let sight = black.sight() | white.sight();
        let end = start + 1 + sight.count_ones() as usize;
        let taken = CellState::new(cell, [View::default(); 2], previous);
        if self.states.len() < end {
            self.states.resize(end, taken);
        }
        let (older, added) = self.states[..end].split_at_mut(start);
        let tables = self.tables;
        let black_moves = self.to_move == Colour::Black;
        added[0] = taken;
        for (state, bearing) in added[1..].iter_mut().zip(Bearing::each(sight)) {
            let neighbour = bearing.of(cell);
            let previous = self.latest[neighbour.index()];
            let before = &older[usize::from(previous)];
            state.views[0] = before.views[0].after(bearing.reversed(), black_moves, tables[0]);
            state.views[1] = before.views[1].after(bearing.reversed(), !black_moves, tables[1]);
            state.previous = previous;
            state.line = bearing.line() as u8;
            state.cell = neighbour;
        }
        end
    }

    /// Makes the frame's states the present ones, and looks up their threats. In a loop of their
    /// own, these look-ups overlap rather than wait for those of the views.
    #[inline(always)]
    fn renew_threats(&mut self, frame: &mut Frame) {
        let tables = self.tables;
        let added = &mut self.states[frame.start..frame.end];
        for (place, state) in (frame.start as u16..).zip(added) {
            let cell = state.cell.index();
            self.latest[cell] = place;
            for (colour, counts) in frame.counts.iter_mut().enumerate() {
                let after = state.views[colour].threats(tables[colour]);
                let before = Threats::from_bits_retain(self.threats[colour][cell]);
                self.threats[colour][cell] = after.bits();
                counts.replace(before, after);
                state.replaced[colour] = before;
            }
        }
    }

    pub(crate) fn pass(&mut self) {
        let frame = self.next_frame();
        self.frames.push(frame);
        self.to_move = self.to_move.opponent();
    }

    /// Takes back the last [`play`](Self::play) or [`pass`](Self::pass).
    pub(crate) fn undo(&mut self) {
        let frame = self.frames.pop().expect("a move to take back");
        let added = &self.states[frame.start..frame.end];
        for state in added {
            let cell = state.cell.index();
            self.latest[cell] = state.previous;
            self.threats[0][cell] = state.replaced[0].bits();
            self.threats[1][cell] = state.replaced[1].bits();
        }
        if let Some(&CellState { cell, .. }) = added.first() {
            self.toggle_occupied(cell);
            self.empty_count += 1;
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

    #[inline(always)]
    fn next_frame(&mut self) -> Frame {
        self.last_serial += 1;
        let last = self.frame();
        Frame { serial: self.last_serial, start: last.end, ..*last }
    }

    #[inline(always)]
    fn toggle_occupied(&mut self, cell: Cell) {
        self.occupied[(cell.row() + MARGIN) % ROW_LENGTH] ^= cell.column_bit();
    }

    #[inline(always)]
    pub(super) fn frame(&self) -> &Frame {
        self.frames.last().expect("the empty board's frame stays")
    }

    #[inline(always)]
    fn stone_key(&self, cell: Cell) -> u64 {
        mix(2 * u64::from(cell.0) + self.to_move as u64)
    }

    /// A Zobrist key of the rules, the stones and the side to move.
    pub(crate) fn key(&self) -> u64 {
        self.frame().key ^ self.to_move as u64
    }

    /// What [`key`](Self::key) will be after `cell`.
    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        self.frame().key ^ self.stone_key(cell) ^ self.to_move.opponent() as u64
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn backend(&self) -> Backend {
        self.backend
    }

    pub(crate) fn to_move(&self) -> Colour {
        self.to_move
    }

    pub(crate) fn role(&self, colour: Colour) -> Role {
        self.tables[colour as usize].role
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.occupied[(cell.row() + MARGIN) % ROW_LENGTH] & cell.column_bit() == 0
    }

    pub(crate) fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub(crate) fn states(&self) -> &[CellState] {
        &self.states
    }

    /// The place in [`states`](Self::states) of the cell's present state.
    #[inline(always)]
    pub(crate) fn latest(&self, cell: Cell) -> usize {
        usize::from(self.latest[cell.index()])
    }

    #[inline(always)]
    pub(crate) fn view(&self, colour: Colour, cell: Cell) -> View {
        self.states[self.latest(cell)].views[colour as usize]
    }

    /// Whether a stone of `colour` on `cell` would make any of the `threats`.
    #[inline(always)]
    pub(crate) fn makes(&self, colour: Colour, cell: Cell, threats: Threats) -> bool {
        self.threats[colour as usize][cell.index()] & threats.bits() != 0
    }

    /// How many cells give `colour` one `threat`, which is not about fouls.
    #[inline(always)]
    pub(crate) fn count(&self, colour: Colour, threat: Threats) -> u32 {
        self.frame().counts[colour as usize].of(threat)
    }

    /// Whether any cell gives `colour` one `threat`, which is not about fouls.
    #[inline(always)]
    pub(crate) fn can_make(&self, colour: Colour, threat: Threats) -> bool {
        self.count(colour, threat) > 0
    }
}
