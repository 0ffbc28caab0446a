//! What stands at one place: a stone, a label, both, or a coordinate.

use super::geometry::{Path, Point};
use super::ground::Patch;
use super::marks;
use super::scene::{Ink, NO_ZOOM, Scene, ShapeName, Stage};
use super::style::{Style, scheme};
use super::text::{self, Text};
use crate::board::{Mark, Player, ShortText, Sign, Spot};
use crate::font::CAP_HEIGHT;
use crate::options::Values;
use crate::theme::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    /// The ground under it, without edges; `None` beside the board.
    pub on: Option<Patch>,
    pub stone: Option<Player>,
    pub symbol: Option<(Symbol, Color)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Text(Text),
    /// With an arrow's hour turned to the page.
    Mark(Mark),
}

impl Piece {
    pub(super) fn on_cell(
        spot: &Spot,
        is_last_move: bool,
        patch: Patch,
        values: &Values,
        style: &Style,
    ) -> Self {
        let letter = || scheme(values)[spot.stone? as usize].letter();
        let sign = spot
            .label
            .map(|label| label.0)
            .or(is_last_move.then_some(Sign::Mark(Mark::LastMove)))
            .or_else(|| Some(Sign::Text(ShortText::new([letter()?]))));
        let symbol = sign.map(|sign| match sign {
            Sign::Text(text) => Symbol::Text(fitted(text, spot.stone.is_some(), style)),
            Sign::Mark(Mark::Arrow(hour)) => {
                Symbol::Mark(Mark::Arrow(values.orientation.on_page(hour)))
            }
            Sign::Mark(mark) => Symbol::Mark(mark),
        });
        let color = spot.stone.map_or_else(
            || style.label_on(patch),
            |player| style.player(player).label,
        );
        let on = Some(Patch {
            tint: patch.tint,
            ..Patch::default()
        });
        Self {
            on,
            stone: spot.stone,
            symbol: symbol.map(|symbol| (symbol, color)),
        }
    }

    pub fn draw(&self, at: Point, style: &Style, scene: &mut Scene) {
        if let Some(look) = self.stone.map(|player| style.player(player)) {
            let mut disc = |stage, ink, radius: i32| {
                let shape = scene.named_shape(ShapeName::Disc(radius), || {
                    let mut path = Path::default();
                    path.circle(Point::ORIGIN, radius.into());
                    path
                });
                scene.stamp(stage, ink, NO_ZOOM, (shape, at));
            };
            let (radius, width) = (style.stone_radius, style.outline_width);
            if width == 0 {
                disc(Stage::Stones, Ink::fill(look.stone), radius);
            } else if style.lattice.is_snapped {
                disc(Stage::Outlines, Ink::fill(look.outline), radius + width / 2);
                disc(
                    Stage::Stones,
                    Ink::fill(look.stone),
                    radius + width / 2 - width,
                );
            } else {
                disc(
                    Stage::Stones,
                    Ink {
                        fill: Some(look.stone),
                        stroke: Some((look.outline, width)),
                    },
                    radius,
                );
            }
        }
        match self.symbol {
            Some((Symbol::Text(text), color)) => text.draw(at, color, style, scene),
            Some((Symbol::Mark(mark), color)) => {
                let shape = scene.named_shape(ShapeName::Mark(mark), || {
                    marks::shape(mark, style.stone_radius.into())
                });
                scene.stamp(Stage::Labels, Ink::fill(color), NO_ZOOM, (shape, at));
            }
            None => {}
        }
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
    let size = (fitting.min(f64::from(style.stone_radius) * 0.98) / step).floor() * step;
    Text {
        text,
        size: style.text_size(size),
        centres_ink: !text.chars().all(|character| character.is_ascii_digit()),
    }
}
