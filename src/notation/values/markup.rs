//! Our own two forms of values: a list such as `a1:0.53 b1:0.48`, and a grid such as `1 2 / 3 _`.

use std::ops::Range;

use crate::board::Coordinate;
use crate::limits::Limits;
use crate::notation::value_list::{
    GridSize, ValueList, WrittenValue, elided, is_ellipsis, place_at, ragged,
};
use crate::source::{Diagnostic, Passage, Quantity, Result, Warnings, is_blank, quoted};

/// The word for no value.
pub(super) const GAP: &str = "_";
/// The marks round the words of a list that is printed as JSON or as Python's `dict`.
const DICT_MARKS: [char; 4] = ['{', '}', '"', '\''];

/// Reads a list or a grid. A bad value is skipped with a warning. A grid with no clear shape is an error.
pub(super) fn read(text: &Passage, limits: &Limits, warnings: &mut Warnings) -> Result<ValueList> {
    if text.contains(':') {
        return Ok(read_list(text, warnings));
    }
    let mut grid = Grid::new(text, limits);
    for row in grid_rows(text) {
        grid.add_row(row, Some, warnings)?;
    }
    Ok(grid.list)
}

/// The size of `text` as a grid, if it can be read as one, whatever its words are.
pub(super) fn grid_size(text: &str) -> Option<GridSize> {
    if text.contains(':') {
        return None;
    }
    let mut widths = Vec::new();
    for row in grid_rows(text) {
        widths.push(numbers_in(row).ok()?.len());
    }
    widths.retain(|width| *width > 0);
    let (rows, cols) = (widths.len(), *widths.first()?);
    widths
        .iter()
        .all(|width| *width == cols)
        .then_some(GridSize { rows, cols })
}

/// The rows of a grid. In one that starts with two brackets, a bracket ends a row and a line end does not.
fn grid_rows(text: &str) -> Vec<&str> {
    let inside = text.trim_start_matches(is_blank).strip_prefix('[');
    if inside.is_some_and(|inside| inside.trim_start_matches(is_blank).starts_with('[')) {
        return text.split(']').collect();
    }
    rows(text).map(without_brackets).collect()
}

fn without_brackets(row: &str) -> &str {
    let inside = row.trim_matches(is_blank).strip_prefix('[');
    inside
        .and_then(|inside| inside.strip_suffix(']'))
        .unwrap_or(row)
}

/// Whether some word is a cell with a colon and a number.
pub(super) fn has_cell_with_value(text: &str) -> bool {
    let mut pairs = words(text).filter_map(|word| word.split_once(':'));
    pairs.any(|(name, number)| {
        Coordinate::from_name(name).is_some() && Quantity::parse(number).is_some()
    })
}

/// Whether the first word is a cell with a colon.
pub(super) fn starts_as_list(text: &str) -> bool {
    let start = text.trim_start_matches(|next| is_blank(next) || DICT_MARKS.contains(&next));
    let name = start
        .split_once(':')
        .map(|(name, _)| name.trim_end_matches(DICT_MARKS));
    name.and_then(Coordinate::from_name).is_some()
}

/// Whether there are only numbers, with a `/` between rows.
pub(super) fn is_grid_with_slashes(text: &str) -> bool {
    let is_value = |word: &str| word == GAP || Quantity::parse(word).is_some();
    text.contains('/') && rows(text).flat_map(words).all(is_value)
}

fn read_list(text: &Passage, warnings: &mut Warnings) -> ValueList {
    let mut list = ValueList::default();
    let mut words = words(text).map(|word| word.trim_matches(['/', '{', '}']));
    while let Some(word) = words.next() {
        if word.is_empty() {
            continue;
        }
        let named = word.split_once(':').and_then(|(name, number)| {
            let place = Coordinate::from_name(name.trim_matches(DICT_MARKS))?;
            Some((place, name, number))
        });
        let Some((place, name, mut number)) = named else {
            warnings.push(text, word, || no_cell_and_value(word));
            continue;
        };
        // As in `a1: 0.53`.
        if number.is_empty()
            && let Some(next) = words.clone().next().filter(|next| !next.contains(':'))
        {
            number = next;
            words.next();
        }
        let span = text.range_of(word).start..text.range_of(number).end;
        if let Some(quantity) = quantity(number, text, span.clone(), warnings) {
            let name = text.range_of(name);
            list.values.push(WrittenValue {
                place,
                quantity,
                span,
                name,
            });
        }
    }
    list
}

/// A grid that is read row by row.
pub(super) struct Grid<'a> {
    text: &'a Passage,
    limits: &'a Limits,
    pub list: ValueList,
}

impl<'a> Grid<'a> {
    pub fn new(text: &'a Passage, limits: &'a Limits) -> Self {
        Self {
            text,
            limits,
            list: ValueList::default(),
        }
    }

    /// Adds `row`, a slice of the text. `number_in` gives the number in one of its words, or nothing for a gap.
    pub fn add_row(
        &mut self,
        row: &'a str,
        number_in: fn(&'a str) -> Option<&'a str>,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let text = self.text;
        let words = numbers_in(row).map_err(|word| unclear_comma(word).at(&text.part(word)))?;
        if words.is_empty() {
            return Ok(());
        }
        let whole_row = text.part(row.trim_matches(is_blank));
        if let Some(above) = self.list.grid_size
            && above.cols != words.len()
        {
            if let Some(dots) = words.iter().find(|word| is_ellipsis(word)) {
                return Err(elided().at(&text.part(dots)));
            }
            return Err(ragged(above, words.len()).at(&whole_row));
        }
        let rows_above = self.list.grid_size.map_or(0, |above| above.rows);
        let size = GridSize {
            rows: rows_above + 1,
            cols: words.len(),
        };
        let within_limit = self.limits.check_size(size.rows as u64, size.cols as u64);
        within_limit.map_err(|problem| problem.at(&whole_row))?;
        self.list.grid_size = Some(size);

        for (col, word) in words.into_iter().enumerate() {
            let span = text.range_of(word);
            let number = number_in(word).unwrap_or(GAP);
            if let Some(quantity) = quantity(number, text, span.clone(), warnings) {
                let place = place_at(rows_above, col);
                let name = span.clone();
                self.list.values.push(WrittenValue {
                    place,
                    quantity,
                    span,
                    name,
                });
            }
        }
        Ok(())
    }
}

/// Parses `number`, and warns at `span` unless it is a number or a gap.
fn quantity(
    number: &str,
    text: &Passage,
    span: Range<usize>,
    warnings: &mut Warnings,
) -> Option<Quantity> {
    let quantity = Quantity::parse(number);
    if quantity.is_none() && number != GAP {
        warnings.push(text, &text[span], || no_number(number));
    }
    quantity
}

pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.split(['/', '\n', '\r'])
}

/// The words of `text`. A comma before a digit stays in its word, since it may be a decimal comma.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let ends_word = |next: char| is_blank(next) || matches!(next, ';' | '[');
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|next| ends_word(next) || next == ',');
        let is_end = |(at, next): &(usize, char)| {
            let is_before_digit =
                || rest[at + 1..].starts_with(|after: char| after.is_ascii_digit());
            ends_word(*next) || *next == ',' && !is_before_digit()
        };
        let end = rest.char_indices().find(is_end);
        let word;
        (word, rest) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        (!word.is_empty()).then_some(word)
    })
}

/// The words of one row. The error is a word whose comma could be a decimal one, since the row has other separators
/// too.
fn numbers_in(row: &str) -> Result<Vec<&str>, &str> {
    let row = row.trim_matches(|next| is_blank(next) || matches!(next, ',' | ';' | '['));
    let has_only_commas = !row.contains(|next| is_blank(next) || next == ';');
    if has_only_commas {
        return Ok(row.split_terminator(',').collect());
    }
    words(row)
        .map(|word| {
            if word.contains(',') {
                Err(word)
            } else {
                Ok(word)
            }
        })
        .collect()
}

fn no_cell_and_value(word: &str) -> Diagnostic {
    let message = format!("{} is not a cell with a value", quoted(word));
    Diagnostic::new("bad-value", message).with_hint("write the cell first, as in `a1:0.53`")
}

fn no_number(word: &str) -> Diagnostic {
    if is_ellipsis(word) {
        return elided();
    }
    let message = match word {
        "" => "a value is missing".into(),
        _ => format!("{} is not a number", quoted(word)),
    };
    Diagnostic::new("bad-number", message)
        .with_hint("write it as in `0.53`, `-2` or `53%`, or `_` for no value")
}

fn unclear_comma(word: &str) -> Diagnostic {
    let message = format!("{} could be one number or two", quoted(word));
    Diagnostic::new("unclear-number", message)
        .with_hint("write decimals with a point, and put a space between numbers")
}
