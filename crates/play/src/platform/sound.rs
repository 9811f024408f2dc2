//! The sounds, synthesised from a few decaying tones each.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 44_100;

/// A short, quiet cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Slide,
    Merge,
    Stone,
    Refuse,
    Win,
    Lose,
}

/// Start in seconds, pitch in hertz, decay time in seconds, and loudness.
type Tone = (f32, f32, f32, f32);

impl Sound {
    /// What a move of 2048 sounds like.
    pub fn of_turn(turn: &board2048::Turn) -> Self {
        match () {
            () if turn.wins() => Self::Win,
            () if turn.ends_game() => Self::Lose,
            () if turn.slide().gained() > 0 => Self::Merge,
            () => Self::Slide,
        }
    }

    fn tones(self) -> &'static [Tone] {
        match self {
            Self::Slide => &[(0.0, 240.0, 0.012, 0.07)],
            Self::Merge => &[(0.0, 392.0, 0.018, 0.09), (0.015, 587.0, 0.018, 0.06)],
            Self::Stone => {
                &[(0.0, 420.0, 0.014, 0.1), (0.0, 1310.0, 0.007, 0.08), (0.0, 2870.0, 0.003, 0.06)]
            }
            Self::Refuse => &[(0.0, 196.0, 0.03, 0.1), (0.09, 165.0, 0.03, 0.1)],
            Self::Win => {
                &[(0.0, 523.0, 0.08, 0.09), (0.11, 659.0, 0.08, 0.09), (0.22, 784.0, 0.12, 0.09)]
            }
            Self::Lose => &[(0.0, 330.0, 0.08, 0.08), (0.16, 247.0, 0.11, 0.08)],
        }
    }

    /// Mono samples at [`RATE`].
    pub fn samples(self) -> Vec<i16> {
        const ATTACK: f32 = 0.001;
        let tones = self.tones();
        let seconds =
            tones.iter().map(|&(start, _, decay, _)| start + 6.0 * decay).fold(0.0, f32::max);
        let level = |time: f32| -> f32 {
            let sounding = tones.iter().filter(|tone| time >= tone.0);
            let wave = sounding.map(|&(start, pitch, decay, loudness)| {
                let t = time - start;
                loudness * (t / ATTACK).min(1.0) * (-t / decay).exp() * (TAU * pitch * t).sin()
            });
            wave.sum()
        };
        (0..(seconds * RATE as f32) as u32)
            .map(|index| (level(index as f32 / RATE as f32) * f32::from(i16::MAX)) as i16)
            .collect()
    }

    /// The samples as a WAVE file.
    #[cfg(any(windows, target_os = "macos"))]
    pub fn wave(self) -> Vec<u8> {
        let data: Vec<u8> = self.samples().into_iter().flat_map(i16::to_le_bytes).collect();
        let length = data.len() as u32;
        [
            &b"RIFF"[..],
            &(length + 36).to_le_bytes(),
            b"WAVEfmt \x10\0\0\0\x01\0\x01\0",
            &RATE.to_le_bytes(),
            &(2 * RATE).to_le_bytes(),
            b"\x02\0\x10\0data",
            &length.to_le_bytes(),
            &data,
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_audible_but_quiet_and_ends_without_a_click() {
        for sound in [Slide, Merge, Stone, Refuse, Win, Lose] {
            let samples = sound.samples();
            let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((1_000..8_200).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.last().unwrap().abs() < 50, "{sound:?}");
        }
    }
}
