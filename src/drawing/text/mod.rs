//! Short texts as glyph outlines.

mod scripts;
pub(super) mod typesetting;

use self::scripts::Level;
use self::typesetting::{Lettering, SetGlyph};
use super::geometry::{Point, Rect, UNITS_PER_PIXEL};
use super::scene::glyph_shape::{GLYPH_UNIT, GlyphShape, glyph_path};
use super::scene::{Ink, LayerIndex, NO_ZOOM, Scene, ShapeName, Stage, Stamp};
use super::style::Style;
use crate::board::ShortText;
use crate::font::{CAP_HEIGHT, Font};
use crate::theme::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Text {
    pub lettering: Lettering,
    /// The height of a capital.
    pub size: i32,
    /// Whether the text's own ink is centred, or the line that digits and coordinates share.
    pub centres_ink: bool,
}

/// Stamps glyphs of one colour and one size.
struct GlyphStamper {
    layer: LayerIndex,
    /// Glyph units in a drawing unit, as the layer's zoom rounds it.
    per_unit: f64,
}

impl GlyphStamper {
    /// `scale` is the drawing units in a glyph unit.
    #[inline]
    fn new(color: Color, scale: f64, scene: &mut Scene) -> Self {
        let zoom_per_scale = f64::from(NO_ZOOM) / f64::from(GLYPH_UNIT);
        let zoom = (scale * zoom_per_scale + 0.5) as u32;
        Self {
            layer: scene.shared_layer(Stage::Labels, Ink::fill(color), zoom),
            per_unit: zoom_per_scale / f64::from(zoom),
        }
    }

    /// Stamps a glyph with its origin at `[x, y]`.
    #[inline]
    fn stamp(&self, shape: GlyphShape, [x, y]: [f64; 2], scene: &mut Scene) {
        let shape = scene.glyph_shape(shape);
        let at = Point::near(x * self.per_unit, y * self.per_unit) * GLYPH_UNIT;
        scene.stamp_on(self.layer, Stamp { shape, at });
    }
}

/// Stamps `glyphs` along the baseline `y`, each at its x, with `scale` drawing units to the glyph unit.
pub(super) fn stamp_glyphs(
    scene: &mut Scene,
    glyphs: impl Iterator<Item = (&'static crate::font::Glyph, f64)>,
    y: f64,
    color: Color,
    scale: f64,
) {
    for (glyph, x) in glyphs {
        let shape = GlyphShape {
            glyph,
            is_condensed: false,
        };
        GlyphStamper::new(color, scale, scene).stamp(shape, [x, y], scene);
    }
}

/// `text` in lines of at most `room` glyph units. It breaks at spaces, and inside a word only where it must.
pub(super) fn wrapped(text: &str, room: f64, font: Font) -> Vec<String> {
    let width = |line: &str| {
        line.trim_end()
            .chars()
            .map(|next| font.glyph(next).advance)
            .sum::<f64>()
    };
    let mut lines = Vec::new();
    let mut line = String::new();
    for character in text.chars() {
        let before = line.len();
        line.push(character);
        if before > 0 && width(&line) > room {
            let last_word = line.rfind(' ').map_or(before, |space| space + 1);
            let rest = line.split_off(last_word);
            lines.push(std::mem::replace(&mut line, rest));
        }
    }
    lines.push(line);
    lines
}

impl Text {
    /// `text` at the largest size at which it keeps within `reach` of its middle.
    /// Texts of one length share a size, unless one is unusually wide.
    #[inline]
    pub fn fitted(text: ShortText, reach: f64, style: &Style) -> Self {
        let (lettering, diagonal) = Lettering::for_a_cell(text, style.font);
        let fitting = reach * 2.0 * CAP_HEIGHT / diagonal;
        let step = style.lattice.units(0.01);
        let stepped = ((fitting / step).floor() * step).max(step);
        Self {
            lettering,
            size: style.text_size(stepped.min(style.label_size.into())),
            centres_ink: !text.chars().all(|character| character.is_ascii_digit()),
        }
    }

    /// The same text, with capitals no higher than `size`.
    pub fn at_most(self, size: f64, style: &Style) -> Self {
        Self {
            size: self.size.min(style.text_size(size)),
            ..self
        }
    }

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
        let ink = self.lettering.ink();
        let (x, y) = self.anchor(ink);
        let [min, max] = [ink.min, ink.max].map(|corner| {
            at + Point::near(
                (f64::from(corner.x) - x) * self.scale(),
                (f64::from(corner.y) - y) * self.scale(),
            )
        });
        Rect { min, max }
    }

    pub fn draw(&self, at: Point, color: Color, style: &Style, scene: &mut Scene) {
        let (anchor_x, anchor_y) = self.anchor(self.lettering.ink());
        let scale = self.scale();
        let baseline = -anchor_y * scale;
        if style.lattice.is_snapped {
            self.draw_on_pixels(at, baseline, color, style, scene);
            return;
        }
        let mut stamper: Option<(Level, GlyphStamper)> = None;
        for SetGlyph { shape, x, level } in self.lettering.glyphs() {
            // A stamper has one size, so a subscript or a superscript needs a new one.
            stamper.take_if(|(own_level, _)| *own_level != level);
            let (_, stamper) = stamper.get_or_insert_with(|| {
                let scale = scale * level.scale();
                (level, GlyphStamper::new(color, scale, scene))
            });
            let x = f64::from(at.x) + (x - anchor_x) * scale;
            let y = f64::from(at.y) + baseline + level.drop() * scale;
            stamper.stamp(shape, [x, y], scene);
        }
    }

    /// Each glyph starts on a whole pixel. That is sharper, and equal glyphs are equal pixels, which deflate finds.
    #[inline(never)]
    fn draw_on_pixels(
        &self,
        at: Point,
        baseline: f64,
        color: Color,
        style: &Style,
        scene: &mut Scene,
    ) {
        let scale = self.scale();
        // Condensed glyphs stand too close for a gap to lose half a pixel.
        let step = if self.lettering.is_condensed {
            UNITS_PER_PIXEL / 4
        } else {
            UNITS_PER_PIXEL
        };
        let mut placed = Vec::new();
        let mut width = 0.0_f64;
        // How far rounding has moved the last glyph.
        let mut shift = None;
        for set in self.lettering.glyphs() {
            let [left, right] = set.sides().map(|x| x * scale);
            // Each gap is rounded by itself, so that none is off by more than half a step.
            let x = shift.map_or(0.0, |shift| left + shift);
            let start = Point::near(x / f64::from(step), 0.0) * step;
            shift = Some(f64::from(start.x) - left);
            width = width.max(f64::from(start.x) + right - left);
            let drop = Point::near(0.0, set.level.drop() * scale).in_whole_pixels();
            placed.push((set, start + drop));
        }
        let phase = style.pixel_phase();
        let corner = (Point::near(-width / 2.0, baseline) + phase).in_whole_pixels() - phase;
        for (set, start) in placed {
            let stamp = Stamp {
                shape: self.sized_shape(set, scene),
                at: at + corner + start,
            };
            scene.stamp(Stage::Labels, Ink::fill(color), NO_ZOOM, stamp);
        }
    }

    /// The glyph with its ink starting at x = 0.
    /// It is scaled here, since a rasteriser rounds differently from place to place.
    fn sized_shape(self, set: SetGlyph, scene: &mut Scene) -> usize {
        let size = (f64::from(self.size) * set.level.scale()) as i32;
        let name = ShapeName::SizedGlyph {
            number: set.shape.glyph.number,
            is_condensed: set.shape.is_condensed,
            size,
        };
        let down = f64::from(size) / CAP_HEIGHT;
        let across = down * set.shape.stretch();
        let [ink_left, _] = set.shape.glyph.min;
        let place = |x: f64, y: f64| Point::near((x - f64::from(ink_left)) * across, y * down);
        scene.named_shape(name, || glyph_path(set.shape.glyph, place))
    }
}
