//! A grid with no clear heading, whose first row or column may hold values or only count them.

use super::cell_numbers::look_like_cells;
use super::field::{Field, Row, counts_up, is_empty};
use super::spacing::{drop_empty_outer_columns, drop_spacing_rows};
use crate::notation::value_list::GridSize;
use crate::source::{Diagnostic, Passage, Result};

const HOW_TO_BE_CLEAR: &str =
    "give `size`, or start with a row of column letters, with an empty field above any row numbers";

/// The values in `rows`, which have one length, and of which one is not empty.
pub(super) fn without_counters(
    mut rows: Vec<Row>,
    board: Option<GridSize>,
    file: &Passage,
) -> Result<Vec<Row>> {
    if Some(size_of(&rows)) == board {
        return Ok(rows);
    }
    // Most boards are square, and that decides where the board's size does not.
    if rows[0].len() != board.map_or(rows.len(), |board| board.cols) {
        drop_empty_outer_columns(&mut rows);
    }
    let full_rows = rows.iter().filter(|row| !is_empty(row));
    let has_row_numbers = full_rows.clone().count() > 1 && counts_up(full_rows.map(|row| &row[0]));
    if has_row_numbers {
        rows.retain(|row| !is_empty(row));
    } else {
        let height = board.map_or(rows[0].len(), |board| board.rows);
        drop_spacing_rows(&mut rows, height, file)?;
    }
    let possible = Counters {
        rows: usize::from(rows[0].len() > 1 && rows.len() > 1 && counts_up(rows[0].iter())),
        cols: usize::from(has_row_numbers),
    };
    let fitting = board
        .and_then(|board| Counters::to_fit(&rows, board))
        .filter(|needed| needed.rows <= possible.rows && needed.cols <= possible.cols);
    let counters = match fitting {
        Some(counters) => counters,
        None => evident_counters(&rows, possible, board.is_some())
            .map_err(|problem| problem.at(&rows[0][0].place(file)))?,
    };
    rows.drain(..counters.rows);
    for row in &mut rows {
        row.drain(..counters.cols);
    }
    Ok(rows)
}

pub(super) fn size_of(rows: &[Row]) -> GridSize {
    GridSize {
        rows: rows.len(),
        cols: rows.first().map_or(0, Vec::len),
    }
}

/// How many of the first rows and columns only count the others.
#[derive(Clone, Copy, PartialEq)]
struct Counters {
    rows: usize,
    cols: usize,
}

impl Counters {
    const NONE: Self = Self { rows: 0, cols: 0 };
    const FIRST_ROW: Self = Self { rows: 1, cols: 0 };
    const FIRST_COLUMN: Self = Self { rows: 0, cols: 1 };

    fn to_fit(rows: &[Row], board: GridSize) -> Option<Self> {
        let size = size_of(rows);
        Some(Self {
            rows: size.rows.checked_sub(board.rows)?,
            cols: size.cols.checked_sub(board.cols)?,
        })
    }
}

/// The counters that the table alone shows. It fails where the table can be read in two ways.
/// `has_size` tells that the board has a size, which no reading of the grid fits.
fn evident_counters(rows: &[Row], possible: Counters, has_size: bool) -> Result<Counters> {
    let size = size_of(rows);
    let is_square = size.rows == size.cols;
    let are_all_whole = !rows.iter().flatten().any(Field::has_decimals);
    if size.rows > 1 && !is_square && look_like_cells(rows) {
        let hint = if has_size {
            "start with the heading `row,col,value`; as a grid, they do not fit the board"
        } else {
            "start with the heading `row,col,value`, or give the grid's `size`"
        };
        return Err(Diagnostic::new(
            "unclear-grid",
            "the three columns could be a grid, or a row, a column and a value",
        )
        .with_hint(hint));
    }
    if possible.rows == 1
        && size.rows == size.cols + 1
        && differ_from_counters(rows[1..].iter().flatten(), size.cols)
    {
        return Ok(Counters::FIRST_ROW);
    }
    if possible.cols == 1
        && size.cols == size.rows + 1
        && differ_from_counters(rows.iter().flat_map(|row| &row[1..]), size.rows)
    {
        return Ok(Counters::FIRST_COLUMN);
    }
    // With a size, the fault to report is that the grid does not fit.
    if !has_size && possible != Counters::NONE && !(are_all_whole && is_square) {
        let line = if possible.rows == 1 { "row" } else { "column" };
        let message = format!("the first {line} could hold values, or only count them");
        return Err(Diagnostic::new("unclear-grid", message).with_hint(HOW_TO_BE_CLEAR));
    }
    if are_all_whole && rows.iter().all(has_split_decimals) {
        return Err(Diagnostic::new(
            "unclear-number",
            "the commas could separate values, or be decimal commas",
        )
        .with_hint("save the table with semicolons or with decimal points, or name its columns"));
    }
    Ok(Counters::NONE)
}

/// Whether `values` are written otherwise than that many counters. Two numbers easily count up by chance, so then
/// every value must differ.
fn differ_from_counters<'a>(
    values: impl Iterator<Item = &'a Field> + Clone,
    counters: usize,
) -> bool {
    let mut numbers = values.filter(|field| field.is_number());
    numbers.clone().any(Field::has_decimals) && (counters > 2 || numbers.all(Field::has_decimals))
}

/// Whether `row` looks like `0,53,0,48`.
fn has_split_decimals(row: &Row) -> bool {
    let is_fraction = |pair: &[Field]| matches!(pair, [whole, digits] if matches!(&*whole.text, "0" | "-0") && digits.text.len() > 1);
    row.len() > 2 && row.chunks(2).all(is_fraction)
}
