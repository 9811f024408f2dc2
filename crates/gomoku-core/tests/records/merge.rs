//! Turning records, and merging them.

use gomoku_core::{Format, MergeError, NodeId, ReadOptions, Record, Symmetry};

fn record(text: &str) -> Record {
    Record::read(text.as_bytes(), ReadOptions::default()).unwrap().into_record()
}

#[test]
fn a_turned_record_takes_its_labels_stones_and_marks_along() {
    let original = record("(;AB[aa][ba]ALT[a15,b15];W[ca]LB[da:x]TR[ea]AR[aa:ba]ACT[offer:f15])");
    let expected = record("(;AB[oa][ob]ALT[o15,o14];W[oc]LB[od:x]TR[oe]AR[oa:ob]ACT[offer:o10])");
    assert_eq!(original.transformed(Symmetry::RotateRight), expected);
    for symmetry in Symmetry::ALL {
        assert_eq!(original.transformed(symmetry).transformed(symmetry.inverse()), original);
    }
}

#[test]
fn merging_any_image_of_a_record_adds_nothing() {
    for text in
        ["(;B[hh]C[a](;W[ig]LB[aa:x];B[jh];AB[cd];W[ee])(;W[hg];B[jf]))", "(;AB[bc];W[hh];B[ig])"]
    {
        let original = record(text);
        for symmetry in Symmetry::ALL {
            let mut merged = original.clone();
            merged.merge(&original.transformed(symmetry)).unwrap();
            assert_eq!(merged.nodes().count(), original.nodes().count(), "{symmetry:?}");
        }
    }
}

#[test]
fn a_new_line_is_turned_to_fit_and_brings_its_notes() {
    let mut book = record("(;PB[ours];B[hh]C[one];W[ig];B[jh]LB[aa:kept])");
    book.merge(&record("(;PB[theirs];B[hh]C[two];W[gg];B[fh]LB[oa:lost][ob:new];W[fg]C[three])"))
        .unwrap();
    let expected = "(;PB[ours];B[hh]C[one\ntwo];W[ig];B[jh]LB[aa:kept][ab:new];W[jg]C[three])";
    assert_eq!(
        book,
        record(expected),
        "{:?}",
        String::from_utf8(book.write(Format::Sgf).unwrap().into_bytes())
    );
}

#[test]
fn records_with_another_size_or_start_are_refused() {
    let mut book = record("h8");
    assert_eq!(book.merge(&record("(;SZ[19])")), Err(MergeError::Size(15, 19)));
    assert_eq!(book.merge(&record("(;AB[aa];B[hh])")), Err(MergeError::Start));
    assert_eq!(book.children(NodeId::ROOT).count(), 1);
}
