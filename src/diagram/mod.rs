//! From text to diagrams: tells the input's kind, and settles which options hold.

mod diagram;
#[cfg(feature = "gif")]
mod frames;
mod input;
mod portable;
mod replay;

pub(crate) use diagram::Base;
pub use diagram::Diagram;
pub(crate) use input::{DiagramText, Input, no_diagram};
pub(crate) use portable::{attribute_value, theme_name};
