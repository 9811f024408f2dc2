use crate::Venue;

#[test]
fn each_failure_forfeits_its_game_and_the_match_goes_on() {
    for (habit, kind, detail) in [
        ("crash", "crash", "exit status: 3"),
        ("occupied", "illegal move", "0,0: a15 is occupied"),
        ("off-board", "illegal move", "15,2 is off the board"),
        ("refuse", "refusal", "ERROR too big"),
    ] {
        let count = format!("forfeits by {kind}: 2");
        let run = Venue::new().run(["plain", habit], "--games 2 --each ms=60000");
        run.says(&[
            "wins-losses-draws  0-0-0",
            "counted as losses: 2-0-0",
            "game 2: b forfeits",
            &count,
            detail,
        ]);
    }
}

#[test]
fn an_engine_that_never_moves_is_ended_however_much_it_prints() {
    for habit in ["hang", "flood", "pushy", "endless-line"] {
        let options = "--games 2 --first ms=60000 --second ms=20 --tolerance-ms 20";
        Venue::new()
            .run(["plain", habit], options)
            .says(&["b: 0 moves, forfeits by timeout: 2", "no move in 40ms"]);
    }
}

#[test]
fn the_game_clock_runs_down() {
    let options = "--games 2 --first ms=60000 --second game_ms=120 --tolerance-ms 0";
    Venue::new()
        .run(["plain", "slow"], options)
        .says(&["counted as losses: 2-0-0", "forfeits by timeout: 2"]);
}

#[test]
fn a_move_within_the_tolerance_is_only_late() {
    let run = Venue::new().run(["plain", "slow"], "--games 2 --second ms=10 --tolerance-ms 60000");
    run.says(&["1-1-0", "forfeits           none", "late moves: "]);
}

#[test]
fn a_crashed_engine_is_launched_again() {
    let venue = Venue::new();
    let run = venue.run(["crash-as-black", "plain"], "--games 4 --each ms=60000");
    run.says(&["wins-losses-draws  0-2-0", "counted as losses: 0-4-0"]);
    assert!(!run.summary.contains("Elo"), "no pair is whole");
    assert_eq!(["a.log", "b.log"].map(|log| venue.read(log).matches("launched").count()), [3, 1]);
}

#[test]
fn odd_but_harmless_engines_forfeit_nothing() {
    for habit in ["babble", "stutter", "deaf", "nameless", "old"] {
        let run = Venue::new().run(["plain", habit], "--games 4 --each ms=60000");
        run.says(&["wins-losses-draws  2-2-0", "forfeits           none"]);
    }
}
