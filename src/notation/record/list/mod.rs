//! Move lists as people type them: `a5 swap d4`, `1. a4! d10 2. c3`, `a5d7f3`, perhaps with headers and a little prose.
//!
//! A move that goes unread reverses every later colour. So whatever looks like a move is played or warned about.

mod evidence;
mod headers;
mod lines;
mod numbering;
mod reader;
mod settings;
mod tokens;

pub(super) use evidence::{is_list, key_of_data, looks_like_versions};
pub(super) use reader::read;
pub(super) use tokens::{is_ending, is_likely, lone_move, stone};

use self::lines::Line;
use crate::game::Swap;
use crate::source::is_blank;

/// The most bytes of a line that are looked at. The start of a longer line tells enough of what it is.
const LONGEST_LINE: usize = 4096;

/// Whether `text` is a list with no word of prose.
pub(super) fn is_moves_alone(text: &str) -> bool {
    let has_prose = |line: &str| {
        Line::read(
            &line[..line.floor_char_boundary(LONGEST_LINE)],
            Swap::Pieces,
            &mut 0,
        )
        .has_prose()
    };
    !text.split(['\n', '\r']).any(has_prose) && is_list(text)
}

/// Whether any line of `text` plays a move.
pub(super) fn holds_a_move(text: &str) -> bool {
    let has_move = |line| {
        Line::read(line, Swap::Pieces, &mut 0)
            .moves()
            .next()
            .is_some()
    };
    starts(text) || text.split(['\n', '\r']).any(has_move)
}

/// Whether the first word of `text` is a move, or a move's number.
pub(super) fn starts(text: &str) -> bool {
    let first_line = text
        .trim_start()
        .split(['\n', '\r'])
        .next()
        .unwrap_or_default();
    let first_line = &first_line[..first_line.floor_char_boundary(LONGEST_LINE)];
    let tokens = tokens::tokens(first_line, Swap::Pieces);
    let first = tokens
        .iter()
        .find(|token| !matches!(token.kind, tokens::Kind::Number(_)));
    first.is_some_and(|token| matches!(token.kind, tokens::Kind::Move(_)))
}

/// Whether `text` starts with a comment, which runs to the end of its line. In `Game #3`, the sign belongs to the number.
fn is_comment(text: &str) -> bool {
    let after_sign = text
        .strip_prefix('#')
        .filter(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()));
    after_sign.is_some()
        || text.starts_with("//")
        || text
            .strip_prefix('%')
            .is_some_and(|rest| rest.starts_with(is_blank))
}

/// What stands before a line's comment.
fn before_comment(line: &str) -> &str {
    let mut signs = line.match_indices(['#', '/', '%']).map(|(at, _)| at);
    let start = signs.find(|&at| {
        let starts_word = line[..at].chars().next_back().is_none_or(is_blank);
        starts_word && (is_comment(&line[at..]) || line[at..].starts_with("/*"))
    });
    &line[..start.unwrap_or(line.len())]
}
