//! Sound through macroquad, on Windows and macOS.

use std::collections::HashMap;
use std::task::{Context, Poll, Waker};

use macroquad::audio;

use super::sound::{RATE, Sound};

/// Keeps each sound once it has been loaded.
#[derive(Default)]
pub struct Speaker(HashMap<Sound, Option<audio::Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        if let Some(loaded) = self.0.entry(sound).or_insert_with(|| load(sound)) {
            audio::play_sound_once(loaded);
        }
    }
}

fn load(sound: Sound) -> Option<audio::Sound> {
    let data: Vec<u8> = sound.samples().into_iter().flat_map(i16::to_le_bytes).collect();
    let length = data.len() as u32;
    let wave = [
        &b"RIFF"[..],
        &(length + 36).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0\x01\0",
        &RATE.to_le_bytes(),
        &(2 * RATE).to_le_bytes(),
        b"\x02\0\x10\0data",
        &length.to_le_bytes(),
        &data,
    ]
    .concat();
    // Loading from memory waits only in a browser.
    let loading = std::pin::pin!(audio::load_sound_from_bytes(&wave));
    match loading.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(loaded) => loaded.ok(),
        Poll::Pending => None,
    }
}
