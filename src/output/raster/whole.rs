//! Any scene at any size, through resvg.

use tiny_skia::{Pixmap, Transform};

use super::failure;
use crate::diagnostic::Result;
use crate::drawing::{Canvas, Scene};
use crate::output::svg::{self, Units};

pub(crate) fn render(scene: &Scene, canvas: &Canvas) -> Result<Pixmap> {
    // usvg sees only our own shapes: no text of a user's, and nothing that names a file.
    let svg = svg::write(scene, canvas, "", Units::Whole);
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(failure)?;
    let mut pixmap = Pixmap::new(canvas.width, canvas.height).ok_or_else(|| failure("it is too wide"))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}
