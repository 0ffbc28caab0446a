//! Paints any scene with tiny-skia, a band at a time, so that a large picture is never held whole.

use std::ops::Range;

use foldhash::HashMap;
use tiny_skia::{FillRule, Paint, PixmapMut, Rect, Stroke, Transform};

use super::pixels::{Bands, Rgba, band_rows, failure, opaque};
use super::stencil::{Stencil, skia_path};
use crate::cancel;
use crate::drawing::{Canvas, Layer, NO_ZOOM, Point, Scene, Segment, Stamp};
use crate::source::Result;
use crate::theme::Color;

/// From this many stamps, small shapes go through stencils. That moves them by up to half a step.
const CROWD: usize = 1000;
/// The places within a pixel, each way, for which a shape has a stencil. tiny-skia itself samples as many.
const STEPS_PER_PIXEL: i32 = 4;
/// A shape that is more pixels across than this gets no stencil.
const LARGEST_STENCIL: f32 = 96.0;

pub(crate) struct Painter {
    canvas: Canvas,
    /// The scene's shapes; `None` for an empty one.
    paths: Vec<Option<tiny_skia::Path>>,
    passes: Vec<Pass>,
    is_crowded: bool,
    /// The rows above a band that are painted with it, and then dropped.
    overlap: u32,
}

/// A layer's fills, or its strokes.
struct Pass {
    color: Color,
    stroke: Option<Stroke>,
    /// The transform from the layer's units to the picture's pixels.
    transform: Transform,
    stamps: Vec<Stamp>,
}

#[derive(PartialEq, Eq, Hash)]
struct StencilKey {
    shape: usize,
    /// Where in its pixel the shape's origin lies.
    steps: Point,
}

impl Painter {
    pub fn new(scene: &Scene, canvas: &Canvas) -> Self {
        let to_pixels = view_transform(canvas);
        let stamps: usize = scene.layers.iter().map(|layer| layer.stamps.len()).sum();
        let paths = scene.shapes.iter().map(|shape| skia_path(shape, 1.0));
        let passes = scene
            .layers
            .iter()
            .flat_map(|layer| Pass::of(layer, to_pixels));
        Self {
            canvas: *canvas,
            paths: paths.collect(),
            passes: passes.collect(),
            is_crowded: stamps >= CROWD,
            overlap: tallest_hairline(scene, to_pixels.sy),
        }
    }

    pub fn into_bands(self) -> Bands {
        Box::new(band_rows(&self.canvas).map(move |rows| self.band(rows)))
    }

    /// Where painting starts for the band whose top is the row `top`.
    pub(super) fn first_painted_row(&self, top: u32) -> u32 {
        top.saturating_sub(self.overlap)
    }

    fn band(&self, rows: Range<u32>) -> Result<Vec<Rgba>> {
        let width = self.canvas.width;
        let top = self.first_painted_row(rows.start);
        let height = rows.end - top;
        let mut pixels = vec![Rgba::default(); width as usize * height as usize];
        let mut band = PixmapMut::from_bytes(pixels.as_flattened_mut(), width, height)
            .ok_or_else(|| failure("it is too wide"))?;
        for pass in &self.passes {
            self.paint_pass(pass, top, &mut band)?;
        }
        pixels.drain(..((rows.start - top) * width) as usize);
        Ok(pixels)
    }

    fn paint_pass(&self, pass: &Pass, top: u32, band: &mut PixmapMut<'_>) -> Result<()> {
        let to_band = pass.transform.post_translate(0.0, -(top as f32));
        let mut stencils = HashMap::default();
        for &Stamp { shape, at } in &pass.stamps {
            let Some(path) = &self.paths[shape] else {
                continue;
            };
            let transform = to_band.pre_translate(at.x as f32, at.y as f32);
            let Some(reach) = pass
                .reach(path)
                .filter(|reach| shows(*reach, transform, band))
            else {
                continue;
            };
            cancel::check()?;
            let is_small = reach.width().max(reach.height()) <= LARGEST_STENCIL;
            if !(self.is_crowded && is_small && pass.stamps.len() > 1) {
                pass.paint(path, transform, band);
                continue;
            }
            let origin = Point::near(transform.tx.into(), transform.ty.into());
            let in_steps = |pixels: f32| f64::from(pixels * STEPS_PER_PIXEL as f32);
            let steps = Point::near(in_steps(transform.tx), in_steps(transform.ty))
                - origin * STEPS_PER_PIXEL;
            let corner = Point::new(reach.left().floor() as i32, reach.top().floor() as i32);
            let stencil = stencils
                .entry(StencilKey { shape, steps })
                .or_insert_with(|| pass.stencil(path, reach, steps - corner * STEPS_PER_PIXEL));
            if let Some(stencil) = stencil {
                let width = band.width() as usize;
                let (pixels, _) = band.data_mut().as_chunks_mut();
                stencil.paint_color(origin + corner, opaque(pass.color), pixels, width);
            }
        }
        Ok(())
    }
}

impl Pass {
    /// The shapes of a layer that has both inks never overlap, so all its fills can come first.
    fn of(layer: &Layer, to_pixels: Transform) -> impl Iterator<Item = Self> + use<> {
        let zoom = layer.zoom as f32 / NO_ZOOM as f32;
        let pass = |color, stroke| Self {
            color,
            stroke,
            transform: to_pixels.pre_scale(zoom, zoom),
            stamps: layer.stamps.clone(),
        };
        let fills = layer.ink.fill.map(|color| pass(color, None));
        let visible_stroke = layer.ink.stroke.filter(|stroke| stroke.width > 0);
        let strokes = visible_stroke.map(|stroke| {
            let pen = Stroke {
                width: stroke.width as f32,
                ..Stroke::default()
            };
            pass(stroke.color, Some(pen))
        });
        fills.into_iter().chain(strokes)
    }

    /// The pixels round its origin that `path` can touch.
    fn reach(&self, path: &tiny_skia::Path) -> Option<Rect> {
        let scale = self.transform.sx;
        let mitre = self
            .stroke
            .as_ref()
            .map_or(0.0, |pen| pen.width * pen.miter_limit / 2.0);
        let spare = mitre * scale + 2.0;
        let bounds = path.bounds();
        Rect::from_ltrb(
            bounds.left() * scale - spare,
            bounds.top() * scale - spare,
            bounds.right() * scale + spare,
            bounds.bottom() * scale + spare,
        )
    }

    fn paint(&self, path: &tiny_skia::Path, transform: Transform, target: &mut PixmapMut<'_>) {
        let [red, green, blue, alpha] = opaque(self.color);
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        match &self.stroke {
            Some(pen) => target.stroke_path(path, &paint, pen, transform, None),
            None => target.fill_path(path, &paint, FillRule::Winding, transform, None),
        }
    }

    /// The stencil of `path`, with its origin so many `steps` from the top left corner.
    fn stencil(&self, path: &tiny_skia::Path, reach: Rect, steps: Point) -> Option<Stencil> {
        let size = reach.round_out()?;
        let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height())?;
        let transform = Transform {
            tx: steps.x as f32 / STEPS_PER_PIXEL as f32,
            ty: steps.y as f32 / STEPS_PER_PIXEL as f32,
            ..self.transform
        };
        self.paint(path, transform, &mut pixmap.as_mut());
        Some(Stencil::of_alpha(&pixmap))
    }
}

/// The height in pixels of the tallest straight stroke that is at most a pixel wide, with some to spare.
/// tiny-skia shifts all of such a stroke if it crosses the top of the pixmap.
fn tallest_hairline(scene: &Scene, scale: f32) -> u32 {
    let is_hairline = |layer: &&Layer| {
        layer
            .ink
            .stroke
            .is_some_and(|stroke| stroke.width as f32 * scale <= 1.0)
    };
    let stamps = scene
        .layers
        .iter()
        .filter(is_hairline)
        .flat_map(|layer| &layer.stamps);
    let mut tallest = 0;
    for stamp in stamps {
        for pair in scene.shapes[stamp.shape].0.array_windows() {
            if let [Segment::Move(from) | Segment::Line(from), Segment::Line(to)] = pair {
                tallest = tallest.max(from.y.abs_diff(to.y));
            }
        }
    }
    (tallest as f32 * scale) as u32 + 4
}

/// Whether a shape with that `reach` can show in the band, where `transform` puts it.
fn shows(reach: Rect, transform: Transform, band: &PixmapMut<'_>) -> bool {
    transform.ty + reach.bottom() > 0.0
        && transform.ty + reach.top() < band.height() as f32
        && transform.tx + reach.right() > 0.0
        && transform.tx + reach.left() < band.width() as f32
}

/// The transform from drawing units to pixels. As in SVG, the view keeps its shape and lies in the middle.
fn view_transform(canvas: &Canvas) -> Transform {
    let Canvas {
        view,
        width,
        height,
    } = *canvas;
    let size = view.size();
    let scale = (width as f32 / size.x as f32).min(height as f32 / size.y as f32);
    let shift = |start: i32, units: i32, pixels: u32| {
        (pixels as f32 - units as f32 * scale) / 2.0 - start as f32 * scale
    };
    Transform::from_scale(scale, scale).post_translate(
        shift(view.min.x, size.x, width),
        shift(view.min.y, size.y, height),
    )
}
