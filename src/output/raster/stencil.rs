//! Stencils: how much of each pixel a shape covers. Rasterising is slow, and pictures share most shapes.

use std::sync::{Arc, LazyLock};

use tiny_skia::{FillRule, Mask, MaskType, PathBuilder, Pixmap, Transform};

use super::cache::{Cache, Weighed};
use super::pixels::{Rgba, blended};
use crate::drawing::{Path, Point, Rect, Segment, UNITS_PER_PIXEL};

/// The pixels that one shape covers, counted from the top left corner of its box.
pub(super) struct Stencil {
    size: Point,
    solid: Vec<Run>,
    partial: Vec<PartialPixel>,
}

/// Wholly covered pixels in one row.
struct Run {
    start: Point,
    length: i32,
}

struct PartialPixel {
    at: Point,
    coverage: u8,
}

/// Rows to paint on.
pub(super) struct Target<'a, T> {
    pub pixels: &'a mut [T],
    pub width: usize,
    /// The distance from one row to the next.
    pub stride: usize,
}

impl Weighed for Stencil {
    fn bytes(&self) -> usize {
        /// An allowance for the path in its key.
        const KEY_BYTES: usize = 2000;
        self.solid.capacity() * size_of::<Run>()
            + self.partial.capacity() * size_of::<PartialPixel>()
            + KEY_BYTES
    }
}

static CACHE: LazyLock<Cache<Path, Stencil>> = LazyLock::new(|| Cache::new(4 << 20));

impl Stencil {
    /// The pixel of the top left corner and the stencil, for `path` with its origin `at` some point.
    /// All of the shape is rasterised, since a rasteriser rounds a clipped line differently.
    pub fn of(path: &Path, at: Point) -> Option<(Point, Arc<Self>)> {
        let pixels = pixels_under(path, at)?;
        let path = path.moved(at - pixels.min * UNITS_PER_PIXEL);
        let stencil = CACHE.get_or_make(&path, || Self::rasterise(&path, pixels.size()))?;
        Some((pixels.min, stencil))
    }

    /// Works as [`Stencil::of`] does, but covers only the pixels of `page`, and is not cached.
    pub fn clipped(path: &Path, at: Point, page: Rect) -> Option<(Point, Arc<Self>)> {
        let Rect { min, max } = pixels_under(path, at)?;
        let min = Point::new(min.x.max(page.min.x), min.y.max(page.min.y));
        let max = Point::new(max.x.min(page.max.x), max.y.min(page.max.y));
        let path = path.moved(at - min * UNITS_PER_PIXEL);
        Some((min, Arc::new(Self::rasterise(&path, max - min)?)))
    }

    pub fn of_alpha(pixmap: &Pixmap) -> Self {
        Self::of_mask(&Mask::from_pixmap(pixmap.as_ref(), MaskType::Alpha))
    }

    fn rasterise(path: &Path, size: Point) -> Option<Self> {
        let mut mask = Mask::new(size.x.try_into().ok()?, size.y.try_into().ok()?)?;
        mask.fill_path(
            &skia_path(path, UNITS_PER_PIXEL as f32)?,
            FillRule::Winding,
            true,
            Transform::identity(),
        );
        Some(Self::of_mask(&mask))
    }

    fn of_mask(mask: &Mask) -> Self {
        let rows = mask.height() as usize;
        let mut stencil = Self {
            size: Point::new(mask.width() as i32, mask.height() as i32),
            solid: Vec::with_capacity(rows),
            partial: Vec::with_capacity(4 * rows),
        };
        for (y, row) in (0..).zip(mask.data().chunks(mask.width() as usize)) {
            let mut x = 0;
            while let Some(&coverage) = row.get(x) {
                let at = Point::new(x as i32, y);
                x += match coverage {
                    0 => run_length(&row[x..], coverage),
                    u8::MAX => {
                        let length = run_length(&row[x..], coverage);
                        stencil.solid.push(Run {
                            start: at,
                            length: length as i32,
                        });
                        length
                    }
                    _ => {
                        stencil.partial.push(PartialPixel { at, coverage });
                        1
                    }
                };
            }
        }
        stencil
    }

    /// Paints through the stencil onto rows of `width` pixels. Its top left `corner` may lie outside them.
    pub fn paint_color(&self, corner: Point, ink: Rgba, pixels: &mut [Rgba], width: usize) {
        let mut target = Target {
            pixels,
            width,
            stride: width,
        };
        let blend = |under, coverage| blended(under, ink, coverage);
        self.paint(corner, &mut target, ink, blend);
    }

    /// `blend` gives a pixel from what was there and how much of it is covered.
    pub fn paint<T: Copy>(
        &self,
        corner: Point,
        target: &mut Target<'_, T>,
        ink: T,
        mut blend: impl FnMut(T, u8) -> T,
    ) {
        let width = target.width as i32;
        let stride = target.stride;
        let pixels = &mut *target.pixels;
        for run in &self.solid {
            let Point { x, y } = corner + run.start;
            let left = x.max(0);
            let right = (x + run.length).min(width);
            if y >= 0 && left < right {
                let row = y as usize * stride;
                if let Some(run) = pixels.get_mut(row + left as usize..row + right as usize) {
                    run.fill(ink);
                }
            }
        }
        // Nearly all stencils stay between the sides, and their pixels need no test but for the last row.
        if corner.x >= 0 && corner.y >= 0 && corner.x + self.size.x <= width {
            let start = corner.y as usize * stride + corner.x as usize;
            let pixels = pixels.get_mut(start..).unwrap_or_default();
            for PartialPixel { at, coverage } in &self.partial {
                if let Some(pixel) = pixels.get_mut(at.y as usize * stride + at.x as usize) {
                    *pixel = blend(*pixel, *coverage);
                }
            }
            return;
        }
        for partial in &self.partial {
            let Point { x, y } = corner + partial.at;
            if y >= 0
                && (0..width).contains(&x)
                && let Some(pixel) = pixels.get_mut(y as usize * stride + x as usize)
            {
                *pixel = blend(*pixel, partial.coverage);
            }
        }
    }
}

/// The pixels under `path`, with one to spare all round.
fn pixels_under(path: &Path, at: Point) -> Option<Rect> {
    let bounds = path.bounds()?.moved(at);
    Some(Rect {
        min: bounds.min.pixel() - Point::new(1, 1),
        max: bounds.max.pixel() + Point::new(2, 2),
    })
}

/// How many of `bytes` equal `value`, from the start. Runs are long, so many are compared at a time.
fn run_length(bytes: &[u8], value: u8) -> usize {
    const BLOCK: usize = 16;
    let (blocks, _) = bytes.as_chunks::<BLOCK>();
    let whole = blocks.iter().take_while(|block| **block == [value; BLOCK]);
    let skipped = whole.count() * BLOCK;
    let rest = bytes[skipped..].iter().take_while(|byte| **byte == value);
    skipped + rest.count()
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
