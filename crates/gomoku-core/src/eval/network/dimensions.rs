//! How wide each part of a network is.

/// The channels of a block. The first half are a colour's own, and the second half its opponent's.
/// Every width is a multiple of this.
pub(super) const BLOCK: usize = 32;
/// The most channels that a point has, and the most units in a hidden layer.
pub(super) const MAX_WIDTH: usize = 256;

/// What a block does with its points' channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// Nothing more.
    Plain,
    /// Sums each point's 3×3 neighbourhood.
    Near,
    /// Sums the points of each line, through gates.
    Line,
}

/// The widths of a network: the channels in plain, near and line blocks, and then the units of its
/// first and second hidden layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimensions([u16; 5]);

impl Dimensions {
    /// Those of every file of version 1.
    pub const VERSION_1: Self = Self([64, 0, 0, 32, 0]);

    /// `None` unless each width is a multiple of 32, a point has 32 to 256 channels, the first
    /// hidden layer has 32 to 256 units, and the second at most 256.
    pub fn new(widths: [u16; 5]) -> Option<Self> {
        let [plain, near, line, first, second] = widths.map(usize::from);
        let is_sound = widths.iter().all(|&width| usize::from(width).is_multiple_of(BLOCK))
            && (BLOCK..=MAX_WIDTH).contains(&(plain + near + line))
            && (BLOCK..=MAX_WIDTH).contains(&first)
            && second <= MAX_WIDTH;
        is_sound.then_some(Self(widths))
    }

    /// What [`new`](Self::new) takes.
    pub fn widths(self) -> [u16; 5] {
        self.0
    }

    /// The kind of each block in turn.
    pub(super) fn blocks(self) -> impl Iterator<Item = BlockKind> {
        let kinds = [BlockKind::Plain, BlockKind::Near, BlockKind::Line].into_iter().zip(self.0);
        kinds.flat_map(|(kind, width)| std::iter::repeat_n(kind, usize::from(width) / BLOCK))
    }

    /// The units of the two hidden layers.
    pub(super) fn hidden_units(self) -> [usize; 2] {
        let [.., first, second] = self.0;
        [first.into(), second.into()]
    }
}
