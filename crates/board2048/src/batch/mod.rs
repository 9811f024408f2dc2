//! Many 4×4 games stepped together.

mod block;
mod grid;
mod observation;

use block::{Block, Dealer};
pub use observation::Observation;
use observation::{Observe, Outputs};

use crate::simd::{Kernel, LANES, Vector, dispatch};
use crate::{Board, Direction, Preset, Rules, Size, Tile};

/// Many 4×4 games stepped together with SIMD, as a learning environment needs.
///
/// A game that ends starts again in the same step, and a step allocates nothing. What happens in
/// a game depends only on the seed, the game's index and its own legal moves: not on the processor,
/// the size of the batch or the other games. For more threads, give each its own batch and seed.
///
/// ```
/// use board2048::{Batch, Direction};
///
/// let mut batch = Batch::new(100, 7);
/// batch.step(&[Direction::Left; 100])?;
/// let seen = batch.observe();
/// assert_eq!(seen.boards.len(), 100 * 16);
/// assert!(seen.rewards.contains(&4) && seen.illegal.contains(&true));
/// # Ok::<(), board2048::BatchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    len: usize,
    dealer: Dealer,
    blocks: Vec<Block>,
    outputs: Outputs,
}

impl Batch {
    /// The most games in a batch. They take about 100 bytes each.
    pub const MAX_GAMES: usize = 1 << 24;
    /// The largest tile that a 4×4 game can build, and that [`set_board`](Self::set_board) takes.
    pub const MAX_TILE: Tile = Tile::from_exponent(17).unwrap();

    /// `games` games by the original rules, or [`Batch::MAX_GAMES`] if that is fewer.
    pub fn new(games: usize, seed: u64) -> Self {
        Self::with_preset(games, seed, Preset::Original)
    }

    /// As [`new`](Self::new), with games that start and spawn as `preset` says.
    pub fn with_preset(games: usize, seed: u64, preset: Preset) -> Self {
        let len = games.min(Self::MAX_GAMES);
        let dealer = Dealer::new(Rules::new(preset, Size::STANDARD));
        let blocks: Vec<_> =
            (0..len).step_by(LANES).map(|first| Block::new(seed, first, dealer)).collect();
        Self { len, dealer, outputs: Outputs::new(blocks.len()), blocks }
    }

    /// The number of games.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no game.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Plays an action in each game. An illegal one leaves its game as it was, and is reported in
    /// [`Observation::illegal`].
    ///
    /// # Errors
    /// Unless there is exactly one action for each game. Nothing is then played.
    pub fn step(&mut self, actions: &[Direction]) -> Result<(), BatchError> {
        if actions.len() != self.len {
            return Err(BatchError::Actions { given: actions.len(), games: self.len });
        }
        dispatch(Step { batch: self, actions });
        Ok(())
    }

    /// Plays a legal move in each game, all equally likely.
    pub fn step_random(&mut self) {
        dispatch(StepRandom(self));
    }

    /// The state of every game and the results of the last step, in flat slices.
    pub fn observe(&mut self) -> Observation<'_> {
        dispatch(Observe { blocks: &self.blocks, outputs: &mut self.outputs });
        self.outputs.first(self.len)
    }

    /// The board of game number `index`.
    pub fn board(&self, index: usize) -> Option<Board> {
        self.block(index).map(|block| unpack(block.board(index % LANES)))
    }

    /// The final board and score of game number `index`, if the last step ended it.
    pub fn finished(&self, index: usize) -> Option<(Board, u32)> {
        let (block, lane) = (self.block(index)?, index % LANES);
        let (board, score) = block.finals[lane];
        (block.ended >> lane & 1 != 0).then(|| (unpack(board), score))
    }

    /// Lets game number `index` go on from `board`, with a score of 0.
    ///
    /// # Errors
    /// If there is no such game, or the board is not 4×4, has no legal move, or has a tile above
    /// [`Batch::MAX_TILE`].
    pub fn set_board(&mut self, index: usize, board: &Board) -> Result<(), BatchError> {
        self.block(index).ok_or(BatchError::Index { index, games: self.len })?;
        if board.size() != Size::STANDARD {
            return Err(BatchError::Size(board.size()));
        }
        if let Some(tile) = board.max_tile().filter(|&tile| tile > Self::MAX_TILE) {
            return Err(BatchError::Tile(tile));
        }
        let legal = board.legal_moves();
        if legal.is_empty() {
            return Err(BatchError::Over);
        }
        let cells = std::array::from_fn(|cell| board.as_slice()[cell].map_or(0, Tile::exponent));
        self.blocks[index / LANES].set_board(index % LANES, cells, legal.bits());
        Ok(())
    }

    fn block(&self, index: usize) -> Option<&Block> {
        (index < self.len).then(|| &self.blocks[index / LANES])
    }
}

fn unpack(exponents: [u8; 16]) -> Board {
    let mut board = Board::empty(Size::STANDARD);
    board.as_mut_slice().copy_from_slice(&exponents.map(Tile::from_exponent));
    board
}

/// Why a [`Batch`] refused a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// There is not one action for each game.
    #[error("{given} actions were given for {games} games")]
    Actions {
        /// The number of actions.
        given: usize,
        /// The number of games.
        games: usize,
    },
    /// There is no such game.
    #[error("there is no game {index} in a batch of {games}")]
    Index {
        /// The index asked for.
        index: usize,
        /// The number of games.
        games: usize,
    },
    /// The board is not 4×4.
    #[error("a batch holds 4x4 boards, not {0}")]
    Size(Size),
    /// The board has a tile above [`Batch::MAX_TILE`].
    #[error("a batch takes tiles up to {max}, not {0}", max = Batch::MAX_TILE)]
    Tile(Tile),
    /// The board has no legal move.
    #[error("the board has no legal move")]
    Over,
}

struct Step<'a> {
    batch: &'a mut Batch,
    actions: &'a [Direction],
}

impl Kernel for Step<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let dealer = self.batch.dealer;
        for (block, actions) in self.batch.blocks.iter_mut().zip(self.actions.chunks(LANES)) {
            for (slot, &action) in block.actions.iter_mut().zip(actions) {
                *slot = action as u8;
            }
            block.step::<V, false>(&block.random(), dealer);
            block.restart_ended(dealer);
        }
    }
}

struct StepRandom<'a>(&'a mut Batch);

impl Kernel for StepRandom<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let dealer = self.0.dealer;
        for block in &mut self.0.blocks {
            let random = block.random();
            block.choose_actions::<V>(&random);
            block.step::<V, true>(&random, dealer);
            block.restart_ended(dealer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::draw;
    use crate::simd::run_portable;

    /// The tests of the public API hold the best path to the plain rules. This holds the portable
    /// path to the best one.
    #[test]
    fn every_path_plays_the_same_games() {
        let mut best = Batch::new(70, 3);
        let large = "32768 32768 2048 2048/131072 131072 0 0/64 64 1024 1024/0 0 0 2";
        for index in 60..70 {
            best.set_board(index, &large.parse().unwrap()).unwrap();
        }
        let (mut portable, mut ended) = (best.clone(), 0);
        for step in 0..600 {
            if step % 2 == 0 {
                best.step_random();
                run_portable(StepRandom(&mut portable));
            } else {
                let actions: Vec<_> =
                    (0..70).map(|game| Direction::ALL[draw(step, game) as usize % 4]).collect();
                best.step(&actions).unwrap();
                run_portable(Step { batch: &mut portable, actions: &actions });
            }
            run_portable(Observe { blocks: &portable.blocks, outputs: &mut portable.outputs });
            assert_eq!(best.observe(), portable.outputs.first(70));
            ended += (0..70).filter_map(|index| best.finished(index)).count();
        }
        assert!(ended > 200);
    }
}
