//! Sprites: an item, or a tile of the ground, painted once and kept.

use std::ops::Range;

use super::backdrop::Backdrop;
use super::cache::Weighed;
use super::palette::FixedPalette;
use super::pixels::Rgba;
use super::tile::Tile;
use crate::drawing::{Item, Point, Rect, Scene, Style, draw_hatching};

/// What a sprite shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SpriteContent {
    Tile(Tile),
    Item(Item),
}

/// Part of a row of pixels, placed from the pixel that holds the content's origin.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub x: i32,
    pub y: i32,
    pub length: u32,
}

/// A run of a colour that the palette lacks, as where three inks meet.
pub(super) struct Stray {
    pub span: Span,
    pub color: Rgba,
}

pub(super) struct Sprite {
    pub spans: Vec<Span>,
    /// The box that holds every pixel of the spans.
    pub bounds: Option<Rect>,
    /// Indices into its set's palette, for one span after the other.
    pub pixels: Vec<u8>,
    pub strays: Vec<Stray>,
}

impl Weighed for Sprite {
    fn bytes(&self) -> usize {
        self.spans.capacity() * size_of::<Span>()
            + self.pixels.capacity()
            + self.strays.capacity() * size_of::<Stray>()
    }
}

impl Sprite {
    pub fn paint(style: &Style, palette: &FixedPalette, content: SpriteContent) -> Self {
        let mut scene = Scene::default();
        match content {
            SpriteContent::Tile(tile) => {
                tile.draw(style, &mut scene);
                let backdrop = Backdrop::new(Tile::bounds(&style.lattice), style, style.background);
                let outline = tile.outline(&style.lattice);
                let columns = |y| outline.columns(backdrop.row_start(y), backdrop.width);
                Self::of_changes(&backdrop, &scene, palette, columns)
            }
            SpriteContent::Item(item) => {
                item.draw(Point::ORIGIN, style, &mut scene);
                let backdrop = backdrop_of(item, style);
                Self::of_changes(&backdrop, &scene, palette, |_| 0..backdrop.width)
            }
        }
    }

    /// Keeps the pixels from the first to the last that `scene` changes, within each row's `columns`.
    fn of_changes(
        backdrop: &Backdrop,
        scene: &Scene,
        palette: &FixedPalette,
        columns: impl Fn(usize) -> Range<usize>,
    ) -> Self {
        let painted = backdrop.painted(scene);
        let mut sprite = Self {
            spans: Vec::with_capacity(48),
            bounds: None,
            pixels: Vec::with_capacity(painted.len()),
            strays: Vec::new(),
        };
        let blank_rows = backdrop.pixels.chunks(backdrop.width);
        for (y, (row, blank)) in painted.chunks(backdrop.width).zip(blank_rows).enumerate() {
            if row == blank {
                continue;
            }
            let mut changed = columns(y).filter(|x| row[*x] != blank[*x]);
            let Some(first) = changed.next() else {
                continue;
            };
            let last = changed.next_back().unwrap_or(first);
            let start = Point::new(first as i32, y as i32) - backdrop.origin;
            sprite.push_span(start, &row[first..=last], palette);
        }
        let ends = sprite.spans.iter().flat_map(|span| {
            let last_x = span.x + span.length as i32 - 1;
            [Point::new(span.x, span.y), Point::new(last_x, span.y)]
        });
        sprite.bounds = Rect::holding(ends);
        sprite.pixels.shrink_to_fit();
        sprite
    }

    fn push_span(&mut self, start: Point, colors: &[Rgba], palette: &FixedPalette) {
        let Point { x, y } = start;
        self.spans.push(Span {
            x,
            y,
            length: colors.len() as u32,
        });
        let mut latest = None;
        let mut has_strays = false;
        self.pixels.extend(colors.iter().map(|color| {
            let known = latest.filter(|(known, _)| known == color);
            let (_, index) =
                *latest.insert(known.unwrap_or_else(|| (*color, palette.find(*color))));
            has_strays |= index.is_none();
            index.unwrap_or_default()
        }));
        if has_strays {
            self.push_strays(start, colors, palette);
        }
    }

    fn push_strays(&mut self, start: Point, colors: &[Rgba], palette: &FixedPalette) {
        let Point { mut x, y } = start;
        for run in colors.chunk_by(Rgba::eq) {
            let (color, length) = (run[0], run.len() as u32);
            if palette.find(color).is_none() {
                let span = Span { x, y, length };
                self.strays.push(Stray { span, color });
            }
            x += length as i32;
        }
    }
}

fn backdrop_of(item: Item, style: &Style) -> Backdrop {
    let tint = match item {
        Item::Coordinate(text) => {
            return Backdrop::new(text.bounds(Point::ORIGIN), style, style.background);
        }
        Item::OnCell { tint, .. } => tint,
    };
    let reach = style.item_reach() as i32;
    let bounds = Rect::around(Point::ORIGIN, Point::new(reach, reach));
    let mut backdrop = Backdrop::new(bounds, style, Some(style.cell_color(tint)));
    if let Some(tint) = tint
        && tint.hatching.is_some()
    {
        let mut hatching = Scene::default();
        draw_hatching(tint, Point::ORIGIN, style, &mut hatching);
        backdrop.pixels = backdrop.painted(&hatching);
    }
    backdrop
}
