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
        ("--openings none.txt", "cannot use none.txt"),
    ] {
        venue.run(["plain", "plain"], options).fails_with(message);
    }
}
