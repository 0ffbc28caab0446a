//! Edits of a file's text, made in its bytes.

use std::ops::Range;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::encoding::encoding_of;

/// Makes `edits` in the file that decodes to `text`, in its own encoding, and keeps every other
/// byte. The edits are HTML, come in order and do not overlap.
pub(crate) fn splice(original: &[u8], text: &str, edits: &[(Range<usize>, String)]) -> Vec<u8> {
    let mut cursor = Cursor::new(original, text);
    let mut spliced = Vec::with_capacity(original.len());
    let mut copied = 0;
    for (range, html) in edits {
        let start = cursor.file_offset(range.start).max(copied);
        spliced.extend(&original[copied..start]);
        spliced.extend(encode_html(html, cursor.decoder.encoding()));
        copied = cursor.file_offset(range.end).max(start);
    }
    spliced.extend(&original[copied..]);
    spliced
}

/// `html` in the file's encoding. A legacy encoding gets character references, which hold even if the guess was wrong.
fn encode_html(html: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_8 {
        return html.into();
    }
    // `encoding_rs` reads UTF-16 but does not write it.
    if encoding == UTF_16LE {
        return html.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    if encoding == UTF_16BE {
        return html.encode_utf16().flat_map(u16::to_be_bytes).collect();
    }
    let mut ascii = Vec::with_capacity(html.len());
    for character in html.chars() {
        if character.is_ascii() {
            ascii.push(character as u8);
        } else {
            ascii.extend(format!("&#{};", u32::from(character)).bytes());
        }
    }
    ascii
}

/// Walks forward through a file and its text together.
struct Cursor<'a> {
    file: &'a [u8],
    text: &'a str,
    decoder: Decoder,
    /// Whether the file, after its byte order mark, is the text byte for byte.
    is_verbatim: bool,
    in_file: usize,
    in_text: usize,
}

impl<'a> Cursor<'a> {
    fn new(file: &'a [u8], text: &'a str) -> Self {
        let encoding = encoding_of(file);
        let mark_length = Encoding::for_bom(file).map_or(0, |(_, length)| length);
        Self {
            file,
            text,
            decoder: encoding.new_decoder_without_bom_handling(),
            is_verbatim: file[mark_length..] == *text.as_bytes(),
            in_file: mark_length,
            in_text: 0,
        }
    }

    /// The place in the file of `offset` in the text. Offsets only grow.
    fn file_offset(&mut self, offset: usize) -> usize {
        if self.is_verbatim {
            return self.file.len() - self.text.len() + offset;
        }
        let mut decoded = [0; 16];
        while self.in_text < offset && self.in_file < self.file.len() {
            let byte = &self.file[self.in_file..=self.in_file];
            let (_, read, written, _) = self.decoder.decode_to_utf8(byte, &mut decoded, false);
            self.in_file += read;
            self.in_text += written;
        }
        // A broken sequence comes out only together with the character after it.
        let surplus = self.text.get(offset..self.in_text).unwrap_or_default();
        let surplus_length = encode_html(surplus, self.decoder.encoding()).len();
        self.in_file.saturating_sub(surplus_length)
    }
}
