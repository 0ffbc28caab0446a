//! A position in words, for those who cannot see the picture.

use std::fmt::Write;

use super::style::scheme;
use crate::board::{Board, Cell, Player, Spot};
use crate::options::Values;

/// A longer list is of no use read aloud, so it is counted instead.
const LONGEST_LIST: usize = 12;

/// The `alt` option, or else a description.
pub(crate) fn alt_text(board: &Board, values: &Values) -> String {
    if let Some(alt) = values.alt.as_ref().filter(|alt| !alt.is_empty()) {
        return alt.clone();
    }
    let is_cropped = board.cells().any(|(_, spot)| spot.hidden);
    let mut text = format!(
        "{} {} by {}.",
        if is_cropped { "Part of a Hex board," } else { "Hex board," },
        board.rows(),
        board.cols()
    );
    let mut list = |heading: &str, noun: &str, names_labels: bool, belongs: &dyn Fn(&Spot) -> bool| {
        let cells: Vec<(Cell, &Spot)> = board.visible().filter(|(_, spot)| belongs(spot)).collect();
        if cells.len() > LONGEST_LIST {
            _ = write!(text, " {heading}: {} {noun}.", cells.len());
        } else if !cells.is_empty() {
            _ = write!(text, " {heading}:");
            for (cell, spot) in cells {
                _ = match spot.label.filter(|_| names_labels) {
                    Some(label) => write!(text, " {label} at {cell},"),
                    None => write!(text, " {cell},"),
                };
            }
            text.pop();
            text.push('.');
        }
    };
    for player in [Player::Red, Player::Blue] {
        list(scheme(values)[player as usize].name(), "stones", true, &|spot| spot.stone == Some(player));
    }
    list("Marked", "cells", true, &|spot| spot.stone.is_none() && spot.label.is_some());
    list("Shaded", "cells", false, &|spot| spot.shade.is_some());
    text
}
