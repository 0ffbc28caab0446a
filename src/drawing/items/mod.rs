//! What stands at one place: a stone, a label, both, or a coordinate.

mod clearance;
pub(super) mod coordinates;
mod marks;
mod names;

use super::geometry::{Path, Point};
use super::scene::{Ink, NO_ZOOM, Scene, ShapeName, Stage, Stamp, Stroke};
use super::style::Style;
use super::text::Text;
use crate::board::{Mark, Player, ShortText, Sign, Spot};
use crate::options::Look;
use crate::theme::{Color, Stones, Tint};

// Under a mark, a number has these parts of a label's usual reach.
const MARKED_NUMBER_REACH: f64 = 0.84;
const MARKED_NUMBER_SIZE: f64 = 0.82;
const MARKED_NUMBER_DROP: f64 = 0.24;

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
    /// A mark. An arrow's hour is already turned to the page.
    Mark(Mark),
    /// A small mark over a move's number.
    Marked(Mark, Text),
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
        // On hatching a label stands on a disc too.
        let reach = style.label_reach(spot.stone.is_some() || hatched(tint).is_some());
        let symbol = sign.map(|sign| match sign {
            Sign::Text(text) | Sign::Bracketed(text) => {
                Symbol::Text(Text::fitted(text, reach, style))
            }
            Sign::Mark(Mark::Arrow(hour)) => {
                Symbol::Mark(Mark::Arrow(look.orientation.on_page(hour)))
            }
            Sign::Mark(mark) => Symbol::Mark(mark),
            Sign::Marked(mark, number) => Symbol::Marked(
                mark,
                Text::fitted(
                    ShortText::number(number),
                    reach * MARKED_NUMBER_REACH,
                    style,
                )
                .at_most(reach * MARKED_NUMBER_SIZE, style),
            ),
        });
        let symbol_color = match spot.stone {
            Some(player) => style.player(player).label,
            None => style.label_on(tint),
        };
        Self::OnCell {
            tint,
            stone: spot.stone.filter(|_| stone_tint(spot, style).is_none()),
            symbol,
            symbol_color,
        }
    }

    pub(super) fn guide_dot(tint: Option<Tint>, style: &Style) -> Self {
        Self::OnCell {
            tint,
            stone: None,
            symbol: Some(Symbol::Mark(Mark::LastMove)),
            symbol_color: style.border,
        }
    }

    pub fn draw(&self, at: Point, style: &Style, scene: &mut Scene) {
        match self {
            Self::Coordinate(text) => text.draw(at, style.coordinates, style, scene),
            Self::OnCell {
                tint,
                stone,
                symbol,
                symbol_color,
            } => {
                if let Some(player) = *stone {
                    draw_stone(player, at, style, scene);
                } else if let (Some(symbol), Some(tint)) = (symbol, hatched(*tint)) {
                    let ink = Ink::fill(tint.color);
                    draw_disc(Stage::Clearings, ink, symbol.clearing(style), at, scene);
                }
                if let Some(symbol) = symbol {
                    symbol.draw(at, *symbol_color, style, scene);
                }
            }
        }
    }
}

/// The colour of a cell that a hexagonal stone fills. A stone that would hide a shade
/// is a smaller hexagon with an outline instead.
pub(super) fn stone_tint(spot: &Spot, style: &Style) -> Option<Tint> {
    let player = spot
        .stone
        .filter(|_| style.stones_fill_cells && spot.shade.is_none())?;
    Some(Tint {
        color: style.player(player).stone,
        hatching: None,
    })
}

fn hatched(tint: Option<Tint>) -> Option<Tint> {
    tint.filter(|tint| tint.hatching.is_some())
}

impl Symbol {
    /// The radius that hatching leaves free round it.
    fn clearing(self, style: &Style) -> i32 {
        /// The space round the symbol, as a fraction of a cell.
        const MARGIN: f64 = 0.06;
        let reach = match self {
            Self::Text(text) => text.bounds(Point::ORIGIN).size().length() / 2.0,
            Self::Mark(_) | Self::Marked(..) => marks::REACH * f64::from(style.stone_radius),
        };
        (reach + style.lattice.units(MARGIN)).min(style.label_reach(false)) as i32
    }

    fn draw(&self, at: Point, color: Color, style: &Style, scene: &mut Scene) {
        let radius = f64::from(style.stone_radius);
        match self {
            Self::Text(text) => text.draw(at, color, style, scene),
            &Self::Marked(mark, text) => {
                let drop = style.in_whole_pixels(Point::near(
                    0.0,
                    MARKED_NUMBER_DROP * style.label_reach(true),
                ));
                text.draw(at + drop, color, style, scene);
                let badge =
                    scene.named_shape(ShapeName::Badge(mark), || marks::badge(mark, radius));
                draw_mark(badge, color, at, scene);
            }
            &Self::Mark(mark) => {
                let shape = scene.named_shape(ShapeName::Mark(mark), || marks::shape(mark, radius));
                draw_mark(shape, color, at, scene);
            }
        }
    }
}

fn draw_mark(shape: usize, color: Color, at: Point, scene: &mut Scene) {
    scene.stamp(
        Stage::Labels,
        Ink::fill(color),
        NO_ZOOM,
        Stamp { shape, at },
    );
}

fn draw_disc(stage: Stage, ink: Ink, radius: i32, at: Point, scene: &mut Scene) {
    let shape = scene.disc_shape(radius);
    scene.stamp(stage, ink, NO_ZOOM, Stamp { shape, at });
}

/// `radius` is the distance to a face.
fn draw_hexagon(stage: Stage, ink: Ink, radius: i32, at: Point, style: &Style, scene: &mut Scene) {
    let shape = scene.named_shape(ShapeName::Hexagon { radius }, || {
        let mut path = Path::default();
        path.polygon(
            style
                .lattice
                .grown_corners(f64::from(radius) - style.lattice.units(0.5)),
        );
        path
    });
    scene.stamp(stage, ink, NO_ZOOM, Stamp { shape, at });
}

fn draw_stone(player: Player, at: Point, style: &Style, scene: &mut Scene) {
    let mut body = |stage, ink, radius| match style.stones {
        Stones::Discs => draw_disc(stage, ink, radius, at, scene),
        Stones::Hexagons => draw_hexagon(stage, ink, radius, at, style, scene),
    };
    let colors = style.player(player);
    let width = style.outline_width;
    if width == 0 {
        body(Stage::Stones, Ink::fill(colors.stone), style.stone_radius);
    } else if style.lattice.is_snapped {
        let outer_radius = style.stone_radius + width / 2;
        body(Stage::Outlines, Ink::fill(colors.outline), outer_radius);
        body(Stage::Stones, Ink::fill(colors.stone), outer_radius - width);
    } else {
        let ink = Ink {
            fill: Some(colors.stone),
            stroke: Some(Stroke {
                color: colors.outline,
                width,
            }),
        };
        body(Stage::Stones, ink, style.stone_radius);
    }
}
