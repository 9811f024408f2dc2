use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::assert_move;

/// A search that would outlast any test.
const ENDLESS: &str =
    "START 15\r\nINFO timeout_turn 100000000\r\nBOARD\r\n7,7,2\r\n8,6,1\r\n9,9,2\r\nDONE\r\n";

struct Program {
    child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
}

impl Program {
    fn start(arguments: &[&str], input: impl AsRef<[u8]>) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut program = Self {
            input: child.stdin.take(),
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
        };
        program.send(input);
        program
    }

    fn send(&mut self, input: impl AsRef<[u8]>) {
        self.input.as_mut().unwrap().write_all(input.as_ref()).unwrap();
    }

    fn answers(&mut self) -> impl Iterator<Item = String> {
        self.output
            .by_ref()
            .lines()
            .map(Result::unwrap)
            .filter(|line| !line.starts_with("MESSAGE "))
    }

    /// The remaining answers of a program that exits cleanly, and says nothing on standard error.
    fn finish(mut self) -> Vec<String> {
        let answers = self.answers().collect();
        let exit = self.child.wait_with_output().unwrap();
        assert!(exit.status.success() && exit.stderr.is_empty(), "{exit:?}");
        answers
    }

    fn close(mut self) -> Vec<String> {
        self.input = None;
        self.finish()
    }
}

#[test]
fn a_search_stops_when_told_on_any_number_of_threads() {
    for threads in [1, 2] {
        let mut program = Program::start(&[], format!("INFO thread_num {threads}\n{ENDLESS}"));
        assert_eq!(program.answers().next().unwrap(), "OK");
        program.send("ABOUT\nyxstop\n");
        assert_move(&program.answers().next().unwrap(), 15, &["7,7", "8,6", "9,9"]);
        assert!(
            program.answers().next().unwrap().starts_with("name=\"pbrain-gomoku\", version=\"")
        );
        program.send("YXSTOP\nEND\n");
        assert_eq!(program.finish(), [""; 0]);
    }
}

#[test]
fn end_during_a_search_exits_without_a_move() {
    let mut program = Program::start(&[], ENDLESS);
    let progress = program.output.by_ref().lines().nth(1).unwrap().unwrap();
    assert!(progress.starts_with("MESSAGE depth "), "{progress}");
    program.send("END\n");
    assert_eq!(program.finish(), [""; 0]);
}

#[test]
fn the_end_of_input_ends_a_search_with_its_move() {
    let answers = Program::start(&[], ENDLESS).close();
    assert_eq!(answers.len(), 2);
    assert_move(&answers[1], 15, &[]);
}

#[test]
fn a_command_sent_during_a_search_is_not_lost() {
    let answers =
        Program::start(&[], "START 15\nINFO max_node 5000\nTURN 7,7\nTURN 0,0\nTURN 14,14").close();
    assert_eq!(answers.len(), 4, "{answers:?}");
    answers[1..].iter().for_each(|answer| assert_move(answer, 15, &[]));
}

#[test]
fn bytes_that_are_not_text_are_answered_and_forgotten() {
    let input = [b"\xff\x00\x1b\n", &[b'x'; 20_000][..], b"\nSTART 15\n"].concat();
    let answers = Program::start(&[], input).close();
    assert_eq!(answers, ["UNKNOWN command ???", "ERROR a line may hold at most 8192 bytes", "OK"]);
}

#[test]
fn a_manager_that_has_gone_ends_the_program_quietly() {
    let Program { child, mut input, output } = Program::start(&[], "");
    drop(output);
    // Another test's child may hold the pipe for a moment, so keep asking until the program has left.
    while input.as_mut().unwrap().write_all(b"ABOUT\n").is_ok() {}
    let exit = child.wait_with_output().unwrap();
    assert!(exit.status.success() && exit.stderr.is_empty(), "{exit:?}");
}

#[test]
fn help_and_version_are_printed() {
    assert_eq!(
        Program::start(&["--version"], "").finish(),
        [concat!("pbrain-gomoku ", env!("CARGO_PKG_VERSION"))]
    );
    assert!(Program::start(&["--help"], "").finish().iter().any(|line| line.contains("START 15")));
}

#[test]
fn piskvorks_move_now_ends_a_search() {
    let mut program = Program::start(&[], ENDLESS);
    let progress = program.output.by_ref().lines().nth(1).unwrap().unwrap();
    assert!(progress.starts_with("MESSAGE depth "), "{progress}");
    program.send("INFO timeout_turn 0\r\n");
    assert_move(&program.answers().next().unwrap(), 15, &["7,7", "8,6", "9,9"]);
    assert_eq!(program.close(), [""; 0]);
}

#[test]
fn the_flag_that_yixin_board_passes_is_accepted() {
    assert_eq!(Program::start(&["--force-utf8"], "start 15 15\n").close(), ["OK"]);
}
