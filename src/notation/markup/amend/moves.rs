//! Takes moves out of `moves`, and plays on.

use std::collections::HashSet;

use super::value::Value;
use crate::board::{Cell, Size};
use crate::game::Action;
use crate::notation::markup::read_moves;
use crate::source::Warnings;

pub(crate) fn with_moves(written: &str, cells: &[Cell]) -> String {
    let value = Value::new(written);
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    value.spliced(vec![value.insertion(value.end(), &names)])
}

/// `written` with a pass for each move of its main line onto `cells`, so that the others keep their colours and numbers. The last
/// `unplayed` moves are not on the board, and stay. With `may_shorten`, moves at the end go without a pass.
pub(crate) fn without_moves(
    written: &str,
    cells: &HashSet<Cell>,
    size: Size,
    unplayed: usize,
    may_shorten: bool,
) -> String {
    let value = Value::new(written);
    let read = read_moves(&value.text, size, &mut Warnings::default());
    let moves = read.main_line();
    // Shortening would take the brackets and comments between the moves with it.
    let may_shorten = may_shorten && !written.contains(['(', '{', '!', '?']);
    let on_board = moves.iter().filter(|next| next.action.is_some());
    let played = on_board.clone().count().saturating_sub(unplayed);
    let mut passes = Vec::new();
    for next in on_board.take(played) {
        if matches!(next.action, Some(Action::Stone(cell)) if cells.contains(&cell)) {
            passes.push((next.span.clone(), "pass".to_owned()));
        }
    }
    let with_passes = value.spliced(passes.clone());

    let pairs_from_the_end = moves.iter().rev().zip(passes.iter().rev());
    let at_the_end = pairs_from_the_end
        .take_while(|(next, (place, _))| next.span == *place)
        .count();
    let Some(last) = moves.last().filter(|_| may_shorten && at_the_end > 0) else {
        return with_passes;
    };
    let last_kept = moves[..moves.len() - at_the_end].last();
    let start = last_kept.map_or(0, |kept| kept.span.end);
    passes.truncate(passes.len() - at_the_end);
    passes.push((start..last.span.end, String::new()));
    let shortened = value.spliced(passes);
    // A colour or a number goes with its move, but a mistake before it has to stay.
    if mistakes(&shortened, size) == mistakes(written, size) {
        shortened
    } else {
        with_passes
    }
}

fn mistakes(written: &str, size: Size) -> usize {
    let mut warnings = Warnings::default();
    read_moves(&Value::new(written).text, size, &mut warnings);
    warnings.finish().len()
}
