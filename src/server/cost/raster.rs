//! Prices the painting of pixels.

use super::parts::{Amount, Parts};
use crate::board::Board;
use crate::diagram::Diagram;
use crate::drawing::Drawing;
use crate::options::Look;
use crate::output::{BAND_PIXELS, SpritePlan};
use crate::source::Result;

/// A palette seldom overflows with no more colours of shades and lines than this.
const FEW_COLORS: f64 = 6.0;
/// In rows or columns. Lines up to this length take no time to lay out, so their picture is priced as it is.
pub(super) const SHORT_LINES: f64 = 200.0;
/// A picture seldom has more kinds of disc, mark and glyph.
const USUAL_SHAPES: f64 = 40.0;

/// Lines are slow to lay out, and do not change the canvas.
pub(super) fn drawing_without_lines(
    board: &Board,
    look: &Look,
    diagram: &Diagram,
) -> Result<Drawing> {
    let mut board = board.clone();
    board.lines.clear();
    let drawing = Drawing::raster(&board, look)?;
    diagram
        .options
        .limits()
        .check_pixels(drawing.canvas.pixels())?;
    Ok(drawing)
}

pub(super) fn pixels_per_unit(drawing: &Drawing) -> f64 {
    f64::from(drawing.canvas.width) / f64::from(drawing.canvas.view.size().x)
}

pub(super) fn cell_pixels(drawing: &Drawing) -> f64 {
    f64::from(drawing.style.lattice.cell) * pixels_per_unit(drawing)
}

/// Roughly how many pixels lie on an outline. They are what is slow to paint, and what fills a file.
pub(super) fn outline_pixels(drawing: &Drawing, parts: &Parts) -> f64 {
    let in_cells = 4.0 * parts.cells
        + 5.0 * parts.stones
        + 2.0 * parts.glyphs
        + 6.0 * parts.line_length
        + 8.0 * hatched(drawing);
    in_cells * cell_pixels(drawing)
}

fn hatched(drawing: &Drawing) -> f64 {
    let tints = drawing
        .ground
        .patches
        .iter()
        .filter_map(|patch| patch.as_ref()?.tint);
    tints.filter(|tint| tint.hatching.is_some()).count() as f64
}

fn band_bytes(drawing: &Drawing) -> f64 {
    4.0 * drawing.canvas.pixels().min(BAND_PIXELS.into()) as f64
}

/// A drawing whose cells are not all alike is laid out exactly first, to find its size.
pub(super) fn layout(drawing: &Drawing, parts: &Parts) -> Amount {
    let is_even = drawing.style.lattice.is_snapped && drawing.fitting().is_even();
    parts.layout() * if is_even { 1.0 } else { 2.0 }
}

fn has_few_colors(drawing: &Drawing, parts: &Parts) -> bool {
    drawing.own_tints(&drawing.ground.tints()).len() as f64 + parts.stretches <= FEW_COLORS
}

pub(super) fn png(drawing: &Drawing, plan: Option<&SpritePlan>, parts: &Parts) -> Amount {
    let pixels = drawing.canvas.pixels() as f64;
    let outlines = outline_pixels(drawing, parts).min(pixels);
    let has_few_colors = has_few_colors(drawing, parts);
    let painting = match plan {
        Some(plan) => {
            by_sprites(drawing, plan, plan.unpainted(drawing)) + foreground(drawing, plan, parts)
        }
        None => whole(drawing, parts) + Amount::new(0.0, pixels),
    };
    // Unlike cells repeat less.
    let is_uneven = plan.is_none_or(|plan| plan.has_foreground) || !drawing.fitting().is_even();
    let deflating = match (has_few_colors, is_uneven) {
        (true, false) => Amount::new(0.9, 0.0) * pixels + Amount::new(4.0, 0.0) * outlines,
        (true, true) => Amount::new(0.9, 0.0) * pixels + Amount::new(14.0, 0.0) * outlines,
        (false, _) => Amount::new(3.0, 0.0) * pixels + Amount::new(15.0, 0.0) * outlines,
    };
    // The file is held twice at the end.
    let bytes_per_outline = if has_few_colors { 1.5 } else { 3.0 };
    let file = 2.0 * (pixels / 32.0 + outlines * bytes_per_outline);
    let compressor = 1e6;
    layout(drawing, parts) + painting + deflating + Amount::new(0.0, compressor + file)
}

/// With the picture's buffer.
pub(super) fn by_sprites(drawing: &Drawing, plan: &SpritePlan, unpainted: usize) -> Amount {
    let pixels = drawing.canvas.pixels() as f64;
    let cell = cell_pixels(drawing);
    let tints = drawing.tiled_ground().tints().len();
    let per_sprite = 1000.0 + 100.0 * cell + 6.0 * cell * cell;
    let per_sprite = if tints as f64 <= FEW_COLORS {
        per_sprite
    } else {
        2.0 * per_sprite
    };
    // Two backdrops of four bytes a pixel, and the stencils.
    let workspace = 20.0 * cell * cell;
    let sprites = plan.bytes() as f64;
    let bytes = if tints == 0 {
        pixels + sprites
    } else {
        pixels.max(band_bytes(drawing)) + 2.0 * sprites
    };
    Amount::new(
        per_sprite * unpainted as f64 + 0.3 * pixels,
        bytes + workspace,
    )
}

/// What is blended onto the tiles, if anything is.
pub(super) fn foreground(drawing: &Drawing, plan: &SpritePlan, parts: &Parts) -> Amount {
    if !plan.has_foreground {
        return Amount::new(0.0, 0.0);
    }
    let pixels = drawing.canvas.pixels() as f64;
    let cell = cell_pixels(drawing);
    let stamps = parts.shaded + parts.glyphs + 2.0 * drawing.items.len() as f64;
    // Each size of each glyph has a stencil. Only labels can be all different.
    let stencils = stamps.min(USUAL_SHAPES + stamps / 32.0);
    let blending = Amount::new(300.0 + 15.0 * cell, 100.0) * stamps
        + Amount::new(5000.0 + 300.0 * cell, 2000.0 + 100.0 * cell) * stencils;
    // A line and its casing each have a mask, which can be as large as the picture.
    let lines = Amount::new(0.5 * pixels, 4000.0) * parts.stretches
        + Amount::new(200.0 * cell, 150.0 * cell) * parts.line_length
        + Amount::new(0.0, pixels) * parts.stretches.min(1.0);
    if has_few_colors(drawing, parts) {
        blending + lines
    } else {
        // The palette may overflow, and then the picture is painted again.
        blending + lines + whole(drawing, parts)
    }
}

/// With the bands, but no buffer for the whole picture.
pub(super) fn whole(drawing: &Drawing, parts: &Parts) -> Amount {
    let pixels = drawing.canvas.pixels() as f64;
    let cell = cell_pixels(drawing);
    let coordinates = drawing.items.len() as f64 - parts.stones.max(1.0);
    let shapes = 2.0 * parts.stones + parts.glyphs + hatched(drawing) + coordinates.max(0.0);
    // In a crowd, most shapes are copied.
    let rasterised = shapes.min(1000.0 + shapes / 32.0);
    Amount::new(200e3, 500e3 + 3.0 * band_bytes(drawing))
        + Amount::new(3.5, 0.0) * pixels
        + Amount::new(70.0, 0.0) * outline_pixels(drawing, parts)
        + Amount::new(1500.0, 800.0) * parts.cells
        + Amount::new(1500.0 + 400.0 * cell, 1500.0) * parts.borders
        + Amount::new(15e3, 200.0) * rasterised
        + Amount::new(200.0, 100.0) * shapes
        + Amount::new(20e3, 8000.0) * parts.stretches
        + Amount::new(6000.0 + 0.06 * cell * cell, 1000.0) * parts.line_length
}
