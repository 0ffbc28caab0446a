//! What stands at one place: a stone, a label, both, or a coordinate.

use super::geometry::{Path, Point};
use super::marks;
use super::scene::{Ink, NO_ZOOM, Scene, ShapeName, Stage, Stamp, Stroke};
use super::style::Style;
use super::text::{self, Text};
use crate::board::{Mark, Player, ShortText, Sign, Spot};
use crate::font::CAP_HEIGHT;
use crate::options::Look;
use crate::theme::{Color, Tint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    OnCell {
        /// The shade under it, which a sprite must be painted on.
        tint: Option<Tint>,
        stone: Option<Player>,
        symbol: Option<Symbol>,
        symbol_color: Color,
    },
    Coordinate(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlacedItem {
    pub at: Point,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Text(Text),
    /// With an arrow's hour turned to the page.
    Mark(Mark),
}

impl Item {
    pub(super) fn on_cell(
        spot: &Spot,
        is_last_move: bool,
        tint: Option<Tint>,
        look: &Look,
        style: &Style,
    ) -> Self {
        let sign = match (spot.label, spot.stone) {
            (Some(label), _) => Some(label.0),
            _ if is_last_move => Some(Sign::Mark(Mark::LastMove)),
            (None, Some(player)) => {
                let letter = look.colors().of(player).letter();
                letter.map(|letter| Sign::Text(ShortText::new([letter])))
            }
            (None, None) => None,
        };
        let symbol = sign.map(|sign| match sign {
            Sign::Text(text) => Symbol::Text(fitted(text, spot.stone.is_some(), style)),
            Sign::Mark(Mark::Arrow(hour)) => {
                Symbol::Mark(Mark::Arrow(look.orientation.on_page(hour)))
            }
            Sign::Mark(mark) => Symbol::Mark(mark),
        });
        let symbol_color = match spot.stone {
            Some(player) => style.player(player).label,
            None => style.label_on(tint),
        };
        Self::OnCell {
            tint,
            stone: spot.stone,
            symbol,
            symbol_color,
        }
    }

    pub fn draw(&self, at: Point, style: &Style, scene: &mut Scene) {
        match *self {
            Self::Coordinate(text) => text.draw(at, style.coordinates, style, scene),
            Self::OnCell {
                stone,
                symbol,
                symbol_color,
                ..
            } => {
                if let Some(player) = stone {
                    draw_stone(player, at, style, scene);
                }
                if let Some(symbol) = symbol {
                    symbol.draw(at, symbol_color, style, scene);
                }
            }
        }
    }
}

impl Symbol {
    fn draw(self, at: Point, color: Color, style: &Style, scene: &mut Scene) {
        match self {
            Self::Text(text) => text.draw(at, color, style, scene),
            Self::Mark(mark) => {
                let make = || marks::shape(mark, style.stone_radius.into());
                let shape = scene.named_shape(ShapeName::Mark(mark), make);
                scene.stamp(
                    Stage::Labels,
                    Ink::fill(color),
                    NO_ZOOM,
                    Stamp { shape, at },
                );
            }
        }
    }
}

fn draw_stone(player: Player, at: Point, style: &Style, scene: &mut Scene) {
    let mut disc = |stage, ink, radius: i32| {
        let shape = scene.named_shape(ShapeName::Disc { radius }, || {
            let mut path = Path::default();
            path.circle(Point::ORIGIN, radius.into());
            path
        });
        scene.stamp(stage, ink, NO_ZOOM, Stamp { shape, at });
    };
    let colors = style.player(player);
    let width = style.outline_width;
    if width == 0 {
        disc(Stage::Stones, Ink::fill(colors.stone), style.stone_radius);
    } else if style.lattice.is_snapped {
        let outer_radius = style.stone_radius + width / 2;
        disc(Stage::Outlines, Ink::fill(colors.outline), outer_radius);
        disc(Stage::Stones, Ink::fill(colors.stone), outer_radius - width);
    } else {
        let ink = Ink {
            fill: Some(colors.stone),
            stroke: Some(Stroke {
                color: colors.outline,
                width,
            }),
        };
        disc(Stage::Stones, ink, style.stone_radius);
    }
}

/// `text` at the largest size that fits. Texts of one length share a size, unless one is unusually wide.
fn fitted(text: ShortText, on_stone: bool, style: &Style) -> Text {
    /// In glyph units.
    const DIGIT_WIDTH: f64 = 113.0;
    let ink = text::ink(text).size();
    let usual_width = text.chars().count() as f64 * DIGIT_WIDTH;
    let diagonal = Point::near(usual_width, CAP_HEIGHT + 4.0)
        .length()
        .max(ink.length());
    let fitting = style.label_reach(on_stone) * 2.0 * CAP_HEIGHT / diagonal;
    let step = style.lattice.units(0.01);
    let largest = f64::from(style.stone_radius) * 0.98;
    let size = (fitting.min(largest) / step).floor() * step;
    Text {
        text,
        size: style.text_size(size),
        centres_ink: !text.chars().all(|character| character.is_ascii_digit()),
    }
}
