//! A grid of values in a CSV or TSV file, as numpy, pandas or a spreadsheet saves it.

mod decimal_mark;
mod field;
mod headings;
mod rows;

use std::borrow::Cow;

use self::decimal_mark::DecimalMark;
use crate::source::{Diagnostic, Passage, Result, quoted};

/// The file's grid as markup for `values`. Each number in it keeps its place in the file, for later warnings.
pub(crate) fn values_markup(file: &Passage) -> Result<Passage> {
    let table = rows::split(file)?;
    let grid = headings::grid_within(table.rows, file)?;
    let mark = DecimalMark::of(grid.iter().flatten(), table.delimiter, file)?;

    let mut edits = Vec::new();
    let mut copied = 0;
    let mut separator = "";
    for row in &grid {
        for field in row {
            let word = match mark.read(&field.text) {
                Some(quantity) => Cow::Owned(quantity.to_string()),
                None if field.is_missing() => Cow::Borrowed("_"),
                None => return Err(no_number(&field.text).at(&field.place(file))),
            };
            edits.push((copied..field.span.start, Cow::Borrowed(separator)));
            edits.push((field.span.clone(), word));
            copied = field.span.end;
            separator = " ";
        }
        separator = " / ";
    }
    Ok(file.slice(0..copied).edited(edits))
}

fn no_number(text: &str) -> Diagnostic {
    Diagnostic::new("bad-number", format!("{} is not a number", quoted(text)))
        .with_hint("write it as in 0.53, -2 or 53%, or leave the field empty")
}
