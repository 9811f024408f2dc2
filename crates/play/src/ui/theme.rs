//! The colours of the light and dark themes.

use macroquad::color::Color;
use serde::{Deserialize, Serialize};

pub const fn rgb(hex: u32) -> Color {
    let [_, r, g, b] = hex.to_be_bytes();
    Color::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0)
}

/// `colour` with its opacity multiplied by `alpha`.
pub fn fade(colour: Color, alpha: f32) -> Color {
    Color { a: colour.a * alpha, ..colour }
}

/// The colour `share` of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// The contrast ratio of WCAG 2, from 1 to 21.
fn contrast(a: Color, b: Color) -> f32 {
    let linear = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    let light =
        |c: Color| 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b) + 0.05;
    light(a).max(light(b)) / light(a).min(light(b))
}

/// White where it is readable on `background`, and otherwise near-black.
pub fn ink_on(background: Color) -> Color {
    if contrast(WHITE, background) >= 4.5 { WHITE } else { rgb(0x30251a) }
}

pub const WHITE: Color = rgb(0xffffff);
pub const BLACK: Color = rgb(0x000000);

/// Marks on the wooden board, which is light in both themes.
pub mod board {
    use super::{Color, rgb};

    pub const INK: Color = rgb(0x3d2811);
    pub const FOUL: Color = rgb(0xb3261e);
    pub const LAST: Color = rgb(0xf0533f);
    pub const BEST: Color = rgb(0x0f6f66);
    pub const OTHER: Color = rgb(0x35599c);
}

/// The two kinds of theme, and of stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    Light,
    Dark,
}

#[derive(Debug, PartialEq)]
pub struct Theme {
    pub page: Color,
    pub card: Color,
    pub button: Color,
    pub line: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub danger: Color,
    pub shadow: Color,
    /// The frame of the 2048 board.
    pub tray: Color,
    /// An empty 2048 cell.
    pub cell: Color,
    /// Multiplies the wood's own colour.
    pub wood: Color,
    /// The tiles 2 and 4.
    small_tiles: [u32; 2],
}

pub const LIGHT: Theme = Theme {
    page: rgb(0xf6f2ea),
    card: rgb(0xfffdf9),
    button: rgb(0xebe4d7),
    line: rgb(0xddd4c4),
    text: rgb(0x2b2620),
    muted: rgb(0x685f52),
    accent: rgb(0x0f6f66),
    on_accent: WHITE,
    danger: rgb(0xb3261e),
    shadow: Color::new(0.25, 0.17, 0.05, 0.16),
    tray: rgb(0xb9aa96),
    cell: rgb(0xcbbfae),
    wood: WHITE,
    small_tiles: [0xf7f0e4, 0xf2e0bd],
};

pub const DARK: Theme = Theme {
    page: rgb(0x17191c),
    card: rgb(0x22252a),
    button: rgb(0x30343b),
    line: rgb(0x3b4048),
    text: rgb(0xeeeae3),
    muted: rgb(0xa8a8a4),
    accent: rgb(0x62cdbf),
    on_accent: rgb(0x0c2421),
    danger: rgb(0xff8f84),
    shadow: Color::new(0.0, 0.0, 0.0, 0.45),
    tray: rgb(0x25282e),
    cell: rgb(0x31353c),
    wood: rgb(0xdad6d4),
    small_tiles: [0x535963, 0x756c5b],
};

impl Theme {
    /// The edge that sets a stone of either colour off from a card.
    pub fn rim(&self) -> Color {
        mix(self.line, self.muted, 0.4)
    }

    /// The colour of the tile with this exponent. Beyond any tile that a 4×4 board can hold, the
    /// deep colours come round again.
    pub fn tile(&self, exponent: u8) -> Color {
        const WARM: [u32; 7] =
            [0xf5bd84, 0xf09a5b, 0xc9501f, 0xb32f33, 0xf3d673, 0xe9b635, 0xa9c25d];
        const DEEP: [u32; 8] =
            [0x2f8052, 0x0f7585, 0x2d62b0, 0x5a4cb8, 0x8a3fa3, 0xab2f78, 0x66284a, 0x1c2b4d];
        rgb(match usize::from(exponent) {
            index @ 0..3 => self.small_tiles[index.saturating_sub(1)],
            index @ 3..10 => WARM[index - 3],
            index => DEEP[(index - 10) % DEEP.len()],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_meets_wcag_aa() {
        for theme in [LIGHT, DARK] {
            let mut pairs = vec![(theme.on_accent, theme.accent)];
            for ground in [theme.page, theme.card, theme.button] {
                pairs.extend(
                    [theme.text, theme.muted, theme.accent, theme.danger].map(|ink| (ink, ground)),
                );
            }
            pairs.extend(
                (1..40).map(|exponent| (ink_on(theme.tile(exponent)), theme.tile(exponent))),
            );
            pairs.extend([board::BEST, board::OTHER, board::FOUL].map(|ground| (WHITE, ground)));
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn every_tile_of_the_original_game_has_its_own_colour() {
        for theme in [LIGHT, DARK] {
            for a in 1..=17 {
                assert!((1..a).all(|b| theme.tile(a) != theme.tile(b)));
            }
        }
    }
}
