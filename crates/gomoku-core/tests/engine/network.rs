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

#[test]
fn the_golden_file_of_version_3_opens_and_means_what_it_did() {
    let golden = include_bytes!("version-3.net");
    assert_eq!(outputs(golden), [(133, 2327), (120, 2327), (-60, 2413), (126, 1796), (126, 1870)]);
    assert_eq!(swings(golden), [[-2, -5], [-2, -5], [-3, -4], [-8, -11], [-7, -10]]);
}

#[test]
fn a_file_from_before_version_3_expects_the_usual_swings() {
    for golden in [&include_bytes!("version-1.net")[..], include_bytes!("version-2.net")] {
        assert_eq!(swings(golden), [[0, 0]; 5]);
    }
}

/// Under each rule: the value, the swings and the logits of one position. The file must be written
/// back as it was.
fn evaluations(file: &[u8]) -> impl Iterator<Item = Vec<i32>> {
    let network = Network::from_bytes(file).unwrap();
    assert!(network.to_bytes() == file);
    Rule::ALL.iter().map(move |&rule| {
        let game = game(Rules::new(rule, 15).unwrap(), "c12g10f10e12e11g9");
        let [outputs, _] = Probe::new(&game).evaluations(&network, &[]);
        outputs
    })
}

/// The values, each with its highest logit.
fn outputs(file: &[u8]) -> Vec<(i32, i32)> {
    evaluations(file).map(|outputs| (outputs[0], *outputs[3..].iter().max().unwrap())).collect()
}

fn swings(file: &[u8]) -> Vec<[i32; 2]> {
    evaluations(file).map(|outputs| [outputs[1], outputs[2]]).collect()
}
