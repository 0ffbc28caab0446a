//! The three calls behind the editor. `tests/programs/editor` has the page itself.

mod asking;
mod clicks;
mod controls;
mod one_cell;
mod reference;
mod sharing;
mod trees;
