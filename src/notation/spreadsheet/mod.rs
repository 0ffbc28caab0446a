//! Values in a CSV or TSV table, as numpy, pandas or a spreadsheet saves it: a grid, or a row for each cell.

mod cell_numbers;
mod cells;
mod counting;
mod decimal_mark;
mod field;
mod headings;
mod rows;
mod spacing;

use self::cells::Listed;
use self::decimal_mark::DecimalMark;
use self::field::Field;
use super::value_list::{GridSize, ValueList, WrittenValue, elided, is_ellipsis, place_at};
use crate::board::Coordinate;
use crate::limits::Limits;
use crate::source::{Diagnostic, Passage, Quantity, Result, Warnings, is_blank, quoted};

/// Whether `text` starts as no markup does: with a title, a heading, an empty corner, or a cell beside its value.
pub(crate) fn starts_as_table(text: &str) -> bool {
    let text = text.trim_matches(is_blank);
    let is_separator = |next: char| is_blank(next) || matches!(next, ',' | ';' | '/');
    let first = text.split(is_separator).next().unwrap_or_default();
    let is_value = first == "_" || Quantity::parse(first).is_some();
    if text.contains(['\n', '\r']) {
        return !is_value && !text.starts_with('/');
    }
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    Coordinate::from_name(first).is_some()
        && words
            .nth(2)
            .is_none_or(|third| Coordinate::from_name(third).is_some())
}

/// Reads a table's values. `board` settles what the table leaves open, such as whether its first column only counts the
/// rows.
pub(crate) fn read(
    file: &Passage,
    board: Option<GridSize>,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<ValueList> {
    for delimiter in rows::delimiters_in(file) {
        let table = rows::split_at(delimiter, file)?;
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
    let table = rows::split(file)?;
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
