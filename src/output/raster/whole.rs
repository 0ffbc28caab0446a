//! Any scene at any size, through resvg.

use tiny_skia::{Pixmap, Transform};

use super::rows::Rows;
use super::{Pixels, Rgba, failure, sprite_set};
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
    let canvas = &drawing.canvas;
    let bytes = render(&drawing.scene(), canvas)?.take();
    let (direct, width): (&[Rgba], _) = (bytes.as_chunks().0, canvas.width as usize);
    let indexed = sprite_set::palette(drawing).and_then(|mut palette| {
        let mut rows = Rows::new(width, canvas.height as usize);
        for (row, indices) in direct.chunks(width).zip(rows.chunks_mut(width + 1)) {
            let mut rest = &mut indices[1..];
            for run in row.chunk_by(Rgba::eq) {
                rest.split_off_mut(..run.len())?
                    .fill(palette.index(run[0])?);
            }
        }
        Some((palette.colors, rows))
    });
    Ok(
        indexed.map_or(Pixels::Direct(bytes), |(palette, rows)| Pixels::Indexed {
            palette,
            rows,
        }),
    )
}
