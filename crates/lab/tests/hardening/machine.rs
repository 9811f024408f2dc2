use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::{TempDir, tempdir};

const LAB: &str = env!("CARGO_BIN_EXE_lab");

/// Commands that write in `out`, and would outlast any test before they had a result to save.
const LONG_RUNS: [&str; 3] = [
    "match sh sh --each arg=mock.sh arg=0 arg=hang ms=4000000000 --out out",
    "gomoku learn --out out --nodes 1000000000",
    "2048 train out --tuples 01,23,45,67 --million-moves 1000000 --every 1000000",
];

fn venue() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mock.sh"), include_str!("../matches/mock.sh")).unwrap();
    fs::create_dir(folder.path().join("out")).unwrap();
    folder
}

fn command(program: impl AsRef<Path>, venue: &TempDir, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(venue).args(args.split_whitespace());
    command
}

/// As on a full disk, no file can grow.
fn without_room(venue: &TempDir, args: &str) -> Command {
    let mut shell = command("sh", venue, "-c");
    shell.arg(format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {args}")).arg(LAB);
    shell
}

#[track_caller]
fn assert_fails(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "{command:?}: {message}");
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => files(&path),
    };
    paths.flat_map(within).collect()
}

#[test]
fn a_full_disk_is_found_out_before_the_work() {
    for args in LONG_RUNS {
        assert_fails(&mut without_room(&venue(), args), "File too large");
    }
}

#[test]
fn self_play_and_training_try_their_output_first() {
    for args in ["gomoku selfplay --out out --nodes 1000000000", "gomoku train out --out out/x"] {
        assert_fails(&mut without_room(&venue(), args), "File too large");
    }
    assert_fails(&mut command(LAB, &venue(), "gomoku train out --out out"), "not an ordinary file");
}

#[test]
fn a_full_disk_leaves_what_was_saved_and_nothing_else() {
    for (args, more) in [
        ("match sh sh --each arg=mock.sh arg=0 arg=plain --out out --games 2", "0"),
        ("gomoku learn --out out --shards 1 --nodes 1 --gate-pairs 1 --generations 1", "0"),
        ("2048 train out --tuples 01,23,45,67 --games 1 --million-moves 0.01", "e3"),
    ] {
        let venue = venue();
        assert!(command(LAB, &venue, args).output().unwrap().status.success(), "{args}");
        let saved = files(venue.path());
        assert_fails(&mut without_room(&venue, &format!("{args}{more}")), "cannot write out/");
        assert!(files(venue.path()) == saved, "{args}");
    }
}

#[test]
fn a_read_only_folder_is_found_out_before_the_work() {
    let venue = venue();
    let out = venue.path().join("out");
    // Root may write anywhere, so it runs a copy as a user who may not. Another process makes the
    // copy, lest a child of ours hold it open.
    assert!(command("cp", &venue, "").args([LAB, "lab"]).status().unwrap().success());
    File::create(out.join("lock")).unwrap();
    for (name, mode) in [(".", 0o755), ("lab", 0o755), ("out/lock", 0o666), ("out", 0o555)] {
        fs::set_permissions(venue.path().join(name), Permissions::from_mode(mode)).unwrap();
    }
    for args in LONG_RUNS {
        let mut lab = command(venue.path().join("lab"), &venue, args);
        if out.metadata().unwrap().uid() == 0 {
            lab.uid(65534).gid(65534);
        }
        assert_fails(&mut lab, "Permission denied");
    }
    fs::set_permissions(out, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_folder_takes_one_run_at_a_time() {
    let venue = venue();
    let lock = File::create(venue.path().join("out/lock")).unwrap();
    lock.lock().unwrap();
    for args in LONG_RUNS {
        assert_fails(&mut command(LAB, &venue, args), "another run is using out");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in [
        "match sh sh --each arg=mock.sh arg=0 arg=plain --games 2",
        "gomoku openings --count 500000 --nodes 1",
        "2048 evaluate --no-network --effort 0 --games 1000000 --each",
        "2048 train out --tuples 01,23,45,67 --games 1 --million-moves 1000000 --every 0.01",
    ] {
        let venue = venue();
        let mut lab = command(LAB, &venue, args);
        let mut child = lab.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout = None;
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}

#[test]
fn results_that_cannot_be_printed_are_an_error() {
    let args = "gomoku openings --count 1 --nodes 1 > openings.txt";
    assert_fails(&mut without_room(&venue(), args), "cannot print the results: File too large");
}

#[test]
fn an_endless_or_huge_file_or_a_folder_is_refused() {
    let venue = venue();
    File::create(venue.path().join("huge")).unwrap().set_len(5 << 30).unwrap();
    for name in ["checkpoint", "match.jsonl", "1-0.shard", "generation-0.net"] {
        symlink("../input", venue.path().join("out").join(name)).unwrap();
    }
    for (input, causes) in [
        ("/dev/zero", ["over the limit", "not an ordinary file"]),
        ("out", ["Is a directory", "not an ordinary file"]),
        ("huge", ["over the limit", "over the limit"]),
    ] {
        symlink(input, venue.path().join("input")).unwrap();
        let small = ["match sh sh --openings input", "gomoku tactics input", LONG_RUNS[1]];
        let large = [
            "2048 evaluate --weights input",
            "gomoku train out --out x",
            LONG_RUNS[0],
            LONG_RUNS[2],
        ];
        for (commands, cause) in [&small[..], &large].into_iter().zip(causes) {
            commands.iter().for_each(|args| assert_fails(&mut command(LAB, &venue, args), cause));
        }
        fs::remove_file(venue.path().join("input")).unwrap();
    }
}
