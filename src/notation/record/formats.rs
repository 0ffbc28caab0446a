//! The record formats by name, for messages.

pub(crate) const FORMATS: &str = "SGF, Little Golem's .hsgf, a HexWorld or TRMPH link, a list of moves, a GTP script or an engine's printed board";
