//! A file's bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::diagnostic::Diagnostic;
use super::file::Start;
use super::passage::Passage;

/// The detector takes its hint as a top-level domain. Any Western European one favours
/// Windows-1252, without which a short text's `£5` is read as `Ł5`.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// The text of a file, without its byte order mark.
pub(crate) struct Decoded {
    pub text: String,
    /// The encoding, if it was detected and is not Unicode, and where in the text the file stops being UTF-8.
    legacy: Option<(&'static Encoding, usize)>,
}

impl Decoded {
    pub fn new(bytes: Vec<u8>) -> Self {
        let encoding = encoding_of(&bytes);
        let legacy = (encoding.output_encoding() != UTF_8).then(|| {
            let (start, _) =
                encoding.decode_without_bom_handling(&bytes[..Encoding::utf8_valid_up_to(&bytes)]);
            (encoding, start.len())
        });
        Self {
            text: decode_as(encoding, bytes),
            legacy,
        }
    }

    /// Decodes a file that may name its own encoding.
    pub fn as_declared(bytes: Vec<u8>, declared: fn(&[u8]) -> Option<&[u8]>) -> Self {
        let named = declared(&bytes).and_then(Encoding::for_label_no_replacement);
        // An editor that saves the file again as UTF-8 does not change what it says of itself.
        let is_resaved = || !bytes.is_ascii() && str::from_utf8(&bytes).is_ok();
        match named.filter(|named| !is_resaved() && named.output_encoding() != UTF_8) {
            Some(encoding) => Self {
                text: decode_as(encoding, bytes),
                legacy: None,
            },
            None => Self::new(bytes),
        }
    }

    /// The text under the file's name, and a note if it is not Unicode. A `part` says where a piece of a file starts.
    pub fn named(self, part: Option<Start>, name: String) -> (Passage, Option<Diagnostic>) {
        let text = Passage::starting_at(part.unwrap_or(Start::TOP), name, self.text);
        let note = self.legacy.map(|(encoding, offset)| {
            // A page can name a file whose text no message may show.
            let place = text.private().slice(offset..offset);
            let line = place.locate().line;
            let extent = part.map_or("the whole file", |_| "the part of the file round it");
            let message = format!(
                "line {line} is not UTF-8, so {extent} is read as {}",
                encoding.name()
            );
            Diagnostic::new("encoding", message)
                .with_hint("if letters come out wrong, mend that line or save the file as UTF-8")
                .at(&place)
                .into_note()
        });
        (text, note)
    }
}

pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    // The detector gives the same answer for these, but takes 100 ns a byte over it.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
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
