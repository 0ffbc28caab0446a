//! A table with a row for each cell, such as `c3,0.53`, or `2,2,0.53` under the heading `row,col,value`.

use std::ops::Range;

use super::cell_numbers::{self, Axes};
use super::field::{Field, Row, filled, is_empty, words_in};
use super::headings::is_one_name_numbered;
use crate::board::Coordinate;
use crate::notation::value_list::{
    GridSize, is_move_without_cell, is_one_of, move_without_cell, no_cell,
};
use crate::source::{Diagnostic, Passage, Result, Warnings, count, quoted};

/// Of several columns of numbers, the one with such a heading is drawn.
const VALUE_HEADINGS: [&str; 5] = ["value", "values", "winrate", "win_rate", "win rate"];

/// A field, and the cell whose value it holds.
pub(super) struct Listed {
    pub place: Coordinate,
    /// The bytes that name the cell.
    pub name: Range<usize>,
    pub value: Field,
}

/// The cells that a table lists. There are none unless the rows name cells, or stand under the headings of a row and a
/// column.
pub(super) fn listed_in(
    mut rows: Vec<Row>,
    board: Option<GridSize>,
    file: &Passage,
    warnings: &mut Warnings,
) -> Result<Option<Vec<Listed>>> {
    rows.retain(|row| !is_empty(row) && !is_rule(row));
    if let Some(pairs) = pairs_in(&rows, board) {
        check_titles(&rows[..rows.len().saturating_sub(2)], file)?;
        rows = pairs;
    }
    if let Some((start, cell_column)) = named_cells(&rows) {
        let (above, body) = rows.split_at(start);
        let table = CellTable::new(above.last(), body, file)?;
        // pandas heads the values of a series with `0`, and its cells with nothing.
        let has_corner = table
            .heading
            .is_some_and(|heading| heading[cell_column].is_empty());
        check_titles(&above[..start - usize::from(has_corner)], file)?;
        let value_column = table.value_column(&[cell_column], warnings)?;
        return table.by_name(cell_column, value_column, warnings).map(Some);
    }
    let heading = rows
        .iter()
        .enumerate()
        .find_map(|(index, row)| Some((index, Axes::headed_by(row)?)));
    let Some((index, axes)) = heading.filter(|(index, _)| index + 1 < rows.len()) else {
        return Ok(None);
    };
    let body = &rows[index + 1..];
    // A title can have the words `row` and `column` in it too.
    if body[0].len() != rows[index].len() {
        return Ok(None);
    }
    check_titles(&rows[..index], file)?;
    let table = CellTable::new(Some(&rows[index]), body, file)?;
    let value_column = table.value_column(&[axes.row, axes.col], warnings)?;
    let places = cell_numbers::places(body, axes, board, file)?;
    let listed = body.iter().zip(places).map(|(row, place)| Listed {
        place,
        name: row[axes.row.min(axes.col)].span.start..row[axes.row.max(axes.col)].span.end,
        value: row[value_column].clone(),
    });
    Ok(Some(listed.collect()))
}

/// Fails if one of the rows `above` a table holds values, which would be lost.
fn check_titles(above: &[Row], file: &Passage) -> Result<()> {
    match above.iter().find(|row| holds_values(row)) {
        Some(row) => {
            let line = file.slice(row[0].span.start..row[row.len() - 1].span.end);
            Err(above_table(&line).at(&line))
        }
        None => Ok(()),
    }
}

/// Whether `row`, split at any delimiter, starts with a cell and a number, or with a number and has few other words.
pub(super) fn holds_values(row: &Row) -> bool {
    let words = words_in(row);
    let others = words.iter().filter(|word| word.is_text() && !is_move(word));
    match &words[..] {
        [first, second, ..] if is_move(first) => second.is_number(),
        [first, ..] => first.is_number() && others.count() * 2 < words.len(),
        [] => false,
    }
}

/// Whether `row` has names such as R's `V1,V2`, which only look like cells.
pub(super) fn are_column_names(row: &Row, board: Option<GridSize>) -> bool {
    let is_no_cell = |first: &Field| match (board, Coordinate::from_name(&first.text)) {
        (Some(board), Some(place)) => place.x >= board.cols as i64,
        _ => first.text.starts_with(['V', 'v', 'X', 'x']),
    };
    row.len() > 1 && is_no_cell(&row[0]) && is_one_name_numbered(row)
}

/// Whether `row` is the line under the heading of a Markdown table.
fn is_rule(row: &Row) -> bool {
    row.iter()
        .all(|field| field.text.chars().all(|next| matches!(next, '-' | ':')))
}

pub(super) fn is_cell(field: &Field) -> bool {
    // A longer word with a number, such as `run7`, would lie beyond any board.
    let letters = field
        .text
        .bytes()
        .take_while(u8::is_ascii_alphabetic)
        .count();
    letters <= 2 && Coordinate::from_name(&field.text).is_some()
}

fn is_move(field: &Field) -> bool {
    is_cell(field) || is_move_without_cell(&field.text)
}

/// A row for each cell, if cells and values take turns on one line, or if a line of cells heads one of values.
fn pairs_in(rows: &[Row], board: Option<GridSize>) -> Option<Vec<Row>> {
    match rows {
        [only] if only.len() > 2 => {
            let fields: Row = only
                .iter()
                .filter(|field| field.text != "/")
                .cloned()
                .collect();
            let is_pair = |pair: &[Field]| matches!(pair, [cell, _] if is_move(cell));
            fields
                .chunks(2)
                .all(is_pair)
                .then(|| fields.chunks(2).map(Vec::from).collect())
        }
        [.., cells, values]
            if cells.len() > 1
                && cells.len() == values.len()
                && cells.iter().all(is_move)
                && !are_column_names(cells, board) =>
        {
            let has_title_only = rows[..rows.len() - 2]
                .iter()
                .all(|row| !row.iter().any(Field::is_number));
            let pairs = cells
                .iter()
                .zip(values)
                .map(|(cell, value)| vec![cell.clone(), value.clone()]);
            has_title_only.then(|| pairs.collect())
        }
        _ => None,
    }
}

/// The first row of values and the column of cells, if the table ends with cells beside values.
fn named_cells(rows: &[Row]) -> Option<(usize, usize)> {
    let end = rows.iter().rposition(|row| row.iter().any(is_move))?;
    let last = Some(&rows[end]).filter(|last| last.len() > 1)?;
    let column = last.iter().position(is_move)?;
    let has_number = |row: &Row| row.iter().any(Field::is_number);
    // A last row such as `Total,1.1` belongs to the table, and is refused by its name.
    let has_word_for_cell = |row: &Row| row.len() == last.len() && row[column].is_text();
    let below = &rows[end + 1..];
    let ends_table = below.is_empty() || has_number(last) && below.iter().all(has_word_for_cell);
    if !ends_table {
        return None;
    }
    let has_one_word = |row: &Row| row.iter().filter(|field| field.is_text()).count() == 1;
    // R's headings `V1,V2` look like cells, but a word beside a cell is a mistyped value.
    let has_bad_value = |row: &Row| row.len() == last.len() && !row.iter().all(is_cell);
    let is_entry = |row: &Row| match row.get(column) {
        Some(field) if is_move(field) => has_number(row) || has_one_word(row) || has_bad_value(row),
        _ => row.iter().any(is_move) && has_number(row) && has_one_word(row),
    };
    let first = rows.iter().position(is_entry)?;
    // A mistyped cell must not pass for a heading.
    let is_like_entry = |row: &&Row| {
        row.len() == last.len() && has_number(row) && !row[column].is_empty() && filled(row) > 1
    };
    let mistyped = rows[..first].iter().rev().take_while(is_like_entry).count();
    Some((first - mistyped, column))
}

struct CellTable<'a> {
    heading: Option<&'a Row>,
    /// The rows of values. There is at least one, and all have one length.
    body: &'a [Row],
    file: &'a Passage,
}

impl<'a> CellTable<'a> {
    fn new(above: Option<&'a Row>, body: &'a [Row], file: &'a Passage) -> Result<Self> {
        let width = body[0].len();
        if let Some(row) = body.iter().find(|row| row.len() != width) {
            let message = format!(
                "this row has {}, but the first has {width}",
                count(row.len(), "field")
            );
            return Err(Diagnostic::new("ragged-grid", message)
                .with_hint("give each cell a row, with the same columns")
                .at(&row[0].place(file)));
        }
        let heading = above.filter(|row| row.len() == width);
        Ok(Self {
            heading,
            body,
            file,
        })
    }

    /// The column to draw, which is none of `taken`. It warns of each other column that holds anything.
    fn value_column(&self, taken: &[usize], warnings: &mut Warnings) -> Result<usize> {
        let has = |column: usize, test: fn(&Field) -> bool| {
            self.body.iter().any(|row| test(&row[column]))
        };
        let others: Vec<usize> = (0..self.body[0].len())
            .filter(|column| !taken.contains(column) && !self.is_index(*column, taken))
            .filter(|column| has(*column, |field| !field.is_empty()))
            .collect();
        let numeric: Vec<usize> = others
            .iter()
            .copied()
            .filter(|column| has(*column, Field::is_number))
            .collect();
        let is_called_value = |column: &usize| {
            self.heading
                .is_some_and(|heading| is_one_of(&heading[*column].text, &VALUE_HEADINGS))
        };
        let called_value: Vec<usize> = others.iter().copied().filter(is_called_value).collect();
        let mut columns = 0..self.body[0].len();
        if called_value.is_empty()
            && let Some(empty) =
                columns.find(|column| !taken.contains(column) && is_called_value(column))
        {
            let top = self.top_of(empty);
            return Err(empty_column(top).at(&top.place(self.file)));
        }
        let chosen = match (&called_value[..], &numeric[..]) {
            ([only], _) | (_, [only]) => *only,
            (_, []) => return Err(no_numbers().at(&self.body[0][0].place(self.file))),
            (_, [_, second, ..]) => {
                return Err(
                    several_columns(numeric.len()).at(&self.top_of(*second).place(self.file))
                );
            }
        };
        for column in others.into_iter().filter(|column| *column != chosen) {
            let top = self.top_of(column);
            warnings.push(self.file, &self.file[top.span.clone()], || {
                unused_column(top)
            });
        }
        Ok(chosen)
    }

    fn top_of(&self, column: usize) -> &Field {
        &self.heading.unwrap_or(&self.body[0])[column]
    }

    /// Whether `column` is the one with no name in which pandas and R number the rows of any table.
    fn is_index(&self, column: usize, taken: &[usize]) -> bool {
        let has_no_name = |heading: &Row| {
            heading[column].is_empty() || heading[column].text.starts_with("Unnamed: ")
        };
        taken.iter().all(|other| column < *other)
            && self.heading.is_some_and(has_no_name)
            && self
                .body
                .iter()
                .all(|row| row[column].whole_number().is_some())
    }

    fn by_name(
        &self,
        cell_column: usize,
        value_column: usize,
        warnings: &mut Warnings,
    ) -> Result<Vec<Listed>> {
        let mut listed = Vec::new();
        for row in self.body {
            let cell = &row[cell_column];
            match Coordinate::from_name(&cell.text) {
                Some(place) => listed.push(Listed {
                    place,
                    name: cell.span.clone(),
                    value: row[value_column].clone(),
                }),
                None if is_move_without_cell(&cell.text) => {
                    warnings.push(self.file, &self.file[cell.span.clone()], || {
                        move_without_cell(&cell.text)
                    });
                }
                None => return Err(no_cell(&cell.text).at(&cell.place(self.file))),
            }
        }
        Ok(listed)
    }
}

fn no_numbers() -> Diagnostic {
    Diagnostic::new("no-grid", "the table has cells, but no column of numbers")
        .with_hint("give each cell a row, as in `c3,0.53`")
}

fn empty_column(top: &Field) -> Diagnostic {
    Diagnostic::new(
        "no-grid",
        format!("the column {} is empty", quoted(&top.text)),
    )
    .with_hint("fill it, or give its heading to the column to draw")
}

fn above_table(line: &str) -> Diagnostic {
    let message = format!("{} stands above the table, but is no title", quoted(line));
    Diagnostic::new("unclear-grid", message)
        .with_hint("put every row under the heading, with the same columns and separators")
}

fn several_columns(columns: usize) -> Diagnostic {
    Diagnostic::new(
        "unclear-grid",
        format!("the table has {columns} columns of numbers"),
    )
    .with_hint("keep one, or give the one to draw the heading `value`")
}

fn unused_column(top: &Field) -> Diagnostic {
    let message = format!(
        "the column that starts with {} is not drawn",
        quoted(&top.text)
    );
    Diagnostic::new("unused-column", message)
        .with_hint("a heat map shows one number for each cell; remove the other columns")
}
