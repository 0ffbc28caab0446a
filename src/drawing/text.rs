//! Short texts as glyph outlines.

use super::geometry::{Path, Point, Rect, Segment};
use super::scene::{Ink, NO_ZOOM, Scene, ShapeName, Stage, Stamp};
use super::style::Style;
use crate::board::ShortText;
use crate::font::{self, CAP_HEIGHT, Glyph, GlyphPoint, GlyphSegment, PerGlyph};
use crate::theme::Color;

/// In glyph units. The font's spacing is meant for running text; a label is tighter.
const TRACKING: f64 = -5.0;
/// Drawing units in a glyph unit before zooming: one whole unit of a vector format.
const GLYPH_UNIT: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Text {
    pub text: ShortText,
    /// The height of a capital.
    pub size: i32,
    /// Whether its own ink is centred, or the line that digits and coordinates share.
    pub centres_ink: bool,
}

/// Each glyph with the x of its origin, in glyph units.
fn typeset(text: ShortText) -> impl Iterator<Item = (&'static Glyph, f64)> {
    text.chars().map(font::glyph).scan(0.0, |pen, glyph| {
        let origin = *pen;
        *pen += glyph.advance + TRACKING;
        Some((glyph, origin))
    })
}

/// The box of the ink, in glyph units.
pub(super) fn ink(text: ShortText) -> Rect {
    let mut glyphs = typeset(text);
    let Some((first, _)) = glyphs.next() else {
        return Rect::at(Point::ORIGIN);
    };
    let corners = |glyph: &Glyph, origin: i32| {
        let [min, max] = [glyph.min, glyph.max].map(|[x, y]| Point {
            x: origin + i32::from(x),
            y: y.into(),
        });
        Rect { min, max }
    };
    glyphs.fold(corners(first, 0), |ink, (glyph, origin)| {
        ink.union(corners(glyph, (origin + 0.5) as i32))
    })
}

/// A glyph's outline, each point moved by `place`.
fn glyph_path(glyph: &Glyph, place: impl Fn(f64, f64) -> Point) -> Path {
    let place = |[x, y]: GlyphPoint| place(x.into(), y.into());
    let segment = |segment: &GlyphSegment| match *segment {
        GlyphSegment::Move(to) => Segment::Move(place(to)),
        GlyphSegment::Line(to) => Segment::Line(place(to)),
        GlyphSegment::Curve(points) => Segment::Curve(points.map(place)),
        GlyphSegment::Close => Segment::Close,
    };
    Path(glyph.outline.iter().map(segment).collect())
}

/// Stamps `glyphs` along the baseline `y`, each at its x, with `scale` drawing units to the glyph unit.
pub(super) fn stamp_glyphs(
    scene: &mut Scene,
    glyphs: impl Iterator<Item = (&'static Glyph, f64)>,
    y: f64,
    color: Color,
    scale: f64,
) {
    static PATHS: PerGlyph<Path> = PerGlyph::new();
    let zoom = (scale * (f64::from(NO_ZOOM) / GLYPH_UNIT) + 0.5) as u32;
    let per_unit = f64::from(NO_ZOOM) / GLYPH_UNIT / f64::from(zoom);
    for (glyph, x) in glyphs {
        let make = || {
            glyph_path(glyph, |x, y| {
                Point::new(x as i32, y as i32) * GLYPH_UNIT as i32
            })
        };
        let shape = scene.glyph_shape(glyph.number, || PATHS.get(glyph.number, make));
        let at = Point::near(x * per_unit, y * per_unit) * GLYPH_UNIT as i32;
        scene.stamp(Stage::Labels, Ink::fill(color), zoom, Stamp { shape, at });
    }
}

impl Text {
    fn scale(self) -> f64 {
        f64::from(self.size) / CAP_HEIGHT
    }

    /// The point of the text that goes on its place, in glyph units.
    fn anchor(self, ink: Rect) -> (f64, f64) {
        let y = if self.centres_ink {
            f64::from(ink.min.y + ink.max.y)
        } else {
            -CAP_HEIGHT
        };
        (f64::from(ink.min.x + ink.max.x) / 2.0, y / 2.0)
    }

    /// The box of the ink when the text stands at `at`.
    pub fn bounds(self, at: Point) -> Rect {
        let ink = ink(self.text);
        let (x, y) = self.anchor(ink);
        let [min, max] = [ink.min, ink.max].map(|corner| {
            at + Point::near(
                (f64::from(corner.x) - x) * self.scale(),
                (f64::from(corner.y) - y) * self.scale(),
            )
        });
        Rect { min, max }
    }

    pub fn draw(self, at: Point, color: Color, style: &Style, scene: &mut Scene) {
        let (anchor_x, anchor_y) = self.anchor(ink(self.text));
        let scale = self.scale();
        let baseline = -anchor_y * scale;
        if style.lattice.is_snapped {
            self.draw_on_pixels(at, baseline, color, style, scene);
        } else {
            let x_of = |origin: f64| f64::from(at.x) + (origin - anchor_x) * scale;
            let glyphs = typeset(self.text).map(|(glyph, origin)| (glyph, x_of(origin)));
            stamp_glyphs(scene, glyphs, f64::from(at.y) + baseline, color, scale);
        }
    }

    /// Each glyph starts on a whole pixel. That is sharper, and equal glyphs are equal pixels, which deflate finds.
    fn draw_on_pixels(
        self,
        at: Point,
        baseline: f64,
        color: Color,
        style: &Style,
        scene: &mut Scene,
    ) {
        let scale = self.scale();
        let mut placed = Vec::new();
        let mut width = 0.0;
        let mut previous_right = None;
        for (glyph, origin) in typeset(self.text) {
            let [ink_left, _] = glyph.min;
            let [ink_right, _] = glyph.max;
            let left = (origin + f64::from(ink_left)) * scale;
            let right = (origin + f64::from(ink_right)) * scale;
            // Each gap is rounded by itself, so that none is off by more than half a pixel.
            let start = match previous_right {
                Some(previous) => Point::near(width + left - previous, 0.0).in_whole_pixels(),
                None => Point::ORIGIN,
            };
            width = f64::from(start.x) + right - left;
            previous_right = Some(right);
            placed.push((glyph, start));
        }
        let phase = style.pixel_phase();
        let corner = (Point::near(-width / 2.0, baseline) + phase).in_whole_pixels() - phase;
        for (glyph, start) in placed {
            let stamp = Stamp {
                shape: self.sized_shape(glyph, scene),
                at: at + corner + start,
            };
            scene.stamp(Stage::Labels, Ink::fill(color), NO_ZOOM, stamp);
        }
    }

    /// With its ink starting at x = 0. It is scaled here, since a rasteriser rounds differently from place to place.
    fn sized_shape(self, glyph: &Glyph, scene: &mut Scene) -> usize {
        let name = ShapeName::SizedGlyph {
            number: glyph.number,
            size: self.size,
        };
        let scale = self.scale();
        let [ink_left, _] = glyph.min;
        let place = |x: f64, y: f64| Point::near((x - f64::from(ink_left)) * scale, y * scale);
        scene.named_shape(name, || glyph_path(glyph, place))
    }
}
