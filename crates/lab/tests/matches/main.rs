//! `lab match` as a user runs it, between shell scripts that misbehave on request.
#![cfg(unix)]

mod forfeits;
mod play;
mod resume;
mod tournament;

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A scratch folder in which matches run.
struct Venue(TempDir);

struct Run {
    succeeded: bool,
    summary: String,
    notes: String,
}

impl Venue {
    fn new() -> Self {
        let venue = Self(TempDir::new().unwrap());
        venue.write("mock.sh", include_str!("mock.sh"));
        venue
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `a` fills the top row and `b` the third; left to themselves, Black wins in nine moves.
    fn run(&self, [a, b]: [&str; 2], options: &str) -> Run {
        let engines = format!(
            "sh sh --each arg=mock.sh --first name=a arg=0 arg={a} arg=a.log --second name=b arg=2 arg={b} arg=b.log"
        );
        self.lab(&format!("match {engines} {options}"))
    }

    fn lab(&self, arguments: &str) -> Run {
        let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
        let output = lab.current_dir(&self.0).args(arguments.split_whitespace()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            succeeded: output.status.success(),
            summary: text(output.stdout),
            notes: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    fn says(&self, parts: &[&str]) {
        assert!(self.succeeded, "{}", self.notes);
        let all = format!("{}{}", self.notes, self.summary);
        for part in parts {
            assert!(all.contains(part), "no {part:?} in:\n{all}");
        }
    }

    #[track_caller]
    fn fails_with(&self, part: &str) {
        assert!(!self.succeeded && self.notes.contains(part), "no {part:?} in:\n{}", self.notes);
    }
}
