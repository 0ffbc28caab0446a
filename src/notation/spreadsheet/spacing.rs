//! Empty rows and columns, which may only set a grid off, or be cells with no values.

use super::field::{Row, is_empty};
use crate::source::{Diagnostic, Passage, Result};

/// Drops the empty columns at either side. The rows have one length, and one of them is not empty.
pub(super) fn drop_empty_outer_columns(rows: &mut [Row]) {
    let is_used = |col: &usize| rows.iter().any(|row| !row[*col].is_empty());
    let first = (0..rows[0].len()).find(is_used).unwrap_or(0);
    let last = (0..rows[0].len()).rfind(is_used).unwrap_or(first);
    for row in rows {
        row.truncate(last + 1);
        row.drain(..first);
    }
}

/// Drops the rows of empty fields as spacing, unless the grid has the expected `height` with them.
pub(super) fn drop_spacing_rows(rows: &mut Vec<Row>, height: usize, file: &Passage) -> Result<()> {
    if rows.len() == height {
        return Ok(());
    }
    let first = rows.iter().position(|row| !is_empty(row)).unwrap_or(0);
    let end = rows.iter().rposition(|row| !is_empty(row));
    rows.truncate(end.map_or(0, |last| last + 1));
    rows.drain(..first);
    if rows.len() == height {
        return Ok(());
    }
    let full_rows = rows.iter().filter(|row| !is_empty(row)).count();
    // A row of column numbers may still be among them.
    let fits_without = full_rows == height || full_rows == height + 1;
    if let Some(row) = rows.iter().find(|row| is_empty(row))
        && !fits_without
    {
        let message = "this empty row could be spacing, or a row of the board";
        return Err(unclear_row(message).at(&row[row.len() - 1].place(file)));
    }
    rows.retain(|row| !is_empty(row));
    Ok(())
}

pub(super) fn unclear_row(message: &str) -> Diagnostic {
    Diagnostic::new("unclear-grid", message).with_hint("remove it, or write `_` in its fields")
}
