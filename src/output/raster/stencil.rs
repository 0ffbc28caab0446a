//! Stencils: how much of each pixel a shape covers. Rasterising is slow, and sprites share most shapes.
//!
//! They are made with tiny-skia, resvg's own rasteriser, without the detour through SVG text.

use std::sync::{Arc, LazyLock};

use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::cache::{Cache, Weighed};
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

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.0.data().chunks(self.0.width() as usize)
    }

    /// The mask holds all of the shape, since a rasteriser rounds a clipped line differently.
    fn rasterise(path: &Path) -> Option<Self> {
        let size = path.bounds()?.max.pixel() + Point { x: 2, y: 2 };
        let place =
            |point: Point| [point.x, point.y].map(|units| units as f32 / UNITS_PER_PIXEL as f32);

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
        let mut mask = Mask::new(size.x as u32, size.y as u32)?;
        mask.fill_path(
            &builder.finish()?,
            FillRule::Winding,
            true,
            Transform::identity(),
        );
        Some(Self(mask))
    }
}
