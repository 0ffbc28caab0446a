//! One glyph's outline.

use skrifa::outline::OutlinePen;

/// The height of a capital in glyph units. It keeps most numbers in an SVG path to two digits.
pub(crate) const CAP_HEIGHT: f64 = 128.0;
/// The number of the box that stands for what the fonts lack.
const MISSING: usize = 0;

/// A point in glyph units: x from the origin, y down from the baseline.
pub(crate) type GlyphPoint = [i16; 2];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum GlyphSegment {
    Move(GlyphPoint),
    Line(GlyphPoint),
    Curve([GlyphPoint; 3]),
    Close,
}

pub(crate) struct Glyph {
    /// A number that no other glyph of one picture has.
    pub number: usize,
    pub is_built_in: bool,
    pub outline: Vec<GlyphSegment>,
    pub advance: f64,
    /// The corners of the ink.
    pub min: GlyphPoint,
    pub max: GlyphPoint,
}

pub(super) fn hollow_box() -> Glyph {
    let mut pen = Pen::default();
    pen.rectangle([10.0, 0.0], [100.0, 128.0]);
    // Drawn the other way round, it cuts a hole.
    pen.rectangle([86.0, 14.0], [24.0, 114.0]);
    pen.finish(MISSING, true, 110.0)
}

/// Collects an outline. It takes the font's points, in which y goes up.
#[derive(Default)]
pub(super) struct Pen {
    outline: Vec<GlyphSegment>,
    on_curve: Vec<GlyphPoint>,
}

impl Pen {
    fn rectangle(&mut self, [from_x, from_y]: [f32; 2], [to_x, to_y]: [f32; 2]) {
        self.move_to(from_x, from_y);
        self.line_to(to_x, from_y);
        self.line_to(to_x, to_y);
        self.line_to(from_x, to_y);
        self.close();
    }

    /// Notes a point that the outline passes through.
    fn reach(&mut self, x: f32, y: f32) -> GlyphPoint {
        self.on_curve.push(point(x, y));
        point(x, y)
    }

    pub fn finish(self, number: usize, is_built_in: bool, advance: f64) -> Glyph {
        let xs = || self.on_curve.iter().map(|[x, _]| *x);
        let ys = || self.on_curve.iter().map(|[_, y]| *y);
        let min = [xs().min().unwrap_or(0), ys().min().unwrap_or(0)];
        let max = [xs().max().unwrap_or(0), ys().max().unwrap_or(0)];
        Glyph {
            number,
            is_built_in,
            outline: self.outline,
            advance,
            min,
            max,
        }
    }
}

fn point(x: f32, y: f32) -> GlyphPoint {
    [x.round() as i16, (-y).round() as i16]
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.outline.push(GlyphSegment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.outline.push(GlyphSegment::Line(to));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let from = self.on_curve.last().copied().unwrap_or_default();
        let [from_x, from_y] = from.map(f32::from);
        // The same curve as a cubic has its controls two thirds of the way to this one.
        let toward = |end: f32, control: f32| end + (control - end) * 2.0 / 3.0;
        let [x0, y0] = [toward(from_x, control_x), toward(-from_y, control_y)];
        let [x1, y1] = [toward(x, control_x), toward(y, control_y)];
        self.curve_to(x0, y0, x1, y1, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.outline
            .push(GlyphSegment::Curve([point(x0, y0), point(x1, y1), to]));
    }

    fn close(&mut self) {
        self.outline.push(GlyphSegment::Close);
    }
}
