//! Weight files, and on whatever they hold, the incremental vector network against a plain recomputation.
#![no_main]

use gomoku_core::unstable::layout::Layout;
use gomoku_core::unstable::{Dimensions, Probe, mix};
use gomoku_core::{Engine, Game, Limits, Network, Point, Rule, Rules};

const SOUND: &[u8] = include_bytes!("../../crates/gomoku-core/weights/gomoku.net");
const VERSION_1: &[u8] = include_bytes!("../../crates/gomoku-core/tests/engine/version-1.net");

#[derive(Debug, arbitrary::Arbitrary)]
struct Input<'a> {
    rule: u8,
    size: u8,
    is_version_1: bool,
    /// Runs of equal bytes to write over a sound file's: the start, the length and the byte.
    edits: Vec<(u32, u16, u8)>,
    /// The widths, in blocks, of a network that has every weight at this value or its negative.
    uniform: Option<([u8; 5], i16)>,
    moves: Vec<Option<(u8, u8)>>,
    raw: &'a [u8],
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    assert!(Network::from_bytes(input.raw).is_err());
    let Some(network) = input.network() else { return };

    let size = 5 + input.size % 22;
    let rule = Rule::ALL[usize::from(input.rule) % Rule::ALL.len()];
    let mut game = Game::new(Rules::new(rule, size).unwrap());
    let point = |(column, row): (u8, u8)| Point::new(column % size, row % size);
    let moves: Vec<_> = input.moves.iter().map(|step| step.and_then(point)).collect();
    let [followed, afresh] = Probe::new(&game).evaluations(&network, &moves);
    assert_eq!(followed, afresh);

    moves.iter().flatten().for_each(|&point| _ = game.play(point));
    let mut engine = Engine::with_memory(0).with_network(network);
    assert_eq!(engine.think(&game, Limits::nodes(50)).is_ok(), game.outcome().is_none());
});

impl Input<'_> {
    fn network(&self) -> Option<Network> {
        if let Some((blocks, weight)) = self.uniform {
            let dimensions = Dimensions::new(blocks.map(|count| 32 * u16::from(count % 3)))?;
            let signed = |_, place: usize| {
                weight / 8 * if mix(place as u64).is_multiple_of(8) { -1 } else { 1 }
            };
            let network = Network::from_weights(Layout::new(dimensions), signed);
            return Some(Network::from_bytes(&network.to_bytes()).unwrap());
        }
        if self.edits.is_empty() {
            return Some(Network::built_in());
        }
        let sound = if self.is_version_1 { VERSION_1 } else { SOUND };
        Network::from_bytes(&edit(sound, &self.edits)).ok()
    }
}

/// A sound file with these edits, and its checksum made right again.
fn edit(sound: &[u8], edits: &[(u32, u16, u8)]) -> Vec<u8> {
    let mut bytes = sound[..sound.len() - 8].to_vec();
    for &(start, length, byte) in edits.iter().take(8) {
        let start = start as usize % bytes.len();
        let end = (start + usize::from(length)).min(bytes.len());
        bytes[start..end].fill(byte);
    }
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.extend(bytes.iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes());
    bytes
}
