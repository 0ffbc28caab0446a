//! One back end for each format. None has a decision left to make.

#[cfg(any(feature = "png", feature = "pdf"))]
mod deflate;
mod format;
#[cfg(feature = "gif")]
pub(crate) mod gif;
pub(crate) mod json;
pub(crate) mod page;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
pub(crate) mod png;
#[cfg(feature = "png")]
mod raster;
pub(crate) mod steps;
pub(crate) mod svg;
pub(crate) mod tag;
pub(crate) mod text;

pub use format::Format;
