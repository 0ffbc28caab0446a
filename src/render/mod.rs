//! The public calls: from text to a diagram, and from a diagram to each format.

mod layout;
mod notice;
mod other_programs;
mod parse;
mod picture;
mod steps;
mod values_file;

pub use layout::Layout;
#[cfg(feature = "png")]
pub use parse::to_png;
pub use parse::{Diagrams, parse, parse_all, parse_with, to_svg};
pub use picture::Picture;
