//! Boards as programs print them: benzene, KataHex, OpenSpiel, and our own text format.

use nom::Offset;

use crate::board::{Coordinate, Player};
use crate::game::{Block, Record, Step};
use crate::source::{Diagnostic, Passage, Result, count, is_blank, quoted};

const EMPTY: &str = ".·+";
/// OpenSpiel has further letters for stones that touch an edge.
const FIRST: &str = "XxRryz●";
const SECOND: &str = "OoWwpq○";
/// Black beside White, and Blue beside Red.
const BLACK_OR_BLUE: &str = "Bb";

struct Row<'a> {
    line: &'a str,
    number: Option<u64>,
    /// Whether the number stands after the cells too.
    is_closed: bool,
    /// What stands between the numbers.
    middle: &'a str,
}

fn is_cell(symbol: char) -> bool {
    [EMPTY, FIRST, SECOND, BLACK_OR_BLUE]
        .iter()
        .any(|symbols| symbols.contains(symbol))
}

fn is_gap(symbol: char) -> bool {
    is_blank(symbol) || symbol == '\\' || symbol == '|'
}

impl<'a> Row<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let trimmed = line.trim_matches(is_blank);
        let after_number = trimmed.trim_start_matches(is_digit);
        let digits = &trimmed[..trimmed.len() - after_number.len()];
        let closed = after_number
            .strip_suffix(digits)
            .filter(|middle| !digits.is_empty() && middle.ends_with(is_gap));
        let row = Self {
            line,
            number: digits.parse().ok(),
            is_closed: closed.is_some(),
            middle: closed.unwrap_or(after_number),
        };
        // `1. b2` is a move.
        let is_apart = digits.is_empty() || after_number.starts_with(is_gap);
        (is_apart && row.has_only_cells()).then_some(row)
    }

    /// KataHex puts the age of the last three moves in place of the gap after them.
    fn has_only_cells(&self) -> bool {
        let mut previous = ' ';
        let fits = self.middle.chars().all(|symbol| {
            let is_age = matches!((previous, symbol), ('X' | 'O', '1'..='3'));
            let is_apart = !is_cell(previous) || EMPTY.contains(previous) || EMPTY.contains(symbol);
            previous = symbol;
            is_age || is_gap(symbol) || is_cell(symbol) && is_apart
        });
        fits && (self.is_closed || self.cells().next().is_some())
    }

    /// Each with its place in the middle, in characters.
    fn cells(&self) -> impl Iterator<Item = (usize, char)> {
        self.middle
            .chars()
            .enumerate()
            .filter(|(_, symbol)| is_cell(*symbol))
    }
}

/// The first column, from 0, and the number of columns, if `line` is a row of column letters.
fn letters(line: &str) -> Option<(i64, usize)> {
    let mut columns = line
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .map(|word| Some(Coordinate::from_name(&format!("{word}1"))?.x));
    let first = columns.next()??;
    let mut length = 1;
    for column in columns {
        // Programs that come from Go have no column i.
        if !(0..=1).contains(&(column?.checked_sub(first)? - length as i64)) {
            return None;
        }
        length += 1;
    }
    (first < 1_000_000).then_some((first, length))
}

/// Each board's text: its rows, and the letters above them.
pub(super) fn boards(text: &str) -> Vec<&str> {
    let mut boards = Vec::new();
    let mut lines = text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .peekable();
    let mut above = None;
    while let Some(first) = lines.next() {
        let row = Row::read(first).filter(|row| row.number.is_some() || letters(first).is_none());
        if row.is_none() && !is_spoilt_row(first) {
            above = Some(first).filter(|line| letters(line).is_some());
            continue;
        }
        // A row that cannot be read is still the board's, and will be complained of.
        let mut rows = Vec::from_iter(row);
        let mut last = first;
        while let Some(next) = lines.next_if(|next| goes_on(text, last, next)) {
            rows.extend(Row::read(next));
            last = next;
        }
        if !rows.is_empty() && is_board(&rows, above.is_some()) {
            let start = text.offset(above.unwrap_or(first));
            boards.push(&text[start..text.offset(last) + last.len()]);
        }
        above = None;
    }
    boards
}

/// Whether most of its words are cells, though it cannot be read as a row.
fn is_spoilt_row(line: &str) -> bool {
    let is_word = |word: &&str| !word.bytes().all(|byte| byte.is_ascii_digit());
    let words = line.split(is_gap).filter(is_word);
    let cells = words
        .clone()
        .filter(|word| word.chars().count() == 1 && word.starts_with(is_cell))
        .count();
    cells > 1 && 2 * cells > words.count() && Row::read(line).is_none() && letters(line).is_none()
}

/// Whether `next` belongs to the same board as the line `last` of `text`.
fn goes_on(text: &str, last: &str, next: &str) -> bool {
    let is_numbered = |line: &str| {
        line.trim_start()
            .starts_with(|first: char| first.is_ascii_digit())
    };
    if is_numbered(last) != is_numbered(next) {
        return is_spoilt_row(last) && Row::read(next).is_some() || is_spoilt_row(next);
    }
    let indent = |line: &str| line.chars().take_while(|next| is_blank(*next)).count();
    let between = &text[text.offset(last) + last.len()..text.offset(next)];
    let is_apart = between != "\r\n" && between.len() > 1;
    let starts_afresh = indent(next) < indent(last) || is_apart && indent(next) == indent(last);
    let is_row_like = next.matches(|symbol| EMPTY.contains(symbol)).count() > 1
        && next.split_whitespace().all(|word| word.len() < 6);
    (is_numbered(next) || !starts_afresh)
        && (is_row_like || is_spoilt_row(next) || Row::read(next).is_some())
}

/// As against a rule of dots, or an ellipsis on each of two lines.
fn is_board(rows: &[Row<'_>], has_letters: bool) -> bool {
    let is_spaced = rows.iter().any(|row| row.middle.trim().contains(is_gap));
    let has_stone = rows
        .iter()
        .flat_map(Row::cells)
        .any(|(_, symbol)| !EMPTY.contains(symbol));
    let is_wide = rows.iter().all(|row| row.cells().count() > 1);
    has_letters && rows[0].number.is_some() || rows.len() > 1 && is_wide && (is_spaced || has_stone)
}

pub(super) fn read(text: &Passage) -> Result<Record> {
    let fault = |line: &str, message: String, hint: &str| {
        Diagnostic::new("bad-board", message)
            .with_hint(hint)
            .at(&text.part(line.trim()))
    };
    let mut lines = text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .peekable();
    let header = lines
        .next_if(|line| letters(line).is_some())
        .and_then(letters);
    let mut rows = Vec::new();
    for line in lines {
        let hint = "a cell is `.` if empty, X or B for the first player, and O or W for the second";
        rows.push(Row::read(line).ok_or_else(|| {
            fault(
                line,
                format!("cannot read the row {}", quoted(line.trim())),
                hint,
            )
        })?);
    }
    let first_row = rows
        .first()
        .and_then(|row| row.number)
        .unwrap_or(1)
        .clamp(1, 1_000_000);
    let widest = rows
        .iter()
        .map(|row| row.cells().count())
        .max()
        .unwrap_or_default();
    let (first_col, cols) = header.unwrap_or((0, widest));
    let is_red_and_blue = rows
        .iter()
        .flat_map(Row::cells)
        .any(|(_, symbol)| symbol.eq_ignore_ascii_case(&'R'));

    let mut record = Record::new(text);
    record.cols = first_col as u64 + cols as u64;
    record.rows = first_row - 1 + rows.len() as u64;
    for (number, row) in (first_row..).zip(&rows) {
        if row.number.is_some_and(|written| written != number) {
            let hint = "rows are numbered from the top, and none can be left out";
            return Err(fault(
                row.line,
                format!("this should be row {number}"),
                hint,
            ));
        }
        let Some(cells) = columns_of(row, cols) else {
            let message = format!(
                "this row has {}, and the board has {}",
                count(row.cells().count(), "cell"),
                count(cols, "column")
            );
            return Err(fault(row.line, message, "copy the board again, whole"));
        };
        for (col, symbol) in cells {
            let place = Coordinate {
                x: first_col + col as i64,
                y: number as i64 - 1,
            };
            let block = Block(place, place);
            record.push(Step::Show(block), row.line);
            if !EMPTY.contains(symbol) {
                let is_second =
                    SECOND.contains(symbol) || is_red_and_blue && BLACK_OR_BLUE.contains(symbol);
                record.push(
                    Step::Setup(
                        block,
                        Some(if is_second { Player::Blue } else { Player::Red }),
                    ),
                    row.line,
                );
            }
        }
    }
    // A whole board stays whole under a larger `size`.
    if record
        .steps
        .iter()
        .filter(|(step, _)| matches!(step, Step::Show(_)))
        .count() as u64
        == record.rows * record.cols
    {
        record
            .steps
            .retain(|(step, _)| !matches!(step, Step::Show(_)));
    }
    Ok(record)
}

/// Each cell with its column. A row can leave cells out only between two numbers, where its width tells their places.
fn columns_of(row: &Row<'_>, cols: usize) -> Option<Vec<(usize, char)>> {
    if row.cells().count() == cols {
        return Some(row.cells().map(|(_, symbol)| symbol).enumerate().collect());
    }
    // Each cell ends its share of the width, and one more gap stands before the number.
    let width = row.middle.chars().count().checked_sub(1)?;
    let pitch = width
        .checked_div(cols)
        .filter(|pitch| row.is_closed && *pitch > 1 && pitch * cols == width)?;
    row.cells()
        .map(|(at, symbol)| (at % pitch == pitch - 1).then_some((at / pitch, symbol)))
        .collect()
}
