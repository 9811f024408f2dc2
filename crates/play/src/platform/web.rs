//! The browser, reached through the two functions that `web/host.js` supplies.

#![expect(unsafe_code, reason = "calls the page's script")]

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;

use super::host::Browser;
use super::sound::RATE;
use super::{Chord, Chosen, Event, Host, Key, Services, Sound};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Runs a request. Returns the length of its answer, -1 for none, or -2 - length for an error.
    fn host_call(
        name: *const u8,
        name_length: usize,
        text: *const u8,
        text_length: usize,
        data: *const u8,
        data_length: usize,
    ) -> i32;
    /// Copies out that answer or error.
    fn host_answer(into: *mut u8);
}

fn request(name: &str, text: &str, data: &[u8]) -> io::Result<Option<Vec<u8>>> {
    // SAFETY: the script only reads the three slices, and only during the call.
    let status = unsafe {
        host_call(name.as_ptr(), name.len(), text.as_ptr(), text.len(), data.as_ptr(), data.len())
    };
    if status == -1 {
        return Ok(None);
    }
    let mut answer = vec![0; if status < 0 { -2 - status } else { status } as usize];
    // SAFETY: the script writes as many bytes as it has just announced.
    unsafe { host_answer(answer.as_mut_ptr()) };
    if status < 0 {
        Err(match &*String::from_utf8_lossy(&answer) {
            "QuotaExceededError" => io::ErrorKind::QuotaExceeded.into(),
            cause => io::Error::other(cause),
        })
    } else {
        Ok(Some(answer))
    }
}

/// A request whose failure leaves nothing to do.
fn ask(name: &str, text: &str, data: &[u8]) -> String {
    String::from_utf8_lossy(&request(name, text, data).ok().flatten().unwrap_or_default())
        .into_owned()
}

/// The key that has this character on a US keyboard, if the program has a use for it.
fn key_of(character: char) -> Key {
    use Key::{A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z};
    let letters = [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z];
    let mut known =
        ('a'..).zip(letters).chain([('+', Key::Equal), ('=', Key::Equal), ('-', Key::Minus)]);
    known.find(|&(known, _)| known == character).map_or(Key::Unknown, |(_, key)| key)
}

fn moved_key(description: &[u8]) -> Option<Event> {
    let (character, place, ctrl, shift) = serde_json::from_slice(description).ok()?;
    Some(Event::MovedKey {
        chord: Chord { ctrl, shift, ..key_of(character).into() },
        place: key_of(place),
    })
}

pub struct Web;

impl Web {
    /// Takes the page's query as the command line's one argument, which is a link.
    pub fn options<O: Parser + Default>() -> O {
        let arguments = ask("arguments", "", &[]);
        O::try_parse_from(["play"].into_iter().chain(arguments.lines())).unwrap_or_default()
    }

    /// A page has no work in the background to wait for.
    pub fn finish() {}

    /// Makes the host, and arranges that a panic shows on the page. A page has no folders.
    pub fn start(_saves: Option<PathBuf>) -> Self {
        std::panic::set_hook(Box::new(|panic| {
            Self::fail(&panic.to_string());
        }));
        Self
    }

    /// Shows an error on the page.
    pub fn fail(reason: &str) -> ExitCode {
        ask("fail", reason, &[]);
        ExitCode::FAILURE
    }

    /// Leaves a description of the screen where a test can read it.
    pub fn trace(line: &str) {
        ask("trace", line, &[]);
    }
}

impl Host for Web {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(macroquad::miniquad::date::now())
    }

    fn seed(&mut self) -> u64 {
        ask("seed", "", &[]).parse().unwrap_or_default()
    }

    fn locale(&self) -> String {
        ask("locale", "", &[])
    }

    fn prefers_dark(&self) -> bool {
        ask("dark", "", &[]) == "true"
    }

    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        request("load", name, &[])
    }

    fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        request("store", name, text.as_bytes()).map(drop)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&request("setAside", name, &[])?.unwrap_or_default())
            .into_owned())
    }

    fn keep_database(&mut self, bytes: Arc<[u8]>) {
        ask("keepDatabase", "", &bytes);
    }

    fn fetch_database(&mut self) {
        ask("fetchDatabase", "", &[]);
    }

    fn copy(&mut self, text: &str) {
        ask("copy", text, &[]);
    }

    fn play(&mut self, sound: Sound) {
        let samples: Vec<u8> = sound.samples().into_iter().flat_map(i16::to_le_bytes).collect();
        ask("play", &RATE.to_string(), &samples);
    }

    fn events(&mut self) -> Vec<Event> {
        let next = || {
            let heading = String::from_utf8(request("event", "", &[]).ok()??).ok()?;
            let bytes = request("payload", "", &[]).ok()??;
            let text = || String::from_utf8_lossy(&bytes).into_owned();
            Some(match heading.split_once(' ')? {
                ("paste", _) => Event::Paste(text()),
                ("entered", _) => Event::Entered(text()),
                ("cancelled", _) => Event::Cancelled,
                ("file", name) => Event::File { name: name.to_owned(), bytes },
                ("weights", _) => Event::Weights(bytes),
                ("database", _) => Event::Database(bytes),
                ("address", _) => Event::Address(text()),
                ("key", _) => moved_key(&bytes)?,
                ("unchosen", _) => Event::Chosen(Chosen::Cancelled),
                ("outside", _) => Event::Outside,
                _ => Event::Leaving,
            })
        };
        std::iter::from_fn(next).collect()
    }

    fn services(&mut self) -> Services<'_> {
        Services::Browser(self)
    }
}

impl Browser for Web {
    fn ask_text(&mut self, title: &str, text: &str, rows: usize, [accept, cancel]: [&str; 2]) {
        ask("askText", &serde_json::json!([title, text, rows, accept, cancel]).to_string(), &[]);
    }

    fn pick_file(&mut self) {
        ask("pickFile", "", &[]);
    }

    fn download(&mut self, name: &str, bytes: &[u8]) {
        ask("download", name, bytes);
    }

    fn fetch_weights(&mut self) {
        ask("fetchWeights", "", &[]);
    }

    fn ask_before_leaving(&mut self, wanted: bool) {
        ask("askBeforeLeaving", &wanted.to_string(), &[]);
    }

    fn show_query(&mut self, query: &str, replaces: bool) {
        ask(if replaces { "replaceQuery" } else { "pushQuery" }, query, &[]);
    }

    fn describe_page(&mut self, title: &str, language: &str) {
        ask("describePage", title, language.as_bytes());
    }

    fn address(&self) -> String {
        ask("address", "", &[])
    }
}
