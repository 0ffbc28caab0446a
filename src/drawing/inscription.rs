//! Words in a picture's margin: its heading, whose turn it is, and what it lacks.

use super::geometry::{Path, Point, Rect};
use super::scene::glyph_shape::glyph_path;
use super::scene::{Ink, Scene, Stage};
use super::style::Style;
use super::text::wrapped;
use crate::board::{Board, Player};
use crate::font::{CAP_HEIGHT, Font};
use crate::options::Look;
use crate::theme::Color;

// These lengths are fractions of a cell.
const GAP_TO_BOARD: f64 = 0.22;
const HEADING_SIZE: f64 = 0.32;
const WARNING_SIZE: f64 = 0.23;
/// Text wraps at the board's width, unless the board is narrower than this.
const SHORTEST_LINE: f64 = 6.0;
const TURN_TEXT_SIZE: f64 = 0.26;
const TURN_STONE_RADIUS: f64 = 0.23;
const TURN_STONE_TO_TEXT: f64 = 0.16;

// These are multiples of a capital's height.
const LINE_HEIGHT: f64 = 1.7;
const ABOVE_CAPITALS: f64 = 0.2;
const BELOW_BASELINE: f64 = 0.3;
/// Over a board that is wider than this many cells, text grows with the board.
const WIDEST_PLAIN_BOARD: f64 = 14.0;
/// It has a contrast of 3:1 on white and on dark pages.
const ALERT: Color = Color::new([0xe5, 0x48, 0x4d]);

/// The words that stand round `ink`, which grows to hold them.
pub(super) fn around(
    ink: &mut Rect,
    board: &Board,
    look: &Look,
    style: &Style,
) -> Vec<Inscription> {
    let board_ink = *ink;
    let mut inscriptions = Vec::new();
    let mut add = |make: &dyn Fn(Rect) -> Inscription| {
        // All of them are centred on the board.
        let inscription = make(Rect {
            min: Point::new(board_ink.min.x, ink.min.y),
            max: Point::new(board_ink.max.x, ink.max.y),
        });
        *ink = ink.union(inscription.bounds);
        inscriptions.push(inscription);
    };
    let gap = style.lattice.units(GAP_TO_BOARD) as i32;
    if let Some(heading) = &look.heading {
        add(&|ink| {
            let set =
                |text| Inscription::paragraph(text, HEADING_SIZE, style.coordinates, ink, style);
            let mut heading = set(heading);
            for other in &look.room_for_headings {
                heading.bounds = heading.bounds.union(set(other).bounds);
            }
            heading
                .moved(style.in_whole_pixels(Point::new(0, ink.min.y - gap - heading.bounds.max.y)))
        });
    }
    if let Some(player) = board.turn {
        add(&|ink| Inscription::turn(player, look.words.to_play(), ink, style));
    }
    if let Some(warning) = &look.warning {
        let color = style
            .background
            .map_or(ALERT, |page| ALERT.legible_on(page, 3.0));
        add(&|ink| {
            let warning = Inscription::paragraph(warning, WARNING_SIZE, color, ink, style);
            warning.moved(style.in_whole_pixels(Point::new(0, ink.max.y + gap)))
        });
    }
    inscriptions
}

#[derive(Clone, PartialEq)]
pub(crate) struct Inscription {
    /// The shapes with their colours, in the order of painting.
    areas: Vec<(Color, Path)>,
    pub bounds: Rect,
}

impl Inscription {
    /// `text` in lines that are centred on `ink`, from y = 0 down. Its `size` is a fraction of a cell.
    fn paragraph(text: &str, size: f64, color: Color, ink: Rect, style: &Style) -> Self {
        let board_width = f64::from(ink.size().x);
        let cell = f64::from(style.lattice.cell).max(board_width / WIDEST_PLAIN_BOARD);
        let size = f64::from(style.text_size(size * cell));
        let room = board_width.max(SHORTEST_LINE * cell);
        let middle = f64::from(ink.min.x + ink.max.x) / 2.0;
        let mut path = Path::default();
        let mut baseline = (ABOVE_CAPITALS + 1.0 - LINE_HEIGHT) * size;
        let mut widest = 0.0_f64;
        let lines = wrapped(text, room * CAP_HEIGHT / size, style.font);
        // Text that wraps takes all its room, so that no shorter text is wider.
        if lines.len() > 1 {
            widest = room;
        }
        for line in lines {
            let width = width_of(line.trim_end(), size, style.font);
            widest = widest.max(width);
            baseline += LINE_HEIGHT * size;
            path.0.extend(
                line_of(
                    &line,
                    Point::near(middle - width / 2.0, baseline),
                    size,
                    style,
                )
                .0,
            );
        }
        Self {
            areas: vec![(color, path)],
            bounds: Rect {
                min: Point::near(middle - widest / 2.0, 0.0),
                max: Point::near(middle + widest / 2.0, baseline + BELOW_BASELINE * size),
            },
        }
    }

    /// A small stone of `player` with `words` after it, under the middle of `ink`.
    fn turn(player: Player, words: &str, ink: Rect, style: &Style) -> Self {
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
