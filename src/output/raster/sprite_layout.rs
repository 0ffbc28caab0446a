//! A picture as copies of a few sprites.

use std::ops::Range;
use std::sync::Arc;

use super::foreground;
use super::pixels::{Pixels, Rgba, band_rows, failure};
use super::rows::Rows;
use super::sprite::{Span, Sprite};
use super::sprite_plan::{SpriteCopy, SpritePlan};
use super::sprite_set::SpriteSet;
use crate::cancel;
use crate::drawing::{Drawing, Point, Rect};
use crate::source::Result;

pub(super) struct SpriteLayout {
    plan: SpritePlan,
    set: Arc<SpriteSet>,
    /// One for each of the plan's contents.
    sprites: Vec<Arc<Sprite>>,
}

/// The part of a span that lies in the picture.
struct Clipped {
    /// Where it goes in the picture's buffer.
    target: Range<usize>,
    /// How many pixels are cut from its start.
    skipped: usize,
}

impl SpriteLayout {
    /// Paints the sprites that the cache lacks.
    pub fn new(plan: SpritePlan, set: Arc<SpriteSet>) -> Result<Self> {
        let mut sprites = Vec::with_capacity(plan.contents.len());
        for content in &plan.contents {
            cancel::check()?;
            sprites.push(
                set.sprite(*content)
                    .ok_or_else(|| failure("a sprite has no size"))?,
            );
        }
        Ok(Self { plan, set, sprites })
    }

    /// `None` if `drawing`, whose layout this is, has a foreground and more colours than a palette holds.
    pub fn into_pixels(self, drawing: &Drawing) -> Result<Option<Pixels>> {
        let canvas = self.plan.canvas;
        let width = canvas.width as usize;
        let mut palette = self.set.palette.to_growing();
        let mut strays = self.sprites.iter().flat_map(|sprite| &sprite.strays);
        let strays_fit = strays.all(|stray| palette.index(stray.color).is_some());
        if !strays_fit && self.plan.has_foreground {
            return Ok(None);
        }
        if !strays_fit {
            let bands = band_rows(&canvas).map(move |rows| self.direct_band(rows, &palette.colors));
            return Ok(Some(Pixels::Direct(Box::new(bands))));
        }
        // The background is entry 0.
        let mut rows = Rows::new(width, canvas.height as usize);
        self.paste(
            0..canvas.height,
            &mut rows[1..],
            width + 1,
            copy_short,
            |color| palette.index(color).unwrap_or_default(),
        )?;
        if self.plan.has_foreground
            && !foreground::paint(drawing, &mut rows, &self.set.palette, &mut palette)?
        {
            return Ok(None);
        }
        Ok(Some(Pixels::Indexed {
            palette: palette.colors,
            rows,
        }))
    }

    fn direct_band(&self, rows: Range<u32>, palette: &[Rgba]) -> Result<Vec<Rgba>> {
        let width = self.plan.canvas.width as usize;
        let background = palette[0];
        let mut band = vec![background; width * rows.len()];
        let look_up = |row: &mut [Rgba], indices: &[u8]| {
            for (pixel, index) in row.iter_mut().zip(indices) {
                *pixel = palette[usize::from(*index)];
            }
        };
        self.paste(rows, &mut band, width, look_up, |color| color)?;
        Ok(band)
    }

    /// Fills `target` with those `rows` of the picture. `copy` turns a span's indices into its pixels, and
    /// `stray_pixel` does so for a stray's colour.
    fn paste<T: Copy>(
        &self,
        rows: Range<u32>,
        target: &mut [T],
        stride: usize,
        copy: impl Fn(&mut [T], &[u8]),
        mut stray_pixel: impl FnMut(Rgba) -> T,
    ) -> Result<()> {
        let size = Point::new(self.plan.canvas.width as i32, rows.len() as i32);
        let page = Rect {
            min: Point::ORIGIN,
            max: size - Point::new(1, 1),
        };
        let offset = |x: i32, y: i32| y as isize * stride as isize + x as isize;
        for &SpriteCopy { sprite, at } in &self.plan.copies {
            let sprite = &self.sprites[sprite];
            let at = at - Point::new(0, rows.start as i32);
            let Some(Rect { min, max }) = sprite.bounds.map(|bounds| bounds.moved(at)) else {
                continue;
            };
            if max.y < 0 || min.y >= size.y {
                continue;
            }
            cancel::check()?;
            let is_inside = page.holds(min) && page.holds(max);
            let origin = offset(at.x, at.y);
            let mut pixels = &sprite.pixels[..];
            for span in &sprite.spans {
                let (indices, rest) = pixels.split_at(span.length as usize);
                if is_inside {
                    let start = (origin + offset(span.x, span.y)) as usize;
                    copy(&mut target[start..][..indices.len()], indices);
                } else if let Some(clipped) = clip(span, at, size, stride) {
                    let indices = &indices[clipped.skipped..][..clipped.target.len()];
                    copy(&mut target[clipped.target], indices);
                }
                pixels = rest;
            }
            for stray in &sprite.strays {
                if let Some(clipped) = clip(&stray.span, at, size, stride) {
                    target[clipped.target].fill(stray_pixel(stray.color));
                }
            }
        }
        Ok(())
    }
}

/// To a picture of that `size`.
#[inline]
fn clip(span: &Span, at: Point, size: Point, stride: usize) -> Option<Clipped> {
    let x = at.x + span.x;
    let y = at.y + span.y;
    let left = x.max(0);
    let right = (x + span.length as i32).min(size.x);
    if left >= right || !(0..size.y).contains(&y) {
        return None;
    }
    let row = y as usize * stride;
    Some(Clipped {
        target: row + left as usize..row + right as usize,
        skipped: (left - x) as usize,
    })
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
