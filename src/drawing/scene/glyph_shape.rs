//! A glyph's outline as a path.

use std::sync::OnceLock;

use crate::drawing::geometry::{Path, Point, Segment};
use crate::font::{BUILT_IN_GLYPHS, Glyph, GlyphPoint, GlyphSegment};

/// Drawing units in a glyph unit before zooming: one whole unit of a vector format.
pub(crate) const GLYPH_UNIT: i32 = 100;
/// How wide a condensed glyph is, against its usual width.
pub(crate) const CONDENSED: f64 = 0.8;

/// A glyph at one of its two widths, and at no particular size.
#[derive(Clone, Copy)]
pub(crate) struct GlyphShape {
    pub(crate) glyph: &'static Glyph,
    pub(crate) is_condensed: bool,
}

impl GlyphShape {
    /// The shape's place in a table of the built-in font.
    /// Shapes of one width lie together, since most pictures have only one.
    pub(super) fn built_in_place(self) -> usize {
        usize::from(self.is_condensed) * BUILT_IN_GLYPHS + self.glyph.number
    }

    /// How wide the glyph is drawn, against the width that its height would give it.
    pub(crate) fn stretch(self) -> f64 {
        if self.is_condensed { CONDENSED } else { 1.0 }
    }

    /// The outline, at the scale of [`GLYPH_UNIT`].
    pub(crate) fn path(self) -> Path {
        glyph_path(self.glyph, |x, y| {
            Point::near(x * self.stretch(), y) * GLYPH_UNIT
        })
    }

    /// The same outline as [`GlyphShape::path`] gives, made only once. The glyph must be of the built-in font.
    pub(super) fn kept_path(self) -> &'static Path {
        static PATHS: PerGlyph<Path> = PerGlyph::new();
        PATHS.get(self, || self.path())
    }
}

/// A glyph's outline, each point moved by `place`.
pub(crate) fn glyph_path(glyph: &Glyph, place: impl Fn(f64, f64) -> Point) -> Path {
    let place = |[x, y]: GlyphPoint| place(x.into(), y.into());
    let segment = |segment: &GlyphSegment| match *segment {
        GlyphSegment::Move(to) => Segment::Move(place(to)),
        GlyphSegment::Line(to) => Segment::Line(place(to)),
        GlyphSegment::Curve(points) => Segment::Curve(points.map(place)),
        GlyphSegment::Close => Segment::Close,
    };
    Path(glyph.outline.iter().map(segment).collect())
}

/// Something that is made once for each shape of the built-in font, when it is first needed.
pub(crate) struct PerGlyph<T>([OnceLock<T>; 2 * BUILT_IN_GLYPHS]);

impl<T> PerGlyph<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; 2 * BUILT_IN_GLYPHS])
    }

    pub fn get(&self, shape: GlyphShape, make: impl FnOnce() -> T) -> &T {
        self.0[shape.built_in_place()].get_or_init(make)
    }
}
