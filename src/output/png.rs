//! PNG.

use super::raster::{Rgba, failure, whole};
use crate::diagnostic::Result;
use crate::drawing::Drawing;

pub(crate) fn write(drawing: &Drawing) -> Result<Vec<u8>> {
    let pixmap = whole::render(&drawing.scene(), &drawing.canvas)?;
    let straight = pixmap.pixels().iter().flat_map(|pixel| -> Rgba {
        let color = pixel.demultiply();
        [color.red(), color.green(), color.blue(), color.alpha()]
    });
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&straight.collect::<Vec<u8>>()))
        .map_err(failure)?;
    Ok(file)
}
