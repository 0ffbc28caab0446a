//! Reads a text's subscripts, superscripts and minus signs.

use std::ops::Range;

use crate::board::ShortText;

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

    /// How far below the baseline this level stands, in glyph units.
    pub fn drop(self) -> f64 {
        match self {
            Self::Baseline => 0.0,
            Self::Subscript => 42.0,
            Self::Superscript => -68.0,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub character: char,
    pub level: Level,
}

/// The characters that show, each with its level.
pub(super) fn letters(text: &ShortText) -> Letters<'_> {
    Letters {
        text,
        index: 0,
        script: None,
        previous: None,
    }
}

pub(super) struct Letters<'a> {
    text: &'a ShortText,
    /// The index of the next character on the baseline.
    index: usize,
    /// What is left of the script that comes before that character.
    script: Option<Script>,
    previous: Option<char>,
}

impl Letters<'_> {
    fn next_in_script(&mut self) -> Option<Letter> {
        let script = self.script.as_mut()?;
        Some(Letter {
            character: self.text.get(script.characters.next()?)?,
            level: script.level,
        })
    }

    #[inline]
    fn next_as_written(&mut self) -> Option<Letter> {
        if let Some(letter) = self.next_in_script() {
            return Some(letter);
        }
        let character = self.text.get(self.index)?;
        // A script needs something to stand beside.
        if matches!(character, '_' | '^')
            && self.previous.is_some()
            && let Some(script) = Script::at(self.index, self.text)
        {
            self.index = script.end;
            self.script = Some(script);
            return self.next_in_script();
        }
        self.index += 1;
        Some(Letter {
            character,
            level: Level::Baseline,
        })
    }
}

impl Iterator for Letters<'_> {
    type Item = Letter;

    #[inline]
    fn next(&mut self) -> Option<Letter> {
        let mut letter = self.next_as_written()?;
        if letter.character == '-' {
            let joins_words =
                letter.level == Level::Baseline && self.previous.is_some_and(char::is_alphanumeric);
            if !joins_words {
                letter.character = '−';
            }
        }
        self.previous = Some(letter.character);
        Some(letter)
    }
}

/// `_` or `^`, then a group in braces, a number, a word or one character.
struct Script {
    level: Level,
    /// The indices of the script's characters that show.
    characters: Range<usize>,
    /// The index after the whole of it.
    end: usize,
}

impl Script {
    /// The script that starts at `index`, if any does.
    #[cold]
    fn at(index: usize, text: &ShortText) -> Option<Self> {
        let rest: Vec<char> = text.chars().skip(index).collect();
        let (level, after_mark) = match &rest[..] {
            ['_', after_mark @ ..] => (Level::Subscript, after_mark),
            ['^', after_mark @ ..] => (Level::Superscript, after_mark),
            _ => return None,
        };
        let start = index + 1;
        let (characters, end) = if after_mark.first() == Some(&'{') {
            let close = start + after_mark.iter().position(|next| *next == '}')?;
            (start + 1..close, close + 1)
        } else {
            let end = start + script_length(after_mark);
            (start..end, end)
        };
        (!characters.is_empty()).then_some(Self {
            level,
            characters,
            end,
        })
    }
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
        ("x_{a}_b-", "xab-", "-__-"),
        ("x_{a_b}", "xa_b", "-___"),
        ("_a_", "_a_", "---"),
        ("a_ b", "a_ b", "----"),
        ("a_{}", "a_{}", "----"),
        ("a^{b", "a^{b", "----"),
    ] {
        let text = ShortText::new(written.chars());
        let letters = || letters(&text);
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
