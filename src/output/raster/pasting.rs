//! Pastes the copies of a plan's sprites into the rows of a picture.

use std::ops::Range;

use super::palette::Palette;
use super::pixels::PaintError;
use super::rows::Rows;
use super::sprite::{Span, Sprite};
use super::sprite_plan::{SpriteCopy, SpritePlan};
use super::sprite_set::SpriteSet;
use crate::cancel;
use crate::drawing::{Point, Rect};

/// The part of a span that lies in the picture.
struct Clipped {
    /// Where the part goes in the picture's buffer.
    target: Range<usize>,
    /// How many pixels are cut from its start.
    skipped: usize,
}

/// Paints the sprites that the cache lacks, and pastes them all. `palette` starts as a copy of the set's own, and
/// gains the colours of the strays.
pub(super) fn paste(
    plan: &SpritePlan,
    set: &SpriteSet,
    palette: &mut Palette,
) -> Result<Rows, PaintError> {
    let mut sprites = Vec::with_capacity(plan.contents.len());
    for content in &plan.contents {
        cancel::check()?;
        let sprite = set.sprite(*content);
        for stray in &sprite.strays {
            palette
                .index(stray.color)
                .ok_or(PaintError::PaletteIsFull)?;
        }
        sprites.push(sprite);
    }
    let size = plan.canvas.size();
    // New rows hold entry 0, which is the background.
    let mut rows = Rows::new(size.x as usize, size.y as usize);
    for &SpriteCopy { sprite, at } in &plan.copies {
        cancel::check()?;
        paste_copy(&sprites[sprite], at, &mut rows[1..], size, palette);
    }
    Ok(rows)
}

/// `target` starts at the first pixel of a picture of that `size`. `palette` has the colours of the strays already.
fn paste_copy(sprite: &Sprite, at: Point, target: &mut [u8], size: Point, palette: &mut Palette) {
    let Some(Rect { min, max }) = sprite.bounds.map(|bounds| bounds.moved(at)) else {
        return;
    };
    let page = Rect {
        min: Point::ORIGIN,
        max: size - Point::new(1, 1),
    };
    let is_inside = page.holds(min) && page.holds(max);
    let stride = size.x as usize + 1;
    let offset = |x: i32, y: i32| y as isize * stride as isize + x as isize;
    let origin = offset(at.x, at.y);
    let mut pixels = &sprite.pixels[..];
    for span in &sprite.spans {
        let (indices, rest) = pixels.split_at(span.length as usize);
        if is_inside {
            let start = (origin + offset(span.x, span.y)) as usize;
            copy_short(&mut target[start..][..indices.len()], indices);
        } else if let Some(clipped) = clip(span, at, size, stride) {
            let indices = &indices[clipped.skipped..][..clipped.target.len()];
            copy_short(&mut target[clipped.target], indices);
        }
        pixels = rest;
    }
    for stray in &sprite.strays {
        if let Some(clipped) = clip(&stray.span, at, size, stride) {
            target[clipped.target].fill(palette.index(stray.color).unwrap_or_default());
        }
    }
}

/// Clips a span to a picture of that `size`.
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
