//! Blends a scene onto the rows of an indexed picture.

use std::sync::Arc;

use super::palette::{FixedPalette, Palette};
use super::pixels::{PaintError, Rgba, blended, opaque};
use super::rows::Rows;
use super::stencil::{Stencil, Target};
use crate::cancel;
use crate::drawing::{Drawing, Path, Point, Rect, Scene, UNITS_PER_PIXEL};

/// tiny-skia takes this many samples of a pixel.
const SAMPLES: usize = 16;
/// A shape that is more cells across than this is a line or the legend, and seldom comes again.
const LARGEST_KEPT: f64 = 2.0;

/// Blends `scene`, which is what the sprites lack of `drawing`, onto them in `rows`. `palette` started as a copy of `fixed`.
pub(super) fn blend(
    scene: &Scene,
    drawing: &Drawing,
    rows: &mut Rows,
    fixed: &FixedPalette,
    palette: &mut Palette,
) -> Result<(), PaintError> {
    let canvas = &drawing.canvas;
    let mut target = Target {
        pixels: &mut rows[1..],
        width: canvas.width as usize,
        stride: canvas.width as usize + 1,
    };
    let mut placed: Vec<Option<Placed>> = vec![None; scene.shapes.len()];
    for layer in &scene.layers {
        let Some(ink) = layer.ink.fill.map(opaque) else {
            continue;
        };
        let solid = palette.index(ink).ok_or(PaintError::PaletteIsFull)?;
        let mut blender = Blender::new(ink, fixed, palette);
        for stamp in &layer.stamps {
            cancel::check()?;
            let at = stamp.at - canvas.view.min;
            let known = &mut placed[stamp.shape];
            if known.as_ref().is_none_or(|known| !known.serves(at)) {
                *known = Placed::new(&scene.shapes[stamp.shape], at, drawing);
            }
            if let Some(known) = known {
                let corner = known.corner + (at - known.at).pixel();
                let blend = |under, coverage| blender.blend(under, coverage);
                known.stencil.paint(corner, &mut target, solid, blend);
            }
        }
        if blender.has_failed {
            return Err(PaintError::PaletteIsFull);
        }
    }
    Ok(())
}

/// A shape's stencil, as it was made for one stamp.
#[derive(Clone)]
struct Placed {
    stencil: Arc<Stencil>,
    /// The way from the picture's corner to the shape's origin, in drawing units.
    at: Point,
    /// The pixel of the stencil's top left corner.
    corner: Point,
    is_clipped: bool,
}

impl Placed {
    fn new(path: &Path, at: Point, drawing: &Drawing) -> Option<Self> {
        let is_clipped = path.bounds()?.size().length() > drawing.style.lattice.units(LARGEST_KEPT);
        let (corner, stencil) = if is_clipped {
            let page = Rect {
                min: Point::ORIGIN,
                max: drawing.canvas.size(),
            };
            Stencil::clipped(path, at, page)?
        } else {
            Stencil::of(path, at)?
        };
        Some(Self {
            stencil,
            at,
            corner,
            is_clipped,
        })
    }

    /// Whether the stencil can be moved to `at` by whole pixels.
    fn serves(&self, at: Point) -> bool {
        let way = at - self.at;
        !self.is_clipped && way.pixel() * UNITS_PER_PIXEL == way
    }
}

/// Finds the entries for one ink over others.
struct Blender<'a> {
    ink: Rgba,
    fixed: &'a FixedPalette,
    palette: &'a mut Palette,
    /// The entries found so far, by the samples that the ink covers and the entry under it.
    /// Entry 0 is the page, which is seldom the answer, so it stands for "not known yet".
    answers: [[u8; 256]; SAMPLES + 1],
    has_failed: bool,
}

impl<'a> Blender<'a> {
    fn new(ink: Rgba, fixed: &'a FixedPalette, palette: &'a mut Palette) -> Self {
        Self {
            ink,
            fixed,
            palette,
            answers: [[0; 256]; SAMPLES + 1],
            has_failed: false,
        }
    }

    #[inline]
    fn blend(&mut self, under: u8, coverage: u8) -> u8 {
        let samples = (usize::from(coverage) * SAMPLES + 128) / 256;
        match self.answers[samples][usize::from(under)] {
            0 => self.work_out(under, samples),
            index => index,
        }
    }

    #[cold]
    fn work_out(&mut self, under: u8, samples: usize) -> u8 {
        let coverage = (samples * 256 / SAMPLES).min(255) as u8;
        let color = blended(self.palette.colors[usize::from(under)], self.ink, coverage);
        let found = self.fixed.find(color);
        let found = found.or_else(|| self.palette.rough_index(color));
        self.has_failed |= found.is_none();
        let index = found.unwrap_or(under);
        self.answers[samples][usize::from(under)] = index;
        index
    }
}
