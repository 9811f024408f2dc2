//! Pictures computed at the size that they are shown: glyphs, icons, stones and wood.

use ab_glyph::{Font, point};
use macroquad::math::{Vec2, Vec3, vec2, vec3};
use macroquad::texture::Image;

use crate::ui::Icon;
use crate::ui::fonts;
use crate::ui::theme::Shade;

/// Small text is placed to this fraction of a pixel.
pub const PHASES: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// A character, `quarters / 4` pixels to the em, shifted right by `phase / PHASES` of a pixel.
    Glyph {
        character: char,
        bold: bool,
        quarters: u16,
        phase: u8,
    },
    Icon {
        icon: Icon,
        side: u16,
    },
    Stone {
        shade: Shade,
        side: u16,
    },
}

/// A picture with a clear border, and where its corner is from the point that it is drawn at.
pub struct Picture {
    pub image: Image,
    pub offset: Vec2,
}

fn paint(width: u16, height: u16, colour: impl Fn(Vec2) -> (Vec3, f32)) -> Image {
    let pixels = (0..height).flat_map(|y| (0..width).map(move |x| vec2(x.into(), y.into()) + 0.5));
    let bytes = pixels.flat_map(|at| {
        let (rgb, alpha) = colour(at);
        rgb.extend(alpha).to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
    });
    Image { bytes: bytes.collect(), width, height }
}

impl Sprite {
    pub fn picture(self) -> Picture {
        match self {
            Self::Glyph { character, bold, quarters, phase } => {
                glyph(character, bold, f32::from(quarters) / 4.0, f32::from(phase) / PHASES)
            }
            Self::Icon { icon, side } => {
                Picture { image: stroked(icon, side), offset: Vec2::NEG_ONE }
            }
            Self::Stone { shade, side } => {
                Picture { image: stone(shade, side + 2, 1.0), offset: Vec2::NEG_ONE }
            }
        }
    }
}

fn glyph(character: char, bold: bool, size: f32, shift: f32) -> Picture {
    let Some((face, id)) = fonts::glyph(character, bold) else { return missing(size) };
    let scale = size * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0);
    let Some(outline) = face.outline_glyph(id.with_scale_and_position(scale, point(shift, 0.0)))
    else {
        return Picture { image: paint(1, 1, |_| (Vec3::ONE, 0.0)), offset: Vec2::ZERO };
    };
    // The Chinese font has one weight, so its bold is the regular smeared sideways.
    let smear = if bold && character >= '\u{2e80}' { (size / 30.0).min(1.0) } else { 0.0 };
    let bounds = outline.px_bounds();
    let (width, height) = (bounds.width() as usize + 3, bounds.height() as usize + 2);
    let mut coverage = vec![0.0f32; width * height];
    outline.draw(|x, y, covered| {
        let index = (y as usize + 1) * width + x as usize + 1;
        coverage[index] += covered;
        coverage[index + 1] += covered * smear;
    });
    // Blending is not gamma-correct, which thins strokes unless partial coverage is raised.
    let alpha =
        |at: Vec2| coverage[at.y as usize * width + at.x as usize].clamp(0.0, 1.0).powf(0.85);
    let image = paint(width as u16, height as u16, |at| (Vec3::ONE, alpha(at)));
    Picture { image, offset: vec2(bounds.min.x, bounds.min.y) - 1.0 }
}

/// The box that stands for a character that no font has.
fn missing(size: f32) -> Picture {
    let outer = (vec2(fonts::BOX_WIDTH - 0.15, 0.85) * size).round() + 2.0;
    let stroke = (size / 14.0).round().max(1.0);
    let image = paint(outer.x as u16, outer.y as u16, |at| {
        let depth = at.min(outer - at).min_element() - 1.0;
        (Vec3::ONE, f32::from(depth > 0.0 && depth < stroke))
    });
    Picture { image, offset: vec2(0.0, (0.08 * size).round() + 1.0 - outer.y) }
}

fn stroked(icon: Icon, side: u16) -> Image {
    let unit = f32::from(side) / 24.0;
    let strokes = icon.strokes();
    paint(side + 2, side + 2, |at| {
        let at = (at - 1.0) / unit;
        let distances = strokes.iter().flat_map(|stroke| stroke.windows(2)).map(|ends| {
            let along = ends[1] - ends[0];
            let share =
                ((at - ends[0]).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
            at.distance(ends[0] + along * share)
        });
        (Vec3::ONE, ((0.95 - distances.fold(f32::MAX, f32::min)) * unit + 0.5).clamp(0.0, 1.0))
    })
}

/// A lens-shaped stone lit from the top left, `margin` pixels inside a square.
pub fn stone(shade: Shade, side: u16, margin: f32) -> Image {
    let radius = f32::from(side) / 2.0 - margin;
    let light = vec3(-0.45, -0.6, 0.66).normalize();
    let halfway = (light + Vec3::Z).normalize();
    paint(side, side, |at| {
        let at = (at - f32::from(side) / 2.0) / radius;
        let slope = at.clamp_length_max(1.0) * (0.62 + 0.3 * at.length_squared().min(1.0).powi(3));
        let normal = slope.extend((1.0 - slope.length_squared()).sqrt());
        let (diffuse, gloss) = (normal.dot(light).max(0.0), normal.dot(halfway).max(0.0));
        let rgb = match shade {
            Shade::Dark => {
                vec3(0.95, 0.98, 1.08)
                    * (0.05 + 0.1 * diffuse + 0.13 * gloss.powi(14) + 0.17 * gloss.powi(70))
            }
            Shade::Light => {
                vec3(1.0, 0.99, 0.965) * (0.7 + 0.27 * diffuse.powf(0.8) + 0.05 * gloss.powi(30))
            }
        };
        (rgb, ((1.0 - at.length()) * radius + 0.5).clamp(0.0, 1.0))
    })
}

/// Smooth noise between 0 and 1.
fn noise(at: Vec2) -> f32 {
    let corner = |x: f32, y: f32| {
        let mixed = (x as i32 as u32).wrapping_mul(0x9e37_79b1)
            ^ (y as i32 as u32).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65_535.0
    };
    let (cell, within) = (at.floor(), at - at.floor());
    let ease = within * within * (3.0 - 2.0 * within);
    let row = |y: f32| corner(cell.x, y) * (1.0 - ease.x) + corner(cell.x + 1.0, y) * ease.x;
    row(cell.y) * (1.0 - ease.y) + row(cell.y + 1.0) * ease.y
}

/// Straight-grained wood. The grain runs down it, so it needs few rows.
pub fn wood() -> Image {
    const SIZE: Vec2 = vec2(1024.0, 128.0);
    paint(SIZE.x as u16, SIZE.y as u16, |at| {
        let at = at / SIZE;
        let across = at.x + 0.022 * noise(at * vec2(4.0, 2.2));
        let bands = noise(vec2(across * 11.0, at.y * 0.8));
        let grain = noise(vec2(across * 130.0, at.y * 1.6)).powi(2);
        let pores = noise(vec2(across * 430.0, at.y * 22.0));
        let dark = 0.34 * bands + 0.36 * grain + 0.2 * pores;
        (vec3(0.925, 0.785, 0.535).lerp(vec3(0.815, 0.625, 0.36), dark), 1.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_character_is_drawn_as_a_visible_box() {
        let ink = |character| {
            let image =
                Sprite::Glyph { character, bold: false, quarters: 56, phase: 0 }.picture().image;
            image.get_image_data().iter().filter(|pixel| pixel[3] > 128).count()
        };
        assert_eq!(ink(' '), 0);
        assert_eq!(ink('🙂'), 2 * (10 + 12) - 4);
        assert!(ink('棋') > 20);
    }
}
