//! Tells a table in the option `values` from a grid of markup that has mistakes in it.

use super::cell_numbers::Axes;
use super::cells::{are_column_names, is_cell};
use super::field::{Field, Row, is_empty, words_in};
use super::headings::{has_numbers_without_corner, starts_with_heading};
use super::rows;
use crate::board::Coordinate;
use crate::notation::value_list::{GridSize, is_one_of};
use crate::source::{Quantity, is_blank};

const CELL_HEADINGS: [&str; 2] = ["cell", "move"];

/// Whether `text` shows itself to be a table. `as_markup` is its size as a grid of markup, if it can be read as one.
pub(crate) fn is_table(text: &str, as_markup: Option<GridSize>, board: Option<GridSize>) -> bool {
    let text = text.trim_matches(is_blank);
    if !starts_as_table(text) {
        return as_markup.is_none() && has_numbers_without_corner(&rows::split(text).rows);
    }
    let mut rows = rows::split(text).rows;
    rows.retain(|row| !is_empty(row));
    let lines: Vec<Row> = rows.iter().map(words_in).collect();
    if lists_cells(&lines, board) {
        return true;
    }
    match as_markup {
        Some(size) => Some(size) != board && starts_with_heading(&rows),
        // A title may have a colon, but one in the last line belongs to a list.
        None => text
            .rsplit(['\n', '\r'])
            .next()
            .is_some_and(|last| !last.contains(':')),
    }
}

/// Whether `text` starts with a word, as a title or a heading does, with an empty corner, or with a cell beside its value.
fn starts_as_table(text: &str) -> bool {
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

/// Whether a heading names the cells, or their rows and columns, or the cells outnumber the lines that have numbers and
/// no cell.
fn lists_cells(lines: &[Row], board: Option<GridSize>) -> bool {
    let has_number = |line: &Row| line.iter().any(Field::is_number);
    let names_cells = |line: &Row| {
        line.iter()
            .any(|word| is_one_of(&word.text, &CELL_HEADINGS))
    };
    let is_heading =
        |line: &Row| !has_number(line) && (names_cells(line) || Axes::headed_by(line).is_some());
    let entries = lines.iter().filter(|line| !are_column_names(line, board));
    let cells = entries.flatten().filter(|word| is_cell(word)).count();
    let without_cell = lines
        .iter()
        .filter(|line| has_number(line) && !line.iter().any(is_cell));
    lines.iter().any(has_number) && (lines.iter().any(is_heading) || cells > without_cell.count())
}
