//! What can be written on a cell or a stone.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use crate::source::{Diagnostic, Result, closest, is_blank, quoted};

/// A short text or a mark. It parses from, and prints as, its name in markup.
///
/// ```
/// use hexboard::Label;
/// assert_eq!("↑".parse::<Label>()?.to_string(), "arrow(12)");
/// assert!("49.5".parse::<Label>().is_ok() && "too long".parse::<Label>().is_err());
/// assert_eq!("[x_1]".parse::<Label>()?.to_string(), "[x_1]");
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) Sign);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    Text(ShortText),
    /// Free text, which markup has in square brackets. It is never a mark or a move's number.
    Bracketed(ShortText),
    Mark(Mark),
    /// A mark and a move's number on one stone.
    Marked(Mark, u32),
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
    /// The dot on the last move. It is only drawn, and no label has it.
    LastMove,
    /// An arrow towards that hour of the clock, 1 to 12.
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
/// The arrow characters, each with the hour that it points to.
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
/// Each takes three bytes, which keeps a board small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShortText([[u8; 3]; ShortText::LONGEST]);

impl ShortText {
    pub const LONGEST: usize = 8;

    pub fn new(characters: impl IntoIterator<Item = char>) -> Self {
        let mut text = Self::default();
        for (slot, character) in text.0.iter_mut().zip(characters) {
            let [low, middle, high, _] = u32::from(character).to_le_bytes();
            *slot = [low, middle, high];
        }
        text
    }

    pub fn number(number: u32) -> Self {
        Self::new(itoa::Buffer::new().format(number).chars())
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<char> {
        let [low, middle, high] = *self.0.get(index)?;
        let code = u32::from_le_bytes([low, middle, high, 0]);
        char::from_u32(code).filter(|character| *character != '\0')
    }

    /// The text as three bytes padded with NUL, if it has up to three characters that each fit in a byte.
    #[inline]
    pub fn as_three_bytes(&self) -> Option<[u8; 3]> {
        match self.0 {
            [[first, 0, 0], [second, 0, 0], [third, 0, 0], [0, 0, 0], ..] => {
                Some([first, second, third])
            }
            _ => None,
        }
    }

    pub fn chars(self) -> impl Iterator<Item = char> + Clone {
        (0..Self::LONGEST).map_while(move |index| self.get(index))
    }
}

impl Hash for ShortText {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.0.as_flattened());
    }
}

impl fmt::Display for ShortText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars()
            .try_for_each(|character| f.write_char(character))
    }
}

impl Label {
    pub(crate) const fn mark(mark: Mark) -> Self {
        Self(Sign::Mark(mark))
    }

    /// The label that shows `number`, or `None` past five digits.
    pub(crate) fn number(number: u32) -> Option<Self> {
        (number <= 99_999).then(|| Self(Sign::Text(ShortText::number(number))))
    }

    pub(crate) fn letter(letter: char) -> Self {
        Self(Sign::Text(ShortText::new([letter])))
    }

    /// The label that shows `text`, which has no brackets round it.
    pub(crate) fn bracketed(text: &str) -> Result<Self> {
        // XML cannot hold the last two.
        let is_unprintable = |next: char| next.is_control() || "\u{fffe}\u{ffff}".contains(next);
        let hint = if text.chars().nth(ShortText::LONGEST).is_some() {
            "a label has up to eight characters"
        } else if text.contains(is_unprintable) {
            "a label is printable text on one line"
        } else if text.chars().all(is_blank) {
            "a label needs some text, as in `[x_1]`"
        } else if text.contains("]:") {
            "a label cannot hold `]:`, which ends it in markup"
        } else {
            return Ok(Self(Sign::Bracketed(ShortText::new(text.chars()))));
        };
        Err(not_a_label(text).with_hint(hint))
    }

    pub(crate) fn as_number(self) -> Option<u32> {
        let Sign::Text(text) = self.0 else {
            return None;
        };
        text.chars()
            .try_fold(0, |number, digit| Some(number * 10 + digit.to_digit(10)?))
    }

    /// The number that it shows, alone or under a mark.
    pub(crate) fn move_number(self) -> Option<u32> {
        self.apart().1.or(self.as_number())
    }

    pub(crate) fn text(self) -> Option<ShortText> {
        match self.0 {
            Sign::Text(text) | Sign::Bracketed(text) => Some(text),
            Sign::Mark(_) | Sign::Marked(..) => None,
        }
    }

    /// This label with the number that it would replace, if it is a mark that leaves room for one.
    pub(crate) fn over(self, under: Option<Self>) -> Self {
        match (self.0, under.and_then(Self::move_number)) {
            (
                Sign::Mark(mark @ (Mark::Triangle | Mark::Square | Mark::Circle | Mark::Cross)),
                Some(number),
            ) => Self(Sign::Marked(mark, number)),
            _ => self,
        }
    }

    /// The label without a number that stands under its mark, and that number.
    pub(crate) fn apart(self) -> (Self, Option<u32>) {
        match self.0 {
            Sign::Marked(mark, number) => (Self::mark(mark), Some(number)),
            _ => (self, None),
        }
    }

    pub(crate) fn is_bracketed(self) -> bool {
        matches!(self.0, Sign::Bracketed(_))
    }

    /// The label's name for readers and for other programs.
    pub(crate) fn without_brackets(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.0 {
            Sign::Bracketed(text) => write!(f, "{text}"),
            _ => write!(f, "{self}"),
        })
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
        None => "a label is up to five digits; up to four letters, digits or . ' ? !; one of \
                 * + - arrow(12) triangle square circle cross dot; or up to eight characters in \
                 square brackets, as in `[-0.2]`"
            .into(),
    };
    not_a_label(name).with_hint(hint)
}

fn not_a_label(name: &str) -> Diagnostic {
    Diagnostic::new("bad-label", format!("{} is not a label", quoted(name)))
}

impl FromStr for Label {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        if let Some(text) = name
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            return Self::bracketed(text);
        }
        if (1..=5).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_digit()) {
            let digits = name.bytes().map(char::from);
            return Ok(Self(Sign::Text(ShortText::new(digits))));
        }
        if let Some(mark) = mark_named(name) {
            return Ok(Self::mark(mark));
        }
        if let Some((number, mark)) = name.split_once('+')
            && let (Ok(number), Some(mark)) = (number.parse(), mark_named(mark))
            && let both @ Self(Sign::Marked(..)) = Self::mark(mark).over(Some(number))
        {
            return Ok(both);
        }
        let characters = name.chars().map(straighten_apostrophe);
        let length = characters.clone().take(5).count();
        let is_allowed =
            |character: char| character.is_alphanumeric() || ".'?!".contains(character);
        if (1..=4).contains(&length) && characters.clone().all(is_allowed) {
            Ok(Self(Sign::Text(ShortText::new(characters))))
        } else {
            Err(bad_label(name))
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Sign::Text(text) => write!(f, "{text}"),
            Sign::Bracketed(text) => write!(f, "[{text}]"),
            Sign::Marked(mark, number) => write!(f, "{number}+{}", Self::mark(mark)),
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
