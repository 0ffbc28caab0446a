//! A message as a picture, for an `<img>` whose diagram cannot be drawn.

use super::canvas::Canvas;
use super::geometry::{Path, Point, Rect};
use super::scene::{Ink, Scene, Stage};
use super::text::{stamp_glyphs, wrapped};
use crate::font::{CAP_HEIGHT, Font};
use crate::theme::Color;

/// Drawing units in a pixel.
const PIXEL: i32 = 100;
// These lengths are in pixels.
const WIDTH: i32 = 460;
const PADDING: i32 = 14;
const LINE_HEIGHT: i32 = 20;
const BORDER: i32 = 2;
/// The distance from the top of a line to its baseline.
const BASELINE: i32 = 15;
const TEXT_HEIGHT: f64 = 10.0;

const MOST_LINES: usize = 12;
const ALERT: Color = Color::new([0xb3, 0x1b, 0x1b]);
const PAPER: Color = Color::new([0xff, 0xf5, 0xf5]);
const PLAIN: Color = Color::new([0x44; 3]);

/// Drawing units in a glyph unit.
const SCALE: f64 = TEXT_HEIGHT * PIXEL as f64 / CAP_HEIGHT;

fn advance(character: char) -> f64 {
    Font::BUILT_IN.glyph(character).advance * SCALE
}

pub(crate) fn notice(message: &str, hint: Option<&str>) -> (Scene, Canvas) {
    let room = f64::from((WIDTH - 2 * PADDING) * PIXEL) / SCALE;
    let mut lines = wrapped(message, room, Font::BUILT_IN);
    let message_lines = lines.len();
    if let Some(hint) = hint {
        lines.extend(wrapped(hint, room, Font::BUILT_IN));
    }
    lines.truncate(MOST_LINES);
    let size = Point::new(WIDTH, 2 * PADDING + lines.len() as i32 * LINE_HEIGHT);
    let view = Rect {
        min: Point::ORIGIN,
        max: size * PIXEL,
    };

    let mut scene = Scene::default();
    let border = Point::new(BORDER, BORDER) * PIXEL;
    let paper = Rect {
        min: view.min + border,
        max: view.max - border,
    };
    fill(view, ALERT, &mut scene);
    fill(paper, PAPER, &mut scene);
    for (row, line) in lines.iter().enumerate() {
        let color = if row < message_lines { ALERT } else { PLAIN };
        draw_line(line, row as i32, color, &mut scene);
    }
    let canvas = Canvas {
        view,
        width: size.x as u32,
        height: size.y as u32,
    };
    (scene, canvas)
}

fn fill(area: Rect, color: Color, scene: &mut Scene) {
    let mut path = Path::default();
    path.polygon(area.corners());
    scene.path(Stage::Ground, Ink::fill(color), path);
}

fn draw_line(line: &str, row: i32, color: Color, scene: &mut Scene) {
    let baseline = f64::from((PADDING + row * LINE_HEIGHT + BASELINE) * PIXEL);
    let mut x = f64::from(PADDING * PIXEL);
    let glyphs = line.chars().filter_map(|character| {
        let origin = x;
        x += advance(character);
        (character != ' ').then(|| (Font::BUILT_IN.glyph(character), origin))
    });
    stamp_glyphs(scene, glyphs, baseline, color, SCALE);
}
