//! Sets a short text as a row of glyphs, with its subscripts and superscripts.

use super::geometry::{Point, Rect};
use super::scripts::{Letter, Letters, Level, letters};
use crate::board::ShortText;
use crate::font::{Font, Glyph};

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

    /// Its top and its bottom, in glyph units.
    fn heights(self) -> [f64; 2] {
        [self.glyph.min, self.glyph.max]
            .map(|[_, y]| self.level.drop() + f64::from(y) * self.level.scale())
    }
}

/// Unlike `f64::min`, it takes one instruction.
fn lesser(first: f64, second: f64) -> f64 {
    if first < second { first } else { second }
}

/// Likewise.
fn greater(first: f64, second: f64) -> f64 {
    if first > second { first } else { second }
}

/// The corners of the ink of `glyphs`.
fn ink_of(glyphs: impl Iterator<Item = SetGlyph>) -> [Point; 2] {
    let [mut left, mut top] = [f64::MAX; 2];
    let [mut right, mut bottom] = [f64::MIN; 2];
    for set in glyphs {
        let [own_left, own_right] = set.sides();
        let [own_top, own_bottom] = set.heights();
        left = lesser(left, own_left);
        top = lesser(top, own_top);
        right = greater(right, own_right);
        bottom = greater(bottom, own_bottom);
    }
    if left > right {
        return [Point::ORIGIN; 2];
    }
    [Point::near(left, top), Point::near(right, bottom)]
}

impl Lettering {
    pub fn new(text: ShortText, font: Font) -> Self {
        Self::measured(text, font, false)
    }

    fn measured(text: ShortText, font: Font, is_condensed: bool) -> Self {
        let mut lettering = Self {
            text,
            font,
            is_condensed,
            ink: [Point::ORIGIN; 2],
        };
        lettering.ink = ink_of(lettering.glyphs());
        lettering
    }

    /// For a cell, where three characters can be taller if they are narrower. A theme's font is never distorted.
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
    pub(super) fn glyphs(&self) -> Glyphs<'_> {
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

    /// Its width in glyph units, if each letter and digit were as wide as most digits are.
    pub fn usual_width(&self) -> f64 {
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

/// Sets a text's glyphs one by one. Its positions are in glyph units.
pub(super) struct Glyphs<'a> {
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

    #[inline(always)]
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
            self.farthest = greater(self.farthest, self.pen);
            if !set.glyph.outline.is_empty() {
                return Some(set);
            }
        }
    }
}
