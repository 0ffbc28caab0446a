//! Outlines of the embedded font, so that no viewer needs one installed.

use std::borrow::Cow;
use std::sync::OnceLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

pub(crate) const FONT: &[u8] = include_bytes!("../fonts/Inter-Bold-subset.otf");

/// The height of a capital in glyph units. It keeps most numbers in an SVG path to two digits.
pub(crate) const CAP_HEIGHT: f64 = 128.0;
/// Inter's capitals are 8/11 of an em.
const EM: f32 = 176.0;

/// A point in glyph units: x from the origin, y down from the baseline.
pub(crate) type GlyphPoint = [i16; 2];

#[derive(Clone, Copy)]
pub(crate) enum Stroke {
    Move(GlyphPoint),
    Line(GlyphPoint),
    Curve([GlyphPoint; 3]),
    Close,
}

#[derive(Clone, Default)]
pub(crate) struct Glyph {
    pub outline: Vec<Stroke>,
    pub advance: f64,
    /// The corners of the ink.
    pub min: GlyphPoint,
    pub max: GlyphPoint,
}

pub(crate) fn has_glyph(character: char) -> bool {
    character.is_ascii_graphic()
        || FontRef::new(FONT).is_ok_and(|font| font.charmap().map(character).is_some())
}

/// The glyph for `character`, or a hollow box if the font lacks it.
pub(crate) fn glyph(character: char) -> Cow<'static, Glyph> {
    // Reaches past Cyrillic, the last of the font's letters.
    static LOADED: [OnceLock<Box<Glyph>>; 0x500] = [const { OnceLock::new() }; 0x500];
    let load = || outline(character).unwrap_or_else(hollow_box);
    match LOADED.get(character as usize) {
        Some(slot) => Cow::Borrowed(slot.get_or_init(|| Box::new(load()))),
        None => Cow::Owned(load()),
    }
}

fn outline(character: char) -> Option<Glyph> {
    let font = FontRef::new(FONT).ok()?;
    let id = font.charmap().map(character)?;
    let advance = font.glyph_metrics(Size::new(EM), LocationRef::default()).advance_width(id)?;
    let mut pen = Pen::default();
    font.outline_glyphs().get(id)?.draw(Size::new(EM), &mut pen).ok()?;
    Some(pen.finish(advance.into()))
}

fn hollow_box() -> Glyph {
    let mut pen = Pen::default();
    for (from, to, low, high) in [(10.0, 100.0, 0.0, 128.0), (86.0, 24.0, 14.0, 114.0)] {
        pen.move_to(from, low);
        pen.line_to(to, low);
        pen.line_to(to, high);
        pen.line_to(from, high);
        pen.close();
    }
    pen.finish(110.0)
}

#[derive(Default)]
struct Pen {
    outline: Vec<Stroke>,
    on_curve: Vec<GlyphPoint>,
}

impl Pen {
    fn reach(&mut self, x: f32, y: f32) -> GlyphPoint {
        self.on_curve.push(point(x, y));
        point(x, y)
    }

    fn finish(self, advance: f64) -> Glyph {
        let along = |axis: usize| self.on_curve.iter().map(move |point| point[axis]);
        let min = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let max = [0, 1].map(|axis| along(axis).max().unwrap_or(0));
        Glyph { outline: self.outline, advance, min, max }
    }
}

fn point(x: f32, y: f32) -> GlyphPoint {
    [x.round() as i16, -y.round() as i16]
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.outline.push(Stroke::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.outline.push(Stroke::Line(to));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let [from_x, from_y] = self.on_curve.last().copied().unwrap_or_default().map(f32::from);
        let toward = |end: f32, control: f32| end + (control - end) * 2.0 / 3.0;
        let (x0, y0) = (toward(from_x, control_x), toward(-from_y, control_y));
        self.curve_to(x0, y0, toward(x, control_x), toward(y, control_y), x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.outline.push(Stroke::Curve([point(x0, y0), point(x1, y1), to]));
    }

    fn close(&mut self) {
        self.outline.push(Stroke::Close);
    }
}
