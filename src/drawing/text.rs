//! Short texts as glyph outlines.

use super::geometry::{Path, Point, Rect, Segment};
use super::lattice::Lattice;
use super::scene::{Ink, NO_ZOOM, Scene, ShapeName, Stage};
use crate::board::ShortText;
use crate::font::{self, CAP_HEIGHT, GlyphPoint, Stroke};
use crate::options::Color;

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

/// Each character with the x of its origin, in glyph units.
fn set(text: ShortText) -> impl Iterator<Item = (char, f64)> {
    text.chars().scan(0.0, |pen, character| {
        let origin = *pen;
        *pen += font::glyph(character).advance + TRACKING;
        Some((character, origin))
    })
}

/// The box of the ink, in glyph units.
pub(super) fn ink(text: ShortText) -> Rect {
    let boxes = set(text).map(|(character, origin)| {
        let glyph = font::glyph(character);
        let [min, max] = [glyph.min, glyph.max].map(|[x, y]| Point::near(origin + f64::from(x), y.into()));
        Rect { min, max }
    });
    boxes.reduce(Rect::union).unwrap_or(Rect::around(Point::ORIGIN, Point::ORIGIN))
}

/// Adds a glyph's outline to `path`, each point moved by `place`.
pub(super) fn add_glyph(path: &mut Path, character: char, place: impl Fn(f64, f64) -> Point) {
    let place = |[x, y]: GlyphPoint| place(x.into(), y.into());
    path.0.extend(font::glyph(character).outline.iter().map(|stroke| match *stroke {
        Stroke::Move(to) => Segment::Move(place(to)),
        Stroke::Line(to) => Segment::Line(place(to)),
        Stroke::Curve(points) => Segment::Curve(points.map(place)),
        Stroke::Close => Segment::Close,
    }));
}

/// Stamps one glyph with its origin at (`x`, `y`), `scale` drawing units to the glyph unit.
pub(super) fn stamp_glyph(scene: &mut Scene, character: char, color: Color, scale: f64, (x, y): (f64, f64)) {
    let shape = scene.named_shape(ShapeName::Glyph(character), || {
        let mut path = Path::default();
        add_glyph(&mut path, character, |x, y| Point::near(x * GLYPH_UNIT, y * GLYPH_UNIT));
        path
    });
    let zoom = (scale / GLYPH_UNIT * f64::from(NO_ZOOM)).round();
    let glyph_unit = zoom / f64::from(NO_ZOOM) * GLYPH_UNIT;
    let at = Point::near(x / glyph_unit, y / glyph_unit) * GLYPH_UNIT as i32;
    scene.stamp(Stage::Labels, Ink::fill(color), zoom as u32, (shape, at));
}

impl Text {
    fn scale(self) -> f64 {
        f64::from(self.size) / CAP_HEIGHT
    }

    /// The point of the text that goes on its place, in glyph units.
    fn anchor(self, ink: Rect) -> (f64, f64) {
        let y = if self.centres_ink { f64::from(ink.min.y + ink.max.y) } else { -CAP_HEIGHT };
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

    pub fn draw(self, at: Point, color: Color, lattice: &Lattice, scene: &mut Scene) {
        let ((anchor_x, anchor_y), scale) = (self.anchor(ink(self.text)), self.scale());
        if !lattice.is_snapped {
            for (character, origin) in set(self.text) {
                let origin =
                    (f64::from(at.x) + (origin - anchor_x) * scale, f64::from(at.y) - anchor_y * scale);
                stamp_glyph(scene, character, color, scale, origin);
            }
            return;
        }
        // Scaled here, since a rasteriser's own scaling rounds differently from place to place.
        let shape = scene.named_shape(ShapeName::Text(self), || {
            let mut path = Path::default();
            for (character, origin) in set(self.text) {
                add_glyph(&mut path, character, |x, y| {
                    Point::near((origin + x - anchor_x) * scale, (y - anchor_y) * scale)
                });
            }
            path
        });
        scene.stamp(Stage::Labels, Ink::fill(color), NO_ZOOM, (shape, at));
    }
}
