//! Counts what a board holds, and prices the work that does not depend on pixels.

use std::ops::{Add, Mul};

use crate::board::{Board, Label, Line};
use crate::drawing::visible_stretches;
use crate::font::Font;
use crate::theme::HeatPalette;

const LEGEND_BANDS: f64 = (HeatPalette::STEPS + 1) as f64;
/// Most numbers have four or five, and none has over eight.
const GLYPHS_PER_VALUE: f64 = 6.0;
/// A dashed line has this many outlines to a cell.
const DASHES: f64 = 4.0;
/// About what a digit of the built-in font has.
const SEGMENTS_PER_GLYPH: usize = 20;

/// Time and memory.
#[derive(Clone, Copy)]
pub(super) struct Amount {
    pub nanoseconds: f64,
    pub bytes: f64,
}

impl Amount {
    pub const fn new(nanoseconds: f64, bytes: f64) -> Self {
        Self { nanoseconds, bytes }
    }
}

impl Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(
            self.nanoseconds + other.nanoseconds,
            self.bytes + other.bytes,
        )
    }
}

impl Mul<f64> for Amount {
    type Output = Self;
    fn mul(self, count: f64) -> Self {
        Self::new(self.nanoseconds * count, self.bytes * count)
    }
}

#[derive(Default)]
pub(super) struct Parts {
    /// With the hidden ones.
    pub area: f64,
    pub cells: f64,
    pub stones: f64,
    /// The characters and marks of labels. An intricate glyph counts as several.
    pub glyphs: f64,
    pub shaded: f64,
    /// How often the shade or the visibility changes from one cell to the next. Each change has an outline.
    pub borders: f64,
    /// Of lines, with those that are not drawn.
    pub corners: f64,
    pub stretches: f64,
    /// Of the stretches, in rows or columns. Dashes count as more.
    pub line_length: f64,
}

fn glyphs_in(label: Label, font: Font) -> f64 {
    let Some(text) = label.text() else {
        return 1.0;
    };
    let weights = text.chars().map(|character| weight_of(character, font));
    weights.sum::<usize>() as f64
}

/// How many of the built-in font's glyphs it costs as much as.
fn weight_of(character: char, font: Font) -> usize {
    if font.is_built_in() {
        return 1;
    }
    1 + font.glyph(character).outline.len() / SEGMENTS_PER_GLYPH
}

impl Parts {
    pub fn of(board: &Board, font: Font) -> Self {
        let mut parts = Self {
            area: board.size().area() as f64,
            ..Self::default()
        };
        let mut previous = (false, None);
        for (_, spot) in board.cells() {
            let ground = (spot.hidden, spot.shade);
            parts.borders += f64::from(ground != previous);
            previous = ground;
            if spot.hidden {
                continue;
            }
            parts.cells += 1.0;
            parts.stones += f64::from(spot.stone.is_some());
            parts.shaded += f64::from(spot.shade.is_some());
            if let Some(label) = spot.label {
                parts.glyphs += glyphs_in(label, font);
            }
        }
        // Each value has a colour with an outline of its own, and a number.
        let values = board.visible_values().count() as f64;
        if values > 0.0 {
            parts.shaded += values;
            parts.borders += values + LEGEND_BANDS;
            parts.glyphs += values * GLYPHS_PER_VALUE * weight_of('8', font) as f64;
        }
        for line in &board.lines {
            parts.corners += line.cells.len() as f64;
        }
        for stretch in visible_stretches(board) {
            let length = Line::length_of(&[stretch.from, stretch.to.cell()]).max(1) as f64;
            parts.stretches += 1.0;
            parts.line_length += if stretch.is_dashed {
                DASHES * length
            } else {
                length
            };
        }
        parts
    }

    /// JSON or a tag.
    pub fn listing(&self) -> Amount {
        Amount::new(10e3, 32e3)
            + Amount::new(250.0, 400.0) * self.area
            + Amount::new(50.0, 100.0) * (self.stones + self.shaded + self.glyphs)
            + Amount::new(50.0, 64.0) * self.corners
    }

    /// Making the drawing.
    pub fn layout(&self) -> Amount {
        Amount::new(20e3, 32e3)
            + Amount::new(40.0, 32.0) * self.area
            + Amount::new(60.0, 128.0) * (self.stones + self.glyphs)
            + Amount::new(60.0, 64.0) * self.corners
            + Amount::new(2000.0, 4000.0) * self.stretches
            + Amount::new(500.0, 800.0) * self.line_length
    }

    pub fn svg(&self) -> Amount {
        Amount::new(30e3, 256e3)
            + Amount::new(40.0, 64.0) * self.cells
            + Amount::new(100.0, 200.0) * (self.stones + self.glyphs + self.shaded)
            + Amount::new(600.0, 1500.0) * self.borders
            + Amount::new(2000.0, 4000.0) * self.stretches
            + Amount::new(200.0, 400.0) * self.line_length
    }

    pub fn pdf(&self) -> Amount {
        Amount::new(600e3, 1e6)
            + Amount::new(3000.0, 300.0) * self.cells
            + Amount::new(12e3, 800.0) * self.stones
            + Amount::new(2000.0, 200.0) * (self.glyphs + self.shaded)
            + Amount::new(8000.0, 1500.0) * self.borders
            + Amount::new(20e3, 6000.0) * self.stretches
            + Amount::new(4000.0, 600.0) * self.line_length
    }
}
