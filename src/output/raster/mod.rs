//! From a drawing to pixels: by sprites where the lattice allows, else whole through resvg.

mod cache;
mod collage;
#[cfg(test)]
mod oracle;
mod palette;
mod rows;
mod sprite;
mod sprite_set;
mod stencil;
mod whole;

pub(super) use palette::Palette;
pub(super) use sprite_set::palette;
pub(super) use whole::render;

use crate::drawing::Drawing;
use crate::source::{Diagnostic, Result};

/// Red, green, blue and alpha, premultiplied.
pub(super) type Rgba = [u8; 4];

pub(super) enum Pixels {
    Indexed {
        palette: Vec<Rgba>,
        rows: rows::Rows,
    },
    /// For more colours than a palette holds. Four bytes a pixel.
    Direct(Vec<u8>),
}

pub(super) fn pixels(drawing: &Drawing) -> Result<Pixels> {
    match collage::Collage::of(drawing) {
        Some(collage) => Ok(collage.pixels()),
        None => whole::pixels(drawing),
    }
}

pub(super) fn failure(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new("cannot-draw", format!("cannot make the picture: {cause}"))
        .with_hint("try a smaller scale, or SVG")
}

/// Undoes the premultiplying, as file formats want.
pub(super) fn straight([red, green, blue, alpha]: Rgba) -> [u8; 4] {
    if matches!(alpha, 0 | 255) {
        return [red, green, blue, alpha];
    }
    let divided = |channel: u8| {
        ((u32::from(channel) * 255 + u32::from(alpha) / 2) / u32::from(alpha)).min(255) as u8
    };
    [divided(red), divided(green), divided(blue), alpha]
}

fn opaque(color: crate::theme::Color) -> Rgba {
    let [red, green, blue] = color.0;
    [red, green, blue, 255]
}
