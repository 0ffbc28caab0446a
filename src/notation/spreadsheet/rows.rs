//! Splits a file into rows and fields.

use csv::{ReaderBuilder, StringRecord};

use super::field::{Field, Row};
use crate::notation::value_list::truth_as_digit;
use crate::source::{Diagnostic, Passage, Result, is_blank};

/// The delimiters, in the order in which they are tried. A comma comes after those that a file with decimal commas
/// uses. numpy writes spaces.
const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];

pub(super) struct Table {
    /// The rows, without blank lines and comments.
    pub rows: Vec<Row>,
    pub delimiter: u8,
}

/// Splits `file` at the first delimiter that gives a row of several numbers.
pub(super) fn split(file: &Passage) -> Result<Table> {
    let is_grid_row = |row: &Row| {
        let texts = row.iter().filter(|field| field.is_text()).count();
        let numbers = row.iter().filter(|field| field.is_number()).count();
        row.len() > 1 && numbers > 0 && texts == 0
    };
    for delimiter in DELIMITERS {
        let table = split_at(delimiter, file)?;
        if table.rows.iter().any(is_grid_row) {
            return Ok(table);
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

pub(super) fn split_at(delimiter: u8, file: &Passage) -> Result<Table> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(file.as_bytes());
    let mut rows = Vec::new();
    let mut record = StringRecord::new();
    let unreadable = |error: csv::Error| Diagnostic::new("io", error.to_string()).at(file);
    while reader.read_record(&mut record).map_err(unreadable)? {
        let end = reader.position().byte() as usize;
        let mut row = fields(&record, delimiter, &file[..end]);
        // Spaces that line columns up separate nothing.
        if delimiter == b' ' {
            row.retain(|field| !field.is_empty());
            row.iter_mut().for_each(drop_final_comma);
        }
        if !is_skipped(&row) {
            rows.push(row);
        }
    }
    Ok(Table { rows, delimiter })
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

/// The fields of `record`, with which `file` ends. The reader tells only where a record starts, so each field is looked
/// for from there.
fn fields(record: &StringRecord, delimiter: u8, file: &str) -> Row {
    let mut at = record.position().map_or(0, |start| start.byte() as usize);
    let mut row = Vec::new();
    for raw in record {
        if !row.is_empty() {
            at += file[at..]
                .find(char::from(delimiter))
                .map_or(0, |gap| gap + 1);
        }
        // The reader leaves quotes that follow a space.
        let text = raw.trim_matches(|next| is_blank(next) || next == '"');
        // A field with quotes inside it is written otherwise, and gets an empty span.
        let found = file[at..].find(text).map(|gap| at + gap);
        let start = found.unwrap_or(at);
        at = found.map_or(at, |start| start + text.len());
        row.push(Field {
            text: truth_as_digit(text).unwrap_or(text).into(),
            span: start..at,
        });
    }
    row
}
