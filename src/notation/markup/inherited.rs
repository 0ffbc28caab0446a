//! `base-contents` and `base-moves`: what a diagram inherits, as its link holds it.
//!
//! The moves `@12 R 1:h6 h5 | g7` leave the record after 12 moves. Two bare moves follow, and one with its label.

use std::fmt::Write;

use super::grammar::next_word;
use super::moves::read_moves;
use super::write::{contents_over, escaped};
use crate::board::{Player, Size};
use crate::game::{HandedContents, HandedMove, InheritedMoves};
use crate::source::{Passage, Warnings};

/// After how many of a record's moves the others follow, if `text` says so, and the rest of it.
pub(crate) fn branch_point(text: &Passage) -> (Option<usize>, Passage) {
    let (word, rest) = next_word(text);
    match word
        .strip_prefix('@')
        .and_then(|digits| digits.parse().ok())
    {
        Some(moves) => (Some(moves), text.part(rest)),
        None => (None, text.clone()),
    }
}

/// Reads what follows the [`branch_point`], for a board of that size.
pub(crate) fn read_inherited_moves(
    text: &Passage,
    size: Size,
    warnings: &mut Warnings,
) -> InheritedMoves {
    let (bare, labelled) = text.split_once('|').unwrap_or(text.split_at(0));
    InheritedMoves {
        bare: read_moves(&text.part(bare), size, warnings),
        labelled: read_moves(&text.part(labelled), size, warnings),
    }
}

pub(crate) fn inherited_contents_markup(handed: &HandedContents) -> String {
    let mut text = contents_over(&handed.board, &handed.under);
    for (cell, label) in &handed.labels {
        _ = match label {
            Some(label) => write!(text, " M {}:{cell}", escaped(&label.to_string())),
            None => write!(text, " M {cell}"),
        };
    }
    text
}

/// A player or a label is written only where it does not follow from the move before.
pub(crate) fn inherited_moves_markup(branch_point: Option<usize>, moves: &[HandedMove]) -> String {
    let mut text = branch_point.map_or_else(String::new, |moves| format!("@{moves} "));
    let mut previous: Option<&HandedMove> = None;
    for next in moves {
        if previous.is_some_and(|previous| previous.is_bare && !next.is_bare) {
            text += "| ";
        }
        if previous.is_none_or(|previous| previous.player == next.player) {
            text += match next.player {
                Player::Red => "R ",
                Player::Blue => "B ",
            };
        }
        if previous.is_none_or(|previous| previous.label.next() != next.label) {
            _ = write!(text, "{}:", next.label);
        }
        _ = match next.cell {
            Some(cell) => write!(text, "{cell} "),
            None => write!(text, "pass "),
        };
        previous = Some(next);
    }
    if previous.is_some_and(|last| last.is_bare) {
        text += "|";
    }
    text
}
