use crate::Venue;

/// `a` and `b` each win as Black against the other, and both always beat `c`.
const ENGINES: &str =
    "tournament sh name=a arg=0 sh name=b arg=2 sh name=五子 arg=4 arg=gaps arg=c.log";
const OPTIONS: &str = "--each arg=mock.sh ms=60000 --games 4";

#[test]
fn a_round_robin_gives_a_cross_table_and_resumes() {
    let venue = Venue::new();
    let table = [
        "   engine  Elo (95%)           points  games  forfeits  1    2    3\n",
        "  6       8      0         .    2-2  4-0\n",
        "3  五子    -254 (-494 to -15)  0       8      0         0-4  0-4  .\n",
    ];
    venue.lab(&format!("{ENGINES} {OPTIONS} --out cup")).says(&table);
    venue.write("c.log", "");
    std::fs::remove_dir_all(venue.path("cup/2-3")).unwrap();
    let resumed = venue.lab(&format!("{ENGINES} {OPTIONS} --out cup"));
    resumed.says(&table);
    resumed.says(&["a against b: resuming after 4 games"]);
    assert_eq!(venue.read("c.log").matches("launched").count(), 1);
}

#[test]
fn a_gauntlet_pairs_only_the_first_engine_and_counts_forfeits_as_losses() {
    let run =
        Venue::new().lab(&format!("{ENGINES} sh name=d arg=6 arg=crash {OPTIONS} --gauntlet"));
    run.says(&["a against d", "10      12     0", "0       4      4"]);
    assert!(!run.notes.contains("b against"), "{}", run.notes);
}

#[test]
fn mistakes_are_named_before_any_game() {
    let venue = Venue::new();
    venue.lab("tournament sh").fails_with("from 2 to 200 engines, not 1");
    venue.lab("tournament sh speed=1 sh").fails_with("no setting called `speed`");
    venue.lab("tournament sh ./missing").fails_with("no program at ./missing");
}

#[test]
fn names_stay_text_in_the_table_and_the_journal() {
    let venue = Venue::new();
    let engines = r#"tournament sh name==1+1 arg=0 sh name=<b>]\"/../x arg=2"#;
    for _ in ["played", "resumed"] {
        venue
            .lab(&format!("{engines} {OPTIONS} --out cup"))
            .says(&["  =1+1  ", r#"  <b>]\"/../x  "#]);
    }
    assert_eq!(
        std::fs::read_dir(venue.path("cup"))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().is_dir())
            .count(),
        1
    );
    venue.lab("tournament sh name=a\u{1b}[2J sh").fails_with("one line of text");
}
