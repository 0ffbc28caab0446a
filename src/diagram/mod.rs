//! From text to diagrams: finds them in an input, reads each with its options, and picks its position.

mod caption;
mod describing;
mod description;
mod extending;
mod finish;
mod frames;
mod in_order;
mod input;
mod link;
mod reading;
mod resolved;
mod series;
#[cfg(feature = "cli")]
mod split;
mod steps;

pub(crate) use caption::Placeholders;
pub(crate) use description::Base;
pub(crate) use input::{DiagramText, Input};
#[cfg(feature = "cli")]
pub(crate) use link::theme_name;
pub use resolved::Diagram;
pub(crate) use series::Series;
#[cfg(feature = "cli")]
pub(crate) use {describing::open_address, input::no_diagram};
