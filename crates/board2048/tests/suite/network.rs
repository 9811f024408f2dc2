//! Weight files.

use board2048::{Ai, Direction, Network, NetworkError};

use crate::common::board;

const GOLDEN: &[u8] = include_bytes!("../data/v1.net");
const NEURAL: &[u8] = include_bytes!("../data/v2.net");
const WITH_BOOK: &[u8] = include_bytes!("../data/v3.net");

#[test]
fn the_golden_files_open_and_mean_what_they_did() {
    for (file, values) in [(GOLDEN, [0.21948682, 0.20428906]), (NEURAL, [0.58598435, 0.56868654])] {
        let network = Network::from_bytes(file).unwrap();
        assert!(network.to_bytes() == file);
        let ai = Ai::without_network().with_network(network).with_effort(0);
        let advice = ai.advise(&board("512 64 8 2/32 16 4 0/2 0 0 0/0 0 0 0"));
        assert_eq!([Direction::Right, Direction::Down].map(|d| advice.value(d).unwrap()), values);
    }
}

#[test]
fn the_golden_book_opens_and_overrules_its_network() {
    let [plain, booked] = [NEURAL, WITH_BOOK].map(|file| Network::from_bytes(file).unwrap());
    assert!(booked.to_bytes() == WITH_BOOK);
    let crowded = board("16384 8192 4096 256/2048 1024 512 1024/128 64 16 4/2 8 4 4");
    let choice =
        |network| Ai::without_network().with_network(network).with_effort(0).choose(&crowded);
    assert_eq!([choice(plain), choice(booked)], [Some(Direction::Up), Some(Direction::Left)]);
}

/// Why `contents` are refused, once they have the right length and checksum.
#[track_caller]
fn damage(mut contents: Vec<u8>) -> &'static str {
    let length = contents.len() as u64 + 4;
    contents[12..20].copy_from_slice(&length.to_le_bytes());
    contents.extend(crc32fast::hash(&contents).to_le_bytes());
    match Network::from_bytes(&contents) {
        Err(NetworkError::Damaged(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_neural_network_that_makes_no_sense_is_refused_with_the_cause() {
    let contents = &NEURAL[..NEURAL.len() - 4];
    let with = |index: usize, number: u16| {
        damage([&contents[..index], &number.to_le_bytes(), &contents[index + 2..]].concat())
    };
    for channels in [0, 100, 640, u16::MAX] {
        assert!(with(20, channels).contains("128, 256, 384 or 512 channels"));
    }
    assert!(with(22, 64).contains("32 units"));
    assert!(with(24, 0).contains("horizon"));
    assert!(with(20, 256).contains("weights"));
    assert!(with(28, u16::MAX).contains("end early"));
    assert!(damage(contents[..contents.len() - 1].to_vec()).contains("end early"));
    assert!(damage([contents, &[0]].concat()).contains("follows its last row"));
}

#[test]
fn a_book_that_makes_no_sense_is_refused_with_the_cause() {
    let contents = &WITH_BOOK[..WITH_BOOK.len() - 4];
    let with = |index: usize, bytes: &[u8]| {
        damage([&contents[..index], bytes, &contents[index + bytes.len()..]].concat())
    };
    // The number of formations is at 20, the first one's walls at 21, and its number of boards at 29.
    assert!(with(20, &[2]).contains("no such formation"));
    assert!(with(21, &[0; 4]).contains("no such formation"));
    assert!(with(29, &[0xff; 4]).contains("weights"));
}

#[test]
fn a_file_cut_anywhere_says_so() {
    for found in 0..GOLDEN.len() {
        let expected = if found < 24 { 24 } else { GOLDEN.len() as u64 };
        let error = Network::from_bytes(&GOLDEN[..found]).unwrap_err();
        assert_eq!(error, NetworkError::Truncated { found, expected });
    }
}

#[test]
fn a_foreign_newer_or_damaged_file_says_so() {
    let refusal = |bytes: &[u8]| Network::from_bytes(bytes).unwrap_err().to_string();
    let changed = |index: usize| {
        let mut bytes = GOLDEN.to_vec();
        bytes[index] ^= 4;
        refusal(&bytes)
    };
    assert_eq!(
        refusal(b"<html>"),
        "this is another kind of file: it does not begin with \"2048-net\""
    );
    assert_eq!(changed(8), "the file has format 5, and this version reads formats up to 3");
    assert_eq!(
        refusal(&[GOLDEN, b"\n"].concat()),
        "the file is damaged: it is longer than its header says"
    );
    for index in (20..GOLDEN.len()).step_by(97) {
        assert_eq!(changed(index), "the file is damaged: its checksum is wrong");
    }
}

#[test]
fn nonsense_with_a_right_checksum_is_refused() {
    // The exact exponent, the symbols, the tuples, a tuple's length, a cell, and a stage's exponent.
    for (index, byte) in [(20, 200), (21, 17), (21, 16), (22, 3), (23, 0), (24, 16), (42, 0x7f)] {
        let mut bytes = GOLDEN[..GOLDEN.len() - 4].to_vec();
        bytes[index] = byte;
        assert!(!damage(bytes).contains("checksum"), "{index}");
    }
}

#[cfg(feature = "weights")]
#[test]
fn the_built_in_network_is_the_file_and_under_10_mb() {
    let file = include_bytes!("../../weights/4x4.net");
    assert!(file.len() < 10_000_000 && Network::from_bytes(file).unwrap() == Network::built_in());
}

#[test]
fn a_learner_takes_any_number_of_tuples_up_to_eight_and_improves() {
    use board2048::{Learner, Rules, Scorecard};

    let mut learner = Learner::new([&[0, 1, 2, 3][..], &[4, 5, 6, 7], &[0, 1, 4]], 1).unwrap();
    let mean_score = |learner: &Learner| {
        let network = Network::from_bytes(&learner.network().to_bytes()).unwrap();
        let ai = Ai::without_network().with_network(network).with_effort(0);
        Scorecard::play(Rules::default(), 0..20, |board| ai.choose(board)).unwrap().mean_score()
    };
    let before = mean_score(&learner);
    assert!((300_000..300_129).contains(&learner.train(300_000)));
    assert!(mean_score(&learner) > 2.0 * before);
    assert!(Learner::from_network(&learner.network(), 2).network() == learner.network());

    let refusal = |tuples: Vec<Vec<u8>>| Learner::new(tuples, 1).unwrap_err().to_string();
    assert!(refusal(vec![]).contains("one to eight tuples"));
    assert!(refusal(vec![vec![0]; 9]).contains("one to eight tuples"));
    assert!(refusal(vec![vec![0, 16]]).contains("from 0 to 15"));
    assert!(refusal(vec![vec![3, 3]]).contains("different cells"));
}

#[cfg(feature = "weights")]
#[test]
fn a_networks_value_is_what_the_ai_sees_at_a_glance() {
    let start = crate::common::board("65536 512 64 8/4 32 16 4/2 8 0 2/0 2 0 0");
    let advice = Ai::new().with_effort(0).advise(&start);
    let small = crate::common::board("1024 512 64 8/4 32 16 4/2 8 0 2/0 2 0 0");
    for (start, advice) in [(start, advice), (small, Ai::new().with_effort(0).advise(&small))] {
        for direction in start.legal_moves().iter() {
            let afterstate = start.slide(direction).unwrap().board().try_into().unwrap();
            let value = Network::built_in().value(afterstate);
            assert_eq!(Some(value.clamp(0.0, 1.0)), advice.value(direction));
        }
    }
}

#[test]
fn a_learner_goes_on_from_a_neural_network() {
    use board2048::Learner;

    let network = Network::from_bytes(NEURAL).unwrap();
    let mut learner = Learner::from_network(&network, 1);
    assert!(learner.network() == network);
    assert!((17_000..17_129).contains(&learner.train(17_000)));
    let trained = learner.network();
    assert!(trained != network && Network::from_bytes(&trained.to_bytes()).unwrap() == trained);
}
