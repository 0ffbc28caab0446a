//! A picture as copies of a few sprites.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use super::palette::Palette;
use super::sprite::{Sprite, Subject};
use super::{Pixels, Rgba, opaque};
use crate::drawing::{Canvas, Drawing, Point, Style, UNITS_PER_PIXEL};

/// Above this a sprite is as costly as a whole picture.
const LARGEST_CELL_PIXELS: i32 = 1280;

pub(super) struct Collage {
    canvas: Canvas,
    background: Rgba,
    sprites: Vec<Arc<Sprite>>,
    /// Indices into `sprites`, and the pixel of each copy's origin. Later copies cover earlier ones.
    copies: Vec<(usize, Point)>,
}

impl Collage {
    /// `None` for a drawing that does not fall into sprites.
    pub fn of(drawing: &Drawing) -> Option<Self> {
        Self::from_sprites(drawing, Sprite::cached)
    }

    pub fn from_sprites(
        drawing: &Drawing,
        sprite: impl Fn(&Style, Subject) -> Option<Arc<Sprite>>,
    ) -> Option<Self> {
        let Drawing { canvas, style, ground, .. } = drawing;
        if !drawing.parts_keep_to_their_own_pixels()
            || style.lattice.cell > LARGEST_CELL_PIXELS * UNITS_PER_PIXEL
        {
            return None;
        }
        let places = (-1..ground.rows).flat_map(|y| (-1..ground.cols).map(move |x| (x, y)));
        let tiles = places.filter_map(|(x, y)| {
            let patches = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|place| ground.get(place));
            patches
                .iter()
                .any(Option::is_some)
                .then(|| (style.lattice.centre((x, y)), Subject::Tile(patches)))
        });
        let pieces = drawing.pieces.iter().map(|(at, piece)| (*at, Subject::Piece(*piece)));

        let (mut sprites, mut known, mut previous) = (Vec::new(), HashMap::with_capacity(128), None);
        let mut copies = Vec::with_capacity(ground.patches.len() + drawing.pieces.len());
        for (at, subject) in tiles.chain(pieces) {
            let index = match previous {
                Some((same, index)) if same == subject => index,
                _ => match known.entry(subject) {
                    Entry::Occupied(entry) => *entry.get(),
                    Entry::Vacant(entry) => {
                        sprites.push(sprite(style, subject)?);
                        *entry.insert(sprites.len() - 1)
                    }
                },
            };
            previous = Some((subject, index));
            let units = at - canvas.view.min;
            copies.push((
                index,
                Point { x: units.x.div_euclid(UNITS_PER_PIXEL), y: units.y.div_euclid(UNITS_PER_PIXEL) },
            ));
        }
        Some(Self {
            canvas: *canvas,
            background: style.background.map(opaque).unwrap_or_default(),
            sprites,
            copies,
        })
    }

    pub fn pixels(&self) -> Pixels {
        let (width, height) = (self.canvas.width as usize, self.canvas.height as usize);
        let inks = self.sprites.iter().flat_map(|sprite| &sprite.colors[..sprite.inks]);
        // The background comes first, so that a row of zeros is blank.
        let indexed = Palette::fit([self.background].into_iter().chain(inks.copied()), |palette| {
            self.sprites
                .iter()
                .map(|sprite| sprite.colors.iter().map(|color| palette.index(*color)).collect())
                .collect()
        });
        if let Some((palette, indices)) = indexed {
            let mut rows = vec![0; (width + 1) * height];
            self.paste::<u8>(indices, &mut rows[1..], width + 1);
            return Pixels::Indexed { palette, rows };
        }
        let mut direct = vec![self.background; width * height];
        self.paste(self.sprites.iter().map(|sprite| sprite.colors.clone()).collect(), &mut direct, width);
        Pixels::Direct(direct.into_flattened())
    }

    /// `colors` holds, for each sprite, what its own colours are in `target`.
    fn paste<T: Copy>(&self, colors: Vec<Vec<T>>, target: &mut [T], stride: usize) {
        let recolor = |(sprite, colors): (&Arc<Sprite>, Vec<T>)| {
            sprite.pixels.iter().map(|index| colors[usize::from(*index)]).collect()
        };
        let recolored: Vec<Vec<T>> = self.sprites.iter().zip(colors).map(recolor).collect();
        for (index, at) in &self.copies {
            let mut pixels = &recolored[*index][..];
            for span in &self.sprites[*index].spans {
                let (part, rest) = pixels.split_at(span.length as usize);
                let start = ((at.y + span.y) as isize * stride as isize + (at.x + span.x) as isize) as usize;
                if let Some(row) = target.get_mut(start..).and_then(|row| row.get_mut(..part.len())) {
                    row.copy_from_slice(part);
                }
                pixels = rest;
            }
        }
    }
}
