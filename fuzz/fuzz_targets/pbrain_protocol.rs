//! Whatever a manager sends, only lines of the protocol come back, and they read as they were meant.
#![no_main]

use std::cell::Cell;
use std::time::Duration;

use gomocup::{Command, Reply, Server};
use pbrain::EngineBrain;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut server = Server::new(EngineBrain::new(1, 0));
    // Each reading of the clock is a month later, so every search stops after its first step.
    let now = Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_secs(30 * 86_400));
    server.answer("START 9", clock);
    for line in input.split(|&byte| byte == b'\n' || byte == b'\r') {
        // A large table or an endless search is no fault, but the fuzzer would report it as one.
        server.answer("INFO hash_size 64\nINFO timeout_turn 0", clock);
        for reply in server.answer(line, clock) {
            let text = reply.to_string();
            assert!(!text.contains(char::is_control), "{text:?}");
            let read: Reply = text.parse().unwrap();
            assert_eq!(std::mem::discriminant(&read), std::mem::discriminant(&reply), "{text:?}");
        }
        let _ = String::from_utf8_lossy(line).parse::<Reply>();
    }
    if let Ok(command) = String::from_utf8_lossy(input).parse::<Command>() {
        let _ = command.to_string().parse::<Command>();
    }
});
