//! Every colour and proportion that a theme sets.

use std::sync::Arc;

use super::color::Color;
use super::heat_palette::HeatPalette;
use super::players::{Colors, PlayerColor};
use crate::board::Shade;
use crate::font::Font;

#[derive(Clone, Debug)]
pub(crate) struct ThemeData {
    pub colors: Colors,
    pub palette: HeatPalette,
    pub stones: Stones,
    pub background: Option<Color>,
    /// What a PNG or a GIF has where `background` is transparent.
    pub paper: Option<Color>,
    pub cell: Color,
    pub grid: Color,
    /// The colour of an edge that is no player's.
    pub border: Color,
    /// The colour of a thin line outside the players' edges.
    pub keyline: Option<Color>,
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
    /// The theme for black and white stones, if those need other cells than red and blue ones do.
    pub(super) for_black_and_white: Option<Arc<Self>>,
}

/// The shape of the stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stones {
    Discs,
    Hexagons,
}

impl Stones {
    pub const NAMED: [(&str, Self); 2] = [("discs", Self::Discs), ("hexagons", Self::Hexagons)];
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

impl PlayerLook {
    fn or_on_dark(self, dark: Self) -> Self {
        let rim = |look: Self| look.edge_outline.unwrap_or(look.edge);
        let has_outline = self.edge_outline.or(dark.edge_outline).is_some();
        Self {
            stone: self.stone.or_on_dark(dark.stone),
            outline: self.outline.or_on_dark(dark.outline),
            label: self.label.or_on_dark(dark.label),
            edge: self.edge.or_on_dark(dark.edge),
            edge_outline: has_outline.then(|| rim(self).or_on_dark(rim(dark))),
        }
    }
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
            stones: Stones::Discs,
            background: None,
            paper: None,
            cell: Color::WHITE,
            grid: Color::BLACK,
            border: Color::BLACK,
            keyline: None,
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
            for_black_and_white: None,
        }
    }

    /// This theme on a light page, and with the colours of `dark` on a dark one.
    pub(super) fn or_on_dark(&self, dark: &Self) -> Self {
        let variants = self
            .for_black_and_white
            .as_ref()
            .zip(dark.for_black_and_white.as_ref());
        Self {
            cell: self.cell.or_on_dark(dark.cell),
            grid: self.grid.or_on_dark(dark.grid),
            border: self.border.or_on_dark(dark.border),
            keyline: self
                .keyline
                .map(|light| light.or_on_dark(dark.keyline.unwrap_or(light))),
            label: self.label.or_on_dark(dark.label),
            coordinates: self.coordinates.or_on_dark(dark.coordinates),
            red: self.red.or_on_dark(dark.red),
            blue: self.blue.or_on_dark(dark.blue),
            black: self.black.or_on_dark(dark.black),
            white: self.white.or_on_dark(dark.white),
            shades: std::array::from_fn(|index| Tint {
                color: self.shades[index]
                    .color
                    .or_on_dark(dark.shades[index].color),
                ..self.shades[index]
            }),
            lines: std::array::from_fn(|index| self.lines[index].or_on_dark(dark.lines[index])),
            default_line: self.default_line.or_on_dark(dark.default_line),
            for_black_and_white: variants.map(|(light, dark)| Arc::new(light.or_on_dark(dark))),
            ..self.clone()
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
                color: Color::new(rgb),
                hatching: None,
            },
        }
    }

    pub fn line_color(&self, color: Option<Shade>) -> Color {
        match color.map(Shade::named_index) {
            None => self.default_line,
            Some(Ok(index)) => self.lines[index],
            // Its author chose it for a light board.
            Some(Err(rgb)) => Color::new(rgb).lifted_on_dark(self.cell, 3.0),
        }
    }
}
