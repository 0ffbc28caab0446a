//! An error as a picture, for an `<img>` whose diagram cannot be drawn.

use super::picture::Picture;
use crate::drawing::{Canvas, notice};
use crate::output::svg::{self, Units};
use crate::source::Diagnostic;

impl Diagnostic {
    /// Draws the message and the hint as SVG, to stand where the diagram would have.
    ///
    /// ```
    /// let error = hexboard::parse("size=huge").unwrap_err();
    /// assert!(error.to_svg().data.starts_with("<svg"));
    /// ```
    pub fn to_svg(&self) -> Picture<String> {
        let (scene, canvas) = notice(self.message(), self.hint());
        let file = svg::File {
            title: self.message(),
            ..svg::File::default()
        };
        let svg = svg::write(&scene, &canvas, file, Units::Hundredths);
        picture(svg, &canvas)
    }

    /// Draws the same picture as [`Diagnostic::to_svg`], as PNG.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> crate::source::Result<Picture<Vec<u8>>> {
        let (scene, canvas) = notice(self.message(), self.hint());
        let png = crate::output::png::write_scene(&scene, &canvas)?;
        Ok(picture(png, &canvas))
    }
}

fn picture<T>(data: T, canvas: &Canvas) -> Picture<T> {
    Picture {
        data,
        width: canvas.width,
        height: canvas.height,
        warnings: Vec::new(),
    }
}
