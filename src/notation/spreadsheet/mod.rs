//! Values in a CSV or TSV table, as numpy, pandas or a spreadsheet saves it: a grid, or a row for each cell.

mod cell_numbers;
mod cells;
mod counting;
mod decimal_mark;
mod evidence;
mod field;
mod headings;
mod rows;
mod spacing;

use self::cells::Listed;
use self::decimal_mark::DecimalMark;
pub(crate) use self::evidence::is_table;
use self::field::Field;
use super::value_list::{GridSize, ValueList, WrittenValue, elided, is_ellipsis, place_at};
use crate::limits::Limits;
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

/// Reads a table's values. `board` settles what the table leaves open, such as whether its first column only counts the
/// rows.
pub(crate) fn read(
    file: &Passage,
    board: Option<GridSize>,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<ValueList> {
    for delimiter in rows::delimiters_in(file) {
        let table = rows::split_at(delimiter, file);
        if let Some(listed) = cells::listed_in(table.rows, board, file, warnings)? {
            let mut list = with_numbers(&listed, delimiter, file)?;
            if board.is_none() {
                list.grid_size = cell_numbers::size_filled_by(listed.iter().map(|cell| cell.place));
            }
            return Ok(list);
        }
    }
    read_grid(file, board, limits)
}

fn read_grid(file: &Passage, board: Option<GridSize>, limits: &Limits) -> Result<ValueList> {
    let table = rows::split(file);
    if let Some(dots) = table
        .rows
        .iter()
        .flatten()
        .find(|field| is_ellipsis(&field.text))
    {
        return Err(elided().at(&dots.place(file)));
    }
    let delimiter = table.delimiter;
    let grid = headings::grid_within(table, board, file)?;
    let size = GridSize {
        rows: grid.len(),
        cols: grid[0].len(),
    };
    let within_limit = limits.check_size(size.rows as u64, size.cols as u64);
    within_limit.map_err(|problem| problem.at(file))?;

    let mut listed = Vec::new();
    for (row, fields) in grid.into_iter().enumerate() {
        listed.extend(fields.into_iter().enumerate().map(|(col, value)| Listed {
            place: place_at(row, col),
            name: value.span.clone(),
            value,
        }));
    }
    let mut list = with_numbers(&listed, delimiter, file)?;
    list.grid_size = Some(size);
    Ok(list)
}

fn with_numbers(listed: &[Listed], delimiter: u8, file: &Passage) -> Result<ValueList> {
    let mark = DecimalMark::of(listed.iter().map(|cell| &cell.value), delimiter, file)?;
    let mut list = ValueList::default();
    for Listed { place, name, value } in listed {
        match mark.read(&value.text) {
            Some(quantity) => list.values.push(WrittenValue {
                place: *place,
                quantity,
                span: value.span.clone(),
                name: name.clone(),
            }),
            None if value.is_missing() => {}
            None => return Err(no_number(value).at(&value.place(file))),
        }
    }
    if let (Some(first), Some(last)) = (listed.first(), listed.last()) {
        list.span = Some(first.value.span.start..last.value.span.end);
    }
    Ok(list)
}

fn no_number(field: &Field) -> Diagnostic {
    Diagnostic::new(
        "bad-number",
        format!("{} is not a number", quoted(&field.text)),
    )
    .with_hint("write it as in 0.53, -2 or 53%, or leave the field empty")
}
