//! Every record reader, on the same bytes. Whatever loads can be checked, drawn, written and read again.
#![no_main]

use gomoku_core::{Database, Format, NodeId, ReadOptions, Record, Symmetry};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in Format::ALL.iter().chain(Format::READ_ONLY).copied().map(Some).chain([None]) {
        if let Ok(reading) = Record::read(bytes, ReadOptions::default().with_format(format)) {
            check(reading.record());
            let mut streamed = Record::stream(bytes, ReadOptions::default().with_format(format))
                .unwrap()
                .flatten();
            assert_eq!(streamed.next().as_ref(), Some(reading.record()));
        }
    }
});

fn check(record: &Record) {
    let end = record.end_of_line(NodeId::ROOT);
    assert!(record.first_violation().is_some() || record.game_at(end).is_ok());
    assert!(
        record.svg_diagram(end).ends_with("</svg>\n") && record.text_diagram(end).ends_with('\n')
    );

    let mut merged = record.clone();
    merged.merge(&record.transformed(Symmetry::RotateLeft)).unwrap();
    let mut database = Database::new();
    let id = database.add(record).unwrap();
    assert_eq!(database.record(id).as_ref(), Some(record));

    let options = ReadOptions::default().with_size(record.rules().size());
    for &format in Format::ALL {
        let Ok(written) = record.write(format) else { continue };
        let again = Record::read(written.bytes(), options.with_format(format)).unwrap();
        if format == Format::Sgf {
            assert_eq!(again.record(), record);
        } else {
            assert!(!written.omissions().is_empty() || moves(again.record()) == moves(record));
        }
    }
}

fn moves(record: &Record) -> Vec<gomoku_core::Action> {
    record.nodes().filter_map(|id| record.action(id)).collect()
}
