//! The picture's size, and the part of the plane that it shows.

use super::geometry::{Point, Rect, UNITS_PER_PIXEL};
use super::style::Style;
use crate::options::{Look, Zoom};
use crate::source::{Diagnostic, Result};

/// The space round the picture, as a fraction of a cell.
const MARGIN: f64 = 0.1;
/// A bare stone stands among words, and needs room only for its soft rim.
const BARE_MARGIN: f64 = 0.02;
const SMALLEST_CELL_PIXELS: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Canvas {
    /// The part of the plane that shows, in drawing units.
    pub view: Rect,
    /// The width is in pixels, as is the height.
    pub width: u32,
    pub height: u32,
}

impl Canvas {
    #[cfg(feature = "png")]
    pub fn pixels(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// The width and the height, in pixels.
    #[cfg(feature = "png")]
    pub fn size(&self) -> Point {
        Point::new(self.width as i32, self.height as i32)
    }

    /// Whole pixels round `ink`, with an even margin.
    pub(super) fn around(ink: Rect, look: &Look, style: &Style) -> Result<Self> {
        let zoom = look.zoom;
        let lattice = &style.lattice;
        let margin = lattice.units(if look.is_bare { BARE_MARGIN } else { MARGIN });
        let [width, height] =
            [ink.size().x, ink.size().y].map(|length| f64::from(length) + 2.0 * margin);
        let units_per_pixel = match zoom {
            _ if lattice.is_snapped => f64::from(UNITS_PER_PIXEL),
            Zoom::Cell(pixels) => f64::from(lattice.cell) / pixels,
            Zoom::Width(pixels) => width / f64::from(pixels),
        };
        if let Zoom::Width(pixels) = zoom
            && f64::from(lattice.cell) / units_per_pixel < SMALLEST_CELL_PIXELS
        {
            let least = (width / f64::from(lattice.cell) * SMALLEST_CELL_PIXELS).ceil();
            return Err(Diagnostic::new(
                "bad-value",
                format!("a width of {pixels} makes the cells under 4 pixels wide"),
            )
            .with_hint(format!("this diagram needs a width of {least} or more")));
        }
        // The small deduction keeps rounding error from adding a pixel.
        let [width, height] =
            [width, height].map(|length| (length / units_per_pixel - 1e-6).ceil());
        let size = Point::near(width * units_per_pixel, height * units_per_pixel);
        let mut min = ink.min - (size - ink.size()).scaled(0.5);
        if lattice.is_snapped {
            let phase = style.pixel_phase();
            min = (min + phase).in_whole_pixels() - phase;
        }
        Ok(Self {
            view: Rect {
                min,
                max: min + size,
            },
            width: width as u32,
            height: height as u32,
        })
    }
}
