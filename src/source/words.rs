//! Readers for the words and numbers that options, themes and notations share.

use std::ops::RangeInclusive;

use super::diagnostic::Diagnostic;
use super::passage::Passage;
use super::wording::{choices, quoted};

/// A value, or a hint that lists what would do.
pub(crate) type Hinted<T> = Result<T, String>;

pub(crate) fn bad_value(name: &str, value: &Passage, hint: String) -> Diagnostic {
    Diagnostic::new(
        "bad-value",
        format!("{} is not a valid `{name}`", quoted(value)),
    )
    .with_hint(hint)
    .at(value)
}

/// White space, and the invisible characters that come with pasted text.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether what follows `before` is the first thing on its line.
pub(crate) fn starts_line(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with(['\n', '\r'])
}

pub(crate) fn is_separator(character: char) -> bool {
    character == ',' || is_blank(character)
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Looks `name` up, in any case and with spaces for hyphens.
pub(crate) fn named<T: Clone>(name: &str, table: &[(&str, T)]) -> Hinted<T> {
    let spelt = name.replace([' ', '_'], "-");
    let found = table
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(&spelt));
    found
        .map(|(_, value)| value.clone())
        .ok_or_else(|| choices(name, table.iter().map(|(known, _)| *known)))
}

pub(crate) fn number<T>(text: &str, range: RangeInclusive<T>) -> Hinted<T>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
}

/// A board's side. One too large for its type is left for the limit to refuse.
pub(crate) fn board_side(digits: &str) -> Option<u64> {
    let digits = digits.trim_matches(is_blank);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}
