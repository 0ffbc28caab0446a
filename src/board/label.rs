//! What can be written on a cell or a stone.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::source::{Diagnostic, Result, closest, quoted};

/// A short text or a mark. It parses from, and prints as, its name in markup.
///
/// ```
/// use hexboard::Label;
/// assert_eq!("↑".parse::<Label>()?.to_string(), "arrow(12)");
/// assert!("49.5".parse::<Label>().is_ok() && "too long".parse::<Label>().is_err());
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) Sign);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    Text(ShortText),
    Mark(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Star,
    Plus,
    Minus,
    Triangle,
    Square,
    Circle,
    Cross,
    Dot,
    /// Only drawn: no label has it.
    LastMove,
    /// Towards that hour of the clock, 1 to 12.
    Arrow(u8),
}

const MARKS: [(&str, Mark); 8] = [
    ("*", Mark::Star),
    ("+", Mark::Plus),
    ("-", Mark::Minus),
    ("triangle", Mark::Triangle),
    ("square", Mark::Square),
    ("circle", Mark::Circle),
    ("cross", Mark::Cross),
    ("dot", Mark::Dot),
];
/// Each with the hour that it points to.
const ARROWS: [(&str, u8); 8] = [
    ("↗", 2),
    ("→", 3),
    ("↘", 4),
    ("↓", 6),
    ("↙", 8),
    ("←", 9),
    ("↖", 10),
    ("↑", 12),
];

/// Up to eight characters, padded with NUL: any label, and any coordinate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ShortText([char; 8]);

impl ShortText {
    pub fn new(characters: impl IntoIterator<Item = char>) -> Self {
        let mut text = Self::default();
        for (slot, character) in text.0.iter_mut().zip(characters) {
            *slot = character;
        }
        text
    }

    pub fn number(number: u32) -> Self {
        Self::new(itoa::Buffer::new().format(number).chars())
    }

    pub fn chars(self) -> impl Iterator<Item = char> + Clone {
        self.0
            .into_iter()
            .take_while(|character| *character != '\0')
    }
}

impl Label {
    pub(crate) const fn mark(mark: Mark) -> Self {
        Self(Sign::Mark(mark))
    }

    /// `None` past five digits.
    pub(crate) fn number(number: u32) -> Option<Self> {
        (number <= 99_999).then(|| Self(Sign::Text(ShortText::number(number))))
    }

    pub(crate) fn letter(letter: char) -> Self {
        Self(Sign::Text(ShortText::new([letter])))
    }

    pub(crate) fn as_number(self) -> Option<u32> {
        self.text()?
            .chars()
            .try_fold(0, |number, digit| Some(number * 10 + digit.to_digit(10)?))
    }

    pub(crate) fn text(self) -> Option<ShortText> {
        match self.0 {
            Sign::Text(text) => Some(text),
            Sign::Mark(_) => None,
        }
    }
}

fn mark_named(name: &str) -> Option<Mark> {
    let name = if name == "−" { "-" } else { name };
    if let Some((_, mark)) = MARKS
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
    {
        return Some(*mark);
    }
    // Emoji keyboards add a variation selector.
    let symbol = name.trim_end_matches('\u{fe0f}');
    if let Some((_, hour)) = ARROWS.iter().find(|(arrow, _)| *arrow == symbol) {
        return Some(Mark::Arrow(*hour));
    }
    let (start, rest) = name.split_at_checked("arrow(".len())?;
    if !start.eq_ignore_ascii_case("arrow(") {
        return None;
    }
    let hour = rest.strip_suffix(')')?.trim().parse().ok()?;
    (1..=12).contains(&hour).then_some(Mark::Arrow(hour))
}

fn straighten_apostrophe(character: char) -> char {
    match character {
        '’' | '′' => '\'',
        other => other,
    }
}

fn bad_label(name: &str) -> Diagnostic {
    let hint = match closest(name, MARKS.map(|(mark, _)| mark)) {
        Some(mark) => format!("did you mean `{mark}`?"),
        None if name.contains('(') => {
            "arrows go by the clock, from `arrow(1)` to `arrow(12)`".into()
        }
        None => "a label is up to five digits; up to four letters, digits or . ' ? !; or one of \
                 * + - arrow(12) triangle square circle cross dot"
            .into(),
    };
    Diagnostic::new("bad-label", format!("{} is not a label", quoted(name))).with_hint(hint)
}

impl FromStr for Label {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        if !is_number && let Some(mark) = mark_named(name) {
            return Ok(Self::mark(mark));
        }
        let characters = name.chars().map(straighten_apostrophe);
        let longest = if is_number { 5 } else { 4 };
        let length = characters.clone().take(longest + 1).count();
        let is_allowed =
            |character: char| character.is_alphanumeric() || ".'?!".contains(character);
        if (1..=longest).contains(&length) && characters.clone().all(is_allowed) {
            Ok(Self(Sign::Text(ShortText::new(characters))))
        } else {
            Err(bad_label(name))
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Sign::Text(text) => text
                .chars()
                .try_for_each(|character| f.write_char(character)),
            Sign::Mark(Mark::Arrow(hour)) => write!(f, "arrow({hour})"),
            Sign::Mark(mark) => match MARKS.iter().find(|(_, known)| *known == mark) {
                Some((name, _)) => f.write_str(name),
                None => Ok(()),
            },
        }
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
