//! The learned judge of 4×4 boards.

pub(crate) mod file;
mod packing;
pub(crate) mod position;
pub(crate) mod shape;

use std::fmt;
use std::sync::Arc;

pub use file::NetworkError;
use file::{Reader, Writer};
use position::Position;
use shape::{Features, Shape};

use crate::simd::Vector;

/// The number of moves over which survival is judged: each move further ahead counts for
/// `1 / HORIZON` less.
pub(crate) const HORIZON: f32 = 2000.0;

/// The value of a board about to get its tile, if what follows is worth `next` on average.
#[inline(always)]
pub(crate) fn back_up(next: f32) -> f32 {
    next + (1.0 - next) * (1.0 / HORIZON)
}

/// Beside the tuples, one weight is chosen by the sum of the tiles. It holds what all the boards of
/// a stage of the game have in common, so that the tuples can share the rest between stages.
pub(crate) const STAGES: usize = 4096;

#[inline(always)]
pub(crate) const fn stage(position: Position) -> usize {
    position.sum as usize / 8 % STAGES
}

/// The learned weights with which an [`Ai`](crate::Ai) judges 4×4 boards. A clone shares them.
///
/// ```
/// use board2048::{Ai, Board, Direction, Network};
///
/// let file = std::fs::read("weights/4x4.net")?; // or fetch it when it is first needed
/// let ai = Ai::without_network().with_network(Network::from_bytes(&file)?);
/// let board: Board = "2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0".parse()?;
/// assert_eq!(ai.choose(&board), Some(Direction::Down));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Network(pub(crate) Arc<Tables>);

#[derive(PartialEq)]
pub(crate) struct Tables {
    pub(crate) shape: Shape,
    pub(crate) stages: Vec<f32>,
    /// What 1 in `weights` is worth.
    pub(crate) unit: f32,
    pub(crate) weights: Vec<i16>,
}

const TAG: [u8; 8] = *b"2048-net";

impl Network {
    /// The length of the longest weight file that is read.
    pub const MAX_BYTES: usize = 1 << 29;

    /// The weights that come with the crate, unpacked on first use.
    #[cfg(feature = "weights")]
    pub fn built_in() -> Self {
        static NETWORK: std::sync::LazyLock<Network> = std::sync::LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../weights/4x4.net")).expect("a sound file")
        });
        NETWORK.clone()
    }

    /// Reads a weight file, such as the crate's `weights/4x4.net`.
    /// The network takes at most 16 times as much memory as the file.
    ///
    /// # Errors
    /// If the bytes are too many, cut short, damaged, of a newer format, or something else.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(NetworkError::TooLong(bytes.len()));
        }
        let mut reader = Reader::open(TAG, bytes)?;
        let shape = reader.shape()?;
        let (stages, unit) = (reader.floats(STAGES)?.collect(), reader.float()?);
        let weights = packing::unpack(reader.rest(), shape.weights())?;
        Ok(Self(Arc::new(Tables { shape, stages, unit, weights })))
    }

    /// The weight file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::new(TAG);
        writer.shape(&self.0.shape);
        writer.floats(self.0.stages.iter().copied().chain([self.0.unit]));
        writer.bytes(&packing::pack(&self.0.weights));
        writer.finish()
    }
}

impl Tables {
    /// The chance of survival of a board that is about to get its tile. It can stray outside 0 to 1.
    #[inline(always)]
    pub(crate) fn value<V: Vector>(&self, position: Position) -> f32 {
        let (mut features, mut sum) = (Features::default(), 0);
        self.shape.find_features::<V>(position, &mut features);
        for group in &features[..self.shape.groups()] {
            for &index in group {
                sum += i32::from(self.weights[index as usize]);
            }
        }
        sum as f32 * self.unit + self.stages[stage(position)]
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("weights", &self.0.weights.len()).finish_non_exhaustive()
    }
}
