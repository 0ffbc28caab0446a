//! What every reader of values gives: numbers, each with its cell and its place in the text.

use std::ops::Range;

use crate::board::{Coordinate, Size};
use crate::source::{Diagnostic, Quantity, count, quoted};

/// What engines list among their moves, though it is no cell.
const MOVES_WITHOUT_CELL: [&str; 5] = ["pass", "swap", "swap-pieces", "swap-sides", "resign"];

#[derive(Default)]
pub(crate) struct ValueList {
    /// The size of the grid. A list of cells has none.
    pub grid_size: Option<GridSize>,
    pub values: Vec<WrittenValue>,
    /// The bytes that hold the values, where the text has a title or headings too.
    pub span: Option<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct GridSize {
    pub rows: usize,
    pub cols: usize,
}

impl From<Size> for GridSize {
    fn from(size: Size) -> Self {
        Self {
            rows: size.rows as usize,
            cols: size.cols as usize,
        }
    }
}

pub(crate) struct WrittenValue {
    pub place: Coordinate,
    pub quantity: Quantity,
    /// The bytes that a warning about the value points at.
    pub span: Range<usize>,
    /// The bytes that name the cell. In a grid they are the value's own.
    pub name: Range<usize>,
}

/// The place in that row and column, both counted from 0.
pub(super) fn place_at(row: usize, col: usize) -> Coordinate {
    let coordinate = |index: usize| i64::try_from(index).unwrap_or(i64::MAX);
    Coordinate {
        x: coordinate(col),
        y: coordinate(row),
    }
}

pub(super) fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_move_without_cell(word: &str) -> bool {
    is_one_of(word, &MOVES_WITHOUT_CELL)
}

/// Whether `word` is what numpy, torch and pandas print in place of the middle of a large grid.
pub(super) fn is_ellipsis(word: &str) -> bool {
    matches!(word, ".." | "..." | "…")
}

/// The number that a mask's `True` or `False` stands for.
pub(super) fn truth_as_digit(word: &str) -> Option<&'static str> {
    let digits = [("false", "0"), ("true", "1")];
    let found = digits
        .iter()
        .find(|(truth, _)| truth.eq_ignore_ascii_case(word));
    found.map(|(_, digit)| *digit)
}

pub(super) fn elided() -> Diagnostic {
    let hint = "print all of it, as with print(grid.tolist()), or save it as CSV";
    Diagnostic::new(
        "elided-grid",
        "the grid was printed with `...` in place of some values",
    )
    .with_hint(hint)
}

pub(super) fn move_without_cell(word: &str) -> Diagnostic {
    let message = format!("{} has no cell, so its value is not drawn", quoted(word));
    Diagnostic::new("no-cell", message).into_note()
}

pub(super) fn no_cell(word: &str) -> Diagnostic {
    Diagnostic::new("bad-value", format!("{} is not a cell", quoted(word)))
        .with_hint("write a cell as in `c3`")
}

/// The error for a row of the wrong length. `above` is the size of the grid so far.
pub(super) fn ragged(above: GridSize, length: usize) -> Diagnostic {
    let message = format!(
        "row {} has {}, but row 1 has {}",
        above.rows + 1,
        count(length, "value"),
        above.cols
    );
    Diagnostic::new("ragged-grid", message).with_hint("write `_` for a cell with no value")
}
