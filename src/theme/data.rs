//! Every colour and proportion that a theme sets.

use super::color::Color;
use super::heat_palette::HeatPalette;
use super::players::{Colors, PlayerColor};
use crate::board::Shade;
use crate::font::Font;

#[derive(Clone, Debug)]
pub(crate) struct ThemeData {
    pub colors: Colors,
    pub palette: HeatPalette,
    pub background: Option<Color>,
    pub cell: Color,
    pub grid: Color,
    /// The colour of an edge that is no player's.
    pub border: Color,
    pub label: Color,
    pub coordinates: Color,
    pub font: Font,
    pub sizes: Sizes,
    pub(super) red: PlayerLook,
    pub(super) blue: PlayerLook,
    pub(super) black: PlayerLook,
    pub(super) white: PlayerLook,
    /// The tint of each named shade, in the order of [`Shade::NAMED`].
    pub(super) shades: [Tint; 8],
    /// The colour of a line with each of those names, in the same order.
    pub(super) lines: [Color; 8],
    pub(super) default_line: Color,
}

/// A theme's lengths, as fractions of the distance between two cells' centres.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sizes {
    pub grid: f64,
    pub stone: f64,
    pub outline: f64,
    pub edge: f64,
    pub line: f64,
    /// The height of a capital, where there is room. `None` follows the size of a stone.
    pub label: Option<f64>,
    /// The height of a capital in a coordinate.
    pub coordinates: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PlayerLook {
    pub stone: Color,
    pub outline: Color,
    pub label: Color,
    pub edge: Color,
    pub edge_outline: Option<Color>,
}

/// How a shade is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Tint {
    pub color: Color,
    pub hatching: Option<Hatching>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Hatching {
    Horizontal,
    Vertical,
    Rising,
    Falling,
    Crossed,
}

impl ThemeData {
    /// What the classic theme's file fills in.
    pub(super) fn blank() -> Self {
        Self {
            colors: Colors::RedBlue,
            palette: HeatPalette::RedBlue,
            background: None,
            cell: Color::WHITE,
            grid: Color::BLACK,
            border: Color::BLACK,
            label: Color::BLACK,
            coordinates: Color::BLACK,
            font: Font::BUILT_IN,
            sizes: Sizes::default(),
            red: PlayerLook::default(),
            blue: PlayerLook::default(),
            black: PlayerLook::default(),
            white: PlayerLook::default(),
            shades: Default::default(),
            lines: Default::default(),
            default_line: Color::BLACK,
        }
    }

    pub fn player(&self, color: PlayerColor) -> PlayerLook {
        match color {
            PlayerColor::Red => self.red,
            PlayerColor::Blue => self.blue,
            PlayerColor::Black | PlayerColor::Vertical => self.black,
            PlayerColor::White | PlayerColor::Horizontal => self.white,
        }
    }

    pub fn tint(&self, shade: Shade) -> Tint {
        match shade.named_index() {
            Ok(index) => self.shades[index],
            Err(rgb) => Tint {
                color: Color(rgb),
                hatching: None,
            },
        }
    }

    pub fn line_color(&self, color: Option<Shade>) -> Color {
        match color.map(Shade::named_index) {
            None => self.default_line,
            Some(Ok(index)) => self.lines[index],
            Some(Err(rgb)) => Color(rgb),
        }
    }
}
