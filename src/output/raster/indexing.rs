//! Gives a palette to a picture that was painted whole. Its PNG is then about a third of the size.

use super::painter::Painter;
use super::palette::Palette;
use super::pixels::{Pixels, Rgba};
use super::rows::Rows;
use crate::drawing::Drawing;
use crate::source::Result;

/// The `pixels` of `drawing` as indices into a palette, unless their colours are too many for one.
pub(crate) fn indexed_if_possible(pixels: Pixels, drawing: &Drawing) -> Result<Pixels> {
    let Pixels::Direct(bands) = pixels else {
        return Ok(pixels);
    };
    let Some(mut palette) = Palette::of(drawing) else {
        return Ok(Pixels::Direct(bands));
    };
    let canvas = &drawing.canvas;
    let width = canvas.width as usize;
    let mut rows = Rows::new(width, canvas.height as usize);
    let mut rows_done = 0;
    for band in bands {
        let band = band?;
        let target = &mut rows[rows_done * (width + 1)..];
        if write_indices(&band, width, &mut palette, target).is_none() {
            // The bands so far are gone, so the picture starts again.
            let painter = Painter::new(&drawing.scene(), canvas);
            return Ok(Pixels::Direct(painter.into_bands()));
        }
        rows_done += band.len() / width;
    }
    Ok(Pixels::Indexed {
        palette: palette.colors,
        rows,
    })
}

/// Gives `None` if the colours are too many for the palette.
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
