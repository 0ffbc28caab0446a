//! The record formats by name, for messages.

pub(crate) const FORMATS: &str =
    "SGF, Little Golem's .hsgf, a HexWorld or TRMPH link, or a list of moves";
