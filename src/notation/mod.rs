//! The notations that diagrams and games are written in.

pub(crate) mod link;
pub(crate) mod markup;
pub(crate) mod record;
#[cfg(feature = "cli")]
pub(crate) mod spreadsheet;
pub(crate) mod values;
