//! Weight files, and the AI on whatever they and any board hold.
#![no_main]

use board2048::{Ai, Board, Network, Size, Tile};

const TUPLES: &[u8] = include_bytes!("../../crates/board2048/tests/data/v1.net");
const NEURAL: &[u8] = include_bytes!("../../crates/board2048/tests/data/v2.net");
const WITH_BOOK: &[u8] = include_bytes!("../../crates/board2048/tests/data/v3.net");

/// A place in a file, and the byte to put there.
type Edit = (usize, u8);

libfuzzer_sys::fuzz_target!(|input: ([u8; 16], u8, Vec<Edit>, &[u8])| {
    let (cells, version, edits, raw) = input;
    _ = Network::from_bytes(raw);

    // Edits to a sound file, with its checksum made right again.
    let sound = [TUPLES, NEURAL, WITH_BOOK][usize::from(version % 3)];
    let mut bytes = sound[..sound.len() - 4].to_vec();
    for (index, byte) in edits {
        bytes[index % (sound.len() - 4)] = byte;
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let Ok(network) = Network::from_bytes(&bytes) else { return };

    let board = Board::from_fn(Size::STANDARD, |cell| {
        Tile::from_exponent(cells[usize::from(4 * cell.row + cell.column)] % 49)
    });
    let advice = Ai::without_network().with_network(network).with_effort(300).advise(&board);
    assert_eq!(advice.best().is_none(), board.is_over());
    for direction in board.legal_moves().iter() {
        assert!((0.0..=1.0).contains(&advice.value(direction).unwrap()));
    }
});
