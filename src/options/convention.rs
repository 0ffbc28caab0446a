//! The habits of books and sites, as HexWiki's Conventions page lists them.

use super::orientation::Orientation;
use crate::game::Swap::{self, Pieces, Sides};
use crate::theme::Colors::{self, BlackWhite, RedBlue, WhiteBlack};

#[derive(Clone, Copy)]
pub(super) struct Convention {
    pub colors: Colors,
    pub orientation: Orientation,
    /// What a plain `swap` in a move list means.
    pub swap: Swap,
}

const FLAT: Orientation = Orientation::FLAT;
const DIAMOND: Orientation = Orientation::DIAMOND;
const NEGATIVE_FLAT2: Orientation = Orientation::FLAT2.negative();

const fn row(
    name: &str,
    colors: Colors,
    orientation: Orientation,
    swap: Swap,
) -> (&str, Convention) {
    (
        name,
        Convention {
            colors,
            orientation,
            swap,
        },
    )
}

pub(super) const CONVENTIONS: [(&str, Convention); 16] = [
    row("hexwiki", RedBlue, FLAT, Pieces),
    row("abstractplay", RedBlue, FLAT, Pieces),
    row("board-game-arena", RedBlue, FLAT, Pieces),
    row("iggamecenter", RedBlue, FLAT, Sides),
    row("playhex", RedBlue, DIAMOND, Pieces),
    row("hexy", RedBlue, DIAMOND, Pieces),
    row("hexgui", BlackWhite, FLAT, Pieces),
    row("hexworld", BlackWhite, FLAT, Pieces),
    row("little-golem", BlackWhite, FLAT, Pieces),
    row("playok", BlackWhite, FLAT, Pieces),
    row("trmph", BlackWhite, FLAT, Pieces),
    row("mohex", BlackWhite, FLAT, Sides),
    row("seymour", BlackWhite, DIAMOND, Pieces),
    row("browne", BlackWhite, DIAMOND, Sides),
    row("hayward-toft", BlackWhite, DIAMOND, Sides),
    row("berge", WhiteBlack, NEGATIVE_FLAT2, Pieces),
];
