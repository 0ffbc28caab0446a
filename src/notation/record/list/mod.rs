//! Move lists as people type them: `a5 swap d4`, `1. a4! d10 2. c3`, `a5d7f3`, perhaps with prose round them.
//!
//! A move that goes unread reverses every later colour. So whatever looks like a move is played or warned about.

mod lines;
mod numbering;
mod reader;
mod tokens;

pub(super) use reader::read;
pub(super) use tokens::stone;

use self::lines::Line;
use crate::game::{RecordedMove, Swap};

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut last_number = 0;
    // A longer line is no list within any limit, and need not be taken apart to find that out.
    let starts = text
        .split(['\n', '\r'])
        .map(|line| &line[..line.floor_char_boundary(4096)]);
    starts.map(move |line| Line::read(line, Swap::Pieces, &mut last_number))
}

/// Whether text of no known kind is a list. A cell or two in a sentence do not make it one.
pub(super) fn is_list(text: &str) -> bool {
    const LONGEST_PREAMBLE: usize = 200;
    let mut numbers = 0;
    lines(text).take(LONGEST_PREAMBLE).any(|line| {
        numbers += line.numbers();
        // `Swap` and `Pass` are everyday words.
        let is_telling = |played| matches!(played, RecordedMove::Stone(_)) || !line.has_prose();
        let has_moves = line.moves().any(is_telling);
        has_moves && (!line.has_prose_after_a_move() || line.moves().count() > 2 || numbers > 1)
    })
}

/// Whether it is a list with no word of prose.
pub(super) fn is_bare_list(text: &str) -> bool {
    is_list(text) && !lines(text).any(|line| line.has_prose())
}

/// Whether its first word is a move, or a move's number.
pub(super) fn starts(text: &str) -> bool {
    let first_line = text
        .trim_start()
        .split(['\n', '\r'])
        .next()
        .unwrap_or_default();
    let first_line = &first_line[..first_line.floor_char_boundary(4096)];
    let tokens = tokens::tokens(first_line, Swap::Pieces);
    let first = tokens
        .iter()
        .find(|token| !matches!(token.kind, tokens::Kind::Number(_)));
    first.is_some_and(|token| matches!(token.kind, tokens::Kind::Move(_)))
}
