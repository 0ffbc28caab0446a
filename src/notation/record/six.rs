//! Six's files that start from a position: a printed board, and then a list of moves with its headers.

use super::{list, printed};
use crate::game::{Record, Swap};
use crate::source::{Passage, Result, Warnings};

const BOARD_HEADER: &str = "initialboard:";

/// The text, if it is such a file.
pub(super) fn games(text: &str) -> Vec<&str> {
    let has_header = text
        .lines()
        .take(5)
        .any(|line| line.trim().eq_ignore_ascii_case(BOARD_HEADER));
    Vec::from_iter((has_header && printed::boards(text).len() == 1).then_some(text))
}

pub(super) fn read(text: &Passage, plain_swap: Swap, warnings: &mut Warnings) -> Result<Record> {
    let board_span = text.range_of(printed::boards(text).first().unwrap_or(&&**text));
    let board = printed::read(&text.slice(board_span.clone()))?;
    let moves = list::read(
        &text.slice(board_span.end..text.len()),
        plain_swap,
        warnings,
    );

    let mut record = Record::new(text);
    (record.rows, record.cols) = (board.rows, board.cols);
    record.details = moves.details;
    for (steps, offset) in [
        (board.steps, board_span.start),
        (moves.steps, board_span.end),
    ] {
        let in_whole = steps
            .into_iter()
            .map(|(step, span)| (step, span.start + offset..span.end + offset));
        record.steps.extend(in_whole);
    }
    Ok(record)
}
