//! Bytes as people save them, to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and anything else as Windows-1252.
pub(crate) fn decode(mut bytes: Vec<u8>) -> String {
    let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or(match bytes[..] {
        [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    bytes.drain(..mark_length);
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(&bytes).0.into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        // A pasted legacy byte must not garble the UTF-8 round it.
        let mut text = String::with_capacity(error.as_bytes().len());
        for chunk in error.as_bytes().utf8_chunks() {
            text += chunk.valid();
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
        text
    })
}
