//! Sets a short text as a row of glyphs, with its subscripts and superscripts.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::geometry::{Point, Rect};
use super::scripts::{Letter, Letters, Level, letters};
use crate::board::ShortText;
use crate::font::{CAP_HEIGHT, Font, Glyph};

/// In glyph units. The built-in font's spacing is meant for running text; a label is tighter.
const TRACKING: f64 = -5.0;
/// How wide a condensed glyph is, against its usual width.
const CONDENSED: f64 = 0.8;

/// A text in a font, at no particular size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lettering {
    pub text: ShortText,
    pub font: Font,
    pub is_condensed: bool,
    /// The corners of its ink. Fitting, placing and drawing all ask for them.
    ink: [Point; 2],
    /// Its place among the common texts, if it is one.
    common: Option<u16>,
}

/// A glyph in its place.
#[derive(Clone, Copy)]
pub(super) struct SetGlyph {
    pub glyph: &'static Glyph,
    /// Of its origin, in glyph units.
    pub x: f64,
    pub level: Level,
    pub is_condensed: bool,
}

impl SetGlyph {
    /// How wide it is drawn, against the width that its height would give it.
    pub fn stretch(self) -> f64 {
        if self.is_condensed { CONDENSED } else { 1.0 }
    }

    /// What a width in the font comes to.
    fn across(self, width: f64) -> f64 {
        width * self.stretch() * self.level.scale()
    }

    /// Where its ink starts and ends, in glyph units.
    pub fn sides(self) -> [f64; 2] {
        [self.glyph.min, self.glyph.max].map(|[x, _]| self.x + self.across(x.into()))
    }

    fn ink(self) -> Rect {
        let [left, right] = self.sides();
        let [top, bottom] = [self.glyph.min, self.glyph.max]
            .map(|[_, y]| self.level.drop() + f64::from(y) * self.level.scale());
        Rect {
            min: Point::near(left, top),
            max: Point::near(right, bottom),
        }
    }
}

/// The corners of the ink of `glyphs`.
fn ink_of(glyphs: impl Iterator<Item = SetGlyph>) -> [Point; 2] {
    let ink = glyphs.map(SetGlyph::ink).reduce(Rect::union);
    ink.map_or([Point::ORIGIN; 2], |ink| [ink.min, ink.max])
}

impl Lettering {
    pub fn new(text: ShortText, font: Font) -> Self {
        Self::measured(text, font, false)
    }

    #[inline]
    fn measured(text: ShortText, font: Font, is_condensed: bool) -> Self {
        let mut lettering = Self {
            text,
            font,
            is_condensed,
            ink: [Point::ORIGIN; 2],
            common: Common::place_of(&text, is_condensed).filter(|_| font.is_built_in()),
        };
        lettering.ink = match lettering.as_common() {
            Some(common) => common.ink,
            None => ink_of(lettering.set_glyphs()),
        };
        lettering
    }

    #[inline]
    fn as_common(&self) -> Option<&'static Common> {
        static ALL: [OnceLock<Common>; Common::COUNT] = [const { OnceLock::new() }; Common::COUNT];
        Some(ALL[usize::from(self.common?)].get_or_init(|| {
            let ink = ink_of(self.set_glyphs());
            let glyphs: Vec<SetGlyph> = self.set_glyphs().collect();
            Common {
                glyphs: std::array::from_fn(|index| glyphs[index % glyphs.len()]),
                length: glyphs.len() as u8,
                ink,
                diagonal: self.diagonal_with(ink),
            }
        }))
    }

    /// For a cell, where three characters can be taller if they are narrower. A theme's font is never distorted.
    #[inline]
    pub fn for_a_cell(text: ShortText, font: Font) -> Self {
        let is_long = || {
            let on_baseline = letters(&text).filter(|letter| letter.level == Level::Baseline);
            on_baseline.count() > 2
        };
        let has_third_character = text.get(2).is_some();
        Self::measured(
            text,
            font,
            font.is_built_in() && has_third_character && is_long(),
        )
    }

    fn tracking(&self) -> f64 {
        if self.font.is_built_in() {
            TRACKING
        } else {
            0.0
        }
    }

    /// Without spaces. A subscript and a superscript in a row stand one above the other.
    #[inline]
    pub(super) fn glyphs(&self) -> Cow<'static, [SetGlyph]> {
        match self.as_common() {
            Some(common) => Cow::Borrowed(&common.glyphs[..common.length.into()]),
            None => self.set_glyphs().collect(),
        }
    }

    fn set_glyphs(&self) -> Glyphs<'_> {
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
        let [min, max] = self.ink;
        Rect { min, max }
    }

    /// Of the room that it is given, in glyph units. It is the same for texts of one length, unless one is unusually large.
    pub fn diagonal(&self) -> f64 {
        match self.as_common() {
            Some(common) => common.diagonal,
            None => self.diagonal_with(self.ink),
        }
    }

    fn diagonal_with(&self, [ink_min, ink_max]: [Point; 2]) -> f64 {
        let usual = Point::near(self.usual_width(), CAP_HEIGHT + 4.0);
        usual.length().max((ink_max - ink_min).length())
    }

    /// Its width in glyph units, if each letter and digit were as wide as most digits are.
    fn usual_width(&self) -> f64 {
        /// Against the advance of a zero, which is the widest and includes the space beside it.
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

/// A number below 1000 or one small letter, in the built-in font. Nearly every text is one, so each is set only once.
struct Common {
    /// The first `length` count. On the heap, each text would cost a miss in the processor's caches.
    glyphs: [SetGlyph; 3],
    length: u8,
    ink: [Point; 2],
    diagonal: f64,
}

impl Common {
    const NUMBERS: u16 = 1000;
    const LETTERS: u16 = 26;
    /// Each comes at its usual width, and condensed.
    const COUNT: usize = 2 * (Self::NUMBERS + Self::LETTERS) as usize;

    #[inline]
    fn place_of(text: &ShortText, is_condensed: bool) -> Option<u16> {
        let digit = |byte: u8| u16::from(byte - b'0');
        let place = match text.as_three_bytes()? {
            [letter @ b'a'..=b'z', 0, 0] => Self::NUMBERS + u16::from(letter - b'a'),
            [ones @ b'0'..=b'9', 0, 0] => digit(ones),
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', 0] => 10 * digit(tens) + digit(ones),
            [
                hundreds @ b'1'..=b'9',
                tens @ b'0'..=b'9',
                ones @ b'0'..=b'9',
            ] => 100 * digit(hundreds) + 10 * digit(tens) + digit(ones),
            _ => return None,
        };
        Some(place + u16::from(is_condensed) * (Self::NUMBERS + Self::LETTERS))
    }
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
            let set = SetGlyph {
                glyph: self.lettering.font.glyph(letter.character),
                x: self.pen,
                level: letter.level,
                is_condensed: self.lettering.is_condensed,
            };
            self.pen += set.across(set.glyph.advance + self.lettering.tracking());
            self.farthest = self.farthest.max(self.pen);
            if !set.glyph.outline.is_empty() {
                return Some(set);
            }
        }
    }
}

#[test]
fn no_two_texts_share_a_common_setting() {
    let numbers = (0..1100).flat_map(|number| [format!("{number}"), format!("0{number}")]);
    let others = ["a", "z", "A", "aa", "a1", "1a", "ı", "š", "1ı"].map(String::from);
    for written in numbers.chain(others) {
        for make in [Lettering::new, Lettering::for_a_cell] {
            let lettering = make(ShortText::new(written.chars()), Font::BUILT_IN);
            let placed = |set: SetGlyph| (set.glyph.number, set.x);
            let kept = lettering.glyphs().into_owned().into_iter().map(placed);
            assert!(kept.eq(lettering.set_glyphs().map(placed)), "{written}");
            assert_eq!(lettering.ink, ink_of(lettering.set_glyphs()), "{written}");
        }
    }
}
