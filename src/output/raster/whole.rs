//! Any scene at any size, through resvg.

use tiny_skia::{Pixmap, Transform};

use super::palette::Palette;
use super::pixels::{Pixels, Rgba, failure};
use super::rows::Rows;
use crate::drawing::{Canvas, Drawing, Scene};
use crate::output::svg::{self, Units};
use crate::source::Result;

pub(crate) fn render(scene: &Scene, canvas: &Canvas) -> Result<Pixmap> {
    // usvg sees only our own shapes: no text of a user's, and nothing that names a file.
    let svg = svg::write(scene, canvas, "", Units::Whole);
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(failure)?;
    let mut pixmap =
        Pixmap::new(canvas.width, canvas.height).ok_or_else(|| failure("it is too wide"))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(super) fn pixels(drawing: &Drawing) -> Result<Pixels> {
    let bytes = render(&drawing.scene(), &drawing.canvas)?.take();
    let (colors, _) = bytes.as_chunks();
    Ok(indexed(colors, drawing).unwrap_or(Pixels::Direct(bytes)))
}

/// `None` if the colours are too many for a palette.
fn indexed(colors: &[Rgba], drawing: &Drawing) -> Option<Pixels> {
    let mut palette = Palette::of(drawing)?;
    let width = drawing.canvas.width as usize;
    let mut rows = Rows::new(width, drawing.canvas.height as usize);
    for (colors, row) in colors.chunks(width).zip(rows.chunks_mut(width + 1)) {
        let (_filter, mut indices) = row.split_first_mut()?;
        for run in colors.chunk_by(Rgba::eq) {
            let index = palette.index(run[0])?;
            indices.split_off_mut(..run.len())?.fill(index);
        }
    }
    Some(Pixels::Indexed {
        palette: palette.colors,
        rows,
    })
}
