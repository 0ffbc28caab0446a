//! Finds the grid in a table: under any title and column names, and right of any row numbers.

use super::field::{Field, Row};
use crate::board::column_letters;
use crate::source::{Diagnostic, Passage, Result, count, quoted};

const HOW_TO_BE_CLEAR: &str =
    "start the file with a row of column letters, with an empty field above any row numbers";

/// Rows of one length that hold only the values.
pub(super) fn grid_within(mut rows: Vec<Row>, file: &Passage) -> Result<Vec<Row>> {
    let width = rows.iter().rfind(|row| !is_empty(row)).map_or(0, filled);
    let start = rows
        .iter()
        .position(|row| !is_empty(row) && !is_title(row, width));
    let Some(start) = start else {
        return Err(no_grid().at(file));
    };
    let first = &rows[start];
    let grid = if has_column_letters(first) || has_corner_and_numbers(&rows[start..]) {
        let below = rows.split_off(start + 1);
        below_names(&rows[start], below, file)?
    } else {
        // Empty rows under a title only set it off.
        let has_title = !rows[..start].iter().all(is_empty);
        rows.drain(..if has_title { start } else { 0 });
        without_names(rows, file)?
    };
    if grid.iter().all(is_empty) {
        return Err(no_grid().at(file));
    }
    Ok(grid)
}

fn is_empty(row: &Row) -> bool {
    row.iter().all(Field::is_empty)
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|field| !field.is_empty()).count()
}

/// A row of values with a slip in it is none. `width` is the number of fields in a row of values.
fn is_title(row: &Row, width: usize) -> bool {
    let first = row.iter().find(|field| !field.is_empty());
    let numbers = row.iter().filter(|field| field.is_number()).count();
    let texts = row.iter().filter(|field| field.is_text()).count();
    let is_words = numbers == 0 || texts >= numbers && filled(row) != width;
    first.is_some_and(Field::is_text) && is_words && !has_column_letters(row)
}

fn has_column_letters(row: &Row) -> bool {
    let has = |letter| {
        row.iter()
            .any(|field| field.text.eq_ignore_ascii_case(letter))
    };
    let is_letter = |field: &&Field| field.text.len() == 1 && field.is_text();
    has("a") && has("b") || row.iter().filter(is_letter).count() == filled(row)
}

/// Whether the first row numbers the columns after a corner, and the first column numbers the rows, as pandas does.
fn has_corner_and_numbers(rows: &[Row]) -> bool {
    let Some((names, below)) = rows.split_first() else {
        return false;
    };
    let Some(first_number) = names.iter().position(Field::is_number) else {
        return false;
    };
    let Some(corner) = first_number.checked_sub(1) else {
        return false;
    };
    let numbers = names[first_number..].iter().filter(|name| !name.is_empty());
    let below = below.iter().filter(|row| !is_empty(row));
    let mut row_names = below.filter_map(|row| row.get(corner)).peekable();
    counts_up(numbers)
        && row_names.peek().is_some()
        && row_names.all(|name| name.whole_number().is_some())
}

/// Whether they are 0, 1, 2 and so on, or 1, 2, 3.
fn counts_up<'a>(fields: impl Iterator<Item = &'a Field> + Clone) -> bool {
    [0, 1].into_iter().any(|first| {
        let mut numbered = fields.clone().zip(first..);
        numbered.all(|(field, number)| field.whole_number() == Some(number))
    })
}

/// The values in the columns that `names` head.
fn below_names(names: &Row, mut rows: Vec<Row>, file: &Passage) -> Result<Vec<Row>> {
    let is_name = |field: &Field| field.is_number() || field.text.len() == 1;
    let mut first = names.iter().position(is_name).unwrap_or(0);
    let end = names.iter().rposition(|name| !name.is_empty());
    let columns = &names[first..=end.unwrap_or(first)];
    for (col, name) in (0..).zip(columns) {
        let letters: String = column_letters(col).collect();
        if !columns[0].is_number() && !name.text.eq_ignore_ascii_case(&letters) {
            return Err(out_of_order(name, "column", &letters).at(&name.place(file)));
        }
    }
    // R leaves the corner out, so that its rows are longer than their heading.
    let has_row_number =
        |row: &Row| row.len() == names.len() + 1 && row[0].whole_number().is_some();
    let mut full_rows = rows.iter().filter(|row| !is_empty(row));
    if first == 0
        && full_rows.all(has_row_number)
        && rows.iter().any(|row| filled(row) > columns.len())
    {
        first = 1;
    }

    let is_in_margin = |row: &Row| row.iter().take(first).any(|field| !field.is_empty());
    if rows.iter().any(is_in_margin) {
        rows.retain(|row| !is_empty(row));
        check_row_numbers(&rows, first, file)?;
    } else {
        drop_spacing_rows(&mut rows, columns.len(), file)?;
        check_no_units(&rows, file)?;
    }
    let end = first + columns.len();
    for row in &mut rows {
        let has_surplus = row.iter().skip(end).any(|field| !field.is_empty());
        if row.len() < end || has_surplus {
            return Err(ragged(row, first, columns.len(), file));
        }
        row.truncate(end);
        row.drain(..first);
    }
    Ok(rows)
}

/// A row of dashes under the names may give units, or be a rule.
fn check_no_units(rows: &[Row], file: &Passage) -> Result<()> {
    let is_dash = |field: &Field| field.text.starts_with('-') && field.is_missing();
    match rows.first() {
        Some(row) if row.iter().all(is_dash) => {
            let message = "this row of dashes could be a heading, or a row of the board";
            Err(unclear_row(message).at(&row[0].place(file)))
        }
        _ => Ok(()),
    }
}

/// Each row must have its own number in the field just before its values, which start at `first`.
fn check_row_numbers(rows: &[Row], first: usize, file: &Passage) -> Result<()> {
    let names = rows.iter().filter_map(|row| row.get(first - 1));
    let starts_at_zero = names.clone().any(|name| name.whole_number() == Some(0));
    for (name, number) in names.zip(usize::from(!starts_at_zero)..) {
        if name.whole_number() != Some(number) {
            return Err(out_of_order(name, "row", &number.to_string()).at(&name.place(file)));
        }
    }
    Ok(())
}

/// The values of a table with no clear heading. Most boards are square, and that decides what else is unclear.
fn without_names(mut rows: Vec<Row>, file: &Passage) -> Result<Vec<Row>> {
    let width = rows.iter().find(|row| !is_empty(row)).map_or(0, Vec::len);
    if let Some(row) = rows.iter().find(|row| !is_empty(row) && row.len() != width) {
        return Err(ragged(row, 0, width, file));
    }
    rows.retain(|row| row.len() == width);
    if rows.len() != width {
        drop_empty_outer_columns(&mut rows);
    }
    let width = rows[0].len();
    let has_row_numbers = {
        let full_rows = rows.iter().filter(|row| !is_empty(row));
        full_rows.clone().count() > 1 && counts_up(full_rows.map(|row| &row[0]))
    };
    if has_row_numbers {
        rows.retain(|row| !is_empty(row));
    } else {
        drop_spacing_rows(&mut rows, width, file)?;
    }
    let has_column_numbers = width > 1 && rows.len() > 1 && counts_up(rows[0].iter());
    let is_whole = |field: &Field| !field.text.contains(['.', ',', '%']);
    let are_all_whole = rows.iter().flatten().all(is_whole);

    if has_column_numbers && rows.len() == width + 1 {
        rows.remove(0);
    } else if has_row_numbers && width == rows.len() + 1 {
        for row in &mut rows {
            row.remove(0);
        }
    } else if (has_column_numbers || has_row_numbers) && !(are_all_whole && rows.len() == width) {
        let line = if has_column_numbers { "row" } else { "column" };
        let message = format!("the first {line} could hold values, or only count them");
        return Err(unclear(message).at(&rows[0][0].place(file)));
    } else if are_all_whole && rows.iter().all(has_split_decimals) {
        let message = "the commas could separate values, or be decimal commas";
        return Err(Diagnostic::new("unclear-number", message)
            .with_hint("save the file with semicolons or with decimal points, or name its columns")
            .at(&rows[0][0].place(file)));
    }
    Ok(rows)
}

/// Whether it looks like `0,53,0,48`.
fn has_split_decimals(row: &Row) -> bool {
    let is_fraction = |pair: &[Field]| matches!(pair, [whole, digits] if matches!(&*whole.text, "0" | "-0") && digits.text.len() > 1);
    row.len() > 2 && row.chunks(2).all(is_fraction)
}

/// For rows of one length, of which one is not empty.
fn drop_empty_outer_columns(rows: &mut [Row]) {
    let is_used = |col: &usize| rows.iter().any(|row| !row[*col].is_empty());
    let first = (0..rows[0].len()).find(is_used).unwrap_or(0);
    let last = (0..rows[0].len()).rfind(is_used).unwrap_or(first);
    for row in rows {
        row.truncate(last + 1);
        row.drain(..first);
    }
}

/// A row of empty fields is spacing, unless the grid is square with it: then its cells have no values.
fn drop_spacing_rows(rows: &mut Vec<Row>, width: usize, file: &Passage) -> Result<()> {
    if rows.len() == width {
        return Ok(());
    }
    let first = rows.iter().position(|row| !is_empty(row)).unwrap_or(0);
    let end = rows.iter().rposition(|row| !is_empty(row));
    rows.truncate(end.map_or(0, |last| last + 1));
    rows.drain(..first);
    if rows.len() == width {
        return Ok(());
    }
    let full_rows = rows.iter().filter(|row| !is_empty(row)).count();
    // A row of column numbers may still be among them.
    let is_square_without = full_rows == width || full_rows == width + 1;
    if let Some(row) = rows.iter().find(|row| is_empty(row))
        && !is_square_without
    {
        let message = "this empty row could be spacing, or a row of the board";
        return Err(unclear_row(message).at(&row[row.len() - 1].place(file)));
    }
    rows.retain(|row| !is_empty(row));
    Ok(())
}

fn no_grid() -> Diagnostic {
    Diagnostic::new("no-grid", "the file holds no grid of numbers")
        .with_hint("give each row of the board a line, with a field for each cell")
}

fn unclear(message: String) -> Diagnostic {
    Diagnostic::new("unclear-grid", message).with_hint(HOW_TO_BE_CLEAR)
}

fn unclear_row(message: &str) -> Diagnostic {
    Diagnostic::new("unclear-grid", message).with_hint("remove it, or write `_` in its fields")
}

fn out_of_order(name: &Field, line: &str, expected: &str) -> Diagnostic {
    let message = format!(
        "{} stands where {line} {expected} should",
        quoted(&name.text)
    );
    Diagnostic::new("unclear-grid", message).with_hint(format!(
        "give every {line} of the board in order, and no other"
    ))
}

/// For a row whose values start at the field `first`.
fn ragged(row: &Row, first: usize, width: usize, file: &Passage) -> Diagnostic {
    let length = count(row.len().saturating_sub(first), "value");
    let message = format!(
        "this row has {length}, but the grid has {}",
        count(width, "column")
    );
    let span = row[0].span.start..row[row.len() - 1].span.end;
    Diagnostic::new("ragged-grid", message)
        .with_hint("each row needs a field for each cell; an empty field is no value")
        .at(&file.slice(span))
}
