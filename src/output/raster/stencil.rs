//! Stencils: how much of each pixel a shape covers. Rasterising is slow, and sprites share most shapes.

use std::sync::{Arc, LazyLock};

use tiny_skia::{FillRule, Mask, MaskType, PathBuilder, Pixmap, Transform};

use super::cache::{Cache, Weighed};
use super::pixels::Rgba;
use crate::drawing::{Path, Point, Segment, UNITS_PER_PIXEL};

pub(super) struct Stencil(Mask);

impl Weighed for Stencil {
    fn bytes(&self) -> usize {
        /// An allowance for the path in its key.
        const KEY_BYTES: usize = 2000;
        self.0.data().len() + KEY_BYTES
    }
}

static CACHE: LazyLock<Cache<Path, Stencil>> = LazyLock::new(|| Cache::new(4 << 20));

impl Stencil {
    /// For `path` with its origin `at` some point. Gives the pixel of the mask's top left corner too.
    pub fn of(path: &Path, at: Point) -> Option<(Point, Arc<Self>)> {
        let corner = (path.bounds()?.min + at).pixel() - Point { x: 1, y: 1 };
        let path = path.moved(at - corner * UNITS_PER_PIXEL);
        Some((corner, CACHE.get_or_make(&path, || Self::rasterise(&path))?))
    }

    pub fn of_alpha(pixmap: &Pixmap) -> Self {
        Self(Mask::from_pixmap(pixmap.as_ref(), MaskType::Alpha))
    }

    /// Paints through it onto rows of `width` pixels. Its top left `corner` may lie outside them.
    pub fn paint(&self, corner: Point, ink: Rgba, pixels: &mut [Rgba], width: usize) {
        let positive = |pixels: i32| pixels.max(0) as usize;
        let rows = pixels.chunks_mut(width).skip(positive(corner.y));
        let own_rows = self.0.data().chunks(self.0.width() as usize);
        for (row, coverage) in rows.zip(own_rows.skip(positive(-corner.y))) {
            let row = row.get_mut(positive(corner.x)..).unwrap_or_default();
            let coverage = coverage.get(positive(-corner.x)..).unwrap_or_default();
            blend_row(row, ink, coverage);
        }
    }

    /// The mask holds all of the shape, since a rasteriser rounds a clipped line differently.
    fn rasterise(path: &Path) -> Option<Self> {
        let size = path.bounds()?.max.pixel() + Point { x: 2, y: 2 };
        let mut mask = Mask::new(size.x as u32, size.y as u32)?;
        mask.fill_path(
            &skia_path(path, UNITS_PER_PIXEL as f32)?,
            FillRule::Winding,
            true,
            Transform::identity(),
        );
        Some(Self(mask))
    }
}

/// `path` for tiny-skia, with `unit` drawing units to one of its own. `None` if it is empty.
pub(super) fn skia_path(path: &Path, unit: f32) -> Option<tiny_skia::Path> {
    let place = |point: Point| [point.x, point.y].map(|units| units as f32 / unit);
    let mut builder = PathBuilder::with_capacity(path.0.len(), 3 * path.0.len());
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => {
                let [x, y] = place(to);
                builder.move_to(x, y);
            }
            Segment::Line(to) => {
                let [x, y] = place(to);
                builder.line_to(x, y);
            }
            Segment::Curve(points) => {
                let [[x0, y0], [x1, y1], [x, y]] = points.map(place);
                builder.cubic_to(x0, y0, x1, y1, x, y);
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

/// Most of a stencil is wholly empty or wholly covered, so eight pixels are judged at a time.
fn blend_row(row: &mut [Rgba], ink: Rgba, coverage: &[u8]) {
    for (pixels, coverage) in row.chunks_mut(8).zip(coverage.chunks(8)) {
        match coverage.try_into().map(u64::from_ne_bytes) {
            Ok(0) => {}
            Ok(u64::MAX) => pixels.fill(ink),
            _ => {
                for (pixel, coverage) in pixels.iter_mut().zip(coverage) {
                    blend(pixel, ink, *coverage);
                }
            }
        }
    }
}

#[inline]
fn blend(pixel: &mut Rgba, ink: Rgba, coverage: u8) {
    match u16::from(coverage) {
        0 => {}
        255 => *pixel = ink,
        part => {
            *pixel = std::array::from_fn(|at| {
                ((u16::from(ink[at]) * part + u16::from(pixel[at]) * (255 - part) + 127) / 255)
                    as u8
            })
        }
    }
}
