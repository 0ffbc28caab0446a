//! A cell's name and place.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::source::{Diagnostic, Result, quoted};

/// The steps from a cell to each that touches it, in columns and rows, clockwise.
pub(crate) const NEIGHBOUR_STEPS: [(i32, i32); 6] =
    [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// A cell, such as `c3`: column letters, then a row from 1.
///
/// ```
/// let cell: hexboard::Cell = "aa3".parse()?;
/// assert_eq!((cell.col(), cell.row()), (26, 2));
/// assert_eq!(cell.to_string(), "aa3");
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: u32,
    col: u32,
}

impl Cell {
    /// The cell in that column and row, both counted from 0: `Cell::new(2, 0)` is c1.
    pub const fn new(col: u32, row: u32) -> Self {
        Self { row, col }
    }

    /// The column, from 0.
    pub const fn col(self) -> u32 {
        self.col
    }

    /// The row, from 0.
    pub const fn row(self) -> u32 {
        self.row
    }

    /// The cells that touch this one, clockwise from the next in its row. Row 1 and column a have fewer than six.
    /// [`Board::get`](crate::Board::get) tells which lie past a board's last row or column.
    pub fn neighbors(self) -> impl Iterator<Item = Self> {
        NEIGHBOUR_STEPS
            .into_iter()
            .filter_map(move |(across, down)| self.moved(across, down))
    }

    /// Writes the cell's name as it prints, without the cost of a formatter.
    pub(crate) fn write_name(self, out: &mut impl Write) -> fmt::Result {
        column_letters(self.col).try_for_each(|letter| out.write_char(letter))?;
        out.write_str(itoa::Buffer::new().format(u64::from(self.row) + 1))
    }

    /// The cell that many columns and rows away, or `None` before column a or row 1.
    pub(crate) fn moved(self, across: i32, down: i32) -> Option<Self> {
        Some(Self::new(
            self.col.checked_add_signed(across)?,
            self.row.checked_add_signed(down)?,
        ))
    }
}

/// A column's name: `a` for column 0, and `aa` after `z`.
pub(crate) fn column_letters(col: u32) -> impl Iterator<Item = char> {
    // Seven letters name any `u32`. They are worked out from the last to the first.
    let mut letters = [0; 7];
    let mut start = letters.len();
    let mut number = u64::from(col) + 1;
    while number > 0 {
        start -= 1;
        letters[start] = b'a' + ((number - 1) % 26) as u8;
        number = (number - 1) / 26;
    }
    (start..letters.len()).map(move |index| char::from(letters[index]))
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_name(f)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        Coordinate::from_name(name)
            .and_then(Coordinate::cell)
            .ok_or_else(|| {
                Diagnostic::new("bad-cell", format!("{} is not a cell", quoted(name)))
                    .with_hint("a cell is column letters, then a row from 1, as in `c3`")
            })
    }
}

/// A place that markup can name, on the board or off it. a1 is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinate {
    pub x: i64,
    pub y: i64,
}

impl From<Cell> for Coordinate {
    fn from(cell: Cell) -> Self {
        Self {
            x: cell.col.into(),
            y: cell.row.into(),
        }
    }
}

impl Coordinate {
    const FARTHEST: i64 = 1_000_000;

    pub fn from_name(name: &str) -> Option<Self> {
        // Numbers too large to hold saturate, which leaves them far off any board.
        let append = |number: i64, base: i64, digit: u8| {
            number.saturating_mul(base).saturating_add(digit.into())
        };
        let mut rest = name.as_bytes();
        let mut column = 0;
        while let [letter @ (b'a'..=b'z' | b'A'..=b'Z'), after @ ..] = rest {
            column = append(column, 26, letter.to_ascii_lowercase() - b'a' + 1);
            rest = after;
        }
        if column == 0 || rest.is_empty() {
            return None;
        }
        let mut row = 0;
        for digit in rest {
            if !digit.is_ascii_digit() {
                return None;
            }
            row = append(row, 10, digit - b'0');
        }
        Some(Self {
            x: column - 1,
            y: row - 1,
        })
    }

    /// Whether exact arithmetic on this place could overflow.
    pub fn is_too_far(self) -> bool {
        self.x.max(self.y) >= Self::FARTHEST
    }

    pub fn cell(self) -> Option<Cell> {
        Some(Cell::new(self.x.try_into().ok()?, self.y.try_into().ok()?))
    }
}
