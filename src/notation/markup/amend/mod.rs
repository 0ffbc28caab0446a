//! Changes markup where it stands, and keeps the rest as its author wrote it: runs, order, line breaks and mistakes.
//!
//! Values come and go as they stand between a tag's quotes, with their entities.

mod attributes;
mod contents;
mod lines;
mod moves;
mod value;
mod visible;

pub(crate) use attributes::with_attribute;
pub(crate) use contents::{Clearing, Placement, with_placements, without_cells};
pub(crate) use lines::{with_line, without_lines};
pub(crate) use moves::{with_moves, without_moves};
pub(crate) use visible::with_visibility;
