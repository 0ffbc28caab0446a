//! Words in a picture's margin, such as whose turn it is.

use super::geometry::{Path, Point, Rect};
use super::scene::glyph_shape::glyph_path;
use super::scene::{Ink, Scene, Stage};
use super::style::Style;
use crate::board::Player;
use crate::font::{CAP_HEIGHT, Font};
use crate::theme::Color;

// These lengths are fractions of a cell.
const GAP_TO_BOARD: f64 = 0.22;
const TURN_TEXT_SIZE: f64 = 0.26;
const TURN_STONE_RADIUS: f64 = 0.23;
const TURN_STONE_TO_TEXT: f64 = 0.16;

#[derive(Clone, PartialEq)]
pub(crate) struct Inscription {
    /// The shapes with their colours, in the order of painting.
    areas: Vec<(Color, Path)>,
    pub bounds: Rect,
}

impl Inscription {
    /// A small stone of `player` with `words` after it, under the middle of `ink`.
    pub fn turn(player: Player, words: &str, ink: Rect, style: &Style) -> Self {
        let units = |fraction| style.lattice.units(fraction);
        let size = f64::from(style.text_size(units(TURN_TEXT_SIZE)));
        let radius = units(TURN_STONE_RADIUS);
        let text_start = 2.0 * radius + units(TURN_STONE_TO_TEXT);
        let width = text_start + width_of(words, size, style.font);
        let left = f64::from(ink.min.x + ink.max.x - width as i32) / 2.0;
        let top = f64::from(ink.max.y) + units(GAP_TO_BOARD);

        let disc = |radius: f64| {
            let mut path = Path::default();
            let reach = units(TURN_STONE_RADIUS);
            path.circle(Point::near(left + reach, top + reach), radius);
            path
        };
        let baseline = Point::near(left + text_start, top + radius + size / 2.0);
        let look = style.player(player);
        let rim = f64::from(style.grid_width);
        Self {
            areas: vec![
                // The rim has the coordinates' colour, which shows on any page.
                (style.coordinates, disc(radius)),
                (look.stone, disc(radius - rim)),
                (style.coordinates, line_of(words, baseline, size, style)),
            ],
            bounds: Rect {
                min: Point::near(left, top),
                max: Point::near(left + width, top + 2.0 * radius),
            },
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        for (color, path) in &self.areas {
            scene.path(Stage::Inscriptions, Ink::fill(*color), path.clone());
        }
    }

    #[cfg(feature = "gif")]
    pub fn moved(&self, by: Point) -> Self {
        let moved = |(color, path): &(Color, Path)| (*color, path.moved(by));
        Self {
            areas: self.areas.iter().map(moved).collect(),
            bounds: self.bounds.moved(by),
        }
    }
}

/// The width of `text`, where a capital is `size` high.
fn width_of(text: &str, size: f64, font: Font) -> f64 {
    let advances = text.chars().map(|character| font.glyph(character).advance);
    advances.sum::<f64>() * size / CAP_HEIGHT
}

/// The outline of `text`, from the `start` of its baseline.
fn line_of(text: &str, start: Point, size: f64, style: &Style) -> Path {
    let start = style.on_pixel_corner(start);
    let scale = size / CAP_HEIGHT;
    let mut line = Path::default();
    let mut pen = 0.0;
    for glyph in text.chars().map(|character| style.font.glyph(character)) {
        let place = |x: f64, y: f64| start + Point::near((pen + x) * scale, y * scale);
        line.0.extend(glyph_path(glyph, place).0);
        pen += glyph.advance;
    }
    line
}
