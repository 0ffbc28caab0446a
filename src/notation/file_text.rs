//! The text of a file that holds diagrams.

use super::record::declared_encoding;
use crate::source::Decoded;

/// The text of a file that holds diagrams, in UTF-8, UTF-16 with a byte order mark, the encoding that an SGF file
/// names, or an older one such as Windows-1252, which is detected.
pub fn decode(bytes: Vec<u8>) -> String {
    decoded(bytes).text
}

pub(crate) fn decoded(bytes: Vec<u8>) -> Decoded {
    Decoded::as_declared(bytes, declared_encoding)
}
