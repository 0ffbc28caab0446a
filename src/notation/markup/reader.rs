//! What the readers of markup share.

use crate::board::{Cell, Coordinate, Label, Overlay, Size, off_board};
use crate::font;
use crate::limits::Work;
use crate::source::{Diagnostic, Passage, Warnings, quoted};

/// Reads attributes into an overlay, and warns of what it has to skip.
pub(super) struct Reader<'a> {
    pub overlay: Overlay,
    pub warnings: &'a mut Warnings,
    pub work: &'a mut Work,
}

/// The cell that `name`, a part of `text`, stands for; a warning if it is off the board.
pub(super) fn cell_on_board(
    size: Size,
    text: &Passage,
    name: &str,
    place: Coordinate,
    warnings: &mut Warnings,
) -> Option<Cell> {
    let cell = size.cell_at(place);
    if cell.is_none() {
        warnings.push(text, name, || off_board(name, size));
    }
    cell
}

/// The label that `name`, a part of `text`, stands for; a warning if it cannot be shown.
pub(crate) fn read_label(text: &Passage, name: &str, warnings: &mut Warnings) -> Option<Label> {
    let label: Label = match name.parse() {
        Ok(label) => label,
        Err(problem) => {
            warnings.push(text, name, || problem);
            return None;
        }
    };
    let missing = label
        .text()
        .and_then(|text| text.chars().find(|letter| !font::has_glyph(*letter)));
    if let Some(letter) = missing {
        warnings.push(text, name, || missing_glyph(letter));
    }
    Some(label)
}

/// For a keyword, a number or the like that nothing follows.
pub(super) fn applies_to_nothing(word: &str) -> Diagnostic {
    Diagnostic::new("no-cells", format!("{} applies to no cell", quoted(word)))
        .with_hint("put a cell after it, or remove it")
}

fn missing_glyph(letter: char) -> Diagnostic {
    let message = format!(
        "the font has no {}, so a box is drawn",
        quoted(&letter.to_string())
    );
    Diagnostic::new("missing-glyph", message)
        .with_hint("labels can use Latin, Greek and Cyrillic letters")
}
