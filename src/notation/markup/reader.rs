//! What the readers of markup share.

use crate::board::{Cell, Coordinate, Label, Overlay, Size, off_board};
use crate::font::Font;
use crate::limits::Work;
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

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
pub(super) fn read_label(text: &Passage, name: &str, warnings: &mut Warnings) -> Option<Label> {
    checked_label(name.parse(), text, name, warnings)
}

/// Reads a label of another format, in which text that is no name in markup is shown as it is.
pub(crate) fn read_free_label(text: &Passage, warnings: &mut Warnings) -> Option<Label> {
    let plain = text
        .parse()
        .ok()
        .filter(|label: &Label| !label.is_bracketed());
    let label = plain.map_or_else(|| Label::bracketed(text), Ok);
    checked_label(label, text, text, warnings)
}

#[inline]
fn checked_label(
    label: Result<Label>,
    text: &Passage,
    name: &str,
    warnings: &mut Warnings,
) -> Option<Label> {
    match label {
        Ok(label) => {
            if !name.is_ascii() && label.text().is_some() && !Font::BUILT_IN.has_all_of(name) {
                warnings.note_unusual_label(text.part(name));
            }
            Some(label)
        }
        Err(problem) => {
            warnings.push(text, name, || problem);
            None
        }
    }
}

/// The warning for a keyword, a number or the like that nothing follows.
pub(super) fn applies_to_nothing(word: &str) -> Diagnostic {
    Diagnostic::new("no-cells", format!("{} applies to no cell", quoted(word)))
        .with_hint("put a cell after it, or remove it")
}
