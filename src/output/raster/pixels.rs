//! The pixels of a finished picture, and their colours.

use std::ops::Range;

use super::rows::Rows;
use crate::drawing::Canvas;
use crate::source::{Diagnostic, Result};
use crate::theme::Color;

/// Red, green, blue and alpha, premultiplied.
pub(crate) type Rgba = [u8; 4];

pub(crate) enum Pixels {
    Indexed {
        palette: Vec<Rgba>,
        rows: Rows,
    },
    /// For more colours than a palette holds.
    Direct(Bands),
}

/// A picture from top to bottom, some rows at a time. Each band is painted only when it is asked for.
pub(crate) type Bands = Box<dyn Iterator<Item = Result<Vec<Rgba>>>>;

/// The most in one band. Everyday pictures are a single band.
pub(crate) const BAND_PIXELS: u32 = 1 << 21;

/// The rows of each band.
pub(super) fn band_rows(canvas: &Canvas) -> impl Iterator<Item = Range<u32>> + use<> {
    let step = (BAND_PIXELS / canvas.width.max(1)).max(1);
    let height = canvas.height;
    let tops = (0..height).step_by(step as usize);
    tops.map(move |top| top..height.min(top + step))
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
