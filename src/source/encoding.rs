//! Bytes as people save them, to text.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The encoding, and the length of its byte order mark.
fn sniff(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and anything else as Windows-1252.
pub(crate) fn decode(mut bytes: Vec<u8>) -> String {
    let (encoding, mark_length) = sniff(&bytes);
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

/// Makes `edits` in the file that decodes to `text`, in its own encoding, and keeps every other byte.
/// The edits are HTML, so what a legacy encoding may lack becomes a character reference.
pub(crate) fn splice(original: &[u8], text: &str, edits: &[(Range<usize>, String)]) -> Vec<u8> {
    let (encoding, mark_length) = sniff(original);
    let is_utf8 = encoding == UTF_8 && original[mark_length..] == *text.as_bytes();
    let (mut in_text, mut in_file) = (0, mark_length);
    let mut offset_of = |target: usize| {
        for character in text[in_text..target].chars() {
            in_file += match encoding == UTF_8 {
                true if is_utf8
                    || original[in_file..]
                        .starts_with(character.encode_utf8(&mut [0; 4]).as_bytes()) =>
                {
                    character.len_utf8()
                }
                true => 1,
                false => 2 * character.len_utf16(),
            };
        }
        in_text = target;
        in_file.min(original.len())
    };
    let (mut spliced, mut copied) = (Vec::with_capacity(original.len()), 0);
    for (range, new) in edits {
        spliced.extend(&original[copied..offset_of(range.start)]);
        copied = offset_of(range.end);
        if is_utf8 {
            spliced.extend(new.as_bytes());
        } else if encoding == UTF_8 {
            let referenced = |character: char| {
                if character.is_ascii() {
                    character.into()
                } else {
                    format!("&#{};", u32::from(character))
                }
            };
            spliced.extend(new.chars().map(referenced).collect::<String>().bytes());
        } else {
            spliced.extend(new.encode_utf16().flat_map(if encoding == UTF_16LE {
                u16::to_le_bytes
            } else {
                u16::to_be_bytes
            }));
        }
    }
    spliced.extend(&original[copied..]);
    spliced
}
