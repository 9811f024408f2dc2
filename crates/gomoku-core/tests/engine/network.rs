//! Weight files.

use gomoku_core::unstable::Probe;
use gomoku_core::{Network, Rule};

use super::*;

#[test]
fn the_golden_file_of_version_1_opens_and_means_what_it_did() {
    let golden = include_bytes!("version-1.net");
    assert_eq!(outputs(golden), [(119, 1924), (121, 1950), (9, 1880), (97, 1695), (107, 1665)]);
}

#[test]
fn the_golden_file_of_version_2_opens_and_means_what_it_did() {
    let golden = include_bytes!("version-2.net");
    assert_eq!(outputs(golden), [(139, 2227), (139, 2250), (11, 2277), (127, 2078), (124, 1980)]);
}

/// Under each rule: the value of one position, and its highest logit. The file must be written
/// back as it was.
fn outputs(file: &[u8]) -> Vec<(i32, i32)> {
    let network = Network::from_bytes(file).unwrap();
    assert!(network.to_bytes() == file);
    let outputs = Rule::ALL.iter().map(|&rule| {
        let game = game(Rules::new(rule, 15).unwrap(), "c12g10f10e12e11g9");
        let [outputs, _] = Probe::new(&game).evaluations(&network, &[]);
        (outputs[0], *outputs[1..].iter().max().unwrap())
    });
    outputs.collect()
}
