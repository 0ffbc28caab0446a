//! Six's files that start from a position: a printed board, and then a list of moves with its headers.

use super::{list, printed};
use crate::game::{Record, Swap};
use crate::source::{Diagnostic, Passage, Result, Warnings};

const BOARD_HEADER: &str = "initialboard:";

/// The text, if it is such a file.
pub(super) fn games(text: &str) -> Vec<&str> {
    Vec::from_iter(
        (board_header(text).is_some() && printed::boards(text).len() == 1).then_some(text),
    )
}

fn board_header(text: &str) -> Option<&str> {
    const LONGEST_PREAMBLE: usize = 50;
    let mut lines = text.lines().take(LONGEST_PREAMBLE);
    lines.find(|line| line.trim().eq_ignore_ascii_case(BOARD_HEADER))
}

pub(super) fn read(text: &Passage, plain_swap: Swap, warnings: &mut Warnings) -> Result<Record> {
    let board_span = text.range_of(printed::boards(text).first().unwrap_or(&&**text));
    let board = printed::read(&text.slice(board_span.clone()))?;
    // Headers may stand on either side of the board, so the list is all the rest.
    let header_span = board_header(&text[..board_span.start]).map(|header| text.range_of(header));
    let spans = header_span.into_iter().chain([board_span.clone()]);
    let rest = text.edited(spans.map(|span| (span.clone(), " ".repeat(span.len()).into())));
    let moves = list::read(&rest, plain_swap, warnings);
    if !moves.is_size_guessed && (moves.rows, moves.cols) != (board.rows, board.cols) {
        warnings.push(text, &text[board_span.clone()], || {
            Diagnostic::new(
                "stray-text",
                "this board is not of the stated size, which does not count",
            )
            .with_hint("remove the size, or copy the board again, whole")
        });
    }

    let mut record = Record::new(text);
    (record.rows, record.cols) = (board.rows, board.cols);
    record.details = moves.details;
    for (steps, offset) in [(board.steps, board_span.start), (moves.steps, 0)] {
        let in_whole = steps
            .into_iter()
            .map(|(step, span)| (step, span.start + offset..span.end + offset));
        record.steps.extend(in_whole);
    }
    Ok(record)
}
