//! The notations that diagrams and games are written in.

#[cfg(feature = "files")]
pub(crate) mod file_text;
pub(crate) mod link;
pub(crate) mod markup;
pub(crate) mod record;
mod spreadsheet;
mod value_list;
pub(crate) mod values;
