//! One texture that holds every sprite in use, so that a frame takes few draw calls.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::Texture2D;

use super::sprites::Sprite;

const SIDE: u16 = 2048;
/// The side of the white patch in the corner, which flat colours sample.
const PATCH: u16 = 4;
pub const WHITE_TEXEL: Vec2 = Vec2::splat(PATCH as f32 / 2.0 / SIDE as f32);

#[derive(Clone, Copy)]
pub struct Placed {
    /// In pixels from the point that the sprite is drawn at.
    pub rect: Rect,
    pub texels: Rect,
}

pub struct Atlas {
    pub texture: Texture2D,
    placed: HashMap<Sprite, Placed>,
    /// The free end of the open shelf, and that shelf's height.
    shelf: (u16, u16, u16),
    full: bool,
}

impl Atlas {
    pub fn new() -> Self {
        let texture = Texture2D::from_rgba8(SIDE, SIDE, &vec![255; usize::from(SIDE).pow(2) * 4]);
        Self { texture, placed: HashMap::new(), shelf: (PATCH, 0, PATCH), full: false }
    }

    /// Empties the atlas if a sprite did not fit, and says whether it did so.
    pub fn make_room(&mut self) -> bool {
        if self.full {
            self.placed.clear();
            self.shelf = (PATCH, 0, PATCH);
        }
        std::mem::take(&mut self.full)
    }

    pub fn get(&mut self, sprite: Sprite) -> Option<Placed> {
        if let Some(&placed) = self.placed.get(&sprite) {
            return Some(placed);
        }
        let picture = sprite.picture();
        let (width, height) = (picture.image.width, picture.image.height);
        let (mut x, mut y, mut tallest) = self.shelf;
        if x + width > SIDE {
            (x, y, tallest) = (0, y + tallest, 0);
        }
        if width > SIDE || y + height > SIDE {
            self.full = true;
            return None;
        }
        self.shelf = (x + width, y, tallest.max(height));
        self.texture.update_part(&picture.image, x.into(), y.into(), width.into(), height.into());
        // Half of the clear border is left out, so that filtering never reaches a neighbour.
        let size = vec2(width.into(), height.into()) - 1.0;
        let (corner, extent) =
            ((vec2(x.into(), y.into()) + 0.5) / f32::from(SIDE), size / f32::from(SIDE));
        let placed = Placed {
            rect: Rect::new(picture.offset.x + 0.5, picture.offset.y + 0.5, size.x, size.y),
            texels: Rect::new(corner.x, corner.y, extent.x, extent.y),
        };
        self.placed.insert(sprite, placed);
        Some(placed)
    }
}
