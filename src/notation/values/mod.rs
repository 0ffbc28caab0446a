//! The option `values`: our own list or grid, a table, a printed array or an engine's analysis.

mod analysis;
mod array;
mod markup;
mod placing;
mod write;
mod written;

pub(crate) use write::{grid_markup, rows_on_one_line, values_markup};
pub(crate) use written::{WrittenValues, is_markup, values_of_file};
