//! Position keys. Users store them, so nothing here may change what they are.
//!
//! [`Game::key`](crate::Game::key) has the definition.

use crate::rules::point::{Colour, Point};
use crate::rules::symmetry::Symmetry;
use crate::support::mix::mix;

/// The key of an empty board with Black to move.
pub(super) fn of_empty_board(size: u8) -> u64 {
    mix(size.into())
}

/// What a stone adds to a key.
#[inline]
pub(super) fn of_stone(point: Point, colour: Colour) -> u64 {
    let colour = match colour {
        Colour::Black => 1,
        Colour::White => 2,
    };
    mix(colour << 16 | u64::from(point.row()) << 8 | u64::from(point.column()))
}

/// What the side to move adds to a key.
#[inline]
pub(super) fn of_turn(to_move: Colour) -> u64 {
    match to_move {
        Colour::Black => 0,
        Colour::White => mix(1),
    }
}

/// The keys of a position's eight images, kept up stone by stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keys {
    size: u8,
    /// In the order of [`Symmetry::ALL`], each with Black to move.
    images: [u64; 8],
}

impl Keys {
    /// Those of an empty board.
    pub(crate) fn new(size: u8) -> Keys {
        Keys { size, images: [of_empty_board(size); 8] }
    }

    /// Adds a stone, or removes one that was added. The point must be on the board.
    #[inline]
    pub(crate) fn toggle(&mut self, point: Point, colour: Colour) {
        for (key, symmetry) in self.images.iter_mut().zip(Symmetry::ALL) {
            *key ^= of_stone(symmetry.of_point(point, self.size), colour);
        }
    }

    /// The key of the image under `symmetry`.
    #[inline]
    pub(crate) fn of_image(&self, symmetry: Symmetry, to_move: Colour) -> u64 {
        self.images[symmetry as usize] ^ of_turn(to_move)
    }

    /// The least key, and the first symmetry whose image has it.
    #[inline]
    pub(crate) fn canonical(&self, to_move: Colour) -> (u64, Symmetry) {
        let images = Symmetry::ALL.map(|symmetry| (self.of_image(symmetry, to_move), symmetry));
        images.into_iter().fold(images[0], Ord::min)
    }
}
