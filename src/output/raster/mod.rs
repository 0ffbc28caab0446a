//! From a drawing to pixels: by sprites where the lattice allows, else whole, shape by shape.
//!
//! A *sprite* is a small picture of one item or one tile of the ground, painted once and then copied. A *stencil* is
//! how much of each pixel one shape covers. A *stray* is a run of pixels whose colour the palette lacks.
//! A *foreground* is what cannot be copied, and is blended onto the tiles through stencils.

mod backdrop;
mod cache;
mod foreground;
#[cfg(test)]
mod oracle;
mod painter;
mod palette;
mod pixels;
#[cfg(test)]
mod random_sources;
mod rows;
mod sprite;
mod sprite_layout;
mod sprite_plan;
mod sprite_set;
mod stencil;
mod tile;
mod whole;
#[cfg(feature = "gif")]
mod windows;

#[cfg(feature = "cli")]
pub(super) use painter::Painter;
#[cfg(feature = "cli")]
pub(crate) use pixels::BAND_PIXELS;
pub(super) use pixels::{Pixels, Rgba, failure, straight};
pub(crate) use sprite_plan::SpritePlan;
#[cfg(feature = "gif")]
pub(super) use {palette::Palette, windows::WindowPainter};

use self::sprite_layout::SpriteLayout;
use self::sprite_set::SpriteSet;
use crate::drawing::Drawing;
use crate::source::Result;

pub(super) fn pixels(drawing: &Drawing, plan: Option<SpritePlan>) -> Result<Pixels> {
    if let Some(plan) = plan
        && let Some(set) = SpriteSet::of(drawing)
        && let Some(pixels) = SpriteLayout::new(plan, set)?.into_pixels(drawing)?
    {
        return Ok(pixels);
    }
    whole::pixels(drawing)
}
