//! A message as a picture, for an `<img>` whose diagram cannot be drawn.

use super::canvas::Canvas;
use super::geometry::{Path, Point, Rect};
use super::scene::{Ink, Scene, Stage};
use super::text::stamp_glyphs;
use crate::font::{self, CAP_HEIGHT};
use crate::theme::Color;

/// Drawing units in a pixel.
const PIXEL: i32 = 100;
// In pixels.
const WIDTH: i32 = 460;
const PADDING: i32 = 14;
const LINE_HEIGHT: i32 = 20;
const TEXT_HEIGHT: f64 = 10.0;

const MOST_LINES: usize = 12;
const ALERT: Color = Color([0xb3, 0x1b, 0x1b]);
const PAPER: Color = Color([0xff, 0xf5, 0xf5]);
const PLAIN: Color = Color([0x44; 3]);

/// Drawing units in a glyph unit.
const SCALE: f64 = TEXT_HEIGHT * PIXEL as f64 / CAP_HEIGHT;

fn advance(character: char) -> f64 {
    font::glyph(character).advance * SCALE
}

/// Breaks at spaces, and inside a word only where it must.
fn wrapped(text: &str) -> Vec<String> {
    let room = f64::from((WIDTH - 2 * PADDING) * PIXEL);
    let (mut lines, mut line) = (Vec::new(), String::new());
    for character in text.chars() {
        if line.chars().chain([character]).map(advance).sum::<f64>() > room {
            let rest = line.split_off(line.rfind(' ').map_or(line.len(), |space| space + 1));
            lines.push(std::mem::replace(&mut line, rest));
        }
        line.push(character);
    }
    lines.push(line);
    lines
}

pub(crate) fn notice(message: &str, hint: Option<&str>) -> (Scene, Canvas) {
    let paragraphs = [(message, ALERT)]
        .into_iter()
        .chain(hint.map(|hint| (hint, PLAIN)));
    let lines = paragraphs
        .flat_map(|(text, color)| wrapped(text).into_iter().map(move |line| (line, color)));
    let lines: Vec<(String, Color)> = lines.take(MOST_LINES).collect();
    let size = Point {
        x: WIDTH,
        y: 2 * PADDING + lines.len() as i32 * LINE_HEIGHT,
    };
    let view = Rect {
        min: Point::ORIGIN,
        max: size * PIXEL,
    };

    let mut scene = Scene::default();
    for (color, inset) in [(ALERT, 0), (PAPER, 2 * PIXEL)] {
        let (mut sheet, inset) = (Path::default(), Point { x: inset, y: inset });
        sheet.polygon(
            Rect {
                min: view.min + inset,
                max: view.max - inset,
            }
            .corners(),
        );
        scene.path(Stage::Ground, Ink::fill(color), sheet);
    }
    for (row, (line, color)) in (0..).zip(lines) {
        let (mut x, baseline) = (
            f64::from(PADDING * PIXEL),
            f64::from((PADDING + row * LINE_HEIGHT + 15) * PIXEL),
        );
        let glyphs = line.chars().filter_map(|character| {
            let origin = x;
            x += advance(character);
            (character != ' ').then(|| (font::glyph(character), origin))
        });
        stamp_glyphs(&mut scene, glyphs, baseline, color, SCALE);
    }
    (
        scene,
        Canvas {
            view,
            width: size.x as u32,
            height: size.y as u32,
        },
    )
}
