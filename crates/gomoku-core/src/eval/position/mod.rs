//! The board that searches run on: what every empty point would make, kept up to date.

mod around;
mod cell;
mod cell_set;
mod foul;
mod incremental;
mod lines;
mod regions;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub(crate) use around::Around;
pub(crate) use cell::{CELLS, Cell, bits};
pub(crate) use cell_set::CellSet;
pub(crate) use incremental::{CellState, Frame, Position};
pub(crate) use tactics::{Candidates, Win};
use view::View;
