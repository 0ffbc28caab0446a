//! Sprites: a piece, or a tile of the ground, rasterised once and kept.
//!
//! They are painted with tiny-skia, resvg's own rasteriser, without the detour through SVG text.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::{Rgba, opaque};
use crate::drawing::{
    Figure, Ground, Patch, Path, Piece, Point, Rect, Scene, Segment, Style, UNITS_PER_PIXEL,
};

/// Requests choose the cache's keys, so it is bounded in bytes.
const CACHE_BYTES: u64 = 12 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    /// The rhombus between the centres of two by two cells, which nothing else on the ground reaches.
    Tile([Option<Patch>; 4]),
    Piece(Piece),
}

/// Part of a row of pixels, placed from the pixel that holds the subject's origin.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub x: i32,
    pub y: i32,
    pub length: u32,
}

pub(super) struct Sprite {
    /// Its inks first, then their blends.
    pub colors: Vec<Rgba>,
    pub inks: usize,
    pub spans: Vec<Span>,
    /// Indices into `colors`, for one span after the other.
    pub pixels: Vec<u16>,
}

#[derive(Clone)]
struct Bytes;

impl Weighter<(Style, Subject), Arc<Sprite>> for Bytes {
    fn weight(&self, key: &(Style, Subject), sprite: &Arc<Sprite>) -> u64 {
        let parts = [
            size_of_val(&sprite.colors[..]),
            size_of_val(&sprite.spans[..]),
            size_of_val(&sprite.pixels[..]),
        ];
        (size_of_val(key) + size_of::<Sprite>() + parts.iter().sum::<usize>()) as u64
    }
}

static CACHE: LazyLock<Cache<(Style, Subject), Arc<Sprite>, Bytes>> =
    LazyLock::new(|| Cache::with_weighter(128, CACHE_BYTES, Bytes));

impl Sprite {
    pub fn cached(style: &Style, subject: Subject) -> Option<Arc<Self>> {
        CACHE
            .get_or_insert_with(&(*style, subject), || Self::paint(style, subject).map(Arc::new).ok_or(()))
            .ok()
    }

    pub fn paint(style: &Style, subject: Subject) -> Option<Self> {
        let lattice = &style.lattice;
        let mut scene = Scene::default();
        match subject {
            Subject::Tile(patches) => {
                Ground { cols: 2, rows: 2, patches: patches.into() }.draw(style, &mut scene);
                // Room for the whole cells, since a rasteriser rounds a clipped line differently.
                let room = Point { x: lattice.cell, y: lattice.cell };
                let cells =
                    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|place| Rect::around(lattice.centre(place), room));
                let mut easel =
                    Easel::new(cells.into_iter().reduce(Rect::union)?, style, style.background.map(opaque))?;
                let blank = easel.pixmap.clone();
                easel.paint(&scene);
                easel.cut(&blank, &scene, |y| easel.in_rhombus(y, style))
            }
            Subject::Piece(piece) => {
                let reach = lattice.cell / 2;
                let bounds = match (piece.on, piece.figure) {
                    (None, Some((Figure::Text(text), _))) => text.bounds(Point::ORIGIN),
                    _ => Rect::around(Point::ORIGIN, Point { x: reach, y: reach }),
                };
                let ground = piece.on.map(|patch| patch.color(style)).or(style.background);
                let mut easel = Easel::new(bounds, style, ground.map(opaque))?;
                let blank = easel.pixmap.clone();
                piece.draw(Point::ORIGIN, style, &mut scene);
                easel.paint(&scene);
                easel.cut(&blank, &scene, |_| 0..easel.pixmap.width() as usize)
            }
        }
    }
}

/// A small pixmap that lies on the pixel grid as the whole picture does.
struct Easel {
    pixmap: Pixmap,
    /// The pixel that holds the origin.
    origin: Point,
    /// From the pixmap's corner to the origin, in drawing units.
    offset: Point,
}

impl Easel {
    fn new(bounds: Rect, style: &Style, ground: Option<Rgba>) -> Option<Self> {
        let in_pixels = |point: Point| point.scaled(1.0 / f64::from(UNITS_PER_PIXEL)) + Point { x: 2, y: 2 };
        let origin = in_pixels(-bounds.min);
        let size = origin + in_pixels(bounds.max);
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
        pixmap.data_mut().as_chunks_mut().0.fill(ground.unwrap_or_default());
        Some(Self { pixmap, origin, offset: origin * UNITS_PER_PIXEL + style.pixel_phase() })
    }

    fn paint(&mut self, scene: &Scene) {
        for layer in &scene.layers {
            // A snapped scene holds only fills, and no zoom.
            let Some([red, green, blue, alpha]) = layer.ink.fill.map(opaque) else { continue };
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, alpha);
            for path in layer
                .stamps
                .iter()
                .filter_map(|(shape, at)| in_pixels(&scene.shapes[*shape], self.offset + *at))
            {
                self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
    }

    /// The pixels of row `y` whose centres lie in the tile. Exact, so that tiles neither overlap nor leave gaps.
    fn in_rhombus(&self, y: usize, style: &Style) -> Range<usize> {
        let cross = |a: Point, b: Point| i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x);
        let (across, down) = (style.lattice.across, style.lattice.down);
        let area = cross(across, down);
        let is_inside = |x: &usize| {
            let centre =
                Point { x: *x as i32 * 2 + 1, y: y as i32 * 2 + 1 } * (UNITS_PER_PIXEL / 2) - self.offset;
            [cross(centre, down), cross(across, centre)]
                .iter()
                .all(|part| (0..area.abs()).contains(&(part * area.signum())))
        };
        let width = self.pixmap.width() as usize;
        let start = (0..width).find(is_inside).unwrap_or(width);
        start..start + (start..width).take_while(is_inside).count()
    }

    /// Of each row's `window`, the pixels from the first to the last that differ from `blank`.
    fn cut(&self, blank: &Pixmap, scene: &Scene, window: impl Fn(usize) -> Range<usize>) -> Option<Sprite> {
        let width = self.pixmap.width() as usize;
        let [painted, blank]: [&[Rgba]; 2] = [&self.pixmap, blank].map(|pixmap| pixmap.data().as_chunks().0);
        let mut colors: Vec<Rgba> = scene.colors().map(opaque).collect();
        let mut known: HashMap<u32, usize> =
            colors.iter().enumerate().map(|(index, color)| (u32::from_ne_bytes(*color), index)).collect();
        let (inks, mut spans, mut pixels) = (colors.len(), Vec::new(), Vec::new());
        for (y, (row, blank)) in painted
            .chunks(width)
            .zip(blank.chunks(width))
            .enumerate()
            .filter(|(_, (row, blank))| row != blank)
        {
            let mut changed = window(y).filter(|x| row[*x] != blank[*x]);
            let Some(first) = changed.next() else { continue };
            let part = &row[first..=changed.next_back().unwrap_or(first)];
            spans.push(Span {
                x: first as i32 - self.origin.x,
                y: y as i32 - self.origin.y,
                length: part.len() as u32,
            });
            for run in part.chunk_by(Rgba::eq) {
                let index = *known.entry(u32::from_ne_bytes(run[0])).or_insert_with(|| {
                    colors.push(run[0]);
                    colors.len() - 1
                });
                pixels.resize(pixels.len() + run.len(), u16::try_from(index).ok()?);
            }
        }
        pixels.shrink_to_fit();
        Some(Sprite { colors, inks, spans, pixels })
    }
}

fn in_pixels(path: &Path, offset: Point) -> Option<tiny_skia::Path> {
    let place = |point: Point| {
        [point.x + offset.x, point.y + offset.y].map(|units| units as f32 / UNITS_PER_PIXEL as f32)
    };
    let mut builder = PathBuilder::with_capacity(path.0.len(), 3 * path.0.len());
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(place(to)[0], place(to)[1]),
            Segment::Line(to) => builder.line_to(place(to)[0], place(to)[1]),
            Segment::Curve(points) => {
                let [[x0, y0], [x1, y1], [x, y]] = points.map(place);
                builder.cubic_to(x0, y0, x1, y1, x, y);
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
