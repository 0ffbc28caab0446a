//! Sets a short text as a row of glyphs, with its subscripts and superscripts.

use std::sync::OnceLock;

use super::scripts::{Letter, Letters, Level, letters};
use crate::board::ShortText;
use crate::drawing::geometry::{Point, Rect};
use crate::drawing::scene::glyph_shape::{CONDENSED, GlyphShape};
use crate::font::{CAP_HEIGHT, Font, GlyphPoint};

/// What is added between glyphs, in glyph units. The built-in font is spaced for running text, and a label is tighter.
const TRACKING: f64 = -5.0;

/// A text in a font, at no particular size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lettering {
    pub text: ShortText,
    pub font: Font,
    pub is_condensed: bool,
    /// The corners of its ink. Fitting, placing and drawing all ask for them.
    ink: [GlyphPoint; 2],
}

/// A glyph in its place.
#[derive(Clone, Copy)]
pub(super) struct SetGlyph {
    pub shape: GlyphShape,
    /// The x of the glyph's origin, in glyph units.
    pub x: f64,
    pub level: Level,
}

impl SetGlyph {
    /// What a width in the font comes to.
    fn across(self, width: f64) -> f64 {
        width * self.shape.stretch() * self.level.scale()
    }

    /// Where the glyph's ink starts and ends, in glyph units.
    pub fn sides(self) -> [f64; 2] {
        let glyph = self.shape.glyph;
        [glyph.min, glyph.max].map(|[x, _]| self.x + self.across(x.into()))
    }

    fn ink(self) -> Rect {
        let [left, right] = self.sides();
        let glyph = self.shape.glyph;
        let [top, bottom] = [glyph.min, glyph.max]
            .map(|[_, y]| self.level.drop() + f64::from(y) * self.level.scale());
        Rect {
            min: Point::near(left, top),
            max: Point::near(right, bottom),
        }
    }
}

impl Lettering {
    pub fn new(text: ShortText, font: Font) -> Self {
        let (lettering, _) = Self::measured(text, font, false);
        lettering
    }

    /// Sets a text for a cell, where three characters can be taller if they are narrower.
    /// A theme's font is never distorted.
    ///
    /// With it comes the diagonal of the room that it is given, in glyph units. That is the same for texts of one
    /// length, unless one is unusually large.
    #[inline]
    pub fn for_a_cell(text: ShortText, font: Font) -> (Self, f64) {
        let is_long = || {
            let on_baseline = letters(&text).filter(|letter| letter.level == Level::Baseline);
            on_baseline.count() > 2
        };
        let has_third_character = text.get(2).is_some();
        let is_condensed = font.is_built_in() && has_third_character && is_long();
        let (lettering, squared_diagonal) = Self::measured(text, font, is_condensed);
        (lettering, f64::from(squared_diagonal).sqrt())
    }

    #[inline]
    fn measured(text: ShortText, font: Font, is_condensed: bool) -> (Self, u32) {
        static KEPT: [OnceLock<Measures>; COMMON_TEXTS] = [const { OnceLock::new() }; COMMON_TEXTS];
        let mut lettering = Self {
            text,
            font,
            is_condensed,
            ink: Default::default(),
        };
        let measures = match place_among_common(&text, is_condensed) {
            Some(place) if font.is_built_in() => *KEPT[place].get_or_init(|| lettering.measures()),
            _ => lettering.measures(),
        };
        lettering.ink = measures.ink;
        (lettering, measures.squared_diagonal)
    }

    fn measures(&self) -> Measures {
        let ink = self.glyphs().map(SetGlyph::ink).reduce(Rect::union);
        let ink = ink.unwrap_or(Rect::at(Point::ORIGIN));
        let usual_size = Point::near(self.usual_width(), CAP_HEIGHT + 4.0);
        let [usual, own] = [usual_size, ink.size()].map(|size| size.dot(size) as u32);
        Measures {
            // A glyph's bounds keep the longest text well within these numbers.
            ink: [ink.min, ink.max].map(|corner| [corner.x as i16, corner.y as i16]),
            squared_diagonal: usual.max(own),
        }
    }

    fn tracking(&self) -> f64 {
        if self.font.is_built_in() {
            TRACKING
        } else {
            0.0
        }
    }

    /// The glyphs in their places, without spaces. A subscript and a superscript in a row stand one above the other.
    pub(super) fn glyphs(&self) -> impl Iterator<Item = SetGlyph> {
        Glyphs {
            lettering: self,
            letters: letters(&self.text),
            level: Level::Baseline,
            pen: 0.0,
            farthest: 0.0,
            scripts_start: 0.0,
        }
    }

    /// The box of the ink, in glyph units.
    pub fn ink(self) -> Rect {
        let [min, max] = self.ink.map(|[x, y]| Point::new(x.into(), y.into()));
        Rect { min, max }
    }

    /// The text's width in glyph units, if each letter and digit were as wide as most digits are.
    fn usual_width(&self) -> f64 {
        /// A digit's usual width, as a fraction of a zero's advance. A zero is the widest, and its advance includes a gap.
        const DIGIT: f64 = 0.935;
        let digit = self.font.glyph('0').advance * DIGIT;
        let width = |letter: Letter| {
            let own = if letter.character.is_alphanumeric() {
                digit
            } else {
                self.font.glyph(letter.character).advance * DIGIT
            };
            own * letter.level.scale()
        };
        let stretch = if self.is_condensed { CONDENSED } else { 1.0 };
        letters(&self.text).map(width).sum::<f64>() * stretch
    }
}

/// A text's measures in glyph units. They are kept small, since fetching them takes longer than using them.
#[derive(Clone, Copy)]
struct Measures {
    ink: [GlyphPoint; 2],
    /// The square of the diagonal of the room that the text is given.
    squared_diagonal: u32,
}

const COMMON_LETTERS: usize = 26;
const COMMON_NUMBERS: usize = 1000;
/// Each common text comes at its usual width, and condensed.
const COMMON_TEXTS: usize = 2 * (COMMON_LETTERS + COMMON_NUMBERS);

/// The place in the table of one small letter or a number below 1000.
/// Nearly every text is one, so each is measured only once.
#[inline]
fn place_among_common(text: &ShortText, is_condensed: bool) -> Option<usize> {
    let number = |digits: &[u8]| {
        let append = |number: usize, digit: &u8| 10 * number + usize::from(digit - b'0');
        COMMON_LETTERS + digits.iter().fold(0, append)
    };
    let bytes = text.as_three_bytes()?;
    let place = match bytes {
        [letter @ b'a'..=b'z', 0, 0] => usize::from(letter - b'a'),
        [b'0'..=b'9', 0, 0] => number(&bytes[..1]),
        [b'1'..=b'9', b'0'..=b'9', 0] => number(&bytes[..2]),
        [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9'] => number(&bytes),
        _ => return None,
    };
    Some(place + usize::from(is_condensed) * COMMON_TEXTS / 2)
}

/// Sets a text's glyphs one by one. Its positions are in glyph units.
struct Glyphs<'a> {
    lettering: &'a Lettering,
    letters: Letters<'a>,
    level: Level,
    pen: f64,
    /// How far the pen has come at most.
    farthest: f64,
    /// Where the text last left the baseline.
    scripts_start: f64,
}

impl Glyphs<'_> {
    fn change_level(&mut self, level: Level) {
        if self.level == Level::Baseline {
            self.scripts_start = self.pen;
        }
        self.pen = match level {
            Level::Baseline => self.farthest,
            Level::Subscript | Level::Superscript => self.scripts_start,
        };
        self.level = level;
    }
}

impl Iterator for Glyphs<'_> {
    type Item = SetGlyph;

    #[inline]
    fn next(&mut self) -> Option<SetGlyph> {
        loop {
            let letter = self.letters.next()?;
            if letter.level != self.level {
                self.change_level(letter.level);
            }
            let glyph = self.lettering.font.glyph(letter.character);
            let set = SetGlyph {
                shape: GlyphShape {
                    glyph,
                    is_condensed: self.lettering.is_condensed,
                },
                x: self.pen,
                level: letter.level,
            };
            self.pen += set.across(glyph.advance + self.lettering.tracking());
            self.farthest = self.farthest.max(self.pen);
            if !glyph.outline.is_empty() {
                return Some(set);
            }
        }
    }
}

#[test]
fn no_two_texts_share_their_kept_measures() {
    let numbers = (0..1100).flat_map(|number| [format!("{number}"), format!("0{number}")]);
    let others = ["a", "z", "A", "aa", "a1", "1a", "ı", "š", "1ı"].map(String::from);
    for written in numbers.chain(others) {
        for is_condensed in [false, true] {
            let text = ShortText::new(written.chars());
            let (lettering, kept_diagonal) =
                Lettering::measured(text, Font::BUILT_IN, is_condensed);
            let own = lettering.measures();
            assert_eq!(lettering.ink, own.ink, "{written}");
            assert_eq!(kept_diagonal, own.squared_diagonal, "{written}");
        }
    }
}
