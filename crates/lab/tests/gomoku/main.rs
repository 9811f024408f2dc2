//! `lab gomoku`, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

/// What `lab gomoku` prints when run in `folder`, or its error.
fn lab(folder: &Path, args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    let output = command.current_dir(folder).arg("gomoku").args(args.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_run_that_was_cut_ends_as_if_it_had_not_been() {
    let folder = tempfile::tempdir().unwrap();
    let learn = "learn --out run --generations 1 --shards 2 --nodes 20 --gate-pairs 1 --epochs 1 --rate 0.1";
    let run = folder.path().join("run");
    let files = || {
        ["generation-1.net", "best.net", "loss.svg", "elo.svg"]
            .map(|name| fs::read(run.join(name)).unwrap())
    };
    assert!(lab(folder.path(), learn).unwrap().contains("generation 1: value loss"));
    let whole = files();
    assert!(whole[0] != fs::read(run.join("generation-0.net")).unwrap());

    for lost in ["generation-1/summary.json", "generation-1/4294967297-1.shard", "generation-1.net"]
    {
        fs::remove_file(run.join(lost)).unwrap();
    }
    lab(folder.path(), learn).unwrap();
    assert!(files() == whole);
    assert!(!lab(folder.path(), learn).unwrap().contains("value loss"));
}

#[test]
fn other_settings_cost_a_run_nothing_that_it_has_learned() {
    let folder = tempfile::tempdir().unwrap();
    let learn = |flags| lab(folder.path(), &format!("learn --out . --generations 1 {flags}"));
    let path = |name: &str| folder.path().join(name);
    let dimensions = gomoku_core::unstable::Dimensions::new([32, 0, 0, 32, 0]).unwrap();
    let network = |seed| lab::GomokuTrainer::random(dimensions, seed).network().to_bytes();
    for generation in 0..=2 {
        fs::write(path(&format!("generation-{generation}.net")), network(generation)).unwrap();
    }
    for name in ["generation-1", "generation-2"] {
        fs::create_dir(path(name)).unwrap();
        fs::write(path(name).join("summary.json"), include_str!("version-1.summary.json")).unwrap();
    }
    for flags in ["--fresh --seed 0 --nodes 7", "--from generation-0.net --seed 5"] {
        assert!(learn(flags).unwrap().contains("the best network is generation 2"));
    }
    for flags in ["--seed 0", "--fresh --seed 1"] {
        assert!(learn(flags).unwrap_err().contains("began with another network"));
    }
    let narrowed = learn("--from generation-0.net --widths 0,32,0,32,0").unwrap_err();
    assert!(narrowed.contains("cannot narrow a network of 32,0,0,32,0"), "{narrowed}");
    for (lost, cause) in [
        ("generation-1/summary.json", "would overwrite the later generations"),
        ("generation-0.net", "cannot go on without"),
    ] {
        fs::remove_file(path(lost)).unwrap();
        assert!(learn("--fresh --seed 0").unwrap_err().contains(cause));
    }
    assert!(fs::read(path("best.net")).unwrap() == network(2));
}

#[test]
fn openings_are_distinct_and_playable() {
    let printed =
        lab(Path::new("."), "openings --rule renju --size 16 --count 4 --nodes 500").unwrap();
    let rules = gomoku_core::Rules::new(gomoku_core::Rule::Renju, 16).unwrap();
    let lines: std::collections::BTreeSet<_> = printed.lines().collect();
    assert_eq!(lines.len(), 4);
    for moves in lines.into_iter().map(|line| gomoku_core::parse_moves(line).unwrap()) {
        assert!(gomoku_core::Game::from_moves(rules, moves).unwrap().outcome().is_none());
    }
}

#[test]
fn equal_players_draw_a_duel_and_a_search_beats_a_beginner() {
    let duel = |players| lab(Path::new("."), &format!("duel {players} --pairs 2")).unwrap();
    assert!(duel("nodes=100 nodes=100").starts_with("4 games: 50.0%"));
    assert!(duel("nodes=1000 level=1").starts_with("4 games: 100.0%"));
}

#[test]
fn a_search_number_far_from_its_value_is_refused_and_one_in_range_plays() {
    let duel = |number| lab(Path::new("."), &format!("duel nodes=900,{number} nodes=20 --pairs 1"));
    assert!(duel("surprise_slope=30000").unwrap_err().contains("it must be from"));
    assert!(duel("effort=900").unwrap_err().contains("nodes or effort, not both"));
    assert!(duel("aspiration=-5").unwrap().starts_with("2 games"));
}

#[test]
fn calibration_tabulates_the_chances() {
    let printed = lab(Path::new("."), "calibrate nodes=100 --games 4").unwrap();
    assert!(printed.lines().count() >= 4 && printed.contains("each logit times"), "{printed}");
}

#[test]
fn tuning_prints_what_it_reads() {
    let printed = lab(Path::new("."), "tune nodes=20 --rounds 1").unwrap();
    assert!(printed.starts_with("nodes=20,") && printed.contains("aspiration="));
    lab(Path::new("."), &format!("duel {} nodes=20 --pairs 1", printed.trim())).unwrap();
}

#[test]
fn tuning_keeps_games_to_train_on_and_replaces_none() {
    let folder = tempfile::tempdir().unwrap();
    let tune = || lab(folder.path(), "tune effort=20 --rounds 1 --out games");
    assert!(tune().unwrap().starts_with("effort=20,"));
    let printed = lab(folder.path(), "train games --epochs 1 --out new.net").unwrap();
    assert!(printed.contains("swing loss"), "{printed}");
    assert!(tune().unwrap_err().contains("give another --seed"));
}

#[test]
fn tactics_counts_wins_and_names_misses() {
    let folder = tempfile::tempdir().unwrap();
    let rows = "\u{feff}rule\tsize\tmoves\tkind\r\nrenju\t15\th8a1i8a3j8o15\tx\r\n\r\nrenju\t15\th8\tx\r\n";
    fs::write(folder.path().join("rows"), rows).unwrap();
    let printed = lab(folder.path(), "tactics rows --nodes 500").unwrap();
    assert!(printed.contains("x: 1 of 2") && printed.contains("missed lines: 4"), "{printed}");
}

#[test]
fn bad_input_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("junk"), "rule,size,moves,kind\nrenju,15,h8h8,x").unwrap();
    for (args, cause) in [
        ("selfplay --out x --network junk", "not a gomoku network"),
        ("train . --out x", "no games"),
        ("train nowhere --out x", "cannot read nowhere"),
        ("duel speed=1 nodes=1", "the keys are"),
        ("openings --size 4", "5 to 26"),
        ("tactics junk", "line 2"),
        ("tactics junk --engine nodes=5", "the limit is --nodes"),
        ("duel level=2,nodes=5 nodes=1", "sets its own nodes"),
    ] {
        let error = lab(folder.path(), args).unwrap_err();
        assert!(error.contains(cause), "{args}: {error}");
    }
}
