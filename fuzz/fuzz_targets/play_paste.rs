//! Any text pasted into `play`, such as a link, behind one byte that picks the screen.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((&screen, text)) = input.split_first() {
        play::audit_paste(screen, &String::from_utf8_lossy(text));
    }
});
