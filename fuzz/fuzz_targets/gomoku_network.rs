//! Weight files, and on whatever they hold, the incremental vector network against a plain recomputation.
#![no_main]

use gomoku_core::unstable::Probe;
use gomoku_core::{Engine, Game, Limits, Network, Point, Rule, Rules};

const SOUND: &[u8] = include_bytes!("../../crates/gomoku-core/weights/gomoku.net");
const HEADER: usize = 12;

#[derive(Debug, arbitrary::Arbitrary)]
struct Input<'a> {
    rule: u8,
    size: u8,
    /// Runs of equal weights to write over the sound file's: the start, the length and the weight.
    edits: Vec<(u32, u16, i16)>,
    moves: Vec<Option<(u8, u8)>>,
    raw: &'a [u8],
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    assert!(input.raw.len() == SOUND.len() || Network::from_bytes(input.raw).is_err());
    let edited = (!input.edits.is_empty()).then(|| Network::from_bytes(&edit(&input.edits)));
    let Ok(network) = edited.unwrap_or(Ok(Network::built_in())) else { return };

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

/// The sound file with these edits, and its checksum made right again.
fn edit(edits: &[(u32, u16, i16)]) -> Vec<u8> {
    let mut bytes = SOUND[..SOUND.len() - 8].to_vec();
    let (weights, _) = bytes[HEADER..].as_chunks_mut::<2>();
    for &(start, length, weight) in edits.iter().take(8) {
        let start = start as usize % weights.len();
        let end = (start + usize::from(length)).min(weights.len());
        // Most of the range is beyond the format's limit, and is brought just within it.
        weights[start..end].fill((weight / 8).to_le_bytes());
    }
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.extend(bytes.iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes());
    bytes
}
