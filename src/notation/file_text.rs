//! The text of a file that holds diagrams.

use super::record::declared_encoding;
use crate::source::decode_declared;

/// The text of a file that holds diagrams, in UTF-8, UTF-16 with a byte order mark, Windows-1252, or the encoding that
/// an SGF file names.
pub fn decode(bytes: Vec<u8>) -> String {
    decode_declared(bytes, declared_encoding)
}
