//! A network laid out for one rule, with Black's channels first whoever is to move.

use std::array::from_fn;

use fearless_simd::Simd;

use super::dimensions::BlockKind;
use super::head::Head;
use super::kernels::{Channels, Vector};
use super::layout::*;
use crate::eval::pattern::Role;
use crate::{Colour, Rule};

/// What Black and White see on one line of a point, each as the number of a feature.
pub(super) type Features = [u16; 2];

/// The weights of one colour's role.
#[derive(Clone, Copy)]
struct Side<'a> {
    colour: Colour,
    role: Role,
    weights: &'a [i16],
}

impl Side<'_> {
    /// The weights have a colour's own channels first, so White's halves change places.
    fn stored(self, channel: usize) -> usize {
        if self.colour == Colour::Black { channel } else { opposite(channel) }
    }

    fn row(self, start: usize) -> [i16; BLOCK] {
        let row = &self.weights[start..][..BLOCK];
        from_fn(|channel| row[self.stored(channel)])
    }
}

/// By colour and feature, a row of channels.
pub(super) struct Table([Vec<Channels>; 2]);

impl Table {
    fn new(sides: [Side; 2], start: usize) -> Self {
        Self(sides.map(|side| {
            let rows = feature_rows(side.role).map(|rows| {
                let [shape, pattern] = rows.map(|row| side.row(start + row));
                Channels(from_fn(|at| (shape[at] + pattern[at]).clamp(-LIMIT, LIMIT)))
            });
            [Channels::ZERO].into_iter().chain(rows).collect()
        }))
    }

    /// The rows as slices, which a loop can keep in registers.
    #[inline(always)]
    pub(super) fn rows(&self) -> Rows<'_> {
        Rows([&self.0[0], &self.0[1]])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Rows<'a>([&'a [Channels]; 2]);

impl Rows<'_> {
    /// The two colours' rows for one line, added.
    #[inline(always)]
    pub(super) fn sum<S: Simd>(self, simd: S, [black, white]: Features) -> Vector<S> {
        self.0[0][usize::from(black)].get(simd) + self.0[1][usize::from(white)].get(simd)
    }
}

/// The weights of a 3×3 layer, which are the same in every symmetry.
pub(super) struct Kernel {
    /// For the point itself, those beside it and those at its corners.
    pub(super) weights: [Channels; 3],
    pub(super) bias: Channels,
}

impl Kernel {
    fn new(sides: [Side; 2], start: usize) -> Self {
        let [centre, beside, corner, bias]: [_; KERNEL_ROWS] = from_fn(|row| {
            let [black, white] = sides.map(|side| side.row(start + row * BLOCK));
            Channels(from_fn(|channel| black[channel] + white[channel]))
        });
        Self { weights: [centre, beside, corner], bias: Channels(bias.0.map(|bias| bias.min(0))) }
    }
}

pub(super) enum SecondLayer {
    None,
    Near(Box<Kernel>),
    /// The gates.
    Line(Table),
}

pub(super) struct Block {
    /// What a line adds to a point's channels.
    pub(super) table: Table,
    pub(super) second_layer: SecondLayer,
    /// Which block of the head's inputs its first totals are. Those of a second layer follow.
    pub(super) first_input: usize,
}

pub(super) struct Model {
    pub(super) blocks: Vec<Block>,
    /// By the colour to move.
    pub(super) heads: [Head; 2],
}

impl Model {
    pub(super) fn new<'a>(
        rule: Rule,
        layout: &Layout,
        weights_of: impl Fn(Role) -> &'a [i16],
    ) -> Self {
        let sides = Colour::ALL.map(|colour| {
            let role = Role::of(rule, colour);
            Side { colour, role, weights: weights_of(role) }
        });
        let block = |block: &BlockLayout| {
            let start = block.second_layer.start;
            Block {
                table: Table::new(sides, block.table.start),
                second_layer: match block.kind {
                    BlockKind::Plain => SecondLayer::None,
                    BlockKind::Near => SecondLayer::Near(Box::new(Kernel::new(sides, start))),
                    BlockKind::Line => SecondLayer::Line(Table::new(sides, start)),
                },
                first_input: block.first_total / BLOCK,
            }
        };
        Self {
            blocks: layout.blocks.iter().map(block).collect(),
            heads: sides.map(|side| Head::new(layout, side.weights, |at| side.stored(at))),
        }
    }

    /// Whether a point's channels reach its neighbours.
    pub(super) fn has_near_block(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block.second_layer, SecondLayer::Near(_)))
    }
}
