//! `base-contents` and `base-moves`: what a diagram inherits, as its link holds it.
//!
//! The moves `@12 R 1:h6 h5 | g7` leave the record after 12 moves. Two moves without labels follow, and one with its label.

use std::fmt::Write;

use super::grammar::next_word;
use super::moves::read_moves;
use super::write::{changed_contents, escaped};
use crate::board::{Player, Size};
use crate::game::{Action, InheritedContents, InheritedMoves, Stop};
use crate::source::{Passage, Warnings};

/// Reads `base-moves`. `size_at` gives the board's size where they branch off.
pub(crate) fn read_inherited_moves(
    text: &Passage,
    size_at: impl FnOnce(Stop) -> Size,
    warnings: &mut Warnings,
) -> InheritedMoves {
    let (first_word, after_it) = next_word(text);
    let digits = first_word.strip_prefix('@');
    let branch_point = digits.and_then(|digits| digits.parse().ok());
    let rest = branch_point.map_or(&**text, |_| after_it);
    let size = size_at(branch_point.map_or(Stop::End, Stop::After));
    let (unlabelled, labelled) = rest.split_once('|').unwrap_or(rest.split_at(0));
    let mut moves = read_moves(&text.part(unlabelled), size, warnings).moves;
    let unlabelled = moves.len();
    moves.extend(read_moves(&text.part(labelled), size, warnings).moves);
    InheritedMoves {
        branch_point,
        moves,
        unlabelled,
    }
}

/// The markup is for a board of that size, since words such as `all` depend on it.
pub(crate) fn inherited_contents_markup(inherited: &InheritedContents, size: Size) -> String {
    let mut cells = inherited.cells.clone();
    cells.retain(|(cell, _)| size.contains(*cell));
    let mut text = changed_contents(size, &cells);
    for (cell, change) in &cells {
        _ = match change.label.filter(|_| change.stone.is_none()) {
            Some(Some(label)) => write!(text, " M {}:{cell}", escaped(&label.to_string())),
            Some(None) => write!(text, " M {cell}"),
            None => Ok(()),
        };
    }
    text
}

/// A player or a label is written only where it does not follow from the move before.
pub(crate) fn inherited_moves_markup(inherited: &InheritedMoves) -> String {
    let branch_point = inherited.branch_point;
    let mut text = branch_point.map_or_else(String::new, |moves| format!("@{moves} "));
    let mut usual_player = None;
    let mut usual_label = None;
    for (index, next) in inherited.moves.iter().enumerate() {
        match next.player.filter(|_| next.player != usual_player) {
            Some(Player::Red) => text += "R ",
            Some(Player::Blue) => text += "B ",
            None => {}
        }
        if let Some(label) = next.label.filter(|_| next.label != usual_label) {
            _ = write!(text, "{label}:");
        }
        _ = match next.action {
            Some(Action::Stone(cell)) => write!(text, "{cell} "),
            _ => write!(text, "pass "),
        };
        if index + 1 == inherited.unlabelled {
            text += "| ";
        }
        usual_player = next.player.map(Player::opponent);
        usual_label = next.label.map(|label| label.next());
    }
    text
}
