//! PNG. The `png` crate writes the chunks and zlib-rs deflates: it is twice as fast here as the others.

use std::cell::RefCell;

use png::{ColorType, Encoder, chunk};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

use super::raster::{self, Pixels, Rgba, failure, straight};
use crate::drawing::{Canvas, Drawing};
use crate::source::Result;

/// Level 1 makes files far larger, and each higher level is slower for little gain.
const LEVEL: i32 = 2;
const NO_FILTER: u8 = 0;

thread_local! {
    /// Setting a compressor up costs as much as compressing a small picture.
    static COMPRESSOR: RefCell<Deflate> = RefCell::new(Deflate::new_with_config(DeflateConfig::new(LEVEL)));
}

pub(crate) fn write(drawing: &Drawing) -> Result<Vec<u8>> {
    encode(&raster::pixels(drawing)?, &drawing.canvas)
}

/// For a picture that is no board.
#[cfg(feature = "cli")]
pub(crate) fn write_scene(scene: &crate::drawing::Scene, canvas: &Canvas) -> Result<Vec<u8>> {
    let bytes = raster::render(scene, canvas)?.take();
    encode(&Pixels::Direct(bytes), canvas)
}

pub(super) fn encode(pixels: &Pixels, canvas: &Canvas) -> Result<Vec<u8>> {
    let deflated = COMPRESSOR
        .with_borrow_mut(|compressor| deflate(pixels, canvas.width as usize, compressor))?;
    let mut file = Vec::with_capacity(deflated.len() + 1200);
    let mut encoder = Encoder::new(&mut file, canvas.width, canvas.height);
    match pixels {
        Pixels::Direct(_) => encoder.set_color(ColorType::Rgba),
        Pixels::Indexed { palette, .. } => set_palette(&mut encoder, palette),
    }
    let mut writer = encoder.write_header().map_err(failure)?;
    writer
        .write_chunk(chunk::IDAT, &deflated)
        .map_err(failure)?;
    writer.finish().map_err(failure)?;
    Ok(file)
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
fn deflate(pixels: &Pixels, width: usize, compressor: &mut Deflate) -> Result<Vec<u8>> {
    compressor.reset();
    let mut output = Vec::new();
    let mut feed = |input: &[u8], flush| compress(compressor, input, flush, &mut output);
    match pixels {
        Pixels::Indexed { rows, .. } => feed(rows, DeflateFlush::Finish)?,
        Pixels::Direct(bytes) => {
            let mut line = Vec::with_capacity(1 + 4 * width);
            for row in bytes.as_chunks().0.chunks(width) {
                line.clear();
                line.push(NO_FILTER);
                for pixel in row {
                    line.extend(straight(*pixel));
                }
                feed(&line, DeflateFlush::NoFlush)?;
            }
            feed(&[], DeflateFlush::Finish)?;
        }
    }
    output.truncate(compressor.total_out() as usize);
    Ok(output)
}

/// Takes in all of `input`. `output` grows as needed, and may end up longer than what is written.
fn compress(
    compressor: &mut Deflate,
    mut input: &[u8],
    flush: DeflateFlush,
    output: &mut Vec<u8>,
) -> Result<()> {
    loop {
        let read = compressor.total_in();
        let written = compressor.total_out() as usize;
        if output.len() == written {
            output.resize((written * 2).max(1 << 13), 0);
        }
        let status = compressor
            .compress(input, &mut output[written..], flush)
            .map_err(|error| failure(error.as_str()))?;
        input = &input[(compressor.total_in() - read) as usize..];
        let wants_more_input = input.is_empty() && flush == DeflateFlush::NoFlush;
        if status == Status::StreamEnd || wants_more_input {
            return Ok(());
        }
    }
}
