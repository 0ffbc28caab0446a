//! A grid in brackets, as Python, numpy or torch prints it.

use super::markup::{GAP, Grid};
use crate::limits::Limits;
use crate::notation::value_list::{ValueList, elided, is_one_of, truth_as_digit};
use crate::source::{Diagnostic, Passage, Quantity, Result, Warnings, is_blank, quoted, words};

/// What Python, a masked array and JSON have for no value.
const MISSING: [&str; 3] = ["None", "--", "null"];
/// The calls that only wrap an array or a number, without their module and their number of bits.
const WRAPPERS: [&str; 15] = [
    "array",
    "asarray",
    "ndarray",
    "masked_array",
    "DeviceArray",
    "matrix",
    "tensor",
    "FloatTensor",
    "float",
    "double",
    "int",
    "uint",
    "bool",
    "bool_",
    "Decimal",
];
/// Before an array, these signs change its values.
const OPERATORS: [char; 10] = ['-', '−', '–', '+', '*', '×', '/', '^', '~', '@'];

pub(super) fn is_array(text: &str) -> bool {
    start_of(text).is_some()
}

/// The first bracket that opens a grid, or a row of values at the start of a line or of a call.
fn start_of(text: &str) -> Option<usize> {
    let opens_values = |at: &usize| {
        let inside = text[at + 1..].trim_start_matches(is_blank);
        let first = inside
            .split(|next| is_blank(next) || matches!(next, ',' | '[' | ']'))
            .next();
        let before = text[..*at].trim_end_matches([' ', '\t']);
        let stands_first = before.is_empty() || before.ends_with(['\n', '\r', '(']);
        inside.starts_with('[')
            || stands_first && (first.is_some_and(is_value) || is_above_row(inside))
    };
    text.match_indices('[').map(|(at, _)| at).find(opens_values)
}

fn is_value(word: &str) -> bool {
    number_in(word).is_none_or(|number| number == GAP || Quantity::parse(number).is_some())
}

/// Whether the bracket that `inside` is in closes, and one with a single row follows.
fn is_above_row(inside: &str) -> bool {
    let end = inside.find(['[', ']']).unwrap_or(inside.len());
    let after = inside[end..].strip_prefix(']');
    let next = after.and_then(|after| after.trim_start_matches(is_spacing).strip_prefix('['));
    next.is_some_and(|next| !next.trim_start_matches(is_blank).starts_with('['))
}

pub(super) fn read(text: &Passage, limits: &Limits, warnings: &mut Warnings) -> Result<ValueList> {
    let start = start_of(text).unwrap_or(0);
    let (title, calls) =
        without_calls(&text[..start]).map_err(|name| outside(name).at(&text.part(name)))?;
    if let Some(line) = line_that_matters(title) {
        return Err(outside(line).at(&text.part(line.trim())));
    }
    if let Some(dots) = ["...", "…"]
        .iter()
        .find_map(|dots| text[start..].matches(dots).next())
    {
        return Err(elided().at(&text.part(dots)));
    }
    let (rows, after) = rows_from(text, start)?;
    let rest = (0..calls)
        .fold(after, |rest, _| without_arguments(rest))
        .trim_matches(is_spacing);
    if !rest.is_empty() {
        return Err(outside(rest).at(&text.part(rest)));
    }

    let mut grid = Grid::new(text, limits);
    for row in rows {
        grid.add_row(row, number_in, warnings)?;
    }
    grid.list.span = Some(start..text.len() - after.len());
    Ok(grid.list)
}

/// The text before the calls that wrap an array, and their number. The error is a call that may change the values.
fn without_calls(mut before: &str) -> Result<(&str, usize), &str> {
    let mut calls = 0;
    // A masked array names its first argument.
    before = before.strip_suffix("data=").unwrap_or(before);
    while let Some(call) = before.trim_end_matches(is_blank).strip_suffix('(') {
        before =
            call.trim_end_matches(|next: char| next.is_alphanumeric() || matches!(next, '_' | '.'));
        let name = &call[before.len()..];
        if !name.is_empty() && !is_wrapper(name) {
            return Err(name);
        }
        calls += 1;
    }
    Ok((before, calls))
}

fn is_wrapper(name: &str) -> bool {
    let name = name.rsplit('.').next().unwrap_or(name);
    is_one_of(
        name.trim_end_matches(|next: char| next.is_ascii_digit()),
        &WRAPPERS,
    )
}

/// A line before an array that is no title: a row of numbers, a factor as torch prints it, or a sign.
fn line_that_matters(before: &str) -> Option<&str> {
    let mut lines = before
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(is_blank));
    let own_line = lines.clone().next_back();
    let is_factor = |line: &str| {
        let factor = line.strip_suffix(OPERATORS).map(str::trim_end);
        factor.is_some_and(|factor| {
            factor.is_empty() || factor.ends_with(|last: char| last.is_ascii_digit())
        })
    };
    let with_sign = own_line.filter(|line| line.ends_with(OPERATORS));
    with_sign.or_else(|| lines.find(|line| is_row_of_numbers(line) || is_factor(line)))
}

/// Whether `line` has only numbers, and so is no title.
fn is_row_of_numbers(line: &str) -> bool {
    let mut words = words(line)
        .map(|word| word.trim_matches(['[', ']']))
        .peekable();
    words.peek().is_some() && words.all(|word| Quantity::parse(word).is_some())
}

fn is_spacing(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';' | '/')
}

/// What stands in each innermost pair of brackets, and the text after the last bracket.
fn rows_from(text: &Passage, start: usize) -> Result<(Vec<&str>, &str)> {
    let mut rest = &text[start..];
    let mut opened: usize = 0;
    // A batch of one grid has more brackets round it, which mean nothing.
    while let Some(inside) = rest
        .strip_prefix('[')
        .map(|inside| inside.trim_start_matches(is_blank))
        && inside.starts_with('[')
    {
        opened += 1;
        rest = inside;
    }

    let mut rows = Vec::new();
    while let Some(inside) = rest.trim_start_matches(is_spacing).strip_prefix('[') {
        let row = inside.split_once(']').filter(|(row, _)| !row.contains('['));
        let (row, after) = row.ok_or_else(|| unclosed().at(&text.part(inside)))?;
        rows.push(row);
        rest = after;
    }
    if opened == 0 && rows.len() == 1 {
        return Err(dimensions("the array has one dimension").at(&text.part(rows[0])));
    }

    for _ in 0..opened {
        rest = rest.trim_start_matches(is_spacing);
        let problem = match rest.chars().next() {
            Some(']') => {
                rest = &rest[1..];
                continue;
            }
            Some('[') => dimensions("the array holds several grids"),
            Some(_) => outside(rest),
            None => unclosed(),
        };
        return Err(problem.at(&text.part(rest)));
    }
    Ok((rows, rest))
}

/// The text after the end of a call such as `tensor([[1, 2]], device='cuda:0')`, whose other arguments hold no values.
fn without_arguments(after: &str) -> &str {
    let arguments = after.trim_start_matches(is_blank);
    let is_named = |rest: &str| {
        rest.trim_start_matches(is_blank)
            .starts_with(|next: char| next.is_alphabetic() || next == ')')
    };
    if !arguments.starts_with(')') && !arguments.strip_prefix(',').is_some_and(is_named) {
        return after;
    }
    let mut depth = 1;
    for (at, character) in after.char_indices() {
        match character {
            '(' => depth += 1,
            ')' if depth == 1 => return &after[at + 1..],
            ')' => depth -= 1,
            '[' => break,
            _ => {}
        }
    }
    after
}

fn number_in(word: &str) -> Option<&str> {
    // A list of numpy's own numbers has each as in `np.float32(0.5)`.
    let argument = word.strip_suffix(')').and_then(|call| call.split_once('('));
    let argument = argument.filter(|(name, _)| is_wrapper(name));
    let number = argument.map_or(word, |(_, number)| number);
    (!is_one_of(number, &MISSING)).then(|| truth_as_digit(number).unwrap_or(number))
}

fn outside(stray: &str) -> Diagnostic {
    let message = format!("{} stands outside the grid's rows", quoted(stray.trim()));
    Diagnostic::new("unclear-grid", message)
        .with_hint("give one grid, with at most a title above it")
}

fn unclosed() -> Diagnostic {
    Diagnostic::new("unclear-grid", "a `[` of the grid is never closed")
        .with_hint("some of it may be cut off; copy all of it")
}

fn dimensions(message: &str) -> Diagnostic {
    Diagnostic::new("unclear-grid", message)
        .with_hint("give one grid with two dimensions, as with reshape(rows, cols)")
}
