//! A picture as copies of a few sprites.

use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use super::cache::Weighed;
use super::pixels::{Pixels, Rgba};
use super::rows::Rows;
use super::sprite::{Span, Sprite, SpriteContent};
use super::sprite_set::SpriteSet;
use super::tile::Tile;
use crate::drawing::{Canvas, Drawing, Place, Point, Rect, UNITS_PER_PIXEL};

/// Above this a sprite is as costly as a whole picture.
const LARGEST_CELL_PIXELS: i32 = 1280;

/// Sprites that are hardly reused would take more memory than the whole picture does.
const MOST_SPRITE_BYTES: usize = 24 << 20;

pub(super) struct SpriteLayout {
    canvas: Canvas,
    set: Arc<SpriteSet>,
    sprites: Vec<Arc<Sprite>>,
    /// Later copies cover earlier ones.
    copies: Vec<SpriteCopy>,
}

struct SpriteCopy {
    /// An index into the layout's sprites.
    sprite: usize,
    /// The pixel of its origin.
    at: Point,
}

/// The part of a span that lies in the picture.
struct Clipped {
    /// Where it goes in the picture's buffer.
    target: Range<usize>,
    /// How many pixels are cut from its start.
    skipped: usize,
}

impl SpriteLayout {
    /// `None` for a drawing that does not fall into sprites.
    pub fn of(drawing: &Drawing) -> Option<Self> {
        Self::from_set(drawing, SpriteSet::of)
    }

    pub fn from_set(
        drawing: &Drawing,
        set: impl FnOnce(&Drawing) -> Option<Arc<SpriteSet>>,
    ) -> Option<Self> {
        let Drawing {
            canvas,
            style,
            ground,
            ..
        } = drawing;
        if !drawing.parts_keep_to_their_own_pixels()
            || style.lattice.cell > LARGEST_CELL_PIXELS * UNITS_PER_PIXEL
        {
            return None;
        }
        let set = set(drawing)?;
        // Tiles start one cell early, to cover the outer halves of the first row and column.
        let places = (-1..ground.rows)
            .flat_map(|row| (-1..ground.cols).map(move |col| Place::new(col, row)));
        let tiles = places.flat_map(|place| {
            let at = style.lattice.centre(place);
            Tile::parts_at(place, ground).map(move |tile| (at, SpriteContent::Tile(tile)))
        });
        let items = drawing
            .items
            .iter()
            .map(|placed| (placed.at, SpriteContent::Item(placed.item)));

        let mut sprites = Vec::new();
        let mut known = HashMap::with_capacity(128);
        let mut previous = None;
        let mut room = MOST_SPRITE_BYTES;
        let mut copies = Vec::with_capacity(ground.patches.len() + drawing.items.len());
        for (at, content) in tiles.chain(items) {
            // Neighbours are mostly alike, and comparing is quicker than hashing.
            let index = match previous {
                Some((same, index)) if same == content => index,
                _ => match known.entry(content) {
                    Entry::Occupied(entry) => *entry.get(),
                    Entry::Vacant(entry) => {
                        let sprite = set.sprite(content)?;
                        room = room.checked_sub(sprite.bytes())?;
                        sprites.push(sprite);
                        *entry.insert(sprites.len() - 1)
                    }
                },
            };
            previous = Some((content, index));
            copies.push(SpriteCopy {
                sprite: index,
                at: (at - canvas.view.min).pixel(),
            });
        }
        Some(Self {
            canvas: *canvas,
            set,
            sprites,
            copies,
        })
    }

    pub fn pixels(&self) -> Pixels {
        let width = self.canvas.width as usize;
        let height = self.canvas.height as usize;
        let mut palette = self.set.palette.to_growing();
        let mut strays = self.sprites.iter().flat_map(|sprite| &sprite.strays);
        let strays_fit = strays.all(|stray| palette.index(stray.color).is_some());
        if strays_fit {
            // The background is entry 0.
            let mut rows = Rows::new(width, height);
            self.paste(&mut rows[1..], width + 1, copy_short, |color| {
                palette.index(color).unwrap_or_default()
            });
            return Pixels::Indexed {
                palette: palette.colors,
                rows,
            };
        }
        let colors = &palette.colors;
        let background = colors[0];
        let mut direct = vec![background; width * height];
        let look_up = |row: &mut [Rgba], indices: &[u8]| {
            for (pixel, index) in row.iter_mut().zip(indices) {
                *pixel = colors[usize::from(*index)];
            }
        };
        self.paste(&mut direct, width, look_up, |color| color);
        Pixels::Direct(direct.into_flattened())
    }

    /// `copy` turns a span's indices into pixels of `target`, and `stray_pixel` does so for a stray's colour.
    fn paste<T: Copy>(
        &self,
        target: &mut [T],
        stride: usize,
        copy: impl Fn(&mut [T], &[u8]),
        mut stray_pixel: impl FnMut(Rgba) -> T,
    ) {
        let last_pixel = Point::new(self.canvas.width as i32 - 1, self.canvas.height as i32 - 1);
        let page = Rect {
            min: Point::ORIGIN,
            max: last_pixel,
        };
        let offset = |x: i32, y: i32| y as isize * stride as isize + x as isize;
        for &SpriteCopy { sprite, at } in &self.copies {
            let sprite = &self.sprites[sprite];
            let is_inside = sprite
                .bounds
                .is_none_or(|Rect { min, max }| page.holds(at + min) && page.holds(at + max));
            let origin = offset(at.x, at.y);
            let mut pixels = &sprite.pixels[..];
            for span in &sprite.spans {
                let (indices, rest) = pixels.split_at(span.length as usize);
                if is_inside {
                    let start = (origin + offset(span.x, span.y)) as usize;
                    copy(&mut target[start..][..indices.len()], indices);
                } else if let Some(clipped) = self.clip(span, at, stride) {
                    let indices = &indices[clipped.skipped..][..clipped.target.len()];
                    copy(&mut target[clipped.target], indices);
                }
                pixels = rest;
            }
            for stray in &sprite.strays {
                if let Some(clipped) = self.clip(&stray.span, at, stride) {
                    target[clipped.target].fill(stray_pixel(stray.color));
                }
            }
        }
    }

    #[inline]
    fn clip(&self, span: &Span, at: Point, stride: usize) -> Option<Clipped> {
        let x = at.x + span.x;
        let y = at.y + span.y;
        let left = x.max(0);
        let right = (x + span.length as i32).min(self.canvas.width as i32);
        if left >= right || !(0..self.canvas.height as i32).contains(&y) {
            return None;
        }
        let row = y as usize * stride;
        Some(Clipped {
            target: row + left as usize..row + right as usize,
            skipped: (left - x) as usize,
        })
    }
}

/// Most spans are as long as a cell is wide. Two overlapping copies of a fixed size beat a call for those.
#[inline(always)]
fn copy_short(target: &mut [u8], source: &[u8]) {
    fn ends<const N: usize>(target: &mut [u8], source: &[u8]) {
        let last = source.len() - N;
        target[..N].copy_from_slice(&source[..N]);
        target[last..][..N].copy_from_slice(&source[last..]);
    }
    match source.len() {
        32..=64 => ends::<32>(target, source),
        16..32 => ends::<16>(target, source),
        8..16 => ends::<8>(target, source),
        _ => target.copy_from_slice(source),
    }
}
