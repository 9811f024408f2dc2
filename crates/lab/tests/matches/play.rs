use gomoku_core::{Colour, NodeId, ReadOptions, Record, Rule};

use crate::Venue;

#[test]
fn each_opening_is_played_with_both_colours_under_each_sides_own_limits() {
    let venue = Venue::new();
    venue.write("openings.txt", "h8i7j8\n");
    let options = "--openings openings.txt --rule renju --each ms=60000 --first threads=2 --second ms=none nodes=3000";
    venue.run(["plain", "babble"], options).says(&[
        "a against b: renju 15x15, 2 games",
        "1-1-0",
        "nodes/s, depth 4.0",
    ]);
    let (a, b) = (venue.read("a.log"), venue.read("b.log"));
    assert!(a.contains("START 15\nINFO rule 4\nINFO timeout_match 0\nINFO timeout_turn 60000\nINFO thread_num 2\n"), "{a}");
    assert!(
        b.contains("INFO max_node 3000\n") && !b.contains("thread_num") && !a.contains("max_node")
    );
    for log in [a, b] {
        assert_eq!(log.matches("BOARD \n7,7,2 \n8,8,1 \n9,7,2 \nDONE").count(), 1, "{log}");
        assert_eq!(log.matches("BOARD \n7,7,1 \n8,8,2 \n9,7,1 \n").count(), 1, "{log}");
        assert!(log.ends_with("END \n"));
    }
}

#[test]
fn a_foul_is_a_loss_and_not_a_forfeit() {
    let run = Venue::new()
        .run(["foul", "gaps"], "--rule renju --games 2 --draw-after 10 --each ms=60000");
    run.says(&["0-1-1", "forfeits           none", "losses by foul: 1"]);
}

#[test]
fn games_run_in_parallel_and_repeats_are_pointed_out() {
    let run = Venue::new().run(["plain", "gaps"], "--games 20 --jobs 3 --each ms=60000");
    run.says(&[
        "20-0-0 (100.0%)",
        "+inf (+270 to +inf) from 10 pairs [0, 0, 0, 0, 10]",
        "18 games repeat",
    ]);
}

#[test]
fn the_sequential_test_ends_a_match_early() {
    let options = "--games 100000 --sprt 0,100 --each ms=60000";
    Venue::new()
        .run(["plain", "gaps"], options)
        .says(&["passed: 0 against 100 Elo", "after 12 pairs"]);
    Venue::new()
        .run(["gaps", "plain"], options)
        .says(&["failed: 0 against 100 Elo", "after 9 pairs"]);
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    let venue = Venue::new();
    venue.write("openings.txt", "h8\nh8i9h8\n");
    venue.lab("match ./missing sh").fails_with("there is no program at ./missing");
    venue.lab("match ./mock.sh sh").fails_with("cannot run");
    for (options, message) in [
        ("--games 3", "must be even"),
        ("--size 40", "not 40"),
        ("--each time=5", "no setting called `time`"),
        ("--openings openings.txt", "line 2"),
        (&format!("--each info.x={}", "y".repeat(20_000)), "over the limit of 16 KB"),
        ("--openings none.txt", "cannot use none.txt"),
    ] {
        venue.run(["plain", "plain"], options).fails_with(message);
    }
}

#[test]
fn swap2_gives_each_engine_the_colour_that_it_chose() {
    // `a` opens the first game. White moves first after the opening, and so wins the race.
    for (habits, black, moves) in [
        (["plain", "plain"], "first", "a1f1k1a13a15"),
        (["plain", "takes-black"], "second", "a1f1k1a15a13"),
        (["plain", "adds-two"], "second", "a1f1k1a3f3a15a13"),
        (["takes-black", "adds-two"], "first", "a1f1k1a3f3a13a15"),
    ] {
        let venue = Venue::new();
        venue
            .run(habits, "--swap2 --games 2 --each ms=60000 --out out")
            .says(&["forfeits           none"]);
        let journal = venue.read("out/match.jsonl");
        assert!(
            journal.contains(&format!(r#""number":0,"black":"{black}","moves":"{moves}"#)),
            "{journal}"
        );
    }
    let run = Venue::new().run(["plain", "greedy"], "--swap2 --games 2 --each ms=60000");
    run.says(&["game 1: b forfeits (illegal move): Swap2 has no answer of 3 points to 3 stones"]);
}

#[test]
fn saved_games_open_with_their_players_moves_and_results() {
    let venue = Venue::new();
    let options = "--rule standard --games 2 --draw-after 6 --each ms=60000 --out out";
    venue.run(["plain", "crash-as-black"], options).says(&["0-0-1"]);
    let open = |name| {
        Record::read(venue.read(name).as_bytes(), ReadOptions::default()).unwrap().into_record()
    };
    let [drawn, forfeited] = ["out/games/0001.sgf", "out/games/0002.sgf"].map(open);
    let summary = |record: &Record| {
        let (info, end) = (record.info(), record.end_of_line(NodeId::ROOT));
        let result = info.result.as_ref().unwrap();
        (
            format!("{} {} {}", info.black, info.white, result.detail),
            result.winner,
            record.move_number(end),
        )
    };
    assert_eq!(summary(&drawn), ("a b ".into(), None, 6));
    assert_eq!(summary(&forfeited), ("b a F".into(), Some(Colour::White), 0));
    assert_eq!(drawn.rules().rule(), Rule::Standard);
    assert!(forfeited.comment(NodeId::ROOT).starts_with("b forfeits (crash)"));
}

#[test]
fn the_next_game_begins_with_restart_where_the_engine_knows_it() {
    let venue = Venue::new();
    venue.run(["plain", "old"], "--games 4 --each ms=60000").says(&["2-2-0"]);
    let count = |log, line| venue.read(log).lines().filter(|told| told.trim() == line).count();
    assert_eq!([count("a.log", "START 15"), count("a.log", "RESTART")], [1, 3]);
    assert_eq!([count("b.log", "START 15"), count("b.log", "RESTART")], [4, 1]);
}

#[test]
fn an_opening_rule_that_an_engine_does_not_know_stops_the_match() {
    Venue::new()
        .run(["plain", "plain"], "--rule renju --opening taraguchi-10 --each ms=60000")
        .fails_with("a cannot play: it does not know OPENING");
}
