//! Splits a file into rows and fields.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::field::{Field, Row};
use crate::notation::value_list::truth_as_digit;
use crate::source::is_blank;

/// The delimiters, in the order in which they are tried. A comma comes after those that a file with decimal commas
/// uses. numpy writes spaces.
const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];

pub(super) struct Table {
    /// The rows, without blank lines and comments.
    pub rows: Vec<Row>,
    pub delimiter: u8,
}

/// Splits `file` at the first delimiter that gives a row of several numbers.
pub(super) fn split(file: &str) -> Table {
    let is_grid_row = |row: &Row| {
        let texts = row.iter().filter(|field| field.is_text()).count();
        let numbers = row.iter().filter(|field| field.is_number()).count();
        row.len() > 1 && numbers > 0 && texts == 0
    };
    for delimiter in DELIMITERS {
        let table = split_at(delimiter, file);
        if table.rows.iter().any(is_grid_row) {
            return table;
        }
    }
    // The file has one column, or a word in every row.
    split_at(delimiters_in(file).next().unwrap_or(b','), file)
}

pub(super) fn delimiters_in(file: &str) -> impl Iterator<Item = u8> {
    DELIMITERS
        .into_iter()
        .filter(|delimiter| file.as_bytes().contains(delimiter))
}

pub(super) fn split_at(delimiter: u8, file: &str) -> Table {
    let mut rows = Vec::new();
    for mut row in records(delimiter, file) {
        // Spaces that line columns up separate nothing.
        if delimiter == b' ' {
            row.retain(|field| !field.is_empty());
            row.iter_mut().for_each(drop_final_comma);
        }
        if !is_skipped(&row) {
            rows.push(row);
        }
    }
    Table { rows, delimiter }
}

/// Drops a comma that ends a field. In `a1 0.5, b1 0.3` the comma only ends a pair, and is no decimal comma.
fn drop_final_comma(field: &mut Field) {
    if field.text.len() > 1 && field.text.ends_with(',') {
        field.text.pop();
    }
}

/// Whether `row` is a blank line, or a comment as numpy writes one.
fn is_skipped(row: &[Field]) -> bool {
    match row {
        [] => true,
        [only] if only.is_empty() => true,
        [first, ..] => first.text == "#" || first.text.starts_with("# "),
    }
}

fn records(delimiter: u8, file: &str) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    // No field is longer than the file, so this buffer is never full.
    let mut unquoted = vec![0; file.len() + 1];
    let mut records = Vec::new();
    let mut row = Vec::new();
    let (mut start, mut end, mut length) = (0, 0, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&file.as_bytes()[end..], &mut unquoted[length..]);
        end += read;
        length += written;
        match result {
            // The next call has no input, which tells the reader that the file ends.
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { record_end } => {
                let text = String::from_utf8_lossy(&unquoted[..length]);
                row.push(field(&text, start..end, file));
                (start, length) = (end, 0);
                if record_end {
                    records.push(std::mem::take(&mut row));
                }
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return records,
        }
    }
}

/// The field whose text was read from those `bytes` of `file`.
fn field(unquoted: &str, bytes: Range<usize>, file: &str) -> Field {
    // The reader leaves quotes that follow a space.
    let text = unquoted.trim_matches(|next| is_blank(next) || next == '"');
    let start = bytes.start;
    // A field with quotes inside it is written otherwise, and gets an empty span.
    let span = match file[bytes].find(text) {
        Some(gap) => start + gap..start + gap + text.len(),
        None => start..start,
    };
    Field {
        text: truth_as_digit(text).unwrap_or(text).into(),
        span,
    }
}
