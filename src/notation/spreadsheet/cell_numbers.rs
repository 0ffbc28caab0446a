//! Cells that a table gives by their row and their column, which may count from 0 or from 1.

use std::collections::HashSet;

use super::field::{Field, Row};
use crate::board::Coordinate;
use crate::notation::value_list::{GridSize, is_one_of, place_at};
use crate::source::{Diagnostic, Passage, Result, quoted};

const ROW_HEADINGS: [&str; 4] = ["row", "rows", "r", "y"];
const COLUMN_HEADINGS: [&str; 6] = ["col", "cols", "column", "columns", "c", "x"];

/// Which fields of a table's rows hold a cell's row and its column.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    pub row: usize,
    pub col: usize,
}

impl Axes {
    pub fn headed_by(heading: &Row) -> Option<Self> {
        let find = |names: &[&str]| {
            heading
                .iter()
                .position(|field| is_one_of(&field.text, names))
        };
        let (row, col) = (find(&ROW_HEADINGS)?, find(&COLUMN_HEADINGS)?);
        // The letters over a grid have a `c` among them.
        let is_column_letter =
            heading[col].text.len() == 1 && find(&["a"]).is_some() && find(&["b"]).is_some();
        (!is_column_letter).then_some(Self { row, col })
    }
}

/// The cell of each of `body`'s rows.
pub(super) fn places(
    body: &[Row],
    axes: Axes,
    board: Option<GridSize>,
    file: &Passage,
) -> Result<Vec<Coordinate>> {
    let has_letters = body[0][axes.col].is_text();
    let mut numbers = Vec::new();
    for fields in body {
        let (row, col) = (&fields[axes.row], &fields[axes.col]);
        let col_number = if has_letters {
            letter_number(col)
        } else {
            index_in(col)
        };
        numbers.push((
            index_in(row).ok_or_else(|| no_index(row, "row").at(&row.place(file)))?,
            col_number.ok_or_else(|| no_index(col, "column").at(&col.place(file)))?,
        ));
    }
    let counted_from = |first: usize| {
        let first_col = if has_letters { 1 } else { first };
        numbers
            .iter()
            .map(move |(row, col)| place_at(row - first, col - first_col))
    };
    if numbers.iter().any(|(row, col)| *row == 0 || *col == 0) {
        return Ok(counted_from(0).collect());
    }
    let counts_from_one = match board {
        _ if has_letters => true,
        // Counted from 0, such a cell would lie off the board.
        Some(board) => numbers
            .iter()
            .any(|(row, col)| *row >= board.rows || *col >= board.cols),
        None => size_filled_by(counted_from(1)).is_some(),
    };
    if !counts_from_one {
        return Err(unclear_start().at(&body[0][axes.row].place(file)));
    }
    Ok(counted_from(1).collect())
}

/// The whole number in `field`. numpy saves one as it does any other number, as in `2.0e+00`.
fn index_in(field: &Field) -> Option<usize> {
    let number: f64 = field.text.parse().ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

/// The number of the column whose letters `field` holds. Column a is 1.
fn letter_number(field: &Field) -> Option<usize> {
    let place = Coordinate::from_name(&format!("{}1", field.text)).filter(|place| place.y == 0)?;
    usize::try_from(place.x).ok()?.checked_add(1)
}

/// The size of the board, if `places` are all the cells of one that has several rows and columns.
pub(super) fn size_filled_by(places: impl Iterator<Item = Coordinate>) -> Option<GridSize> {
    let mut cells = HashSet::new();
    for place in places {
        cells.insert((
            usize::try_from(place.y).ok()?,
            usize::try_from(place.x).ok()?,
        ));
    }
    let rows = cells.iter().map(|(row, _)| *row).max()?.checked_add(1)?;
    let cols = cells.iter().map(|(_, col)| *col).max()?.checked_add(1)?;
    let is_filled = rows > 1 && cols > 1 && rows.checked_mul(cols) == Some(cells.len());
    is_filled.then_some(GridSize { rows, cols })
}

/// Whether rows with no heading that we know look like a row, a column and a value each.
pub(super) fn look_like_cells(rows: &[Row]) -> bool {
    let pair = |fields: &Row| match &fields[..] {
        [row, col, _] => Some((index_in(row)?, index_in(col)?)),
        _ => None,
    };
    let Some(pairs) = rows.iter().map(pair).collect::<Option<HashSet<_>>>() else {
        return false;
    };
    let first = pairs
        .iter()
        .map(|(row, col)| *row.min(col))
        .min()
        .unwrap_or(0);
    let places = pairs
        .iter()
        .map(|(row, col)| place_at(row - first, col - first));
    let has_fractions = rows.iter().any(|row| row[2].has_decimals());
    pairs.len() == rows.len() && (has_fractions || size_filled_by(places).is_some())
}

fn no_index(field: &Field, line: &str) -> Diagnostic {
    Diagnostic::new(
        "bad-value",
        format!("{} is not a {line}", quoted(&field.text)),
    )
    .with_hint("number rows and columns from 0 or from 1, or give the columns letters")
}

fn unclear_start() -> Diagnostic {
    Diagnostic::new("unclear-grid", "the rows and columns could count from 0 or from 1")
        .with_hint("name the cells, as in `c3,0.53`, or add a row for the first cell, whose value can be empty")
}
