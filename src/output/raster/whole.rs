//! Any drawing at any size, with a palette if its colours fit into one.

use super::painter::Painter;
use super::palette::Palette;
use super::pixels::{Bands, Pixels, Rgba, band_rows};
use super::rows::Rows;
use crate::drawing::{Canvas, Drawing};
use crate::source::Result;

pub(super) fn pixels(drawing: &Drawing) -> Result<Pixels> {
    let canvas = &drawing.canvas;
    let mut bands = Painter::new(&drawing.scene(), canvas).into_bands();
    let Some(mut palette) = Palette::of(drawing) else {
        return Ok(Pixels::Direct(bands));
    };
    let width = canvas.width as usize;
    let mut rows = Rows::new(width, canvas.height as usize);
    for (done, lines) in band_rows(canvas).enumerate() {
        let band = bands.next().expect("each range of rows is a band")?;
        let target = &mut rows[lines.start as usize * (width + 1)..];
        if write_indices(&band, width, &mut palette, target).is_none() {
            let earlier = looked_up(rows, palette.colors, canvas).take(done);
            let all = earlier.chain([Ok(band)]).chain(bands);
            return Ok(Pixels::Direct(Box::new(all)));
        }
    }
    Ok(Pixels::Indexed {
        palette: palette.colors,
        rows,
    })
}

/// `None` if the colours are too many for the palette.
fn write_indices(
    band: &[Rgba],
    width: usize,
    palette: &mut Palette,
    rows: &mut [u8],
) -> Option<()> {
    for (colors, row) in band.chunks(width).zip(rows.chunks_mut(width + 1)) {
        let (_filter, mut indices) = row.split_first_mut()?;
        for run in colors.chunk_by(Rgba::eq) {
            let index = palette.index(run[0])?;
            indices.split_off_mut(..run.len())?.fill(index);
        }
    }
    Some(())
}

/// Indexed rows as colours again, which is quicker than painting them twice.
fn looked_up(rows: Rows, palette: Vec<Rgba>, canvas: &Canvas) -> Bands {
    let width = canvas.width as usize;
    Box::new(band_rows(canvas).map(move |lines| {
        let mut band = Vec::with_capacity(width * lines.len());
        for row in rows
            .chunks(width + 1)
            .skip(lines.start as usize)
            .take(lines.len())
        {
            let after_filter = &row[1..];
            band.extend(
                after_filter
                    .iter()
                    .map(|index| palette[usize::from(*index)]),
            );
        }
        Ok(band)
    }))
}
