//! Readers for the values of options and themes. Each error is a hint that lists what would do.

use super::settled::Numbers;
use crate::board::{Side, Sides};
use crate::source::{Hinted, board_side, named, words};

pub(super) fn switch(text: &str) -> Hinted<bool> {
    match text.to_ascii_lowercase().as_str() {
        "" | "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err("the choices are on, off".into()),
    }
}

/// Rows, then columns.
pub(super) fn size(text: &str) -> Hinted<(u64, u64)> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    board_side(rows)
        .zip(board_side(cols))
        .ok_or_else(|| "size is rows x columns, as in `6x5`, or one number for a square".into())
}

/// A list of sides, in which `show` stands for `shown`.
pub(super) fn sides(text: &str, shown: Sides) -> Hinted<Sides> {
    let [top, right, bottom, left] = Side::ALL.map(|side| (side.name(), Sides::NONE.with(side)));
    let groups = [
        ("all", Sides::ALL),
        ("show", shown),
        ("none", Sides::NONE),
        ("hide", Sides::NONE),
    ];
    let table = [[top, right, bottom, left], groups];
    words(text).try_fold(Sides::NONE, |all, word| {
        Ok(named(word, table.as_flattened())?
            .iter()
            .fold(all, Sides::with))
    })
}

/// A length with a unit, in pixels at 96 to the inch.
pub(super) fn length(text: &str) -> Hinted<f64> {
    const UNITS: [(&str, f64); 5] = [
        ("px", 1.0),
        ("pt", 96.0 / 72.0),
        ("mm", 96.0 / 25.4),
        ("cm", 96.0 / 2.54),
        ("in", 96.0),
    ];
    let text = text.to_ascii_lowercase();
    let pixels = UNITS.iter().find_map(|(unit, pixels)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * pixels)
    });
    pixels.filter(|pixels| (4.0..=4000.0).contains(pixels)).ok_or_else(|| {
        "give a length from 4px to 4000px, with one of the units px, pt, mm, cm, in, as in `6mm`".into()
    })
}

/// Text on one line, with nothing in it that XML forbids.
pub(super) fn plain_text(text: &str) -> String {
    let is_gap = |character: char| {
        character.is_control() || matches!(character, ' ' | '\u{fffe}' | '\u{ffff}')
    };
    text.split(is_gap)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// A name that is safe in a file's name, in a URL and in HTML.
pub(super) fn id(text: &str) -> Hinted<String> {
    let is_safe = text
        .chars()
        .all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    if is_safe && text.len() <= 100 && text.starts_with(char::is_alphanumeric) {
        return Ok(text.into());
    }
    Err("an id starts with a letter or a digit, and has up to 100 of those or of - _ .".into())
}

pub(super) fn numbers(text: &str) -> Hinted<Numbers> {
    let count = |digits: &str| {
        digits
            .trim()
            .parse::<u32>()
            .ok()
            .map(|number| number as usize)
    };
    let text = text.to_ascii_lowercase().replace('–', "-");
    let numbers = match (text.as_str(), text.split_once('-')) {
        ("all", _) => Some(Numbers::Between(1, usize::MAX)),
        ("none", _) => Some(Numbers::Last(0)),
        ("last", _) => Some(Numbers::Last(1)),
        (_, Some(("last", how_many))) => count(how_many).map(Numbers::Last),
        (_, Some((first, last))) => count(first)
            .zip(count(last))
            .filter(|(first, last)| (1..=*last).contains(first))
            .map(|(first, last)| Numbers::Between(first, last)),
        (_, None) => None,
    };
    numbers.ok_or_else(|| {
        "the choices are all, none, last, the last few as in last-5, or a range as in 21-40".into()
    })
}

pub(super) fn branches(text: &str) -> Hinted<Vec<usize>> {
    let branches = text
        .split('.')
        .map(|branch| branch.trim().parse().ok().filter(|branch| *branch > 0));
    branches
        .collect::<Option<_>>()
        .ok_or_else(|| "give the branch to take at each fork, from 1, as in 2 or 1.3".into())
}
