//! `lab 2048`, run as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::tempdir;

/// A network that learns something in a fraction of a second.
const SMALL: &str = "--tuples 0123,4567,0145,1256 --exact 64 --symbols 10 --games 20";

fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.current_dir(folder).arg("2048").args(args.split_whitespace());
    command
}

#[track_caller]
fn output(folder: &Path, args: &str) -> String {
    let output = command(folder, args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(folder: &Path, args: &str, reason: &str) {
    let output = command(folder, args).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && message.contains(reason), "{message}");
}

fn mean_score(folder: &Path, run: &str) -> u32 {
    let report =
        output(folder, &format!("evaluate --weights {run}/weights.net --effort 0 --games 30"));
    report.split("mean score").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn td_and_tc_learn_on_two_threads_and_go_on_from_weights() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    // Random play scores 1,095, and a network that knows nothing about 2,300.
    for (run, method, least) in [("tc", "", 12_000), ("td", "--td --rate 0.5", 7000)] {
        output(folder, &format!("train {run} {SMALL} {method} --million-moves 0.3 --threads 2"));
        let score = mean_score(folder, run);
        assert!(score > least, "{run}: {score}");
    }
    assert!(fs::read_to_string(folder.join("tc/curve.svg")).unwrap().contains("mean score"));
    output(folder, "train same --from tc/weights.net --million-moves 0");
    assert_eq!(mean_score(folder, "same"), mean_score(folder, "tc"));
}

#[test]
fn a_killed_run_goes_on_to_the_weights_of_one_that_was_not() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let train = |run, moves| {
        format!("train {run} {SMALL} --threads 1 --every 0.05 --million-moves {moves}")
    };
    let mut child = command(folder, &train("cut", 1e6)).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("M moves"));
    let second = command(folder, &train("cut", 0.0)).output().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("another run is using cut"));

    // The kill came one checkpoint after the last line, at the latest.
    let moves = (lines.count() + 4) as f64 / 20.0;
    assert!(output(folder, &train("cut", moves)).starts_with("Going on from"));
    output(folder, &train("whole", moves));
    let weights = |run: &str| fs::read(folder.join(run).join("weights.net")).unwrap();
    assert!(weights("cut") == weights("whole"));
}

#[test]
fn a_neural_network_learns_the_same_on_any_threads_and_after_a_stop() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let train = |run, moves, threads| {
        let args = format!(
            "--channels 128 --games 1 --every 0.03 --million-moves {moves} --threads {threads}"
        );
        output(folder, &format!("train {run} {args}"));
        fs::read(folder.join(run).join("weights.net")).unwrap()
    };
    assert!(train("cut", 0.03, 1) != train("cut", 0.06, 1));
    assert!(train("cut", 0.0, 1) == train("whole", 0.06, 2));
    assert_refused(folder, "train cut --channels 256", "another network");
}

#[test]
fn a_book_is_made_for_a_neural_network_that_reaches_crowded_boards() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let report = output(folder, "book new.net --formations 1 --boards 5000 --million-moves 0.5");
    assert!(report.contains("Solved 16384 ") && report.contains("5000 boards"), "{report}");
    output(folder, "evaluate --weights new.net --effort 0 --games 1");

    output(folder, &format!("train tuples {SMALL} --million-moves 0"));
    assert_refused(folder, "book new.net --weights tuples/weights.net", "this has tuples");
    output(folder, "train blank --channels 128 --million-moves 0");
    assert_refused(
        folder,
        "book new.net --weights blank/weights.net --million-moves 0.01",
        "no crowded",
    );
    assert_refused(folder, "book missing/new.net", "missing");
}

#[test]
fn the_golden_checkpoints_open_and_a_damaged_one_is_kept() {
    let folder = tempdir().unwrap();
    let (folder, path) = (folder.path(), folder.path().join("checkpoint"));
    for golden in
        [&include_bytes!("version-1.checkpoint")[..], include_bytes!("version-2.checkpoint")]
    {
        fs::write(&path, golden).unwrap();
        assert!(
            output(folder, "train . --million-moves 0")
                .starts_with("Going on from 0.1 million moves.")
        );
        assert_refused(folder, "train . --symbols 9", "another network");
        assert_refused(folder, "evaluate --weights checkpoint", "another kind of file");

        fs::write(&path, &golden[..1000]).unwrap();
        assert_refused(folder, "train .", "cut short");
        assert_eq!(fs::read(&path).unwrap(), golden[..1000]);
    }
}

#[test]
fn weights_without_a_checkpoint_are_kept_and_half_written_files_are_not() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["weights.net", ".checkpoint.x7Yq2B", ".checkpoint.old"] {
        fs::write(path(name), "kept").unwrap();
    }
    assert_refused(folder.path(), "train .", "has no checkpoint beside it");
    assert_refused(folder.path(), "train . --from .checkpoint.old", "has no checkpoint beside it");
    assert_eq!(fs::read(path("weights.net")).unwrap(), b"kept");
    assert!(path(".checkpoint.old").exists() && !path(".checkpoint.x7Yq2B").exists());
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let folder = tempdir().unwrap();
    for (args, reason) in [
        ("train x --tuples 0,1,2,3,4,5,6,7,8", "one to eight tuples"),
        ("train x --tuples 01,23,45,6g", "'g' in --tuples"),
        ("train x --tuples 01,23,45,66", "different cells"),
        ("train x --exact 4096", "a symbol"),
        ("train x --channels 100", "128, 256, 384 or 512"),
        ("train x --channels 128 --symbols 9", "cannot be used with"),
        ("train x --horizon 500", "for a neural network"),
        ("train x --rate NaN", "from 0 to 1"),
        ("train x --from missing.net", "cannot use missing.net"),
        ("evaluate --size 9", "from 2 to 8"),
        ("evaluate --size 5 --weights x", "only on 4x4"),
        ("evaluate --games 0", "--games"),
    ] {
        assert_refused(folder.path(), args, reason);
    }
}

#[test]
fn an_evaluation_does_not_depend_on_its_threads() {
    let folder = tempdir().unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let args = format!("evaluate --size 2x3 --effort 100 --games 9 --threads {threads}");
        output(folder.path(), &args).split("time a move").next().unwrap().to_owned()
    });
    assert!(one == three && one.starts_with("games        9\nmean score"), "{one}{three}");
}
