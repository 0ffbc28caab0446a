//! `base-contents` and `base-moves`: what a diagram inherits, as its link holds it.
//!
//! The moves `@12 R 1:h6 h5 | g7` leave the record after 12 moves. Two moves without labels follow, and one with its label.

use std::collections::HashMap;
use std::fmt::Write;

use super::grammar::next_word;
use super::moves::read_moves;
use super::write::{changed_contents, escaped};
use crate::board::{Player, Size};
use crate::game::{
    Action, InheritedContents, InheritedMoves, MoveLabel, Quality, Stop, WrittenMove,
};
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
    let mut is_in_comment = false;
    let bar = rest.find(|next| {
        is_in_comment = next == '{' || is_in_comment && next != '}';
        next == '|' && !is_in_comment
    });
    // The bar stands among the moves, and is read as a space.
    let moves = text
        .part(rest)
        .edited(bar.map(|at| (at..at + 1, " ".into())));
    let written = read_moves(&moves, size, warnings);
    let before_bar = bar.map_or(0, |at| {
        written.moves.partition_point(|next| next.span.start < at)
    });
    let drops_labels = before_bar == written.moves.len();
    InheritedMoves {
        branch_point,
        unlabelled: if drops_labels && written.has_side_lines() {
            0
        } else {
            before_bar
        },
        drops_labels,
        comment: written.comment,
        moves: written.moves,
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
    write_comment(&mut text, inherited.comment.as_deref());
    let moves = &inherited.moves;
    let mut following: HashMap<Option<usize>, Vec<usize>> = HashMap::new();
    for (index, next) in moves.iter().enumerate() {
        following.entry(next.after).or_default().push(index);
    }
    let mut tasks = vec![Task::After(None)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Text(sign) => {
                text.truncate(if sign == "(" {
                    text.len()
                } else {
                    text.trim_end().len()
                });
                text += sign;
            }
            Task::Move(index, replaced) => {
                let before = moves[index].after.map(|before| &moves[before]);
                let usual = match replaced {
                    // A side line starts as the move that it replaces does.
                    Some(replaced) => (moves[replaced].player, moves[replaced].label),
                    None => (
                        before.and_then(|before| before.player.map(Player::opponent)),
                        before.and_then(|before| before.label.map(MoveLabel::next)),
                    ),
                };
                write_move(&mut text, &moves[index], usual);
                if index + 1 == inherited.unlabelled && !inherited.drops_labels {
                    text += "| ";
                }
            }
            Task::After(parent) => {
                let Some([main, others @ ..]) = following.get(&parent).map(Vec::as_slice) else {
                    continue;
                };
                tasks.push(Task::After(Some(*main)));
                for &other in others.iter().rev() {
                    let line = [
                        Task::Text("("),
                        Task::Move(other, Some(*main)),
                        Task::After(Some(other)),
                        Task::Text(") "),
                    ];
                    tasks.extend(line.into_iter().rev());
                }
                tasks.push(Task::Move(*main, None));
            }
        }
    }
    if inherited.drops_labels {
        text += "|";
    }
    text
}

/// What is still to be written.
enum Task {
    Text(&'static str),
    /// The move with that index, and the one that it replaces if it starts a side line.
    Move(usize, Option<usize>),
    /// All that follows the move with that index, or the start.
    After(Option<usize>),
}

fn write_move(text: &mut String, next: &WrittenMove, usual: (Option<Player>, Option<MoveLabel>)) {
    match next.player.filter(|_| next.player != usual.0) {
        Some(Player::Red) => *text += "R ",
        Some(Player::Blue) => *text += "B ",
        None => {}
    }
    if let Some(label) = next.label.filter(|_| next.label != usual.1) {
        _ = write!(text, "{label}:");
    }
    let sign = next.quality.map_or("", Quality::sign);
    _ = write!(text, "{}{sign} ", next.action.unwrap_or(Action::Pass));
    write_comment(text, next.comment.as_deref());
}

fn write_comment(text: &mut String, comment: Option<&str>) {
    if let Some(comment) = comment {
        _ = write!(text, "{{{}}} ", escaped(comment));
    }
}
