//! Boards as programs print them: benzene, KataHex, OpenSpiel, Six, and our own text format.

use nom::Offset;

use crate::board::{BoardShape, Coordinate, Player};
use crate::game::{Block, Record, Step};
use crate::source::{Diagnostic, Passage, Result, count, is_blank, quoted};

const EMPTY: &str = ".·+";
/// The symbols for the first player's stones. OpenSpiel has further letters for stones that touch an edge.
const FIRST: &str = "XxRrVvyz●";
const SECOND: &str = "OoWwHhpq○@";
/// The symbols that mean Black beside White, and Blue beside Red.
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
    // OpenSpiel puts the last move in brackets.
    is_blank(symbol) || "\\|[]".contains(symbol)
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

    /// Whether the row holds nothing but cells and gaps. KataHex puts the age of the last three moves in place of the
    /// gap after them.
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

    /// The row's cells, each with its place in `middle`, in characters.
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
    boards_where(text, is_board)
}

/// The boards of a text that is known to be a game, where any two rows will do.
pub(super) fn any_boards(text: &str) -> Vec<&str> {
    boards_where(text, |rows, has_letters| has_letters || rows.len() > 1)
}

/// The runs of rows that pass `is_board`, which is also told whether letters stand above them.
fn boards_where(text: &str, is_board: fn(&[Row<'_>], bool) -> bool) -> Vec<&str> {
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
        while let Some(next) =
            lines.next_if(|next| goes_on(last, next) && !starts_another(text, &rows, last, next))
        {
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

/// Whether most words of `line` are cells, though it cannot be read as a row.
fn is_spoilt_row(line: &str) -> bool {
    let is_word = |word: &&str| !word.bytes().all(|byte| byte.is_ascii_digit());
    let words = line.split(is_gap).filter(is_word);
    let cells = words
        .clone()
        .filter(|word| word.chars().count() == 1 && word.starts_with(is_cell))
        .count();
    cells > 1 && 2 * cells > words.count() && Row::read(line).is_none() && letters(line).is_none()
}

fn leading_number(line: &str) -> Option<u64> {
    line.split(is_gap)
        .find(|word| !word.is_empty())?
        .parse()
        .ok()
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|next| is_blank(*next)).count()
}

/// Whether `next` could be the row after the line `last`, readable or not.
fn goes_on(last: &str, next: &str) -> bool {
    let is_row_like = next.matches(|symbol| EMPTY.contains(symbol)).count() > 1
        && next.split_whitespace().all(|word| word.len() < 6);
    match (leading_number(last), leading_number(next)) {
        (Some(last), Some(number)) if last.checked_add(1) == Some(number) => true,
        (Some(_), Some(_)) | (None, None) => {
            is_row_like || is_spoilt_row(next) || Row::read(next).is_some() && !is_header(next)
        }
        _ => is_spoilt_row(last) && Row::read(next).is_some() || is_spoilt_row(next),
    }
}

fn is_header(line: &str) -> bool {
    letters(line).is_some_and(|(_, length)| length > 1)
}

/// Whether `rows`, which end with the line `last` of `text`, are a whole board, and `next` starts one more.
fn starts_another(text: &str, rows: &[Row<'_>], last: &str, next: &str) -> bool {
    let ([first, .., final_row], None) = (rows, leading_number(next)) else {
        return false;
    };
    let has_blank_line = |one: &str, other: &str| {
        let between = &text[text.offset(one) + one.len()..text.offset(other)];
        between != "\r\n" && between.len() > 1
    };
    let width = first.cells().count();
    // Some copies have a blank line after every row.
    let is_apart = has_blank_line(last, next) && !has_blank_line(first.line, rows[1].line);
    let is_as_wide = Row::read(next).is_some_and(|row| row.cells().count() == width);
    let is_square_again = rows.len() == width && indent(next) < indent(last) && is_as_wide;
    // A row that keeps up the slant, or that no other follows, belongs to this board in spite of a blank line.
    let belongs = || {
        let leans_on = indent(first.line) < indent(last) && indent(last) < indent(next);
        let mut later = text[text.offset(next) + next.len()..].split(['\n', '\r']);
        let following = later.find(|line| !line.is_empty());
        is_as_wide && (leans_on || !following.is_some_and(|line| goes_on(next, line)))
    };
    final_row.cells().count() == width && (is_apart && !belongs() || is_square_again)
}

/// Whether `rows` are a board, and not a rule of dots, an ellipsis on each of two lines, or a table of letters.
fn is_board(rows: &[Row<'_>], has_letters: bool) -> bool {
    if has_letters && rows[0].number.is_some() {
        return true;
    }
    let symbols = || rows.iter().flat_map(Row::cells).map(|(_, symbol)| symbol);
    let is_spaced = rows.iter().any(|row| row.middle.trim().contains(is_gap));
    let has_stone = symbols().any(|symbol| !EMPTY.contains(symbol));
    let has_dot = symbols().any(|symbol| ".·".contains(symbol));
    let leans = rows.len() > 2
        && rows
            .array_windows()
            .all(|[upper, lower]| indent(lower.line) > indent(upper.line));
    let wide_rows = rows.iter().filter(|row| row.cells().count() > 1).count();
    wide_rows > 1 && (is_spaced || has_stone) && (has_dot || leans && has_stone)
}

/// Fails unless each row starts as far right of the last as the others do, since only then are the columns known.
fn check_slant(rows: &[Row<'_>], text: &Passage) -> Result<()> {
    let step =
        |[upper, lower]: &[Row<'_>; 2]| indent(lower.line) as i64 - indent(upper.line) as i64;
    // A copy often lacks the first line's indent.
    let usual = rows
        .get(1..)
        .and_then(|later| later.array_windows().next())
        .map(step);
    let is_odd = |(index, pair): &(usize, &[Row<'_>; 2])| {
        let is_first = *index == 0;
        pair[1].number.is_none() && (step(pair) < 0 || !is_first && Some(step(pair)) != usual)
    };
    let Some((_, [_, odd])) = rows.array_windows().enumerate().find(is_odd) else {
        return Ok(());
    };
    Err(Diagnostic::new("bad-board", "this row does not line up with the others, so its columns are not known")
        .with_hint("a printed board is a whole rhombus that leans to the right; for a part of one, use `contents` and `visible`")
        .at(&text.part(odd.line.trim())))
}

/// Whether the rows are those of a Y board: numbered from 1, and each a cell shorter than the last.
fn is_triangle(rows: &[Row<'_>], header: Option<(i64, usize)>) -> bool {
    let is_in_place = |(index, row): (usize, &Row<'_>)| {
        !row.is_closed
            && row.number == Some(index as u64 + 1)
            && row.cells().count() == rows.len() - index
    };
    rows.len() > 1 && header == Some((0, rows.len())) && rows.iter().enumerate().all(is_in_place)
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
        let hint =
            "a cell is `.` if empty, X, B or V for the first player, and O, W or H for the second";
        rows.push(Row::read(line).ok_or_else(|| {
            fault(
                line,
                format!("cannot read the row {}", quoted(line.trim())),
                hint,
            )
        })?);
    }
    check_slant(&rows, text)?;
    let is_y = is_triangle(&rows, header);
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
    let uses = |wanted: char| {
        rows.iter()
            .flat_map(Row::cells)
            .any(|(_, symbol)| symbol.eq_ignore_ascii_case(&wanted))
    };
    let is_red_and_blue = uses('R');
    // In OpenSpiel's Y, `O` plays first and `@` second.
    let is_o_first = !uses('X') && (uses('@') || is_y);

    let mut record = Record::new(text);
    record.shape = is_y.then_some(BoardShape::Y);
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
        let Some(cells) = columns_of(row, if is_y { row.cells().count() } else { cols }) else {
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
                let is_second = match symbol {
                    'O' | 'o' => !is_o_first,
                    _ => {
                        SECOND.contains(symbol) || is_red_and_blue && BLACK_OR_BLUE.contains(symbol)
                    }
                };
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
    if is_y
        || record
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
