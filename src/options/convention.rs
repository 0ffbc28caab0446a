//! The habits of books and sites, as HexWiki's Conventions page lists them.

use super::orientation::Orientation;
use crate::board::Swap::{self, Pieces, Sides};
use crate::theme::{BLACK_WHITE, RED_BLUE, Scheme, WHITE_BLACK};

#[derive(Clone, Copy)]
pub(super) struct Convention {
    pub colors: Scheme,
    pub orientation: Orientation,
    /// What a plain `swap` in a move list means.
    pub swap: Swap,
}

const FLAT: Orientation = Orientation::FLAT;
const DIAMOND: Orientation = Orientation {
    hour: 9,
    negative: false,
};
const NEGATIVE_FLAT2: Orientation = Orientation {
    hour: 8,
    negative: true,
};

const fn row(
    name: &str,
    colors: Scheme,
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
    row("hexwiki", RED_BLUE, FLAT, Pieces),
    row("abstractplay", RED_BLUE, FLAT, Pieces),
    row("board-game-arena", RED_BLUE, FLAT, Pieces),
    row("iggamecenter", RED_BLUE, FLAT, Sides),
    row("playhex", RED_BLUE, DIAMOND, Pieces),
    row("hexy", RED_BLUE, DIAMOND, Pieces),
    row("hexgui", BLACK_WHITE, FLAT, Pieces),
    row("hexworld", BLACK_WHITE, FLAT, Pieces),
    row("little-golem", BLACK_WHITE, FLAT, Pieces),
    row("playok", BLACK_WHITE, FLAT, Pieces),
    row("trmph", BLACK_WHITE, FLAT, Pieces),
    row("mohex", BLACK_WHITE, FLAT, Sides),
    row("seymour", BLACK_WHITE, DIAMOND, Pieces),
    row("browne", BLACK_WHITE, DIAMOND, Sides),
    row("hayward-toft", BLACK_WHITE, DIAMOND, Sides),
    row("berge", WHITE_BLACK, NEGATIVE_FLAT2, Pieces),
];
