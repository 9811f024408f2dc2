//! Files that other people and programs wrote.
#![expect(clippy::disallowed_methods)]

use gomoku_core::{DrawReason, Format, Outcome, ReadOptions, Record, ViolationKind};

use super::read;

fn file(name: &str) -> Vec<u8> {
    let folder =
        std::env::var("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    std::fs::read(format!("{folder}/gomoku/records/{name}")).unwrap()
}

/// The first thing that ends the main line, by the board alone.
fn result(record: &Record) -> String {
    let end = record.main_line().find_map(|id| {
        let number = record.move_number(id);
        Some(match record.game_at(id).map(|game| game.outcome()) {
            Ok(None | Some(Outcome::Draw(DrawReason::Passes))) => return None,
            Ok(Some(Outcome::Foul { foul, .. })) => {
                format!("white@{number}:{foul}").replace(' ', "-")
            }
            Ok(Some(outcome)) => format!(
                "{}@{number}",
                outcome.winner().map_or("draw".into(), |side| side.to_string())
            ),
            Err(violation) => {
                assert!(
                    matches!(violation.kind, ViolationKind::Refused(_))
                        && record.first_violation() == Some(violation)
                );
                format!("illegal@{number}")
            }
        })
    });
    end.map_or("none".to_owned(), |end| end.to_lowercase())
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_reference_record_agrees_with_an_independent_reader() {
    let table = String::from_utf8(file("expected.tsv")).unwrap();
    assert!(table.lines().count() >= 60);
    for row in table.lines().skip(1) {
        let columns: Vec<&str> = row.split('\t').collect();
        let options =
            ReadOptions::default().with_rule(columns[2].trim_end_matches('?').parse().ok());
        let reading = Record::read(&file(columns[0]), options).unwrap();
        let record = reading.record();
        let moves: Vec<_> = record.main_line().filter_map(|id| record.action(id)).collect();
        let nodes = record.nodes().filter_map(|id| record.action(id)).count();
        let found = format!(
            "{} {} {nodes} {} {}",
            record.rules().size(),
            moves.len(),
            moves.last().unwrap(),
            result(record)
        );
        assert_eq!(found, format!("{} {}", columns[1], columns[3..7].join(" ")), "{row}");
        assert!(columns[0].ends_with(reading.format().extension()), "{row}");

        for record in reading.records() {
            assert!(read(record.write(Format::Sgf).unwrap().bytes()).record() == record, "{row}");
        }
        if reading.format() == Format::Lib {
            assert!(read(record.write(Format::Lib).unwrap().bytes()).record() == record, "{row}");
        }
    }
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn reference_comments_and_labels_survive_a_library() {
    let saved =
        |name| read(read(file(name)).record().write(Format::Lib).unwrap().bytes()).into_record();
    for (name, comments) in [("renlib-example_for_science.lib", 5), ("renlib-I7.lib", 93)] {
        let record = saved(name);
        assert_eq!(record.nodes().filter(|&id| !record.comment(id).is_empty()).count(), comments);
    }
    for (name, labels) in [("kyugetsu-gbk.sgf", "天元直丘"), ("gowrite-labels.sgf", "直斜花浦")]
    {
        let record = saved(name);
        let found: String =
            record.nodes().flat_map(|id| record.labels(id)).map(|label| &label.1[..]).collect();
        assert_eq!(found, labels);
    }
}
