//! From a drawing to pixels: by sprites where the lattice allows, else whole through resvg.
//!
//! A *sprite* is a small picture of one item or one tile of the ground, painted once and then copied. A *stencil* is
//! how much of each pixel one shape covers. A *stray* is a run of pixels whose colour the palette lacks.

mod backdrop;
mod cache;
#[cfg(test)]
mod oracle;
mod palette;
mod pixels;
mod rows;
mod sprite;
mod sprite_layout;
mod sprite_set;
mod stencil;
mod tile;
mod whole;

#[cfg(feature = "gif")]
pub(super) use palette::Palette;
pub(super) use pixels::{Pixels, Rgba, failure, straight};
#[cfg(feature = "cli")]
pub(super) use whole::render;

use crate::drawing::Drawing;
use crate::source::Result;

pub(super) fn pixels(drawing: &Drawing) -> Result<Pixels> {
    match sprite_layout::SpriteLayout::of(drawing) {
        Some(layout) => Ok(layout.pixels()),
        None => whole::pixels(drawing),
    }
}
