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
    let mut lists: [Vec<(Cell, Option<Label>)>; 4] = Default::default();
    let (mut counts, mut is_cropped) = ([0; 4], false);
    for (cell, spot) in board.cells() {
        let mut enter = |list: usize, label: Option<Label>| {
            counts[list] += 1;
            if counts[list] <= LONGEST_LIST {
                lists[list].push((cell, label));
            }
        };
        is_cropped |= spot.hidden;
        if !spot.hidden && (spot.stone.is_some() || spot.label.is_some()) {
            enter(spot.stone.map_or(2, |player| player as usize), spot.label);
        }
        if !spot.hidden && spot.shade.is_some() {
            enter(3, None);
        }
    }

    let mut text = format!(
        "{} {} by {}.",
        if is_cropped { "Part of a Hex board," } else { "Hex board," },
        board.rows(),
        board.cols()
    );
    let [red, blue] = scheme(values).map(|livery| (livery.name(), "stones"));
    let headings = [red, blue, ("Marked", "cells"), ("Shaded", "cells")];
    for (((heading, noun), count), cells) in headings.into_iter().zip(counts).zip(lists) {
        if count > LONGEST_LIST {
            _ = write!(text, " {heading}: {count} {noun}.");
        } else if count > 0 {
            _ = write!(text, " {heading}:");
            for (cell, label) in cells {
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
