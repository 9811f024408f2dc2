//! Whatever a manager sends, each command gets at most one answer, and it is a line of the protocol.
#![no_main]

use std::time::Duration;

use pbrain::Session;
use pbrain::lines::Lines;
use pbrain::parser::Parser;
use pbrain::protocol::{Command, Coordinate};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut parser, mut session) = (Parser::default(), Session::new(1, 0));
    session.handle(Ok(Command::Start { width: 9, height: 9 }));
    for line in Lines::new(input) {
        for parsed in parser.feed(line.as_deref().map_err(|&error| error)) {
            // A large table is no fault, but the fuzzer would report it as one.
            session.handle(Ok(Command::Info { key: "hash_size".into(), value: "64".into() }));
            let is_info = matches!(parsed, Ok(Command::Info { .. }));
            let mut lines = Vec::from_iter(session.handle(parsed));
            while session.is_thinking() {
                lines.extend(session.step(Duration::ZERO));
                session.stop();
            }
            assert!(lines.iter().all(|line| !line.contains(char::is_control)), "{lines:?}");
            lines.retain(|line| !line.starts_with("MESSAGE "));
            assert!(lines.len() <= usize::from(!is_info), "{lines:?}");
            assert!(lines.iter().all(|line| is_answer(line)), "{lines:?}");
        }
    }
});

fn is_answer(line: &str) -> bool {
    ["OK", "SWAP"].contains(&line)
        || ["ERROR ", "UNKNOWN ", "FORBID ", "name="].iter().any(|word| line.starts_with(word))
        || line.split(' ').all(|point| point.parse::<Coordinate>().is_ok())
}
