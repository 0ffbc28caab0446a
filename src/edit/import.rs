//! The files that the editor opens.

use super::question::Question;
use crate::options::Options;

/// The answer for the text in a file, as JSON.
pub fn open(bytes: Vec<u8>, options: &Options) -> String {
    Question::about(decode(bytes))
        .answer(options)
        .to_json(options)
}

#[cfg(feature = "cli")]
fn decode(bytes: Vec<u8>) -> String {
    crate::source::decode_declared(bytes, crate::notation::record::declared_encoding)
}

#[cfg(not(feature = "cli"))]
fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}
