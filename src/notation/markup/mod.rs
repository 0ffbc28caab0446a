//! HexWiki's two languages: `<hexboard>` with its attributes, and the older `<hex>`.

mod attributes;
mod cells;
mod contents;
mod grammar;
mod lines;
mod moves;
mod old;

pub(crate) use attributes::{attribute, first_attribute, read_attributes, with_attributes};
pub(crate) use old::read_old;

use crate::board::{Board, Cell, Coordinate, Label, off_board};
use crate::font;
use crate::limits::Work;
use crate::source::{Diagnostic, Passage, Warnings, quoted};

/// Applies attributes to a board, and warns of what it has to skip.
pub(crate) struct Painter<'a> {
    pub board: &'a mut Board,
    pub warnings: &'a mut Warnings,
    pub work: &'a mut Work,
}

impl Painter<'_> {
    /// The cell that `name`, a part of `text`, stands for; a warning if it is off the board.
    fn on_board(&mut self, text: &Passage, name: &str, place: Coordinate) -> Option<Cell> {
        let size = self.board.size();
        let cell = size.cell_at(place);
        if cell.is_none() {
            self.warnings.push(text, name, || off_board(name, size));
        }
        cell
    }
}

/// The label that `name`, a part of `text`, stands for; a warning if it cannot be shown.
pub(crate) fn read_label(text: &Passage, name: &str, warnings: &mut Warnings) -> Option<Label> {
    let label: Label = name
        .parse()
        .map_err(|problem| warnings.push(text, name, || problem))
        .ok()?;
    if let Some(missing) = label
        .text()
        .and_then(|text| text.chars().find(|letter| !font::has_glyph(*letter)))
    {
        warnings.push(text, name, || {
            let message = format!(
                "the font has no {}, so a box is drawn",
                quoted(&missing.to_string())
            );
            Diagnostic::new("missing-glyph", message)
                .with_hint("labels can use Latin, Greek and Cyrillic letters")
        });
    }
    Some(label)
}
