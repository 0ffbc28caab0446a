//! A picture as copies of a few sprites.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use super::cache::Weighed;
use super::rows::Rows;
use super::sprite::{Span, Sprite, Subject};
use super::sprite_set::SpriteSet;
use super::{Pixels, Rgba};
use crate::drawing::{Canvas, Drawing, Point, Rect, UNITS_PER_PIXEL};

/// Above this a sprite is as costly as a whole picture.
const LARGEST_CELL_PIXELS: i32 = 1280;

/// Sprites that are hardly reused would take more memory than the whole picture does.
const MOST_SPRITE_BYTES: usize = 24 << 20;

pub(super) struct Collage {
    canvas: Canvas,
    set: Arc<SpriteSet>,
    sprites: Vec<Arc<Sprite>>,
    /// Indices into `sprites`, and the pixel of each copy's origin. Later copies cover earlier ones.
    copies: Vec<(usize, Point)>,
}

impl Collage {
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
        let places = (-1..ground.rows).flat_map(|y| (-1..ground.cols).map(move |x| (x, y)));
        let tiles = places.flat_map(|(x, y)| {
            let patches =
                [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|place| ground.get(place));
            Subject::tile(patches).map(move |subject| (style.lattice.centre((x, y)), subject))
        });
        let pieces = drawing
            .pieces
            .iter()
            .map(|(at, piece)| (*at, Subject::Piece(*piece)));

        let (mut sprites, mut known, mut previous) =
            (Vec::new(), HashMap::with_capacity(128), None);
        let mut room = MOST_SPRITE_BYTES;
        let mut copies = Vec::with_capacity(ground.patches.len() + drawing.pieces.len());
        for (at, subject) in tiles.chain(pieces) {
            let index = match previous {
                Some((same, index)) if same == subject => index,
                _ => match known.entry(subject) {
                    Entry::Occupied(entry) => *entry.get(),
                    Entry::Vacant(entry) => {
                        let sprite = set.sprite(subject)?;
                        room = room.checked_sub(sprite.bytes())?;
                        sprites.push(sprite);
                        *entry.insert(sprites.len() - 1)
                    }
                },
            };
            previous = Some((subject, index));
            copies.push((index, (at - canvas.view.min).pixel()));
        }
        Some(Self {
            canvas: *canvas,
            set,
            sprites,
            copies,
        })
    }

    pub fn pixels(&self) -> Pixels {
        let (width, height) = (self.canvas.width as usize, self.canvas.height as usize);
        let mut palette = self.set.colors.palette.clone();
        let mut strays = self.sprites.iter().flat_map(|sprite| &sprite.strays);
        if strays.all(|(_, color)| palette.index(*color).is_some()) {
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
        let mut direct = vec![colors[0]; width * height];
        let look_up = |row: &mut [Rgba], indices: &[u8]| {
            row.iter_mut()
                .zip(indices)
                .for_each(|(pixel, index)| *pixel = colors[usize::from(*index)]);
        };
        self.paste(&mut direct, width, look_up, |color| color);
        Pixels::Direct(direct.into_flattened())
    }

    fn paste<T: Copy>(
        &self,
        target: &mut [T],
        stride: usize,
        copy: impl Fn(&mut [T], &[u8]),
        mut stray: impl FnMut(Rgba) -> T,
    ) {
        let (width, height) = (self.canvas.width as i32, self.canvas.height as i32);
        let page = Rect {
            min: Point::ORIGIN,
            max: Point {
                x: width - 1,
                y: height - 1,
            },
        };
        for (index, at) in &self.copies {
            let sprite = &self.sprites[*index];
            // What of a span is in the picture: its place in `target`, and the pixels cut from its start.
            let place = |span: &Span| {
                let (x, y) = (at.x + span.x, at.y + span.y);
                let (left, right) = (x.max(0), (x + span.length as i32).min(width));
                let row = y as usize * stride;
                (left < right).then(|| {
                    (
                        row + left as usize..row + right as usize,
                        (left - x) as usize,
                    )
                })
            };
            let is_inside = |span: &Span| (0..height).contains(&(at.y + span.y));
            let is_whole = sprite
                .bounds
                .is_none_or(|Rect { min, max }| page.holds(*at + min) && page.holds(*at + max));
            let (mut pixels, origin) = (
                &sprite.pixels[..],
                at.y as isize * stride as isize + at.x as isize,
            );
            for span in &sprite.spans {
                let (part, rest) = pixels.split_at(span.length as usize);
                if is_whole {
                    let start =
                        (origin + span.y as isize * stride as isize + span.x as isize) as usize;
                    copy(&mut target[start..][..part.len()], part);
                } else if let Some((run, cut)) =
                    Some(span).filter(|span| is_inside(span)).and_then(place)
                {
                    copy(&mut target[run.clone()], &part[cut..cut + run.len()]);
                }
                pixels = rest;
            }
            for (span, color) in sprite.strays.iter().filter(|(span, _)| is_inside(span)) {
                place(span)
                    .into_iter()
                    .for_each(|(run, _)| target[run].fill(stray(*color)));
            }
        }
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
