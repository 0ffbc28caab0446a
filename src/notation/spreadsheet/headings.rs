//! Finds the grid in a table: under any title and column names, and right of any row numbers.

use super::cell_numbers::look_like_cells;
use super::cells::holds_values;
use super::counting::{size_of, without_counters};
use super::field::{Field, Row, counts_up, filled, is_empty};
use super::rows::Table;
use super::spacing::{drop_spacing_rows, unclear_row};
use crate::board::column_letters;
use crate::notation::value_list::GridSize;
use crate::source::{Diagnostic, Passage, Result, count, quoted};

/// Rows of one length that hold only the values.
pub(super) fn grid_within(
    table: Table,
    board: Option<GridSize>,
    file: &Passage,
) -> Result<Vec<Row>> {
    let Table {
        mut rows,
        delimiter,
    } = table;
    let width = rows.iter().rfind(|row| !is_empty(row)).map_or(0, filled);
    let start = rows
        .iter()
        .position(|row| !is_empty(row) && !is_title(row, width));
    let Some(mut start) = start else {
        return Err(no_grid().at(file));
    };
    if is_numbered_title(&rows[start], &rows[start + 1..], board) {
        start += 1;
    }
    let grid = if starts_with_names(&rows[start..]) {
        let below = rows.split_off(start + 1);
        below_names(&rows[start], below, board, file)?
    } else {
        // Empty rows under a title only set it off.
        let has_title = !rows[..start].iter().all(is_empty);
        let above = rows.drain(..if has_title { start } else { 0 }).next_back();
        let grid = without_names(rows, board, file)?;
        if let Some(above) = above
            && board != Some(size_of(&grid))
            && names_other_things(&above, &grid, delimiter)
        {
            return Err(unknown_heading(&above[0]).at(&above[0].place(file)));
        }
        grid
    };
    if grid.iter().all(is_empty) {
        return Err(no_grid().at(file));
    }
    Ok(grid)
}

/// Whether `row` is a title, which a row of values with a mistake in it is not. `width` is the number of fields in a
/// row of values.
fn is_title(row: &Row, width: usize) -> bool {
    let first = row.iter().find(|field| !field.is_empty());
    let numbers = row.iter().filter(|field| field.is_number()).count();
    let texts = row.iter().filter(|field| field.is_text()).count();
    let is_words = numbers == 0 || texts >= numbers && filled(row) != width;
    first.is_some_and(Field::is_text) && is_words && !has_column_letters(row) && !holds_values(row)
}

/// Whether `row` is a title such as `Epoch 3`, though it is as wide as the grid. The rows `below` must show that: they
/// fill the board, or make a square with decimals.
fn is_numbered_title(row: &Row, below: &[Row], board: Option<GridSize>) -> bool {
    let starts_with_word = row[0].is_text()
        && row[0].text.len() > 1
        && row[0].text.starts_with(char::is_alphabetic)
        && !row[0].text.contains(|next: char| next.is_ascii_digit());
    let texts = row.iter().filter(|field| field.is_text()).count();
    let size = size_of(below);
    let is_whole_grid = match board {
        Some(board) => size == board,
        None => size.rows == size.cols && below.iter().flatten().any(Field::has_decimals),
    };
    starts_with_word
        && texts * 2 >= row.len()
        && !row.iter().any(Field::has_decimals)
        && is_whole_grid
        && !has_column_letters(row)
}

/// Whether the first of `rows` has the board's column letters or numbers.
fn starts_with_names(rows: &[Row]) -> bool {
    has_column_letters(&rows[0]) || has_corner_and_numbers(rows) || has_numbers_without_corner(rows)
}

/// Whether the first of `rows` names the columns in order, which mistyped values do not.
pub(super) fn starts_with_heading(rows: &[Row]) -> bool {
    let Some(first) = rows.first() else {
        return false;
    };
    let has_letters = first.windows(2).any(|pair| {
        pair[0].text.eq_ignore_ascii_case("a") && pair[1].text.eq_ignore_ascii_case("b")
    });
    let has_row_numbers = rows.len() > 2 && counts_up(rows[1..].iter().map(|row| &row[0]));
    has_letters
        || filled(first) > 1 && first.iter().any(Field::is_text) && is_one_name_numbered(first)
        || filled(first) > 2 && has_row_numbers && has_corner_and_numbers(rows)
}

/// Whether the first row numbers the columns from 0, and each other starts with its own number, as pandas prints them.
pub(super) fn has_numbers_without_corner(rows: &[Row]) -> bool {
    let [names, below @ ..] = rows else {
        return false;
    };
    names[0].whole_number() == Some(0)
        && counts_up(names.iter())
        && !below.is_empty()
        && below.iter().all(|row| row.len() == names.len() + 1)
        && counts_up(below.iter().map(|row| &row[0]))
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
    // A pivot table lacks the columns that have no values, and is then refused for that.
    let has_decimals = rows.iter().flatten().any(Field::has_decimals);
    let has_gaps = has_decimals && rises(numbers.clone()) && rises(row_names.clone());
    (counts_up(numbers) || has_gaps)
        && row_names.peek().is_some()
        && row_names.all(|name| name.whole_number().is_some())
}

fn rises<'a>(fields: impl Iterator<Item = &'a Field> + Clone) -> bool {
    let numbers = fields.map(Field::whole_number);
    numbers.clone().all(|number| number.is_some()) && numbers.is_sorted_by(|one, next| one < next)
}

/// The values in the columns that `names` head.
fn below_names(
    names: &Row,
    mut rows: Vec<Row>,
    board: Option<GridSize>,
    file: &Passage,
) -> Result<Vec<Row>> {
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
    if let Some(lowest) = columns[0].whole_number() {
        for (number, name) in (lowest.min(1)..).zip(columns) {
            if name.whole_number() != Some(number) {
                return Err(out_of_order(name, "column", &number.to_string()).at(&name.place(file)));
            }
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
        let height = board.map_or(columns.len(), |board| board.rows);
        drop_spacing_rows(&mut rows, height, file)?;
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

/// Fails on a row of dashes under the names, which may give units or be a rule.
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

/// Fails unless each row has its own number in the field just before its values, which start at `first`.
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

/// The values of a table with no clear heading.
fn without_names(mut rows: Vec<Row>, board: Option<GridSize>, file: &Passage) -> Result<Vec<Row>> {
    let width = rows.iter().find(|row| !is_empty(row)).map_or(0, Vec::len);
    if let Some(row) = rows.iter().find(|row| !is_empty(row) && row.len() != width) {
        return Err(ragged(row, 0, width, file));
    }
    rows.retain(|row| row.len() == width);
    without_counters(rows, board, file)
}

/// Whether `above` gives each column of `grid` a name of its own, so that they may be no columns of a board.
fn names_other_things(above: &Row, grid: &[Row], delimiter: u8) -> bool {
    let width = size_of(grid).cols;
    if width < 2 || filled(above) != width || is_one_name_numbered(above) {
        return false;
    }
    // Spaces split a title too, which may have as many words as the grid has columns.
    delimiter != b' ' || look_like_cells(grid)
}

/// Whether `row` is like `V1,V2,V3` or `column_0,column_1`.
pub(super) fn is_one_name_numbered(row: &Row) -> bool {
    let names = row.iter().filter(|field| !field.is_empty());
    let stem = names
        .clone()
        .next()
        .map_or("", |first| first.text.trim_end_matches(['0', '1']));
    [0, 1].into_iter().any(|first| {
        let mut numbered = names.clone().zip(first..);
        numbered.all(|(name, number): (_, usize)| name.text == format!("{stem}{number}"))
    })
}

fn unknown_heading(name: &Field) -> Diagnostic {
    let message = format!(
        "{} heads a column, but is no column of the board",
        quoted(&name.text)
    );
    Diagnostic::new("unclear-grid", message).with_hint(
        "head a grid with column letters or give its `size`; head a list with `cell,value` or `row,col,value`",
    )
}

fn no_grid() -> Diagnostic {
    Diagnostic::new("no-grid", "the values hold no grid of numbers")
        .with_hint("give each row of the board a line, with a field for each cell")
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

/// The error for a row of the wrong length, whose values start at the field `first`.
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
