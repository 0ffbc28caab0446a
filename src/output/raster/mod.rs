//! From a drawing to pixels.

pub(super) mod whole;

use crate::diagnostic::Diagnostic;

/// Red, green, blue and alpha, premultiplied.
pub(super) type Rgba = [u8; 4];

pub(super) fn failure(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new("cannot-draw", format!("cannot make the picture: {cause}"))
        .with_hint("try a smaller scale, or SVG")
}
