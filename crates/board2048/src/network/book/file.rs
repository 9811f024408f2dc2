//! A book in a weight file. Most codes lie close to the one before, so it holds the gaps between them.

use std::collections::BTreeMap;

use super::Book;
use super::walls::Walls;
use crate::NetworkError;
use crate::network::file::{Reader, Writer};
use crate::network::position::Position;

/// A gap is packed as two weights: so many low bits, and the others.
const LOW_BITS: u32 = 15;
const DAMAGED: NetworkError = NetworkError::Damaged("its book is out of order");

impl Book {
    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.bytes(&[self.0.len() as u8]);
        for (walls, codes) in &self.0 {
            writer.bytes(&walls.cells.to_le_bytes());
            writer.bytes(&(codes.len() as u32).to_le_bytes());
            let gaps = || codes.iter().zip([0].iter().chain(codes)).map(|(code, last)| code - last);
            writer.packed(&Vec::from_iter(gaps().map(|gap| (gap % (1 << LOW_BITS)) as i16)));
            writer.packed(&Vec::from_iter(gaps().map(|gap| (gap >> LOW_BITS) as i16)));
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, NetworkError> {
        let [formations] = reader.array()?;
        let mut pages = BTreeMap::new();
        for _ in 0..formations {
            let cells = u64::from_le_bytes(reader.array()?);
            let walls = Walls::upright(Position { cells, sum: 0 }).map(|(walls, _)| walls);
            let walls = walls
                .filter(|walls| walls.cells == cells)
                .ok_or(NetworkError::Damaged("its book has no such formation"))?;
            if pages.insert(walls, read_codes(reader)?).is_some() {
                return Err(DAMAGED);
            }
        }
        Ok(Self(pages))
    }
}

fn read_codes(reader: &mut Reader) -> Result<Box<[u32]>, NetworkError> {
    let count = u32::from_le_bytes(reader.array()?) as usize;
    let (lows, highs) = (reader.packed(count)?, reader.packed(count)?);
    let mut code = 0_u32;
    let next = |(low, high): (i16, i16)| {
        let gap = u32::try_from(high).ok()? << LOW_BITS | u32::try_from(low).ok()?;
        code = code.checked_add(gap)?;
        Some(code)
    };
    lows.into_iter().zip(highs).map(next).collect::<Option<_>>().ok_or(DAMAGED)
}
