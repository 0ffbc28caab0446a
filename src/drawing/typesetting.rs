//! Sets a short text as a row of glyphs, with its subscripts and superscripts.

use super::geometry::{Point, Rect};
use crate::board::ShortText;
use crate::font::{Font, Glyph};

/// In glyph units. The built-in font's spacing is meant for running text; a label is tighter.
const TRACKING: f64 = -5.0;
/// How wide a condensed glyph is, against its usual width.
const CONDENSED: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Level {
    #[default]
    Baseline,
    Subscript,
    Superscript,
}

impl Level {
    pub fn scale(self) -> f64 {
        if self == Self::Baseline { 1.0 } else { 0.68 }
    }

    /// How far below the baseline it stands, in glyph units.
    pub fn drop(self) -> f64 {
        match self {
            Self::Baseline => 0.0,
            Self::Subscript => 42.0,
            Self::Superscript => -68.0,
        }
    }
}

/// A text in a font, at no particular size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lettering {
    pub text: ShortText,
    pub font: Font,
    pub is_condensed: bool,
    /// Whether it is a number or a name, as nearly every text is. Those have no scripts, signs or spaces to work out.
    is_plain: bool,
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

impl Lettering {
    pub fn new(text: ShortText, font: Font) -> Self {
        Self::measured(text, font, false)
    }

    fn measured(text: ShortText, font: Font, is_condensed: bool) -> Self {
        let unmeasured = Self {
            text,
            font,
            is_condensed,
            is_plain: text
                .chars()
                .all(|character| character.is_ascii_alphanumeric()),
            ink: [Point::ORIGIN; 2],
        };
        let mut ink = None;
        unmeasured.visit_glyphs(|set| {
            ink = Some(ink.map_or(set.ink(), |ink: Rect| ink.union(set.ink())))
        });
        let ink = ink.unwrap_or(Rect::at(Point::ORIGIN));
        Self {
            ink: [ink.min, ink.max],
            ..unmeasured
        }
    }

    /// For a cell, where three characters can be taller if they are narrower. A theme's font is never distorted.
    pub fn for_a_cell(text: ShortText, font: Font) -> Self {
        let is_long = || {
            letters(text)
                .filter(|letter| letter.level == Level::Baseline)
                .count()
                > 2
        };
        Self::measured(
            text,
            font,
            font.is_built_in() && text.chars().count() > 2 && is_long(),
        )
    }

    fn tracking(self) -> f64 {
        if self.font.is_built_in() {
            TRACKING
        } else {
            0.0
        }
    }

    /// As [`Lettering::glyphs`], but quicker.
    #[inline]
    pub(super) fn visit_glyphs(self, mut visit: impl FnMut(SetGlyph)) {
        if !self.is_plain {
            return self.glyphs().for_each(visit);
        }
        let mut pen = 0.0;
        for character in self.text.chars() {
            let set = SetGlyph {
                glyph: self.font.glyph(character),
                x: pen,
                level: Level::Baseline,
                is_condensed: self.is_condensed,
            };
            pen += set.across(set.glyph.advance + self.tracking());
            if !set.glyph.outline.is_empty() {
                visit(set);
            }
        }
    }

    /// Without spaces. A subscript and a superscript in a row stand one above the other.
    pub(super) fn glyphs(self) -> impl Iterator<Item = SetGlyph> {
        let tracking = self.tracking();
        let mut level = Level::Baseline;
        let mut pen = 0.0_f64;
        let mut farthest = 0.0_f64;
        let mut scripts_start = 0.0;
        letters(self.text).filter_map(move |letter| {
            if letter.level != level {
                if level == Level::Baseline {
                    scripts_start = pen;
                }
                pen = if letter.level == Level::Baseline {
                    farthest
                } else {
                    scripts_start
                };
                level = letter.level;
            }
            let set = SetGlyph {
                glyph: self.font.glyph(letter.character),
                x: pen,
                level,
                is_condensed: self.is_condensed,
            };
            pen += set.across(set.glyph.advance + tracking);
            farthest = farthest.max(pen);
            (!set.glyph.outline.is_empty()).then_some(set)
        })
    }

    /// The box of the ink, in glyph units.
    pub fn ink(self) -> Rect {
        let [min, max] = self.ink;
        Rect { min, max }
    }

    /// Its width in glyph units, if each letter and digit were as wide as most digits are.
    pub fn usual_width(self) -> f64 {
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
        if self.is_plain {
            return self.text.chars().map(|_| digit).sum::<f64>() * stretch;
        }
        letters(self.text).map(width).sum::<f64>() * stretch
    }
}

#[derive(Clone, Copy, Default)]
struct Letter {
    character: char,
    level: Level,
}

/// The characters that show, each with its level.
#[inline]
fn letters(text: ShortText) -> impl Iterator<Item = Letter> {
    let mut written = ['\0'; ShortText::LONGEST];
    let mut length = 0;
    for (slot, character) in written.iter_mut().zip(text.chars()) {
        *slot = character;
        length += 1;
    }
    let mut letters = [Letter::default(); ShortText::LONGEST];
    let mut count = 0;
    let mut rest = &written[..length];
    while !rest.is_empty() {
        // A script needs something to stand beside.
        let script = if count > 0 { script(rest) } else { None };
        let run = script.unwrap_or(Run {
            level: Level::Baseline,
            characters: &rest[..1],
            rest: &rest[1..],
        });
        for &character in run.characters {
            let joins_words = run.level == Level::Baseline
                && count > 0
                && letters[count - 1].character.is_alphanumeric();
            let is_minus = character == '-' && !joins_words;
            letters[count] = Letter {
                character: if is_minus { '−' } else { character },
                level: run.level,
            };
            count += 1;
        }
        rest = run.rest;
    }
    letters.into_iter().take(count)
}

/// Characters on one level, and the text after them.
struct Run<'a> {
    level: Level,
    characters: &'a [char],
    rest: &'a [char],
}

/// The script that `text` starts with: `_` or `^`, then a group in braces, a number, a word or one character.
fn script(text: &[char]) -> Option<Run<'_>> {
    let (level, after_mark) = match text {
        ['_', rest @ ..] => (Level::Subscript, rest),
        ['^', rest @ ..] => (Level::Superscript, rest),
        _ => return None,
    };
    let (characters, rest) = if let ['{', inside @ ..] = after_mark {
        let close = inside.iter().position(|next| *next == '}')?;
        (&inside[..close], &inside[close + 1..])
    } else {
        after_mark.split_at(script_length(after_mark))
    };
    (!characters.is_empty()).then_some(Run {
        level,
        characters,
        rest,
    })
}

/// How much of `text` a script without braces takes.
fn script_length(text: &[char]) -> usize {
    let leading = |belongs: fn(&&char) -> bool| text.iter().take_while(belongs).count();
    match text {
        [] | [' ' | '_' | '^', ..] => 0,
        ['-' | '−' | '+', rest @ ..] if rest.first().is_some_and(|next| next.is_alphanumeric()) => {
            1 + script_length(rest)
        }
        ['0'..='9', ..] => leading(|next| next.is_ascii_digit()),
        [first, ..] if first.is_alphabetic() => leading(|next| next.is_alphabetic()),
        _ => 1,
    }
}

#[test]
fn scripts_take_a_group_a_number_a_word_or_one_character() {
    for (written, shown, levels) in [
        ("x_1", "x1", "-_"),
        ("x_12y", "x12y", "-__-"),
        ("v_max", "vmax", "-___"),
        ("x^-1", "x−1", "-^^"),
        ("x_{i+1}y", "xi+1y", "-___-"),
        ("x_1^2", "x12", "-_^"),
        ("V^*", "V*", "-^"),
        ("-0.2", "−0.2", "----"),
        ("a-b", "a-b", "---"),
        ("_a_", "_a_", "---"),
        ("a_ b", "a_ b", "----"),
        ("a_{}", "a_{}", "----"),
        ("a^{b", "a^{b", "----"),
    ] {
        let letters = || letters(ShortText::new(written.chars()));
        let sign = |letter: Letter| match letter.level {
            Level::Baseline => '-',
            Level::Subscript => '_',
            Level::Superscript => '^',
        };
        let characters: String = letters().map(|letter| letter.character).collect();
        assert_eq!(characters, shown);
        assert_eq!(letters().map(sign).collect::<String>(), levels, "{written}");
    }
}
