//! A position in words, for those who cannot see the picture.

use std::fmt::Write;

use super::heat_map::HeatMap;
use crate::board::{Board, BoardShape, Cell, Label, Player};
use crate::options::Look;

/// A longer list is of no use read aloud, so it is counted instead.
const LONGEST_LIST: usize = 12;

/// The `alt` option, or else a description.
pub(crate) fn alt_text(board: &Board, look: &Look) -> String {
    if let Some(alt) = look.alt.as_ref().filter(|alt| !alt.is_empty()) {
        return alt.clone();
    }
    let mut red = CellList::EMPTY;
    let mut blue = CellList::EMPTY;
    let mut marked = CellList::EMPTY;
    let mut shaded = CellList::EMPTY;
    let mut is_cropped = false;
    for (cell, spot) in board.cells() {
        if spot.hidden {
            is_cropped |= board.size().contains(cell);
            continue;
        }
        match spot.stone {
            Some(Player::Red) => red.push(cell, spot.label),
            Some(Player::Blue) => blue.push(cell, spot.label),
            None if spot.label.is_some() => marked.push(cell, spot.label),
            None => {}
        }
        if spot.shade.is_some() {
            shaded.push(cell, None);
        }
    }

    let mut text = String::with_capacity(256);
    let shape = board.shape();
    text += match (shape, is_cropped) {
        (BoardShape::Rhombus, false) => "Hex board",
        (BoardShape::Rhombus, true) => "Part of a Hex board",
        (BoardShape::Y, false) => "Y board",
        (BoardShape::Y, true) => "Part of a Y board",
        (BoardShape::Hexagon, false) => "Hexagonal board",
        (BoardShape::Hexagon, true) => "Part of a hexagonal board",
    };
    // Formatting would be the slowest part of this.
    let [mut first, mut second] = [itoa::Buffer::new(); 2];
    let side = first.format(shape.side_in(board.rows()));
    match shape {
        BoardShape::Rhombus => text.extend([", ", side, " by ", second.format(board.cols()), "."]),
        _ => text.extend([", ", side, " a side."]),
    }
    let [red_color, blue_color] =
        [Player::Red, Player::Blue].map(|player| look.colors().of(player));
    red.describe(red_color.name(), "stones", &mut text);
    blue.describe(blue_color.name(), "stones", &mut text);
    marked.describe("Marked", "cells", &mut text);
    shaded.describe("Shaded", "cells", &mut text);
    if let Some(heat_map) = HeatMap::of(board, look) {
        text += &heat_map.description();
    }
    if let Some(player) = board.turn {
        text.extend([" ", look.colors().of(player).name(), " to play."]);
    }
    text
}

/// Counts cells, and keeps the first few with their labels.
struct CellList {
    first: [(Cell, Option<Label>); LONGEST_LIST],
    count: usize,
}

impl CellList {
    const EMPTY: Self = Self {
        first: [(Cell::new(0, 0), None); LONGEST_LIST],
        count: 0,
    };

    fn push(&mut self, cell: Cell, label: Option<Label>) {
        if let Some(slot) = self.first.get_mut(self.count) {
            *slot = (cell, label);
        }
        self.count += 1;
    }

    fn describe(&self, heading: &str, noun: &str, text: &mut String) {
        let count = self.count;
        if count > LONGEST_LIST {
            let mut digits = itoa::Buffer::new();
            text.extend([" ", heading, ": ", digits.format(count), " ", noun, "."]);
        } else if count > 0 {
            text.extend([" ", heading, ":"]);
            for (cell, label) in &self.first[..count] {
                text.push(' ');
                if let Some(label) = label {
                    _ = write!(text, "{} at ", label.without_brackets());
                }
                _ = cell.write_name(text);
                text.push(',');
            }
            // The last comma becomes a full stop.
            text.pop();
            text.push('.');
        }
    }
}
