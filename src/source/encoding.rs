//! A file's bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector takes about 100 ns a byte, so it is shown only this many.
const SAMPLE_BYTES: usize = 1024;
/// What the detector reads before the first byte that tells it anything.
const CONTEXT_BYTES: usize = 2;
/// The detector takes its hint as a top-level domain. Any Western European one favours
/// Windows-1252, without which a short text's `£5` is read as `Ł5`.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// The encoding of a file, unless a byte order mark names another.
pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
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
