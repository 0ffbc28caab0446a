//! A position in words, for those who cannot see the picture.

use std::fmt::Write;

use super::style::scheme;
use crate::board::{Board, Cell, Label};
use crate::options::Values;

/// A longer list is of no use read aloud, so it is counted instead.
const LONGEST_LIST: usize = 12;

/// The `alt` option, or else a description.
pub(crate) fn alt_text(board: &Board, values: &Values) -> String {
    if let Some(alt) = values.alt.as_ref().filter(|alt| !alt.is_empty()) {
        return alt.clone();
    }
    // Red, Blue, the marked and the shaded cells.
    let mut lists: [[(Cell, Option<Label>); LONGEST_LIST]; 4] = [[(Cell::new(0, 0), None); _]; _];
    let (mut counts, mut is_cropped) = ([0; 4], false);
    for (cell, spot) in board.cells() {
        let mut enter = |list: usize, label: Option<Label>| {
            lists[list]
                .get_mut(counts[list])
                .into_iter()
                .for_each(|slot| *slot = (cell, label));
            counts[list] += 1;
        };
        is_cropped |= spot.hidden;
        if !spot.hidden && (spot.stone.is_some() || spot.label.is_some()) {
            enter(spot.stone.map_or(2, |player| player as usize), spot.label);
        }
        if !spot.hidden && spot.shade.is_some() {
            enter(3, None);
        }
    }

    let mut text = String::with_capacity(256);
    text += if is_cropped {
        "Part of a Hex board"
    } else {
        "Hex board"
    };
    _ = write!(text, ", {} by {}.", board.rows(), board.cols());
    let [red, blue] = scheme(values).map(|color| (color.name(), "stones"));
    let headings = [red, blue, ("Marked", "cells"), ("Shaded", "cells")];
    for (((heading, noun), count), cells) in headings.into_iter().zip(counts).zip(&lists) {
        if count > LONGEST_LIST {
            _ = write!(text, " {heading}: {count} {noun}.");
        } else if count > 0 {
            _ = write!(text, " {heading}:");
            for (cell, label) in &cells[..count] {
                _ = match label {
                    Some(label) => write!(text, " {label} at {cell},"),
                    None => write!(text, " {cell},"),
                };
            }
            text.pop();
            text.push('.');
        }
    }
    text
}
