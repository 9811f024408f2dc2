//! Weight files.

use gomoku_core::unstable::Probe;
use gomoku_core::{Network, Rule};

use super::*;

#[test]
fn the_golden_file_opens_and_means_what_it_did() {
    let golden = include_bytes!("version-1.net");
    let network = Network::from_bytes(golden).unwrap();
    assert!(network.to_bytes() == golden);
    let outputs = Rule::ALL.iter().map(|&rule| {
        let game = game(Rules::new(rule, 15).unwrap(), "c12g10f10e12e11g9");
        let [outputs, _] = Probe::new(&game).evaluations(&network, &[]);
        (outputs[0], *outputs[1..].iter().max().unwrap())
    });
    assert_eq!(
        Vec::from_iter(outputs),
        [(119, 1924), (121, 1950), (9, 1880), (97, 1695), (107, 1665)]
    );
}
