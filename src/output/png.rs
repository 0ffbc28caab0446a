//! PNG. The `png` crate writes the chunks and zlib-rs deflates: it is twice as fast here as the others.

use std::cell::RefCell;

use png::{ColorType, Encoder, chunk};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

use super::raster::{self, Pixels, Rgba, failure, straight};
use crate::drawing::{Canvas, Drawing, Scene};
use crate::source::Result;

/// Level 1 makes files far larger, and each higher level is slower for little gain.
const LEVEL: i32 = 2;

thread_local! {
    /// Setting a compressor up costs as much as compressing a small picture.
    static COMPRESSOR: RefCell<Deflate> = RefCell::new(Deflate::new_with_config(DeflateConfig::new(LEVEL)));
}

pub(crate) fn write(drawing: &Drawing) -> Result<Vec<u8>> {
    encode(&raster::pixels(drawing)?, &drawing.canvas)
}

/// For a picture that is no board.
pub(crate) fn write_scene(scene: &Scene, canvas: &Canvas) -> Result<Vec<u8>> {
    encode(
        &Pixels::Direct(raster::render(scene, canvas)?.take()),
        canvas,
    )
}

pub(super) fn encode(pixels: &Pixels, canvas: &Canvas) -> Result<Vec<u8>> {
    let deflated = COMPRESSOR
        .with_borrow_mut(|compressor| deflate(pixels, canvas.width as usize, compressor))?;
    let mut file = Vec::with_capacity(deflated.len() + 1200);
    let mut encoder = Encoder::new(&mut file, canvas.width, canvas.height);
    match pixels {
        Pixels::Direct(_) => encoder.set_color(ColorType::Rgba),
        Pixels::Indexed { palette, .. } => {
            encoder.set_color(ColorType::Indexed);
            let colors = palette
                .iter()
                .map(|color| straight(*color))
                .map(|[red, green, blue, _]| [red, green, blue]);
            encoder.set_palette(colors.collect::<Vec<_>>().into_flattened());
            if let Some(last) = palette.iter().rposition(|[.., alpha]| *alpha < 255) {
                encoder.set_trns(
                    palette[..=last]
                        .iter()
                        .map(|[.., alpha]| *alpha)
                        .collect::<Vec<u8>>(),
                );
            }
        }
    }
    let mut writer = encoder.write_header().map_err(failure)?;
    writer
        .write_chunk(chunk::IDAT, &deflated)
        .and_then(|()| writer.finish())
        .map_err(failure)?;
    Ok(file)
}

/// No row is filtered: deflate finds the repeats of whole cells, which a filter would only disturb.
fn deflate(pixels: &Pixels, width: usize, compressor: &mut Deflate) -> Result<Vec<u8>> {
    compressor.reset();
    let mut output = Vec::new();
    let mut feed = |mut input: &[u8], flush: DeflateFlush| loop {
        let (read, written) = (compressor.total_in(), compressor.total_out() as usize);
        if output.len() == written {
            output.resize((written * 2).max(1 << 13), 0);
        }
        let status = compressor
            .compress(input, &mut output[written..], flush)
            .map_err(|error| failure(error.as_str()))?;
        input = &input[(compressor.total_in() - read) as usize..];
        if status == Status::StreamEnd || input.is_empty() && flush == DeflateFlush::NoFlush {
            return Result::<()>::Ok(());
        }
    };
    match pixels {
        Pixels::Indexed { rows, .. } => feed(rows, DeflateFlush::Finish)?,
        Pixels::Direct(bytes) => {
            let mut line = Vec::with_capacity(1 + 4 * width);
            for row in bytes.as_chunks().0.chunks(width) {
                line.clear();
                line.push(0);
                row.iter()
                    .for_each(|pixel: &Rgba| line.extend(straight(*pixel)));
                feed(&line, DeflateFlush::NoFlush)?;
            }
            feed(&[], DeflateFlush::Finish)?;
        }
    }
    output.truncate(compressor.total_out() as usize);
    Ok(output)
}
