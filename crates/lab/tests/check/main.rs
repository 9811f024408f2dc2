//! `lab check` passes a sound engine, and catches each fault that is planted in it.
//!
//! Run with `engine FAULT`, this program is that engine.

mod engine;

use std::process::Command;

/// Each fault, the check that must catch it, and words of the report.
const FAULTS: [(&str, &str, &str); 20] = [
    ("banner", "start", "< Welcome!"),
    ("chatty-ok", "start", "expected exactly OK"),
    ("only-15", "start", "> START 20\n  < ERROR too large"),
    ("noisy", "start", "standard error: thinking"),
    ("nameless", "about", "expected name="),
    ("answers-info", "info", "it answers INFO"),
    ("dies", "unknown", "ended with exit"),
    ("centre", "turn", "7,7 is occupied"),
    ("centre", "board", "7,7 is occupied"),
    ("centre", "legal", "7,7 is occupied"),
    ("centre", "swap2", "does not allow the answer"),
    ("stale", "next-game", "expected a move"),
    ("stale", "restart", "expected a move"),
    ("stale", "takeback", "expected a move"),
    ("upper-case", "spelling", "> start 15"),
    ("immortal", "end", "still running"),
    ("slow", "time", "and had"),
    ("no-renju", "fouls", "is a foul"),
    ("misses-wins", "win", "passes up a five"),
    ("never-blocks", "block", "lets the opponent make a five"),
];

/// Whether the engine passes, and the report.
fn check(fault: &str, options: &[&str]) -> (bool, String) {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
    lab.arg("check")
        .arg(std::env::current_exe().unwrap())
        .args(["--arg", "engine", "--arg", fault]);
    let output = lab.args(["--patience-ms", "60000"]).args(options).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

fn a_sound_engine_passes() {
    let (passed, report) = check("plain", &["--tolerance-ms", "60000", "--rules", "renju"]);
    assert!(passed && !report.contains("FAULT"), "{report}");
    assert_eq!(report.matches("it does not have the command").count(), 2, "{report}");
    assert!(
        report.contains("30 positions") && report.contains("the listed first move in"),
        "{report}"
    );
    let (passed, report) = check("none", &["--only", "start,restart,takeback"]);
    assert!(passed && report.matches(" ok ").count() == 3, "{report}");
}

fn each_planted_fault_is_caught() {
    let memory = cfg!(target_os = "linux").then_some(("greedy", "memory", "MB of 70"));
    for (fault, name, words) in FAULTS.into_iter().chain(memory) {
        let (passed, report) = check(fault, &["--only", name]);
        assert!(
            !passed && report.contains("FAULT") && report.contains(words),
            "{fault}:\n{report}"
        );
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["engine", fault] => engine::run(fault),
        // Other arguments ask for a list, for the ignored tests, or for tests by name.
        [] | ["--include-ignored" | "--nocapture"] => {
            a_sound_engine_passes();
            each_planted_fault_is_caught();
            println!("test lab check passes a sound engine and catches each planted fault ... ok");
        }
        _ => {}
    }
}
