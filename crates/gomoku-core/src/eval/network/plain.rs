//! The network written plainly, from the stored weights and the present position alone. The
//! incremental vector code is held to it.

use std::array::from_fn;
use std::collections::BTreeMap;

use super::Network;
use super::dimensions::BlockKind;
use super::layout::*;
use super::outlook::Swing;
use crate::eval::position::{Cell, Position};

/// A block's channels, with those of the side to move first.
type Row = [i32; BLOCK];

/// The value for the side to move, the steps of its rise and its fall, and then the logit of each
/// empty cell.
pub(crate) fn outputs(network: &Network, position: &Position) -> Vec<i32> {
    let layout = network.layout();
    let weights = network.weights_of(position.role(position.to_move()));
    let dot = |layer: Dense, inputs: &[i32], output| {
        let weight = |input| i32::from(weights[layer.weight(input, output)]);
        inputs.iter().enumerate().map(|(at, input)| weight(at) * input).fold(0, i32::wrapping_add)
    };
    let bias = |layer: Dense, output| i32::from(weights[layer.biases().start + output]);
    let clip = |value: i32| value.clamp(0, CEILING * HIDDEN_ONE - 1);
    let hidden = |layer: Dense, inputs: &[i32]| {
        let bias = |unit| bias(layer, unit) * BIAS_GAIN * HIDDEN_ONE / ONE;
        let unit = |unit| clip(dot(layer, inputs, unit).div_euclid(ONE) + bias(unit));
        Vec::from_iter((0..layer.outputs).map(unit))
    };

    let board = Board::new(network, position);
    let layers: Vec<_> = layout.blocks.iter().flat_map(|block| board.layers(block)).collect();
    let totals = layers.iter().flat_map(|layer| sum(layer.rows().iter().copied()));
    let pooled = Vec::from_iter(totals.map(|total| clip(total * HIDDEN_ONE / ACTIVE_ONE / POOL)));
    let first = hidden(layout.hidden[0], &pooled);
    let both = [first.clone(), hidden(layout.hidden[1], &first)].concat();
    let output =
        |layer, one| (dot(layer, &both, 0) / HIDDEN_ONE + bias(layer, 0)) * VALUE_GAIN * one / ONE;
    let swings = layout.swings.map(|layer| Swing::new(output(layer, SWING_STEPS_PER_NAT)).steps());

    let readers = Vec::from_iter((0..pooled.len()).map(|channel| {
        let sum = dot(layout.policy, &first, channel).div_euclid(HIDDEN_ONE);
        (sum + bias(layout.policy, channel)).clamp(i16::MIN.into(), i16::MAX.into())
    }));
    let logits = (0..board.cells.len()).map(|cell| {
        let read = layers.iter().zip(readers.as_chunks().0);
        let sum = read.map(|(layer, reader)| layer.read(cell, reader)).fold(0, i32::wrapping_add);
        sum.div_euclid(ACTIVE_ONE * ONE / POLICY_GAIN / NAT)
    });
    [output(layout.value, VALUE_PER_LOGIT)].into_iter().chain(swings).chain(logits).collect()
}

/// The activated channels of a layer.
enum Layer {
    /// For each empty cell.
    Points(Vec<Row>),
    /// For each line, and for each empty cell its four lines' numbers and gates.
    Lines(Vec<Row>, Vec<[(usize, Row); 4]>),
}

impl Layer {
    fn rows(&self) -> &[Row] {
        let (Self::Points(rows) | Self::Lines(rows, _)) = self;
        rows
    }

    /// This layer's part of the logit of the `cell`th empty cell.
    fn read(&self, cell: usize, reader: &Row) -> i32 {
        let dot = |a: &Row, b: &Row| (0..BLOCK).map(|at| a[at] * b[at]).fold(0, i32::wrapping_add);
        match self {
            Self::Points(rows) => dot(&rows[cell], reader),
            Self::Lines(rows, gates) => (gates[cell].iter())
                .map(|(line, gate)| dot(&weigh(&rows[*line], reader, ACTIVE_ONE), gate))
                .fold(0, i32::wrapping_add),
        }
    }
}

fn sum(rows: impl IntoIterator<Item = Row>) -> Row {
    rows.into_iter().fold([0; BLOCK], |sum, row| from_fn(|at| sum[at] + row[at]))
}

/// The sums wrap at 16 bits.
fn activate(sums: Row) -> Row {
    sums.map(|sum| i32::from(sum as i16).clamp(0, ONE - 1).pow(2) / (ONE * ONE / ACTIVE_ONE))
}

/// Activated channels times weights, rounded to a number in which `one` means 1.
fn weigh(active: &Row, weights: &Row, one: i32) -> Row {
    let divisor = ACTIVE_ONE * ONE / one;
    from_fn(|at| (active[at] * weights[at] + divisor / 2).div_euclid(divisor))
}

struct Board<'a> {
    position: &'a Position,
    cells: Vec<Cell>,
    /// For the side to move and then the other: its weights, and the rows of its features.
    sides: [(&'a [i16], Vec<[usize; 2]>); 2],
}

impl<'a> Board<'a> {
    fn new(network: &'a Network, position: &'a Position) -> Self {
        let us = position.to_move();
        let roles = [us, us.opponent()].map(|colour| position.role(colour));
        let sides = roles.map(|role| (network.weights_of(role), feature_rows(role).collect()));
        Self { position, cells: position.empty_cells().collect(), sides }
    }

    /// The row of one side's weights that lies at `start`.
    fn row(&self, side: usize, start: usize) -> Row {
        let stored = |channel| if side == 0 { channel } else { opposite(channel) };
        from_fn(|channel| self.sides[side].0[start + stored(channel)].into())
    }

    /// What the table at `start` has for one line of `cell`.
    fn look_up(&self, start: usize, cell: Cell, line: usize) -> Row {
        let us = self.position.to_move();
        sum([us, us.opponent()].into_iter().enumerate().filter_map(|(side, colour)| {
            let feature = self.position.view(colour, cell).code(line as u32).feature();
            let rows = self.sides[side].1[feature.checked_sub(1)?];
            let row = sum(rows.map(|row| self.row(side, start + row)));
            Some(row.map(|weight| weight.clamp((-LIMIT).into(), LIMIT.into())))
        }))
    }

    fn layers(&self, block: &BlockLayout) -> Vec<Layer> {
        let sums = |cell| sum((0..4).map(|line| self.look_up(block.table.start, cell, line)));
        let points: Vec<_> = self.cells.iter().map(|&cell| activate(sums(cell))).collect();
        let second = match block.kind {
            BlockKind::Plain => None,
            BlockKind::Near => Some(self.near_layer(block.second_layer.start, &points)),
            BlockKind::Line => Some(self.line_layer(block.second_layer.start, &points)),
        };
        [Layer::Points(points)].into_iter().chain(second).collect()
    }

    fn near_layer(&self, start: usize, points: &[Row]) -> Layer {
        let kernel: [Row; KERNEL_ROWS] =
            from_fn(|row| sum([0, 1].map(|side| self.row(side, start + row * BLOCK))));
        let bias = kernel[KERNEL_ROWS - 1].map(|bias| bias.min(0));
        let place = |cell: &Cell| (cell.column() as i32, cell.row() as i32);
        let by_place: BTreeMap<_, _> = self.cells.iter().map(place).zip(points).collect();
        let around = |centre: &Cell| {
            let (column, row) = place(centre);
            let steps = (-1..=1).flat_map(|across| (-1..=1).map(move |up| (across, up)));
            let terms = steps.filter_map(|(across, up): (i32, i32)| {
                let active = by_place.get(&(column + across, row + up))?;
                Some(weigh(active, &kernel[(across.abs() + up.abs()) as usize], ONE))
            });
            activate(sum(terms.chain([bias])))
        };
        Layer::Points(self.cells.iter().map(around).collect())
    }

    fn line_layer(&self, start: usize, points: &[Row]) -> Layer {
        let mut numbers = BTreeMap::new();
        let mut sums = Vec::new();
        let mut gates = Vec::new();
        for (&cell, active) in self.cells.iter().zip(points) {
            let (row, column) = (cell.row() as i32, cell.column() as i32);
            // What the points of each line have in common.
            let names = [row, column, column - row, column + row];
            gates.push(from_fn(|line| {
                let number = *numbers.entry((line, names[line])).or_insert(sums.len());
                sums.resize(numbers.len(), [0; BLOCK]);
                let gate = self.look_up(start, cell, line);
                sums[number] = sum([sums[number], weigh(active, &gate, ONE)]);
                (number, gate)
            }));
        }
        Layer::Lines(sums.into_iter().map(activate).collect(), gates)
    }
}
