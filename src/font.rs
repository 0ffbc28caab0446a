//! Outlines of the embedded font, so that no viewer needs one installed.

use std::sync::{LazyLock, OnceLock};

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::new(include_bytes!("../fonts/Inter-Bold-subset.otf"))
        .expect("the embedded font is whole")
});
static CHARACTERS: LazyLock<Charmap<'static>> = LazyLock::new(|| FONT.charmap());
/// The number of the box that stands for what the font lacks.
const MISSING: usize = 0;
/// More than the font has.
const GLYPHS: usize = 512;

/// The height of a capital in glyph units. It keeps most numbers in an SVG path to two digits.
pub(crate) const CAP_HEIGHT: f64 = 128.0;
/// Inter's capitals are 8/11 of an em.
const EM: f32 = 176.0;

/// A point in glyph units: x from the origin, y down from the baseline.
pub(crate) type GlyphPoint = [i16; 2];

#[derive(Clone, Copy)]
pub(crate) enum GlyphSegment {
    Move(GlyphPoint),
    Line(GlyphPoint),
    Curve([GlyphPoint; 3]),
    Close,
}

pub(crate) struct Glyph {
    /// The font's number for it; 0 for the box that stands for what the font lacks.
    pub number: usize,
    pub outline: Vec<GlyphSegment>,
    pub advance: f64,
    /// The corners of the ink.
    pub min: GlyphPoint,
    pub max: GlyphPoint,
}

/// Something that is made once for each glyph, when it is first needed.
pub(crate) struct PerGlyph<T>([OnceLock<T>; GLYPHS]);

impl<T> PerGlyph<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; GLYPHS])
    }

    pub fn get(&self, number: usize, make: impl FnOnce() -> T) -> &T {
        self.0[number].get_or_init(make)
    }
}

pub(crate) fn has_glyph(character: char) -> bool {
    character.is_ascii_graphic() || glyph(character).number != MISSING
}

/// The glyph for `character`, or a hollow box if the font lacks it.
#[inline]
pub(crate) fn glyph(character: char) -> &'static Glyph {
    // Most labels are ASCII, and skip the search of the font's character map.
    static ASCII: [OnceLock<&Glyph>; 128] = [const { OnceLock::new() }; 128];
    match ASCII.get(character as usize) {
        Some(slot) => slot.get_or_init(|| look_up(character)),
        None => look_up(character),
    }
}

fn look_up(character: char) -> &'static Glyph {
    static LOADED: PerGlyph<Box<Glyph>> = PerGlyph::new();
    let id = CHARACTERS.map(character);
    let number = id.map_or(MISSING, |id| id.to_u32() as usize);
    LOADED.get(number, || {
        Box::new(id.and_then(outline).unwrap_or_else(hollow_box))
    })
}

fn outline(id: GlyphId) -> Option<Glyph> {
    let advance = FONT
        .glyph_metrics(Size::new(EM), LocationRef::default())
        .advance_width(id)?;
    let mut pen = Pen::default();
    FONT.outline_glyphs()
        .get(id)?
        .draw(Size::new(EM), &mut pen)
        .ok()?;
    Some(pen.finish(id.to_u32() as usize, advance.into()))
}

fn hollow_box() -> Glyph {
    let mut pen = Pen::default();
    pen.rectangle([10.0, 0.0], [100.0, 128.0]);
    // Drawn the other way round, it cuts a hole.
    pen.rectangle([86.0, 14.0], [24.0, 114.0]);
    pen.finish(MISSING, 110.0)
}

/// Collects an outline. It takes the font's points, in which y goes up.
#[derive(Default)]
struct Pen {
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

    fn finish(self, number: usize, advance: f64) -> Glyph {
        let xs = || self.on_curve.iter().map(|[x, _]| *x);
        let ys = || self.on_curve.iter().map(|[_, y]| *y);
        let min = [xs().min().unwrap_or(0), ys().min().unwrap_or(0)];
        let max = [xs().max().unwrap_or(0), ys().max().unwrap_or(0)];
        Glyph {
            number,
            outline: self.outline,
            advance,
            min,
            max,
        }
    }
}

fn point(x: f32, y: f32) -> GlyphPoint {
    [x.round() as i16, -y.round() as i16]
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

#[test]
fn every_character_of_the_font_loads() {
    for (character, id) in CHARACTERS.mappings() {
        assert_eq!(
            glyph(char::from_u32(character).unwrap()).number,
            id.to_u32() as usize
        );
    }
    assert!(has_glyph('Ж') && !has_glyph('囲'));
}
