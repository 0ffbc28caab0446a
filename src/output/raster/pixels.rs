//! The pixels of a finished picture, and their colours.

use super::rows::Rows;
use crate::source::Diagnostic;
use crate::theme::Color;

/// Red, green, blue and alpha, premultiplied.
pub(crate) type Rgba = [u8; 4];

pub(crate) enum Pixels {
    Indexed {
        palette: Vec<Rgba>,
        rows: Rows,
    },
    /// For more colours than a palette holds. Four bytes a pixel.
    Direct(Vec<u8>),
}

pub(crate) fn failure(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new("cannot-draw", format!("cannot make the picture: {cause}"))
        .with_hint("try a smaller scale, or SVG")
}

/// Undoes the premultiplying, as file formats want.
pub(crate) fn straight([red, green, blue, alpha]: Rgba) -> [u8; 4] {
    if matches!(alpha, 0 | 255) {
        return [red, green, blue, alpha];
    }
    let divided = |channel: u8| {
        ((u32::from(channel) * 255 + u32::from(alpha) / 2) / u32::from(alpha)).min(255) as u8
    };
    [divided(red), divided(green), divided(blue), alpha]
}

pub(super) fn opaque(color: Color) -> Rgba {
    let [red, green, blue] = color.0;
    [red, green, blue, 255]
}
