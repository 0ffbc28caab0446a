//! PNG. The `png` crate writes the chunks and zlib-rs deflates: it is twice as fast here as the others.

use std::cell::RefCell;

use png::{ColorType, Encoder, PixelDimensions, Unit, chunk};
use zlib_rs::{Deflate, DeflateConfig};

use super::deflate::Stream;
use super::raster::{self, Pixels, Rgba, SpriteSource, failure, straight};
use crate::drawing::{Canvas, Drawing, Scene};
use crate::source::Result;

/// Level 1 makes files far larger, and each higher level is slower for little gain.
const LEVEL: i32 = 2;
const BYTES_PER_STEP: usize = 4 << 20;
const NO_FILTER: u8 = 0;

thread_local! {
    /// Setting a compressor up costs as much as compressing a small picture.
    static COMPRESSOR: RefCell<Deflate> = RefCell::new(Deflate::new_with_config(DeflateConfig::new(LEVEL)));
}

/// What a file says besides its pixels.
#[derive(Clone, Copy, Default)]
pub(crate) struct Notes<'a> {
    pub dpi: Option<u32>,
    /// The comment must be ASCII.
    pub comment: Option<&'a str>,
}

pub(crate) fn write(drawing: &Drawing, notes: Notes<'_>) -> Result<Vec<u8>> {
    let pixels = raster::paint(drawing, &SpriteSource::Own)?;
    let pixels = raster::indexed_if_possible(pixels, drawing)?;
    encode(pixels, &drawing.canvas, notes)
}

/// Writes a picture that is no board, and so has neither sprites nor a palette.
pub(crate) fn write_scene(scene: &Scene, canvas: &Canvas) -> Result<Vec<u8>> {
    let bands = raster::Painter::new(scene, canvas).into_bands();
    encode(Pixels::Direct(bands), canvas, Notes::default())
}

pub(super) fn encode(pixels: Pixels, canvas: &Canvas, notes: Notes<'_>) -> Result<Vec<u8>> {
    let palette = match &pixels {
        Pixels::Direct(_) => None,
        Pixels::Indexed { palette, .. } => Some(palette.clone()),
    };
    let deflated = COMPRESSOR
        .with_borrow_mut(|compressor| deflate(pixels, canvas.width as usize, compressor))?;
    let mut file = Vec::with_capacity(deflated.len() + 1200);
    let mut encoder = Encoder::new(&mut file, canvas.width, canvas.height);
    encoder.set_pixel_dims(notes.dpi.map(pixel_dimensions));
    match palette {
        None => encoder.set_color(ColorType::Rgba),
        Some(palette) => set_palette(&mut encoder, &palette),
    }
    let mut writer = encoder.write_header().map_err(failure)?;
    writer
        .write_chunk(chunk::IDAT, &deflated)
        .map_err(failure)?;
    if let Some(comment) = notes.comment {
        let data = format!("Comment\0{comment}");
        writer
            .write_chunk(chunk::tEXt, data.as_bytes())
            .map_err(failure)?;
    }
    writer.finish().map_err(failure)?;
    Ok(file)
}

fn pixel_dimensions(dpi: u32) -> PixelDimensions {
    const METRES_PER_INCH: f64 = 0.0254;
    let per_metre = (f64::from(dpi) / METRES_PER_INCH).round() as u32;
    PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: Unit::Meter,
    }
}

fn set_palette(encoder: &mut Encoder<'_, &mut Vec<u8>>, palette: &[Rgba]) {
    let mut colors = Vec::with_capacity(3 * palette.len());
    let mut alphas = Vec::with_capacity(palette.len());
    for color in palette {
        let [red, green, blue, alpha] = straight(*color);
        colors.extend([red, green, blue]);
        alphas.push(alpha);
    }
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(colors);
    // Entries past the end of the list are opaque.
    if let Some(last) = alphas.iter().rposition(|alpha| *alpha < u8::MAX) {
        alphas.truncate(last + 1);
        encoder.set_trns(alphas);
    }
}

/// No row is filtered: deflate finds the repeats of whole cells, which a filter would only disturb.
fn deflate(pixels: Pixels, width: usize, compressor: &mut Deflate) -> Result<Vec<u8>> {
    let mut stream = Stream::new(compressor);
    let bands = match pixels {
        Pixels::Indexed { rows, .. } => return stream.finish(&rows, BYTES_PER_STEP),
        Pixels::Direct(bands) => bands,
    };
    let mut line = vec![NO_FILTER; 1 + 4 * width];
    for band in bands {
        for row in band?.chunks(width) {
            let (after_filter, _) = line[1..].as_chunks_mut();
            for (target, pixel) in after_filter.iter_mut().zip(row) {
                *target = straight(*pixel);
            }
            stream.push(&line)?;
        }
    }
    stream.finish(&[], BYTES_PER_STEP)
}
