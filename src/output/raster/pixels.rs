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
    /// A picture that is painted whole has a colour for each pixel.
    Direct(Bands),
}

/// Why a picture was not finished from sprites.
#[derive(Debug)]
pub(super) enum PaintError {
    /// The picture has more colours than a palette holds.
    PaletteIsFull,
    /// The work was cancelled, so no other strategy would help.
    Failed(Diagnostic),
}

impl From<Diagnostic> for PaintError {
    fn from(error: Diagnostic) -> Self {
        Self::Failed(error)
    }
}

/// A picture from top to bottom, some rows at a time. Each band is painted only when it is asked for.
pub(crate) type Bands = Box<dyn Iterator<Item = Result<Vec<Rgba>>>>;

/// The most pixels in one band. Everyday pictures are a single band.
const BAND_PIXELS: u32 = 1 << 21;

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
    let [red, green, blue] = color.rgb;
    [red, green, blue, 255]
}

/// `ink` over `under`, where it covers that many 255ths.
#[inline]
pub(super) fn blended(under: Rgba, ink: Rgba, coverage: u8) -> Rgba {
    /// The low byte of each half of a word. Two channels are blended at a time, each with room for a product.
    const LANES: u32 = 0x00ff_00ff;
    let part = u32::from(coverage);
    let mixed = |under: u32, ink: u32| {
        let sum = (ink & LANES) * part + (under & LANES) * (255 - part) + 0x0080_0080;
        // Divides by 255, to the nearest.
        ((sum + ((sum >> 8) & LANES)) >> 8) & LANES
    };
    let under = u32::from_ne_bytes(under);
    let ink = u32::from_ne_bytes(ink);
    (mixed(under, ink) | mixed(under >> 8, ink >> 8) << 8).to_ne_bytes()
}

#[test]
fn blending_rounds_each_channel_to_the_nearest() {
    for coverage in 0..=u8::MAX {
        for value in 0..=u8::MAX {
            let under = [value, 255, 0, 255 - value];
            let ink = [31, value, value, 255];
            let share = f64::from(coverage) / 255.0;
            let expected: Rgba = std::array::from_fn(|at| {
                (f64::from(ink[at]) * share + f64::from(under[at]) * (1.0 - share)).round() as u8
            });
            assert_eq!(blended(under, ink, coverage), expected);
        }
    }
}
