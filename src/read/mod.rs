//! From text to diagrams: tells the input's kind, and settles which options hold.

mod diagram;
mod document;
#[cfg(feature = "gif")]
mod frames;
mod portable;
mod replay;

pub(crate) use diagram::Base;
pub use diagram::Diagram;
pub(crate) use document::{Document, Source, no_diagram};
pub(crate) use portable::{attribute_value, theme_name};
