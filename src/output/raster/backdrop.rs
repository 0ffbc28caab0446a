//! The small picture that a sprite is painted on.

use super::pixels::{Rgba, opaque};
use super::stencil::Stencil;
use crate::drawing::{Point, Rect, Scene, Style, UNITS_PER_PIXEL};
use crate::theme::Color;

/// What lies under a sprite, on the same pixel grid as the whole picture.
pub(super) struct Backdrop {
    pub pixels: Vec<Rgba>,
    pub width: usize,
    /// The pixel that holds the origin.
    pub origin: Point,
    /// The way from the top left corner to the origin, in drawing units.
    offset: Point,
}

impl Backdrop {
    pub fn new(bounds: Rect, style: &Style, color: Option<Color>) -> Self {
        // Glyphs move a little, to lie on whole pixels.
        let spare = Point::new(3, 3);
        let origin = (-bounds.min).pixel() + spare;
        let size = origin + bounds.max.pixel() + spare;
        let color = color.map(opaque).unwrap_or_default();
        Self {
            pixels: vec![color; (size.x * size.y) as usize],
            width: size.x as usize,
            origin,
            offset: origin * UNITS_PER_PIXEL + style.pixel_phase(),
        }
    }

    /// The way from the origin to the centre of the first pixel of row `y`, in drawing units.
    pub fn row_start(&self, y: usize) -> Point {
        let half_pixel = UNITS_PER_PIXEL / 2;
        Point::new(half_pixel, y as i32 * UNITS_PER_PIXEL + half_pixel) - self.offset
    }

    /// A copy of the pixels with `scene` on top. A snapped scene holds only fills, and no zoom.
    pub fn painted(&self, scene: &Scene) -> Vec<Rgba> {
        let mut pixels = self.pixels.clone();
        for layer in &scene.layers {
            let Some(ink) = layer.ink.fill.map(opaque) else {
                continue;
            };
            for stamp in &layer.stamps {
                let path = &scene.shapes[stamp.shape];
                if let Some((corner, stencil)) = Stencil::of(path, self.offset + stamp.at) {
                    stencil.paint_color(corner, ink, &mut pixels, self.width);
                }
            }
        }
        pixels
    }
}
