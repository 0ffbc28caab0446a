//! From a drawing to pixels. `strategy.rs` chooses how, for PNG and GIF alike.
//!
//! A *sprite* is a small picture of one item or one tile of the ground, painted once and then copied. A *stencil* is
//! how much of each pixel one shape covers. A *stray* is a run of pixels whose colour the palette lacks.
//! A *foreground* is what cannot be copied, and is blended onto the tiles through stencils.

mod backdrop;
mod cache;
mod foreground;
mod indexing;
#[cfg(test)]
mod oracle;
mod painter;
mod palette;
mod pasting;
mod pixels;
mod rows;
mod sprite;
mod sprite_plan;
mod sprite_set;
mod stencil;
mod strategy;
mod tile;

pub(super) use indexing::indexed_if_possible;
pub(super) use painter::Painter;
#[cfg(feature = "gif")]
pub(super) use palette::Palette;
pub(super) use pixels::{Pixels, Rgba, failure, straight};
pub(super) use strategy::{SpriteSource, paint};
