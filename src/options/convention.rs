//! The habits of books and sites, as HexWiki's Conventions page lists them.

use super::color::{BLACK_WHITE, RED_BLUE, Scheme, WHITE_BLACK};
use super::orientation::Orientation;

#[derive(Clone, Copy)]
pub(super) struct Convention {
    pub colors: Scheme,
    pub orientation: Orientation,
}

const FLAT: Orientation = Orientation::FLAT;
const DIAMOND: Orientation = Orientation { hour: 9, negative: false };
const NEGATIVE_FLAT2: Orientation = Orientation { hour: 8, negative: true };

const fn row(name: &str, colors: Scheme, orientation: Orientation) -> (&str, Convention) {
    (name, Convention { colors, orientation })
}

pub(super) const CONVENTIONS: [(&str, Convention); 16] = [
    row("hexwiki", RED_BLUE, FLAT),
    row("abstractplay", RED_BLUE, FLAT),
    row("board-game-arena", RED_BLUE, FLAT),
    row("iggamecenter", RED_BLUE, FLAT),
    row("playhex", RED_BLUE, DIAMOND),
    row("hexy", RED_BLUE, DIAMOND),
    row("hexgui", BLACK_WHITE, FLAT),
    row("hexworld", BLACK_WHITE, FLAT),
    row("little-golem", BLACK_WHITE, FLAT),
    row("playok", BLACK_WHITE, FLAT),
    row("trmph", BLACK_WHITE, FLAT),
    row("mohex", BLACK_WHITE, FLAT),
    row("seymour", BLACK_WHITE, DIAMOND),
    row("browne", BLACK_WHITE, DIAMOND),
    row("hayward-toft", BLACK_WHITE, DIAMOND),
    row("berge", WHITE_BLACK, NEGATIVE_FLAT2),
];
