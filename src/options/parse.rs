//! A parser for each kind of option value. Each error is a hint that lists what would do.

use super::convention::CONVENTIONS;
use super::groups::{
    CELL_AT_SCALE_1, Float, GivenSize, GivenSpan, Guides, Steps, Turn, Variation, Zoom,
};
use super::orientation::Orientation;
use super::spec::Written;
use crate::board::{BoardShape, Edges, Player, Side, Sides, Transform};
use crate::game::{Numbers, Swap};
use crate::source::{Hinted, Passage, board_side, named, number, words};
use crate::theme::{Colors, Stones, Theme};

pub(super) fn switch(text: &str) -> Hinted<bool> {
    match text.to_ascii_lowercase().as_str() {
        "" | "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err("the choices are on, off".into()),
    }
}

/// Text on one line, with nothing in it that XML forbids.
pub(super) fn plain_text(text: &str) -> Hinted<String> {
    let is_gap = |character: char| {
        character.is_control() || matches!(character, ' ' | '\u{fffe}' | '\u{ffff}')
    };
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    Ok(words.join(" "))
}

/// Takes any text as markup. Its mistakes are warned about when it is applied to a board.
pub(super) fn markup(text: &Passage) -> Hinted<Passage> {
    Ok(text.clone())
}

pub(super) fn size(text: &Passage) -> Hinted<GivenSize> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (board_side(rows), board_side(cols)) {
        (Some(rows), Some(cols)) => Ok(GivenSize {
            rows,
            cols,
            place: text.clone(),
        }),
        _ => Err("size is rows x columns, as in `6x5`, or one number for a square".into()),
    }
}

pub(super) fn shape(text: &str) -> Hinted<BoardShape> {
    named(text, &BoardShape::NAMED)
}

pub(super) fn coords(text: &str) -> Hinted<Sides> {
    let mut coords = Sides::NONE;
    for word in words(text) {
        coords = named(word, &side_names(Sides::TOP_LEFT))?
            .iter()
            .fold(coords, Sides::with);
    }
    Ok(coords)
}

pub(super) fn edges(text: &str) -> Hinted<Edges> {
    let mut names: Vec<(&str, Edges)> = side_names(Sides::ALL)
        .into_iter()
        .map(|(name, sides)| (name, Edges::along(sides)))
        .collect();
    names.push((
        "outline",
        Edges {
            has_outline: true,
            ..Edges::NONE
        },
    ));
    let players = [Player::Red, Player::Blue].map(|player| (player.name(), player));

    let mut edges = Edges::NONE;
    for word in words(text) {
        let (player, more) = match word.split_once(':') {
            Some((player, side)) => (
                Some(named(player, &players)?),
                Edges::along(named(side, &side_names(Sides::ALL))?),
            ),
            None => (None, named(word, &names)?),
        };
        edges.has_outline |= more.has_outline;
        for side in more.sides.iter() {
            edges.sides = edges.sides.with(side);
            let chosen = &mut edges.players[side as usize];
            *chosen = player.or(*chosen);
        }
    }
    Ok(edges)
}

/// The words for sides, in which `show` stands for `shown`.
fn side_names(shown: Sides) -> Vec<(&'static str, Sides)> {
    let single = Side::ALL.map(|side| (side.name(), Sides::NONE.with(side)));
    let groups = [
        ("all", Sides::ALL),
        ("show", shown),
        ("none", Sides::NONE),
        ("hide", Sides::NONE),
    ];
    [single, groups].concat()
}

pub(super) fn guides(text: &str) -> Hinted<Guides> {
    type Choice = fn(&mut Guides);
    let names: [(&str, Choice); 5] = [
        ("dots", |guides| guides.has_dots = true),
        ("rings", |guides| guides.has_rings = true),
        ("three-color", |guides| guides.has_three_colors = true),
        ("fifth-row", |guides| guides.has_fifth_rows = true),
        ("none", |_| {}),
    ];
    let mut guides = Guides::default();
    for word in words(text) {
        named(word, &names)?(&mut guides);
    }
    Ok(guides)
}

/// Parses `transform`. A name that is given twice undoes itself.
pub(super) fn transform(text: &str) -> Hinted<Transform> {
    type Choice = fn(&mut Transform);
    let names: [(&str, Choice); 4] = [
        ("half-turn", |transform| transform.turns_half ^= true),
        ("transpose", |transform| transform.transposes ^= true),
        ("invert", |transform| transform.inverts ^= true),
        ("none", |_| {}),
    ];
    let mut transform = Transform::default();
    for word in words(text) {
        named(word, &names)?(&mut transform);
    }
    Ok(transform)
}

pub(super) fn convention(text: &str) -> Hinted<(Option<Colors>, Orientation, Swap)> {
    let convention = named(text, &CONVENTIONS)?;
    Ok((
        Some(convention.colors),
        convention.orientation,
        convention.swap,
    ))
}

pub(super) fn orientation(text: &str) -> Hinted<Orientation> {
    Orientation::from_name(text).ok_or_else(|| Orientation::CHOICES.into())
}

pub(super) fn colors(text: &str) -> Hinted<Colors> {
    named(text, &Colors::NAMED)
}

pub(super) fn theme(written: &Written<'_>) -> Hinted<Theme> {
    written.themes.get(written.text)
}

pub(super) fn stones(text: &str) -> Hinted<Stones> {
    named(text, &Stones::NAMED)
}

pub(super) fn top(text: &str) -> Hinted<usize> {
    number(text, 0..=1_000_000)
}

/// In characters.
pub(crate) const LONGEST_HEADING: usize = 300;

/// Parses `heading`. An empty value takes a weaker level's heading away.
pub(super) fn heading(text: &str) -> Hinted<Option<String>> {
    let text = plain_text(text)?;
    if text.chars().nth(LONGEST_HEADING).is_some() {
        return Err(format!("a heading has up to {LONGEST_HEADING} characters"));
    }
    Ok((!text.is_empty()).then_some(text))
}

/// Parses `scale`. As for `width` and `cell`, the result is a zoom and whether that is a length on paper.
pub(super) fn scale(text: &str) -> Hinted<(Zoom, bool)> {
    let pixels = number(text, 0.1..=100.0)? * CELL_AT_SCALE_1;
    Ok((Zoom::Cell(pixels), false))
}

pub(super) fn width(text: &str) -> Hinted<(Zoom, bool)> {
    let pixels = number(text.trim_end_matches("px"), 1..=1_000_000)?;
    Ok((Zoom::Width(pixels), false))
}

/// A length with a unit, at 96 pixels to the inch.
pub(super) fn cell(text: &str) -> Hinted<(Zoom, bool)> {
    const UNITS: [(&str, f64); 5] = [
        ("px", 1.0),
        ("pt", 96.0 / 72.0),
        ("mm", 96.0 / 25.4),
        ("cm", 96.0 / 2.54),
        ("in", 96.0),
    ];
    let text = text.to_ascii_lowercase();
    let pixels = UNITS.iter().find_map(|(unit, pixels_per_unit)| {
        let amount: f64 = text.strip_suffix(unit)?.trim().parse().ok()?;
        Some(amount * pixels_per_unit)
    });
    match pixels {
        Some(pixels @ 4.0..=4000.0) => Ok((Zoom::Cell(pixels), !text.ends_with("px"))),
        _ => Err("give a length from 4px to 4000px, with one of the units px, pt, mm, cm, in, as in `6mm`".into()),
    }
}

pub(super) fn dpi(text: &str) -> Hinted<u32> {
    number(text, 72..=2400)
}

/// Parses `game`. An empty value takes a weaker level's game away.
pub(super) fn record(text: &Passage) -> Hinted<Option<Passage>> {
    Ok((!text.is_empty()).then(|| text.clone()))
}

pub(super) fn upto(text: &str) -> Hinted<usize> {
    number(text, 0..=1_000_000)
}

/// Parses `span`. An empty value takes a weaker level's span away.
pub(super) fn span(text: &Passage) -> Hinted<Option<GivenSpan>> {
    if text.is_empty() {
        return Ok(None);
    }
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match [first, last].map(|end| upto(end.trim_matches([' ', '-']))) {
        [Ok(first @ 1..), Ok(last)] if first <= last => Ok(Some(GivenSpan {
            first,
            last,
            place: text.clone(),
        })),
        _ => Err("give the first move and the last, from 1, as in 14-17".into()),
    }
}

pub(super) fn turn(text: &str) -> Hinted<Turn> {
    let [red, blue] = [Player::Red, Player::Blue].map(|player| (player.name(), Turn::Of(player)));
    named(text, &[("on", Turn::On), ("off", Turn::Off), red, blue])
}

pub(super) fn move_number(text: &str) -> Hinted<usize> {
    number(text, 0..=99_999)
}

pub(super) fn delay(text: &str) -> Hinted<u16> {
    number(text, 20..=60_000)
}

pub(super) fn swap(text: &str) -> Hinted<Swap> {
    named(text, &[("pieces", Swap::Pieces), ("sides", Swap::Sides)])
}

pub(super) fn numbers(text: &str) -> Hinted<Numbers> {
    let whole = |digits: &str| {
        digits
            .trim()
            .parse::<u32>()
            .ok()
            .map(|number| number as usize)
    };
    let text = text.to_ascii_lowercase().replace('–', "-");
    let numbers = match (text.as_str(), text.split_once('-')) {
        ("all", _) => Some(Numbers::All),
        ("none", _) => Some(Numbers::Last(0)),
        ("last", _) => Some(Numbers::Last(1)),
        (_, Some(("last", how_many))) => whole(how_many).map(Numbers::Last),
        (_, Some((first, last))) => match (whole(first), whole(last)) {
            (Some(first @ 1..), Some(last)) if first <= last => Some(Numbers::Between(first, last)),
            _ => None,
        },
        (_, None) => None,
    };
    numbers.ok_or_else(|| {
        "the choices are all, none, last, the last few as in last-5, or a range as in 21-40".into()
    })
}

pub(super) fn variation(text: &Passage) -> Hinted<Variation> {
    let branch = |digits: &str| digits.trim().parse().ok().filter(|branch| *branch > 0);
    match text.split('.').map(branch).collect() {
        Some(branches) => Ok(Variation {
            branches,
            place: text.clone(),
        }),
        None => Err("give the branch to take at each fork, from 1, as in 2 or 1.3".into()),
    }
}

/// A name that is safe in a file's name, in a URL and in HTML.
pub(super) fn id(text: &str) -> Hinted<String> {
    let is_safe = text
        .chars()
        .all(|letter| letter.is_alphanumeric() || "-_.:".contains(letter));
    if is_safe && text.len() <= 100 && text.starts_with(char::is_alphanumeric) {
        return Ok(text.into());
    }
    Err("an id starts with a letter or a digit, and has up to 100 of those or of - _ . :".into())
}

pub(super) fn steps(text: &str) -> Hinted<Steps> {
    named(
        text,
        &[
            ("on", Steps::On),
            ("puzzle", Steps::Puzzle),
            ("off", Steps::Off),
        ],
    )
}

pub(super) fn float(text: &str) -> Hinted<Option<Float>> {
    let [inline, left, right, center] = [Float::Inline, Float::Left, Float::Right, Float::Center]
        .map(|float| (float.name(), Some(float)));
    named(text, &[inline, left, right, center, ("none", None)])
}
