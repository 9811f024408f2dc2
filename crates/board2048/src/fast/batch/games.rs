//! The batch, as its users see it.

use fearless_simd::{Simd, dispatch};

use super::afterstates::{AfterstateBuffers, Afterstates};
use super::block::{Actions, Block};
use super::dealer::Dealer;
use super::error::{BatchError, MAX_TILE};
use super::grid::LANES;
use super::observation::{Observation, ObservationBuffers};
use crate::support::backend::Backend;
use crate::{Board, Direction, Preset, Rules, Size, Tile};

/// Many 4×4 games stepped together with SIMD, as a learning environment needs.
///
/// A game that ends starts again in the same step, unless [`with_auto_reset`](Self::with_auto_reset)
/// says otherwise, and a step allocates nothing. What happens in a game depends only on the seed,
/// the game's index and its own legal moves: not on the processor, the size of the batch or the
/// other games. For more threads, give each its own batch and seed.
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
    auto_reset: bool,
    backend: Backend,
    blocks: Vec<Block>,
    observation: ObservationBuffers,
    afterstates: AfterstateBuffers,
}

impl Batch {
    /// The most games in a batch. They take about 100 bytes each.
    pub const MAX_GAMES: usize = 1 << 24;
    /// The largest tile that a 4×4 game can build, and that [`set_board`](Self::set_board) takes.
    pub const MAX_TILE: Tile = MAX_TILE;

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
        Self {
            len,
            dealer,
            auto_reset: true,
            backend: Backend::best(),
            observation: ObservationBuffers::new(blocks.len()),
            afterstates: AfterstateBuffers::default(),
            blocks,
        }
    }

    /// This batch, starting finished games again by itself (the default) or leaving them standing.
    ///
    /// A game that stands keeps its board and its score, and is reported as ended at every step,
    /// with every action illegal, until [`reset`](Self::reset) or [`set_board`](Self::set_board).
    ///
    /// ```
    /// use board2048::Batch;
    ///
    /// let mut batch = Batch::new(100, 7).with_auto_reset(false);
    /// while batch.observe().ended.contains(&false) {
    ///     batch.step_random();
    /// }
    /// assert!(batch.board(0).is_some_and(|board| board.is_over()));
    /// batch.reset(0)?;
    /// assert_eq!(batch.observe().scores[0], 0);
    /// # Ok::<(), board2048::BatchError>(())
    /// ```
    #[must_use]
    pub fn with_auto_reset(mut self, auto_reset: bool) -> Self {
        self.auto_reset = auto_reset;
        if auto_reset {
            for block in &mut self.blocks {
                block.restart_finished(self.dealer);
            }
        }
        self
    }

    /// This batch, on the vector instructions of `backend`.
    #[cfg(feature = "unstable")]
    #[doc(hidden)]
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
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
        for (block, actions) in self.blocks.iter_mut().zip(actions.chunks(LANES)) {
            for (slot, &action) in block.actions.iter_mut().zip(actions) {
                *slot = action as u8;
            }
        }
        self.step_checked(Actions::Given);
        Ok(())
    }

    /// Plays a legal move in each game that has one, all equally likely.
    pub fn step_random(&mut self) {
        if self.auto_reset {
            dispatch!(self.backend.level(), simd => self.step_blocks(simd, Actions::Random));
        } else {
            self.step_checked(Actions::RandomUnlessOver);
        }
    }

    /// One copy of the kernel serves both kinds of step that can meet an illegal action.
    #[inline(never)]
    fn step_checked(&mut self, source: Actions) {
        dispatch!(self.backend.level(), simd => self.step_blocks(simd, source));
    }

    #[inline(always)]
    fn step_blocks<S: Simd>(&mut self, simd: S, source: Actions) {
        let dealer = self.dealer;
        // Restarting lags one block behind. Its branches cannot be predicted, and cost less when
        // they do not have to wait for the step that decides them.
        let mut stepped: Option<&mut Block> = None;
        for block in &mut self.blocks {
            block.step(simd, source, dealer);
            if self.auto_reset
                && let Some(earlier) = stepped.replace(block)
            {
                earlier.restart_finished(dealer);
            }
        }
        if let Some(last) = stepped {
            last.restart_finished(dealer);
        }
    }

    /// The state of every game and the results of the last step, in flat slices.
    pub fn observe(&mut self) -> Observation<'_> {
        dispatch!(self.backend.level(), simd => self.observation.fill(simd, &self.blocks));
        self.observation.first(self.len)
    }

    /// The board that each of the four moves would leave in every game, with its reward. No game
    /// changes. The first call allocates about 80 bytes for each game.
    pub fn afterstates(&mut self) -> Afterstates<'_> {
        dispatch!(self.backend.level(), simd => self.afterstates.fill(simd, &self.blocks));
        self.afterstates.first(self.len)
    }

    /// The board of game number `index`.
    pub fn board(&self, index: usize) -> Option<Board> {
        self.check_index(index).ok()?;
        Some(Board::from_standard_exponents(self.blocks[index / LANES].board(index % LANES)))
    }

    /// The final board and score of game number `index`, if it was over after the last step.
    pub fn finished(&self, index: usize) -> Option<(Board, u32)> {
        self.check_index(index).ok()?;
        let ending = self.blocks[index / LANES].ending(index % LANES)?;
        Some((Board::from_standard_exponents(ending.board), ending.score))
    }

    /// Starts game number `index` again, whether or not it is over. The new game is the one that
    /// would have followed it. What the last step reported stays as it was.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn reset(&mut self, index: usize) -> Result<(), BatchError> {
        self.check_index(index)?;
        self.blocks[index / LANES].restart(index % LANES, self.dealer);
        Ok(())
    }

    /// Lets game number `index` go on from `board`, with a score of 0.
    ///
    /// # Errors
    /// If there is no such game, or the board is not 4×4, has no legal move, or has a tile above
    /// [`Batch::MAX_TILE`].
    pub fn set_board(&mut self, index: usize, board: &Board) -> Result<(), BatchError> {
        self.check_index(index)?;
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
        self.blocks[index / LANES].set_board(index % LANES, board.standard_exponents(), legal);
        Ok(())
    }

    fn check_index(&self, index: usize) -> Result<(), BatchError> {
        if index < self.len { Ok(()) } else { Err(BatchError::Index { index, games: self.len }) }
    }
}
