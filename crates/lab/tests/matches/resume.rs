use crate::Venue;

const ENGINES: [&str; 2] = ["plain", "gaps"];
const OPTIONS: &str = "--out out --each ms=60000";
const JOURNAL: &str = "out/match.jsonl";

#[test]
fn an_interrupted_match_plays_only_what_is_missing() {
    let venue = Venue::new();
    venue.run(ENGINES, &format!("{OPTIONS} --games 4")).says(&["4-0-0"]);
    let journal = venue.read(JOURNAL);
    venue.write(JOURNAL, &journal[..journal.len() - 30]);
    venue.write("a.log", "");

    venue.run(ENGINES, &format!("{OPTIONS} --games 6")).says(&[
        "Resuming after 3 games",
        "6-0-0",
        "from 3 pairs",
    ]);
    assert_eq!(venue.read("a.log").matches("START").count(), 3);
    venue.run(ENGINES, &format!("{OPTIONS} --games 6")).says(&["Resuming after 6 games", "6-0-0"]);
    assert_eq!(venue.read("a.log").matches("launched").count(), 1);
}

#[test]
fn a_journal_that_was_cut_anywhere_goes_on() {
    let venue = Venue::new();
    let finish = || venue.run(ENGINES, &format!("{OPTIONS} --games 2")).says(&["2-0-0"]);
    finish();
    let journal = venue.read(JOURNAL);
    let first = journal.find('\n').unwrap();
    for cut in [0, 40, first, first + 1, first + 40, journal.len() - 1] {
        venue.write(JOURNAL, &journal[..cut]);
        finish();
        let mended = venue.read(JOURNAL);
        assert!(mended.starts_with(&journal[..=first]), "{mended}");
        assert_eq!(mended.matches('\n').count(), 3, "{mended}");
    }
}

#[test]
fn another_match_or_a_damaged_journal_is_refused_and_left_alone() {
    let venue = Venue::new();
    venue.run(ENGINES, &format!("{OPTIONS} --games 2")).says(&["2-0-0"]);
    let journal = venue.read(JOURNAL);
    venue.run(ENGINES, &format!("{OPTIONS} --second ms=5")).fails_with("second ms is 60000, not 5");
    for (text, message) in [
        (journal.replacen("\"number\"", "\"nombre\"", 1), "line 2 is damaged"),
        (journal.replace("\"number\":1", "\"number\":0"), "line 3 repeats"),
        (journal.replace("\"version\":1", "\"version\":2"), "format version 2"),
        (journal.replace("}]}\n", "}]}\r"), "line 2 is damaged"),
        (journal.replace("\"number\":1", "\"number\":1000000"), "past the limit"),
        (journal.clone() + &"x".repeat(70_000), "line 4 is over the limit"),
        ("shopping list".into(), "does not begin with the conditions"),
    ] {
        venue.write(JOURNAL, &text);
        venue.run(ENGINES, OPTIONS).fails_with(message);
        assert_eq!(venue.read(JOURNAL), text);
    }
}

#[test]
fn a_journal_of_version_1_opens() {
    let venue = Venue::new();
    venue.write("engine", "never run\n");
    std::fs::create_dir(venue.path("out")).unwrap();
    venue.write(JOURNAL, include_str!("version-1.jsonl"));
    let run = venue.lab("match engine engine --games 6 --out out --each ms=100");
    run.says(&[
        "wins-losses-draws  1-1-1 (50.0%)",
        "from 1 pairs [0, 0, 1, 0, 0]",
        "engine-1: 30 moves, 90.0 ms a move (longest 101.0), 1000k nodes/s, depth 12.0, late moves: 6, losses by foul: 1",
        "forfeits by crash: 1, forfeits by timeout: 1, forfeits by illegal move: 1",
    ]);
}
