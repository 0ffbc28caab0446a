//! The grammar of `contents` and of cell sets. It recovers from every mistake without going back.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while, take_while_m_n, take_while1};
use nom::character::complete::{alpha1, alphanumeric1, anychar, char, digit1, one_of, satisfy};
use nom::combinator::{consumed, map_opt, not, opt, recognize};
use nom::error::{Error, ErrorKind};
use nom::multi::{many_m_n, many0, many1_count, separated_list1};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::board::Coordinate;
use crate::limits::MAX_NESTING;
use crate::source::{is_blank, is_separator};

/// A cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Named<'a> {
    pub name: &'a str,
    pub place: Coordinate,
}

#[derive(Debug, PartialEq)]
pub(super) enum Cells<'a> {
    One(Named<'a>),
    /// Segments from each cell to the next.
    Chain(Vec<Named<'a>>),
    /// An area's corners, and the name of the first.
    Area(Vec<Coordinate>, &'a str),
    All,
    Union(Vec<Cells<'a>>),
    Difference {
        kept: Box<Cells<'a>>,
        removed: Box<Cells<'a>>,
    },
    /// No cells, and a warning about this text.
    Mistake(Mistake, &'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    UnknownWord,
    TooFar,
    Unclosed,
}

#[derive(Debug, PartialEq)]
pub(super) enum Item<'a> {
    /// `R`, `B`, `E`, `M` or `S`, in upper case.
    Keyword(char),
    Placement {
        prefix: Option<&'a str>,
        cells: Cells<'a>,
    },
}

/// A parser's result. Only nesting over the limit is a `Failure`.
pub(super) type Parsed<'a, T> = IResult<&'a str, T>;

pub(super) fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(is_blank)(input)
}

#[inline]
pub(super) fn skip_separators(input: &str) -> &str {
    match input.as_bytes() {
        // One space, as between nearly all words.
        [b' ', next, ..] if next.is_ascii_alphanumeric() => &input[1..],
        _ => input.trim_start_matches(is_separator),
    }
}

/// The text up to the next blank, and the rest.
pub(super) fn next_word(input: &str) -> (&str, &str) {
    input.split_at(input.find(is_blank).unwrap_or(input.len()))
}

/// Matches the end of a word. What follows must not go on with the word, nor make a prefix of it.
pub(super) fn word_end(input: &str) -> Parsed<'_, ()> {
    not(satisfy(|next| next.is_alphanumeric() || next == ':')).parse(input)
}

pub(super) fn cell(input: &str) -> Parsed<'_, Named<'_>> {
    let name = terminated(recognize((alpha1, digit1)), word_end);
    map_opt(name, |name| {
        Some(Named {
            name,
            place: Coordinate::from_name(name)?,
        })
    })
    .parse(input)
}

fn keyword(input: &str) -> Parsed<'_, char> {
    // `B':c3` and `e.g.:c3` are labels.
    let label = (
        take_while1(|next: char| next.is_alphanumeric() || ".'’?!".contains(next)),
        char(':'),
    );
    terminated(one_of("RBEMSrbems"), (word_end, not(label)))
        .map(|letter| letter.to_ascii_uppercase())
        .parse(input)
}

/// A label in brackets, from `[` to the first `]` that a colon follows.
fn bracketed(input: &str) -> Parsed<'_, &str> {
    /// The most characters between the brackets. It is more than a label has, so that one which is too long gets one
    /// warning.
    const LONGEST: usize = 32;
    let inside = many_m_n(0, LONGEST, preceded(not(tag("]:")), anychar));
    recognize((char('['), inside, char(']'))).parse(input)
}

/// The text before a colon, which may be empty.
pub(super) fn prefix(input: &str) -> Parsed<'_, &str> {
    let is_plain = |next: char| !is_blank(next) && !matches!(next, ',' | '(' | ')' | ':' | '-');
    let argument = (
        char('('),
        take_while_m_n(0, 8, |next: char| next.is_alphanumeric() || next == ' '),
        char(')'),
    );
    let name = recognize((opt(char('-')), take_while(is_plain)));
    let with_argument = recognize((take_while1(is_plain), argument));
    alt((
        terminated(bracketed, char(':')),
        terminated(name, char(':')),
        terminated(with_argument, char(':')),
    ))
    .parse(input)
}

/// What joins the cells of a run or a line.
pub(super) fn dash(input: &str) -> Parsed<'_, &str> {
    delimited(blanks, alt((tag("--"), tag("–"), tag("—"))), blanks).parse(input)
}

/// `a1--b2--c3`, or one cell: the first cell, and the others.
pub(super) fn chain(input: &str) -> Parsed<'_, (Named<'_>, Vec<Named<'_>>)> {
    let (rest, first) = cell(input)?;
    // Most cells stand alone, and `many0` allocates.
    if !rest
        .trim_start_matches(is_blank)
        .starts_with(['-', '–', '—'])
    {
        return Ok((rest, (first, Vec::new())));
    }
    many0(preceded(dash, cell))
        .map(|others| (first, others))
        .parse(rest)
}

/// `name(a1,b2,c3)`.
fn call<'a>(
    name: &'static str,
) -> impl Parser<&'a str, Output = Vec<Named<'a>>, Error = Error<&'a str>> {
    let open = (
        tag_no_case(name),
        blanks,
        char('('),
        take_while(is_separator),
    );
    delimited(
        open,
        separated_list1(take_while1(is_separator), cell),
        (take_while(is_separator), char(')')),
    )
}

/// Cells with no comma or minus between them: a run, a call, `all`, `none` or a group.
fn atom(input: &str, depth: usize) -> Parsed<'_, Cells<'_>> {
    let reachable = |cells: &[Named<'_>]| !cells.iter().any(|cell| cell.place.is_too_far());
    let run = chain.map(|(first, mut others)| {
        if others.is_empty() {
            return reachable(&[first]).then_some(Cells::One(first));
        }
        others.insert(0, first);
        reachable(&others).then_some(Cells::Chain(others))
    });
    let area = call("area").map(|corners| {
        let places = corners.iter().map(|cell| cell.place).collect();
        reachable(&corners).then_some(Cells::Area(places, corners.first()?.name))
    });
    let line = call("line").map(|cells| reachable(&cells).then_some(Cells::Chain(cells)));
    let all = terminated(tag_no_case("all"), word_end).map(|_| Some(Cells::All));
    let none = terminated(tag_no_case("none"), word_end).map(|_| Some(Cells::Union(Vec::new())));
    let plain = consumed(alt((run, area, line, all, none)))
        .map(|(text, cells)| cells.unwrap_or(Cells::Mistake(Mistake::TooFar, text)));
    alt((plain, broken_call, |input| group(input, depth + 1))).parse(input)
}

/// A call with a mistake in it. It is skipped whole, or its corners would pass for cells.
fn broken_call(input: &str) -> Parsed<'_, Cells<'_>> {
    let next_item = alt((keyword.map(drop), prefix.map(drop)));
    let corner = (take_while(is_separator), not(next_item), alphanumeric1);
    let close = (take_while(is_separator), char(')'));
    recognize((alpha1, char('('), many1_count(corner), opt(close)))
        .map(|text| Cells::Mistake(Mistake::UnknownWord, text))
        .parse(input)
}

/// A set in parentheses.
fn group(input: &str, depth: usize) -> Parsed<'_, Cells<'_>> {
    let (inside, open) = tag("(")(input)?;
    if depth > MAX_NESTING {
        return Err(nom::Err::Failure(Error::new(open, ErrorKind::TooLarge)));
    }
    let (rest, cells) = set(inside, depth)?;
    if let Some(rest) = rest.strip_prefix(')') {
        return Ok((rest, cells));
    }
    let unclosed = Cells::Mistake(Mistake::Unclosed, open);
    // A lone `(` must not stand for the whole board, as `()` does.
    let is_empty = skip_separators(inside).len() == rest.len();
    if is_empty {
        return Ok((rest, unclosed));
    }
    Ok((rest, Cells::Union(vec![unclosed, cells])))
}

/// Atoms with commas between them.
fn term(input: &str, depth: usize) -> Parsed<'_, Cells<'_>> {
    let (rest, first) = atom(input, depth)?;
    if !rest.trim_start_matches(is_blank).starts_with(',') {
        return Ok((rest, first));
    }
    let (rest, mut atoms) =
        many0(preceded((blanks, char(',')), |input| atom(input, depth))).parse(rest)?;
    atoms.insert(0, first);
    let is_too_far = |atom: &Cells<'_>| matches!(atom, Cells::Mistake(Mistake::TooFar, _));
    if atoms.iter().any(is_too_far) {
        atoms.retain(is_too_far);
    }
    Ok((rest, Cells::Union(atoms)))
}

/// A set difference's sign, as against the minus label or a run's dash.
fn minus(input: &str) -> Parsed<'_, char> {
    terminated(one_of("-−"), not(one_of(":-"))).parse(input)
}

/// Skips to the next word. Inside parentheses it leaves the closing one.
pub(super) fn unknown_word(input: &str, depth: usize) -> Parsed<'_, Cells<'_>> {
    take_while1(|next| !(is_blank(next) || depth > 0 && matches!(next, ')' | ',')))
        .map(|word| Cells::Mistake(Mistake::UnknownWord, word))
        .parse(input)
}

fn without<'a>(kept: Cells<'a>, removed: Vec<Cells<'a>>) -> Cells<'a> {
    if removed.is_empty() {
        kept
    } else {
        Cells::Difference {
            kept: Box::new(kept),
            removed: Box::new(Cells::Union(removed)),
        }
    }
}

/// Reads a set up to the end, or inside parentheses up to `)` or the next item of `contents`.
pub(super) fn set(mut input: &str, depth: usize) -> Parsed<'_, Cells<'_>> {
    let mut kept = Vec::new();
    let mut removed = Vec::new();
    let mut is_removing = false;
    let mut unused_minus = None;
    loop {
        input = skip_separators(input);
        if let Ok((rest, sign)) = recognize(minus).parse(input) {
            unused_minus = Some(sign);
            input = rest;
            is_removing = true;
            continue;
        }
        let (rest, cells) = match opt(|input| term(input, depth)).parse(input)? {
            (rest, Some(cells)) => (rest, cells),
            _ if input.is_empty() => break,
            _ if depth > 0 && ends_group(input) => break,
            _ => unknown_word(input, depth)?,
        };
        input = rest;
        unused_minus = None;
        if is_removing {
            removed.push(cells);
        } else {
            kept.push(cells);
        }
    }
    removed.extend(unused_minus.map(|sign| Cells::Mistake(Mistake::UnknownWord, sign)));
    // `-a1` alone takes from the whole board.
    let kept = if kept.is_empty() {
        Cells::All
    } else {
        Cells::Union(kept)
    };
    Ok((input, without(kept, removed)))
}

/// Whether a group ends at `input`. A keyword or a label ends one that lacks its `)`.
fn ends_group(input: &str) -> bool {
    input.starts_with(')') || keyword(input).is_ok() || prefix(input).is_ok()
}

/// Cells with an optional prefix, as in `x:all-b2`.
fn placement(input: &str) -> Parsed<'_, Item<'_>> {
    let (input, prefix) = opt(terminated(prefix, blanks)).parse(input)?;
    let (rest, cells) = term(input, 0)?;
    if minus(rest.trim_start_matches(is_blank)).is_err() {
        return Ok((rest, Item::Placement { prefix, cells }));
    }
    let removal = preceded((blanks, minus, blanks), |input| term(input, 0));
    let (rest, removed) = many0(removal).parse(rest)?;
    let cells = without(cells, removed);
    Ok((rest, Item::Placement { prefix, cells }))
}

/// One item of `contents`, from input that starts with a word.
#[inline(always)]
pub(super) fn item(input: &str) -> Parsed<'_, Item<'_>> {
    everyday_item(input).map_or_else(|| any_item(input), Ok)
}

/// A short cut for `R`, `c3` and `12:c3`, which nearly all items are. It gives what [`any_item`]
/// would.
#[inline]
fn everyday_item(input: &str) -> Option<(&str, Item<'_>)> {
    if let [letter @ (b'R' | b'B' | b'E' | b'S'), b' ', ..] = input.as_bytes() {
        return Some((&input[1..], Item::Keyword(char::from(*letter))));
    }
    let (digits, after_digits) = split_while(input, u8::is_ascii_digit);
    let (prefix, input) = match after_digits.strip_prefix(':') {
        Some(after_colon) if !digits.is_empty() => (Some(digits), after_colon),
        _ => (None, input),
    };
    let (name, rest) = split_while(input, u8::is_ascii_alphanumeric);
    let stands_alone = match rest.as_bytes() {
        [] => true,
        [b' ', next, ..] => next.is_ascii_alphanumeric(),
        _ => false,
    };
    let place = Coordinate::from_name(name)?;
    if !stands_alone || place.is_too_far() {
        return None;
    }
    let cells = Cells::One(Named { name, place });
    Some((rest, Item::Placement { prefix, cells }))
}

/// The leading ASCII that `belongs`, and the rest.
#[inline]
fn split_while(text: &str, belongs: impl Fn(&u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().take_while(belongs).count())
}

fn any_item(input: &str) -> Parsed<'_, Item<'_>> {
    let unknown = (|input| unknown_word(input, 0)).map(|cells| Item::Placement {
        prefix: None,
        cells,
    });
    alt((keyword.map(Item::Keyword), placement, unknown)).parse(input)
}

#[test]
fn the_short_cut_agrees_with_the_grammar() {
    use proptest::prelude::*;

    const PARTS: &[&str] = &[
        "R", "b", "c3", "12", "9999999", ":", " ", " ", ",", "-", "--", "–", "(", ")", "é", "all",
        "\n",
    ];
    let config = ProptestConfig {
        cases: 30_000,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let times_taken = std::cell::Cell::new(0);
    proptest!(config, |(parts in prop::collection::vec(prop::sample::select(PARTS), 1..8))| {
        let text = parts.concat();
        if let Some(short) = everyday_item(&text) {
            prop_assert_eq!(Ok(short), any_item(&text));
            times_taken.set(times_taken.get() + 1);
        }
    });
    assert!(times_taken.get() > 300, "{times_taken:?}");
}
