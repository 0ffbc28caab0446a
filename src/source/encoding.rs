//! A file's bytes to text, and edits of that text back to bytes.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The detector takes about 100 ns a byte, so it is shown only this many.
const SAMPLE_BYTES: usize = 1024;
/// What the detector reads before the first byte that tells it anything.
const CONTEXT_BYTES: usize = 2;
/// The detector takes its hint as a top-level domain. Any Western European one favours
/// Windows-1252, without which a short text's `£5` is read as `Ł5`.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// The encoding of a file, unless a byte order mark names another.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // What passes for UTF-8 says nothing against it, so the sample starts where that ends.
    let telling = match Encoding::utf8_valid_up_to(bytes) {
        valid if valid == bytes.len() => &[],
        valid => &bytes[valid.saturating_sub(CONTEXT_BYTES)..],
    };
    let sample = &telling[..telling.len().min(SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == telling.len());
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
}

/// The text of a file, without its byte order mark.
pub(crate) fn decode(bytes: Vec<u8>) -> String {
    decode_as(guess(&bytes), bytes)
}

/// As [`decode`], for a file that may name its own encoding.
pub(crate) fn decode_declared(bytes: Vec<u8>, declared: fn(&[u8]) -> Option<&[u8]>) -> String {
    let named = declared(&bytes).and_then(Encoding::for_label_no_replacement);
    // An editor that saves the file again as UTF-8 does not change what it says of itself.
    let is_resaved = || !bytes.is_ascii() && str::from_utf8(&bytes).is_ok();
    match named.filter(|named| !is_resaved() && named.output_encoding() != UTF_8) {
        Some(encoding) => decode_as(encoding, bytes),
        None => decode(bytes),
    }
}

fn decode_as(encoding: &'static Encoding, mut bytes: Vec<u8>) -> String {
    let (text, _, _) = encoding.decode(&bytes);
    match text {
        Cow::Owned(text) => text,
        // Reusing the bytes saves a second copy of a large export.
        Cow::Borrowed(text) => {
            let mark_length = bytes.len() - text.len();
            bytes.drain(..mark_length);
            String::from_utf8(bytes).expect("only UTF-8 is borrowed")
        }
    }
}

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

/// A legacy encoding gets character references, which hold even if the guess was wrong.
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
        let (encoding, mark_length) = Encoding::for_bom(file).unwrap_or_else(|| (guess(file), 0));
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
