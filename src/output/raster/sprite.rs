//! Sprites: a piece, or a tile of the ground, painted once and kept.

use std::ops::Range;

use super::cache::Weighed;
use super::palette::FixedPalette;
use super::stencil::Stencil;
use super::{Rgba, opaque};
use crate::drawing::{Ground, Patch, Piece, Point, Rect, Scene, Style, Symbol, UNITS_PER_PIXEL};
use crate::theme::Color;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    /// The rhombus between the centres of two by two cells, which nothing else on the ground reaches.
    Tile([Option<Patch>; 4], Part),
    Piece(Piece),
}

/// Of a tile, cut along its short diagonal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Whole,
    Near,
    Far,
}

impl Subject {
    /// A tile with shades comes in halves: each depends on three cells, so there are far fewer kinds to paint.
    pub fn tile([a, b, c, d]: [Option<Patch>; 4]) -> impl Iterator<Item = Self> {
        let tint = |patch: Option<Patch>| patch.and_then(|patch| patch.tint);
        let parts = match [a, b, c, d].map(tint) {
            _ if [a, b, c, d] == [None; 4] => [None, None],
            [first, others @ ..] if others == [first; 3] => {
                [Some(Self::Tile([a, b, c, d], Part::Whole)), None]
            }
            _ => [
                Some(Self::Tile([a, b, c, None], Part::Near)),
                Some(Self::Tile([None, b, c, d], Part::Far)),
            ],
        };
        parts.into_iter().flatten()
    }
}

/// Part of a row of pixels, placed from the pixel that holds the subject's origin.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub x: i32,
    pub y: i32,
    pub length: u32,
}

pub(super) struct Sprite {
    pub spans: Vec<Span>,
    /// Holds every pixel of the spans.
    pub bounds: Option<Rect>,
    /// Indices into its set's palette, for one span after the other.
    pub pixels: Vec<u8>,
    /// The few runs of a colour that the palette lacks, as where three inks meet.
    pub strays: Vec<(Span, Rgba)>,
}

impl Weighed for Sprite {
    fn bytes(&self) -> usize {
        self.spans.capacity() * size_of::<Span>()
            + self.pixels.capacity()
            + self.strays.capacity() * size_of::<(Span, Rgba)>()
    }
}

impl Sprite {
    pub fn paint(style: &Style, palette: &FixedPalette, subject: Subject) -> Option<Self> {
        let mut scene = Scene::default();
        match subject {
            Subject::Tile(patches, part) => {
                Ground {
                    cols: 2,
                    rows: 2,
                    patches: patches.into(),
                }
                .draw(style, &mut scene);
                let centres =
                    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|place| style.lattice.centre(place));
                let easel = Easel::new(Rect::holding(centres)?, style, style.background);
                Some(easel.sprite(&scene, palette, |y| easel.in_tile(y, part, style)))
            }
            Subject::Piece(piece) => {
                let reach = style.piece_reach() as i32;
                let bounds = match (piece.on, piece.symbol) {
                    (None, Some((Symbol::Text(text), _))) => text.bounds(Point::ORIGIN),
                    _ => Rect::around(Point::ORIGIN, Point { x: reach, y: reach }),
                };
                let mut easel = Easel::new(
                    bounds,
                    style,
                    piece
                        .on
                        .map(|patch| patch.color(style))
                        .or(style.background),
                );
                let mut hatching = Scene::default();
                piece
                    .on
                    .into_iter()
                    .for_each(|patch| patch.hatch(Point::ORIGIN, style, &mut hatching));
                if !hatching.layers.is_empty() {
                    easel.pixels = easel.painted(&hatching);
                }
                piece.draw(Point::ORIGIN, style, &mut scene);
                Some(easel.sprite(&scene, palette, |_| 0..easel.width))
            }
        }
    }
}

/// A small picture of what lies under a subject, on the same pixel grid as the whole picture.
struct Easel {
    pixels: Vec<Rgba>,
    width: usize,
    /// The pixel that holds the origin.
    origin: Point,
    /// From the top left corner to the origin, in drawing units.
    offset: Point,
}

impl Easel {
    fn new(bounds: Rect, style: &Style, ground: Option<Color>) -> Self {
        // Glyphs move a little, to lie on whole pixels.
        let spare = Point { x: 3, y: 3 };
        let origin = (-bounds.min).pixel() + spare;
        let size = origin + bounds.max.pixel() + spare;
        let pixels = vec![ground.map(opaque).unwrap_or_default(); (size.x * size.y) as usize];
        Self {
            pixels,
            width: size.x as usize,
            origin,
            offset: origin * UNITS_PER_PIXEL + style.pixel_phase(),
        }
    }

    /// A copy of the pixels with `scene` on top. A snapped scene holds only fills, and no zoom.
    fn painted(&self, scene: &Scene) -> Vec<Rgba> {
        let mut pixels = self.pixels.clone();
        for (layer, ink) in scene
            .layers
            .iter()
            .filter_map(|layer| Some((layer, opaque(layer.ink.fill?))))
        {
            for (shape, at) in &layer.stamps {
                let Some((corner, stencil)) = Stencil::of(&scene.shapes[*shape], self.offset + *at)
                else {
                    continue;
                };
                let [left, top, cut_left, cut_top] =
                    [corner.x, corner.y, -corner.x, -corner.y].map(|pixels| pixels.max(0) as usize);
                let coverage = stencil
                    .0
                    .data()
                    .chunks(stencil.0.width() as usize)
                    .skip(cut_top);
                for (row, coverage) in pixels.chunks_mut(self.width).skip(top).zip(coverage) {
                    let (row, coverage) = (row.get_mut(left..), coverage.get(cut_left..));
                    blend_row(row.unwrap_or_default(), ink, coverage.unwrap_or_default());
                }
            }
        }
        pixels
    }

    /// The pixels of row `y` whose centres lie in the tile. Exact, so that tiles neither overlap nor leave gaps.
    fn in_tile(&self, y: usize, part: Part, style: &Style) -> Range<usize> {
        let (across, down) = (style.lattice.across, style.lattice.down);
        let area = across.cross(down);
        let first = Point {
            x: 1,
            y: y as i32 * 2 + 1,
        } * (UNITS_PER_PIXEL / 2)
            - self.offset;
        // How far a pixel's centre lies along each side of the tile grows evenly along the row.
        let steps = |point: Point| {
            [point.cross(down), across.cross(point)].map(|step| step * area.signum())
        };
        let (start, slope) = (
            steps(first),
            steps(Point {
                x: UNITS_PER_PIXEL,
                y: 0,
            }),
        );
        let within = |start: i64, slope: i64, allowed: Range<i64>| match slope {
            0 if allowed.contains(&start) => 0..i64::MAX,
            0 => 0..0,
            1.. => {
                -(start - allowed.start).div_euclid(slope)..-(start - allowed.end).div_euclid(slope)
            }
            _ => {
                (start - allowed.end).div_euclid(-slope) + 1
                    ..(start - allowed.start).div_euclid(-slope) + 1
            }
        };
        let area = area.abs();
        let half = match part {
            Part::Whole => 0..2 * area,
            Part::Near => 0..area,
            Part::Far => area..2 * area,
        };
        let bounds = [
            within(start[0], slope[0], 0..area),
            within(start[1], slope[1], 0..area),
            within(start[0] + start[1], slope[0] + slope[1], half),
        ];
        let row = bounds.into_iter().fold(0..self.width as i64, |a, b| {
            a.start.max(b.start)..a.end.min(b.end)
        });
        if row.is_empty() {
            0..0
        } else {
            row.start as usize..row.end as usize
        }
    }

    /// Of each row's `window`, the pixels from the first to the last that `scene` changes.
    fn sprite(
        &self,
        scene: &Scene,
        palette: &FixedPalette,
        window: impl Fn(usize) -> Range<usize>,
    ) -> Sprite {
        let painted = self.painted(scene);
        let mut sprite = Sprite {
            spans: Vec::with_capacity(48),
            bounds: None,
            pixels: Vec::with_capacity(painted.len()),
            strays: Vec::new(),
        };
        for (y, (row, blank)) in painted
            .chunks(self.width)
            .zip(self.pixels.chunks(self.width))
            .enumerate()
        {
            let window = if row == blank { 0..0 } else { window(y) };
            let mut changed = window.filter(|x| row[*x] != blank[*x]);
            let Some(first) = changed.next() else {
                continue;
            };
            let part = &row[first..=changed.next_back().unwrap_or(first)];
            let mut span = Span {
                x: first as i32 - self.origin.x,
                y: y as i32 - self.origin.y,
                length: part.len() as u32,
            };
            sprite.spans.push(span);
            for run in part.chunk_by(Rgba::eq) {
                span.length = run.len() as u32;
                let index = palette.find(run[0]);
                sprite
                    .pixels
                    .extend(run.iter().map(|_| index.unwrap_or_default()));
                if index.is_none() {
                    sprite.strays.push((span, run[0]));
                }
                span.x += run.len() as i32;
            }
        }
        let ends =
            |span: &Span| [span.x, span.x + span.length as i32 - 1].map(|x| Point { x, y: span.y });
        sprite.bounds = Rect::holding(sprite.spans.iter().flat_map(ends));
        sprite.pixels.shrink_to_fit();
        sprite
    }
}

/// Most of a stencil is wholly empty or wholly covered, so eight pixels are judged at a time.
fn blend_row(row: &mut [Rgba], ink: Rgba, coverage: &[u8]) {
    for (pixels, coverage) in row.chunks_mut(8).zip(coverage.chunks(8)) {
        match coverage.try_into().map(u64::from_ne_bytes) {
            Ok(0) => {}
            Ok(u64::MAX) => pixels.fill(ink),
            _ => pixels
                .iter_mut()
                .zip(coverage)
                .for_each(|(pixel, coverage)| blend(pixel, ink, *coverage)),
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
