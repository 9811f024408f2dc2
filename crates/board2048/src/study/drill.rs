//! Hard starts to practise from.

use crate::support::random::{choose, draw};
use crate::{Board, Cell, Game, Rules, Size, Tile};

/// The smallest of the large tiles. Making one more of it sets off the merges to the target.
const LAST_WALL: u8 = 7;
/// Targets from 512 to 65536 leave room to play in.
const TARGETS: std::ops::RangeInclusive<u8> = 9..=16;
/// The chain goes on with up to this many small tiles, from 32 down.
const MOST_SMALL_TILES: u64 = 2;
const LARGEST_SMALL_TILE: u8 = 5;

/// The cells in the order in which players chain their tiles: from the top left corner, along each
/// row and back along the next.
fn snake() -> impl Iterator<Item = Cell> {
    Size::STANDARD.cells().map(|Cell { row, column }| {
        Cell::new(row, if row % 2 == 0 { column } else { Size::STANDARD.columns() - 1 - column })
    })
}

impl Game {
    /// A 4×4 game in the crowded stretch before `target`, where most games are lost. Every tile
    /// from half the target down to 128 lies in a chain from the top left corner, and the player
    /// has to build one more 128 in the cells that are left. The `seed` varies the small tiles.
    ///
    /// `None` unless the target is from 512 to 65536.
    ///
    /// ```
    /// use board2048::Game;
    ///
    /// let game = Game::drill("2048".parse()?, 7).ok_or("no such drill")?;
    /// assert!(game.board().to_string().starts_with("1024 512 256 128/"));
    /// assert!(!game.has_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn drill(target: Tile, seed: u64) -> Option<Self> {
        let target = Some(target).filter(|tile| TARGETS.contains(&tile.exponent()))?;
        let rules = Rules::default().with_target(target).ok()?;
        // These draws lie beyond any that the game's own tiles take.
        let bits = |index: u64| draw(seed, u64::MAX / 2 + index);
        let (count, rest) = choose(bits(0), MOST_SMALL_TILES + 1);
        let largest = LARGEST_SMALL_TILE - choose(rest, 2).0 as u8;
        let small_tiles = (1..=largest).rev().take(count as usize);
        let chain = (LAST_WALL..target.exponent()).rev().chain(small_tiles);

        let mut board = Board::empty(rules.size());
        for (cell, exponent) in snake().zip(chain) {
            board.place(cell, Tile::from_exponent(exponent)?).ok()?;
        }
        for index in 1..=rules.start().count() {
            board.spawn_from(rules.fours(), bits(index.into()));
        }
        Self::from_board(rules, board, seed).ok()
    }
}
