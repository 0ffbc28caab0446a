//! Outlines of the built-in font and of a theme's own, so that no viewer needs a font installed.

mod face;
mod glyph;

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

pub(crate) use self::face::BUILT_IN_GLYPHS;
use self::face::Face;
pub(crate) use self::glyph::{CAP_HEIGHT, Glyph, GlyphPoint, GlyphSegment};
use crate::limits::{MAX_FONT_BYTES, over_fixed_limit};
use crate::source::{Diagnostic, Result, quoted};

static BUILT_IN: LazyLock<Face> = LazyLock::new(Face::built_in);
static HOLLOW_BOX: LazyLock<Glyph> = LazyLock::new(glyph::hollow_box);

/// The built-in font, with a theme's own in front of it if there is one.
///
/// It compares, hashes and prints by the file's content, so caches and ETags tell fonts apart.
#[derive(Clone, Copy)]
pub(crate) struct Font(Option<&'static OwnFont>);

struct OwnFont {
    checksum: u128,
    face: Face,
}

impl Font {
    pub const BUILT_IN: Self = Self(None);

    /// Each different file is kept until the program ends, so that styles and cached sprites need not own it.
    pub fn read(data: &[u8]) -> Result<Self> {
        static KEPT: Mutex<BTreeMap<u128, &OwnFont>> = Mutex::new(BTreeMap::new());
        if data.len() as u64 > MAX_FONT_BYTES {
            let asked = format!("the font has at least {} bytes", data.len());
            return Err(over_fixed_limit(&asked, MAX_FONT_BYTES)
                .with_hint("make a subset of it, with only the characters that you need"));
        }
        let checksum = xxhash_rust::xxh3::xxh3_128(data);
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept.get(&checksum) {
            return Ok(Self(Some(known)));
        }
        let face = Face::read(data).map_err(|reason| {
            Diagnostic::new("bad-font", format!("the font cannot be used: {reason}"))
                .with_hint("give a .ttf or .otf file that holds one font")
        })?;
        let own = Box::leak(Box::new(OwnFont { checksum, face }));
        kept.insert(checksum, own);
        Ok(Self(Some(own)))
    }

    pub fn is_built_in(self) -> bool {
        self.0.is_none()
    }

    /// The glyph for `character`, or a hollow box if there is none.
    #[inline]
    pub fn glyph(self, character: char) -> &'static Glyph {
        self.find(character).unwrap_or_else(|| &HOLLOW_BOX)
    }

    pub fn has_all_of(self, text: &str) -> bool {
        self.first_missing(text).is_none()
    }

    /// A warning, if it lacks a character of `text`.
    pub fn missing_glyph(self, text: &str) -> Option<Diagnostic> {
        let letter = self.first_missing(text)?.to_string();
        let message = format!("the font has no {}, so a box is drawn", quoted(&letter));
        let hint = "the built-in font has Latin, Greek and Cyrillic letters; a theme's `font` can add others";
        Some(Diagnostic::new("missing-glyph", message).with_hint(hint))
    }

    fn first_missing(self, text: &str) -> Option<char> {
        text.chars()
            .find(|letter| !letter.is_ascii() && self.find(*letter).is_none())
    }

    #[inline]
    fn find(self, character: char) -> Option<&'static Glyph> {
        let own = self.0.and_then(|own| own.face.glyph(character));
        own.or_else(|| BUILT_IN.glyph(character))
    }

    fn checksum(self) -> Option<u128> {
        self.0.map(|own| own.checksum)
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.checksum() == other.checksum()
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.checksum().hash(state);
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Font").field(&self.checksum()).finish()
    }
}
