//! The record formats by name, for messages.

pub(crate) const FORMATS: &str = "SGF, Little Golem's .hsgf, PlayHex's JSON, a file of Six, a HexWorld, TRMPH or study link, a list of moves, a GTP script or an engine's printed board";
