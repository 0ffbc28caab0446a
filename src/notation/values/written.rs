//! Reads the text of `values`, before the board is known.

use std::ops::Range;

use crate::board::{Cell, Coordinate};
use crate::limits::Limits;
use crate::source::{Diagnostic, Passage, Quantity, Result, Warnings, count, is_blank, quoted};

/// Stands for no value.
pub(super) const GAP: &str = "_";

pub(crate) struct WrittenValues {
    pub text: Passage,
    /// `None` for a list.
    pub grid_size: Option<GridSize>,
    /// Each is finite.
    pub(super) values: Vec<WrittenValue>,
}

#[derive(Clone, Copy)]
pub(crate) struct GridSize {
    pub rows: u32,
    pub cols: u32,
}

pub(super) struct WrittenValue {
    pub place: Coordinate,
    pub quantity: Quantity,
    /// In bytes of the text, with the cell's name if it has one.
    pub span: Range<usize>,
}

impl WrittenValues {
    /// A bad value is skipped with a warning. A grid with no clear shape is an error.
    pub fn read(text: &Passage, limits: &Limits, warnings: &mut Warnings) -> Result<Self> {
        // Values from a flag or a file are no part of the source that was measured.
        limits
            .check_source(text.len())
            .map_err(|problem| problem.at(text))?;
        let mut written = Self {
            text: text.clone(),
            grid_size: None,
            values: Vec::new(),
        };
        if text.contains(':') {
            written.read_list(text, warnings);
        } else {
            written.read_grid(text, limits, warnings)?;
        }
        written.drop_non_finite(warnings);
        Ok(written)
    }

    fn read_list(&mut self, text: &Passage, warnings: &mut Warnings) {
        let mut words = words(text).map(|word| word.trim_matches('/'));
        while let Some(word) = words.next() {
            if word.is_empty() {
                continue;
            }
            let named = word.split_once(':').and_then(|(name, number)| {
                let place = Coordinate::from_name(name)?;
                Some((place, number))
            });
            let Some((place, mut number)) = named else {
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
            self.add(place, number, span, warnings);
        }
    }

    fn read_grid(
        &mut self,
        text: &Passage,
        limits: &Limits,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let mut size = GridSize { rows: 0, cols: 0 };
        for row in rows(text) {
            let numbers =
                numbers_in(row).map_err(|word| unclear_comma(word).at(&text.part(word)))?;
            if numbers.is_empty() {
                continue;
            }
            let place = text.part(row.trim_matches(is_blank));
            if size.rows > 0 && numbers.len() != size.cols as usize {
                return Err(ragged(size, numbers.len()).at(&place));
            }
            limits
                .check_size(u64::from(size.rows) + 1, numbers.len() as u64)
                .map_err(|problem| problem.at(&place))?;
            size.cols = numbers.len() as u32;
            for (col, number) in (0..).zip(numbers) {
                let place = Cell::new(col, size.rows).into();
                self.add(place, number, text.range_of(number), warnings);
            }
            size.rows += 1;
        }
        self.grid_size = (size.rows > 0).then_some(size);
        Ok(())
    }

    fn add(
        &mut self,
        place: Coordinate,
        number: &str,
        span: Range<usize>,
        warnings: &mut Warnings,
    ) {
        match Quantity::parse(number) {
            Some(quantity) => self.values.push(WrittenValue {
                place,
                quantity,
                span,
            }),
            None if number == GAP => {}
            None => warnings.push(&self.text, &self.text[span], || no_number(number)),
        }
    }

    /// A program writes these by the dozen, so they share one warning.
    fn drop_non_finite(&mut self, warnings: &mut Warnings) {
        let is_finite = |value: &WrittenValue| value.quantity.number.is_finite();
        let mut dropped = self.values.iter().filter(|value| !is_finite(value));
        if let Some(first) = dropped.next() {
            let word = &self.text[first.span.clone()];
            warnings.push(&self.text, word, || not_finite(word, dropped.count()));
        }
        self.values.retain(is_finite);
    }
}

/// In brackets, as Python prints a grid, a long row can run over several lines.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    let ends: &[char] = if text.starts_with("[[") {
        &[']']
    } else {
        &['/', '\n', '\r']
    };
    text.split(ends)
}

/// A comma before a digit stays in its word, since it may be a decimal comma.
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

/// The error is a word whose comma could be a decimal one, since the row has other separators too.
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
    let message = match word {
        "" => "a value is missing".into(),
        _ => format!("{} is not a number", quoted(word)),
    };
    Diagnostic::new("bad-number", message)
        .with_hint("write it as in `0.53`, `-2` or `53%`, or `_` for no value")
}

fn not_finite(word: &str, others: usize) -> Diagnostic {
    let mut message = format!("{} is not a finite number", quoted(word));
    if others > 0 {
        message += &format!(", like {}", count(others, "other value"));
    }
    Diagnostic::new("bad-number", message)
        .with_hint("such a cell is drawn with no value; `_` says so on purpose")
}

fn unclear_comma(word: &str) -> Diagnostic {
    let message = format!("{} could be one number or two", quoted(word));
    Diagnostic::new("unclear-number", message)
        .with_hint("write decimals with a point, and put a space between numbers")
}

/// `above` is the size of the grid so far.
fn ragged(above: GridSize, length: usize) -> Diagnostic {
    let message = format!(
        "row {} has {}, but row 1 has {}",
        above.rows + 1,
        count(length, "value"),
        above.cols
    );
    Diagnostic::new("ragged-grid", message).with_hint("write `_` for a cell with no value")
}
