//! The network as its users see it.

use std::fmt;
use std::sync::Arc;

use fearless_simd::dispatch;

use super::book::Book;
use super::error::{MAX_BYTES, NetworkError};
use super::file::{Design, Reader, Writer};
use super::judge::Judge;
use super::neural::net::Net;
use super::position::Position;
use super::tuples::tables::Tables;
use crate::support::backend::Backend;
use crate::{Direction, PackedBoard};

/// The learned weights with which an [`Ai`](crate::Ai) judges 4×4 boards. A clone shares them.
/// A [`Learner`](crate::Learner) makes new ones.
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
pub struct Network(pub(crate) Parts);

/// The weights, the book, and the instructions that read them, which equality ignores.
#[derive(Clone)]
pub(crate) struct Parts {
    pub(crate) judge: Arc<Judge>,
    pub(crate) book: Arc<Book>,
    pub(crate) backend: Backend,
}

const TAG: [u8; 8] = *b"2048-net";

impl Network {
    /// The length of the longest weight file that is read.
    pub const MAX_BYTES: usize = MAX_BYTES;

    pub(crate) fn new(judge: Judge) -> Self {
        Self(Parts { judge: Arc::new(judge), book: Arc::default(), backend: Backend::best() })
    }

    /// The weights that come with the crate, unpacked on first use.
    #[cfg(feature = "weights")]
    pub fn built_in() -> Self {
        static NETWORK: std::sync::LazyLock<Network> = std::sync::LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../weights/4x4.net")).expect("a sound file")
        });
        NETWORK.clone()
    }

    /// Reads a weight file, such as the crate's `weights/4x4.net`.
    /// The network takes at most 16 times as much memory as the file, plus 2 MB.
    ///
    /// # Errors
    /// If the bytes are too many, cut short, damaged, of a newer format, or something else.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(NetworkError::TooLong(bytes.len()));
        }
        let (design, mut reader) = Reader::open(TAG, bytes)?;
        let book = match design {
            Design::Tuples => return Ok(Self::new(Judge::Tuples(Tables::read(reader)?))),
            Design::Neural => Book::default(),
            Design::NeuralWithBook => Book::read(&mut reader)?,
        };
        let network = Self::new(Judge::Neural(Box::new(Net::read(reader)?)));
        Ok(Self(Parts { book: Arc::new(book), ..network.0 }))
    }

    /// The weight file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer;
        match &*self.0.judge {
            Judge::Tuples(tables) => {
                writer = Writer::new(TAG, Design::Tuples);
                tables.write(&mut writer);
            }
            Judge::Neural(net) if self.0.book.is_empty() => {
                writer = Writer::new(TAG, Design::Neural);
                net.write(&mut writer);
            }
            Judge::Neural(net) => {
                writer = Writer::new(TAG, Design::NeuralWithBook);
                self.0.book.write(&mut writer);
                net.write(&mut writer);
            }
        }
        writer.finish()
    }

    /// The worth of an *afterstate*: a board whose tiles have slid, and that is about to get its
    /// new tile. It is the same in all eight symmetries.
    ///
    /// The value estimates the chance of survival, as [`Advice::value`](crate::Advice::value) does,
    /// so a lost board is worth 0 and points are not to be added. It is not clipped, and that of
    /// an n-tuple network can stray a little outside 0 to 1.
    ///
    /// ```
    /// use board2048::{Board, Learner, PackedBoard, Symmetry};
    ///
    /// let mut learner = Learner::new([[0, 1, 2, 3], [4, 5, 6, 7]], 1)?;
    /// learner.train(10_000);
    /// let network = learner.network(); // or Network::built_in()
    /// let board = PackedBoard::try_from("64 32 4 0/8 2 0 0/0 0 0 0/0 0 0 0".parse::<Board>()?)?;
    /// assert_eq!(network.value(board), network.value(board.transformed(Symmetry::RotateLeft)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn value(&self, afterstate: PackedBoard) -> f32 {
        let position = Position::lowered(afterstate.exponents());
        let only = Direction::Up;
        let values = dispatch!(self.0.backend.level(), simd => self.0.judge.values(simd, &[position; 4], [only].into_iter().collect()));
        values[only as usize]
    }

    /// This network with a book of `entries` in place of its own. `None` for tuples, which have no
    /// book, or if the entries come from more than 255 formations.
    #[cfg(feature = "unstable")]
    #[doc(hidden)]
    pub fn with_book(self, entries: &[super::book::Entry]) -> Option<Self> {
        let book = Book::new(entries).filter(|_| matches!(*self.0.judge, Judge::Neural(_)))?;
        Some(Self(Parts { book: Arc::new(book), ..self.0 }))
    }

    /// Makes whatever uses this network run on `backend`.
    #[cfg(feature = "unstable")]
    #[doc(hidden)]
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self(Parts { backend, ..self.0 })
    }
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        self.judge == other.judge && self.book == other.book
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights = self.0.judge.weights();
        f.debug_struct("Network").field("weights", &weights).finish_non_exhaustive()
    }
}
