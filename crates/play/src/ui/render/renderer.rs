//! Paints a scene. Edges are smoothed by a fringe that fades over one pixel, which costs far less
//! than multisampling.

use std::f32::consts::FRAC_PI_2;

use macroquad::prelude::*;

use super::atlas::{Atlas, WHITE_TEXEL};
use super::sprites;
use super::sprites::{PHASES, Sprite};
use crate::ui::Style;
use crate::ui::theme::{Shade, fade};
use crate::ui::{Shape, inset};

/// The most indices in one mesh; macroquad takes 5,000 at a time.
const BATCH: usize = 4_900;

/// The window's icon: a black stone.
pub fn window_icon() -> miniquad::conf::Icon {
    fn bytes<const N: usize>(side: u16) -> [u8; N] {
        let image = sprites::stone(Shade::Dark, side, 0.5);
        std::array::from_fn(|index| image.bytes[index])
    }
    miniquad::conf::Icon { small: bytes(16), medium: bytes(32), big: bytes(64) }
}

struct Batch {
    mesh: Mesh,
    clip: Option<Rect>,
    wooden: bool,
}

/// Turns shapes into meshes, and keeps the meshes while the shapes stay the same.
pub struct Renderer {
    atlas: Atlas,
    wood: Texture2D,
    shapes: Vec<Shape>,
    /// Pixels to a layout unit.
    scale: f32,
    batches: Vec<Batch>,
    clip: Option<Rect>,
}

fn corners(rect: Rect) -> [Vec2; 4] {
    [
        rect.point(),
        vec2(rect.right(), rect.y),
        vec2(rect.right(), rect.bottom()),
        vec2(rect.x, rect.bottom()),
    ]
}

impl Renderer {
    pub fn new() -> Self {
        let wood = Texture2D::from_image(&sprites::wood());
        Self {
            atlas: Atlas::new(),
            wood,
            shapes: Vec::new(),
            scale: 0.0,
            batches: Vec::new(),
            clip: None,
        }
    }

    pub fn paint(&mut self, page: Color, shapes: &[Shape], scale: f32) {
        if self.shapes != shapes || self.scale != scale {
            (self.shapes, self.scale) = (shapes.to_vec(), scale);
            self.build(shapes);
            if self.atlas.make_room() {
                self.build(shapes);
            }
        }
        clear_background(page);
        for batch in &self.batches {
            scissor(batch.clip);
            draw_mesh(&batch.mesh);
        }
        scissor(None);
    }

    fn build(&mut self, shapes: &[Shape]) {
        self.batches.clear();
        shapes.iter().for_each(|shape| self.add(shape));
        // The meshes are built in pixels, and macroquad draws in units of the display's density.
        let density = screen_dpi_scale();
        for vertex in self.batches.iter_mut().flat_map(|batch| &mut batch.mesh.vertices) {
            vertex.position /= density;
        }
    }

    fn pixels(&self, rect: Rect) -> Rect {
        Rect::new(
            rect.x * self.scale,
            rect.y * self.scale,
            rect.w * self.scale,
            rect.h * self.scale,
        )
    }

    /// In pixels, with straight edges on pixel boundaries. A disc has none, and keeps its centre.
    fn snapped(&self, rect: Rect, radius: f32) -> Rect {
        let exact = self.pixels(rect);
        if 2.0 * radius >= rect.w.max(rect.h) - 0.01 {
            return exact;
        }
        let (corner, size) = (exact.point().round(), exact.size().round().max(Vec2::ONE));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    fn add(&mut self, shape: &Shape) {
        let scale = self.scale;
        match *shape {
            Shape::Fill { rect, radius: 0.0, colour } => {
                self.quad(corners(self.snapped(rect, 0.0)), [WHITE_TEXEL; 4], [colour; 4])
            }
            Shape::Fill { rect, radius, colour } => {
                self.rounded(
                    self.snapped(rect, radius),
                    radius * scale,
                    &[(0.5, 1.0), (-0.5, 0.0)],
                    colour,
                    false,
                );
            }
            Shape::Wood { rect, radius, tint } => {
                self.rounded(
                    self.snapped(rect, radius),
                    radius * scale,
                    &[(0.5, 1.0), (-0.5, 0.0)],
                    tint,
                    true,
                );
            }
            Shape::Shadow { rect, radius, blur, colour } => {
                let blur = blur * scale;
                let falloff =
                    [(0.5 * blur, 1.0), (0.0, 0.6), (-0.35 * blur, 0.2), (-0.8 * blur, 0.0)];
                self.rounded(
                    self.pixels(rect),
                    (radius * scale).max(0.5 * blur),
                    &falloff,
                    colour,
                    false,
                );
            }
            Shape::Outline { rect, radius, width, colour } => {
                let width = (width * scale).max(1.0);
                let profile = [(width + 0.5, 0.0), (width - 0.5, 1.0), (0.5, 1.0), (-0.5, 0.0)];
                self.rounded(self.snapped(rect, radius), radius * scale, &profile, colour, false);
            }
            Shape::Line { from, to, width, colour } => {
                let (from, to, half) = (from * scale, to * scale, (width * scale / 2.0).max(0.5));
                let side = (to - from).normalize_or_zero().perp();
                let profile =
                    [(-half - 0.5, 0.0), (0.5 - half, 1.0), (half - 0.5, 1.0), (half + 0.5, 0.0)];
                for pair in profile.windows(2) {
                    let [(a, near), (b, far)] =
                        [0, 1].map(|end| (side * pair[end].0, fade(colour, pair[end].1)));
                    self.quad(
                        [from + a, to + a, to + b, from + b],
                        [WHITE_TEXEL; 4],
                        [near, near, far, far],
                    );
                }
            }
            Shape::Quad { corners, colour } => {
                self.quad(corners.map(|corner| corner * scale), [WHITE_TEXEL; 4], [colour; 4])
            }
            Shape::Text { at, ref text, style, zoom, colour } => {
                self.text(at * scale, text, style, zoom, colour)
            }
            Shape::Icon { icon, centre, size, colour } => {
                let side = (size * scale).round();
                self.sprite(
                    Sprite::Icon { icon, side: side as u16 },
                    (centre * scale - side / 2.0).round(),
                    1.0,
                    colour,
                );
            }
            Shape::Stone { shade, centre, radius, alpha } => {
                let side = (2.0 * radius * scale).round();
                self.sprite(
                    Sprite::Stone { shade, side: side as u16 },
                    centre * scale - side / 2.0,
                    1.0,
                    fade(WHITE, alpha),
                );
            }
            Shape::Clip(clip) => self.clip = clip.map(|rect| self.snapped(rect, 0.0)),
        }
    }

    fn text(&mut self, at: Vec2, text: &str, style: Style, zoom: f32, colour: Color) {
        let size = style.size * self.scale;
        let mut x = at.x;
        for character in text.chars() {
            let fine = size < 30.0 && character < '\u{2e80}';
            let placed = if fine { (x * PHASES).round() / PHASES } else { x.round() };
            let phase = ((placed - placed.floor()) * PHASES).round() as u8;
            let sprite = Sprite::Glyph {
                character,
                bold: style.bold,
                quarters: (size * 4.0).round() as u16,
                phase,
            };
            self.sprite(sprite, vec2(placed.floor(), at.y.round()), zoom, colour);
            x += style.advance(character) * self.scale * zoom;
        }
    }

    fn sprite(&mut self, sprite: Sprite, at: Vec2, zoom: f32, colour: Color) {
        if let Some(placed) = self.atlas.get(sprite) {
            self.quad(
                corners(placed.rect).map(|corner| at + corner * zoom),
                corners(placed.texels),
                [colour; 4],
            );
        }
    }

    /// The mesh to add `indices` more indices to.
    fn mesh(&mut self, indices: usize, wooden: bool) -> &mut Mesh {
        let fits = |batch: &Batch| {
            batch.clip == self.clip
                && batch.wooden == wooden
                && batch.mesh.indices.len() + indices <= BATCH
        };
        if !self.batches.last().is_some_and(fits) {
            let texture = Some(if wooden { &self.wood } else { &self.atlas.texture }.clone());
            let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture };
            self.batches.push(Batch { mesh, clip: self.clip, wooden });
        }
        let last = self.batches.len() - 1;
        &mut self.batches[last].mesh
    }

    fn quad(&mut self, corners: [Vec2; 4], texels: [Vec2; 4], colours: [Color; 4]) {
        let mesh = self.mesh(6, false);
        let first = mesh.vertices.len() as u16;
        mesh.vertices
            .extend((0..4).map(|i| Vertex::new2(corners[i].extend(0.0), texels[i], colours[i])));
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|index| first + index));
    }

    /// A rounded rectangle as nested contours, each an inset and an opacity, from the inside out.
    fn rounded(
        &mut self,
        rect: Rect,
        radius: f32,
        contours: &[(f32, f32)],
        colour: Color,
        wooden: bool,
    ) {
        let half = rect.w.min(rect.h) / 2.0;
        let radius = radius.min(half);
        let steps = (radius.sqrt() * 1.3).ceil().clamp(2.0, 16.0) as u16;
        let count = 4 * (steps + 1);
        let mesh = self.mesh(6 * usize::from(count) * contours.len(), wooden);
        let first = mesh.vertices.len() as u16;
        for &(depth, alpha) in contours {
            let depth = depth.min(half);
            let bend = (radius - depth).max(0.0);
            for (quarter, centre) in corners(inset(rect, depth + bend)).into_iter().enumerate() {
                mesh.vertices.extend((0..=steps).map(|step| {
                    let angle =
                        (quarter as f32 + 2.0 + f32::from(step) / f32::from(steps)) * FRAC_PI_2;
                    let at = centre + Vec2::from_angle(angle) * bend;
                    let texel =
                        if wooden { (at - rect.point()) / rect.size() } else { WHITE_TEXEL };
                    Vertex::new2(at.extend(0.0), texel, fade(colour, alpha))
                }));
            }
        }
        if contours[0].1 > 0.0 {
            mesh.indices
                .extend((1..count - 1).flat_map(|index| [first, first + index, first + index + 1]));
        }
        for inner in (0..contours.len() as u16 - 1).map(|contour| first + contour * count) {
            for (a, b) in (0..count).map(|index| (inner + index, inner + (index + 1) % count)) {
                mesh.indices.extend([a, b, b + count, a, b + count, a + count]);
            }
        }
    }
}

#[expect(unsafe_code, reason = "macroquad has no safe way to clip")]
fn scissor(clip: Option<Rect>) {
    let clip = clip.map(|rect| (rect.x as i32, rect.y as i32, rect.w as i32, rect.h as i32));
    // SAFETY: this is the window's thread, and the reference is dropped before macroquad runs again.
    unsafe { get_internal_gl() }.quad_gl.scissor(clip);
}
