//! Text that knows its origin, and the warnings and errors that point into it.

mod diagnostic;
#[cfg(feature = "files")]
mod encoding;
mod file;
mod json;
mod passage;
mod quantity;
#[cfg(feature = "files")]
mod splice;
mod toml_file;
mod wording;
mod words;

pub(crate) use diagnostic::Warnings;
pub use diagnostic::{Diagnostic, Result, Severity};
#[cfg(feature = "files")]
pub(crate) use encoding::Decoded;
#[cfg(feature = "files")]
pub(crate) use file::Start;
pub use json::Problem;
pub(crate) use passage::Passage;
pub(crate) use quantity::Quantity;
#[cfg(feature = "files")]
pub(crate) use splice::splice;
pub(crate) use toml_file::{TomlEntry, entries as toml_entries};
pub(crate) use wording::{choices, closest, count, quoted};
pub(crate) use words::{
    Hinted, bad_value, board_side, is_blank, is_separator, named, number, starts_line, words,
};
