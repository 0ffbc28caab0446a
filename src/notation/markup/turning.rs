//! The hint for a size whose rows and columns were given the wrong way round.

use crate::board::{Coordinate, Size};
use crate::options::BoardOptions;
use crate::source::Warnings;

/// Where cells are off the board, suggests swapping rows and columns if all that `options` name then fits.
pub(crate) fn suggest_turning(options: &BoardOptions, size: Size, warnings: &mut Warnings) {
    if !warnings.has("off-board") {
        return;
    }
    let turned = size.transposed();
    let texts = [
        &options.contents,
        &options.moves,
        &options.lines,
        &options.arrows,
        &options.visible,
    ];
    let mut places = texts.into_iter().flatten().flat_map(|text| places_in(text));
    if places.all(|place| turned.cell_at(place).is_some()) {
        let Size { rows, cols, .. } = turned;
        let hint = format!("size is rows x columns: did you mean size=\"{rows}x{cols}\"?");
        warnings.set_hint("off-board", &hint);
    }
}

/// Every word that names a cell. One before a colon is a label, so it keeps its colon and names none.
fn places_in(text: &str) -> impl Iterator<Item = Coordinate> {
    let is_in_word = |next: char| next.is_alphanumeric() || ":'’?!".contains(next);
    text.split_inclusive(':')
        .flat_map(move |part| part.split(move |next| !is_in_word(next)))
        // A move's number may stand directly before its cell.
        .map(|word| word.trim_start_matches(|next: char| next.is_ascii_digit()))
        .filter_map(Coordinate::from_name)
}
