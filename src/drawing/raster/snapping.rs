//! Drawings for raster formats, with the cells' centres on whole pixels.

use crate::board::Board;
use crate::drawing::geometry::{Point, Rect, UNITS_PER_PIXEL};
use crate::drawing::lattice::Lattice;
use crate::drawing::layout::Drawing;
use crate::options::{Look, Zoom};
use crate::source::Result;

/// Beyond this, `f32` no longer holds every drawing unit.
const FARTHEST_PIXEL: f64 = (1 << 17) as f64;
/// Room for edges, coordinates and margins, in cells.
const SURROUNDINGS: u32 = 8;
/// How much rounding may change the distance between rows.
const MOST_DISTORTION: f64 = 0.015;
/// Cells that are fewer pixels wide than this would look uneven if they differed by one.
const SMALLEST_FITTED_CELL: f64 = 12.0;

impl Drawing {
    /// The drawing for raster formats, whose cells lie on whole pixels where they can.
    pub fn raster(board: &Board, look: &Look) -> Result<Self> {
        if let Some(lattice) = even_lattice(board, look) {
            return Self::new(board, look, lattice);
        }
        let exact = Self::exact(board, look)?;
        Ok(exact.fitted(board, look).unwrap_or(exact))
    }

    /// The same picture at the same size, with each cell moved to the nearest pixel.
    fn fitted(&self, board: &Board, look: &Look) -> Option<Self> {
        let exact = &self.style.lattice;
        let pixels_per_unit = f64::from(self.canvas.width) / f64::from(self.canvas.view.size().x);
        let cell_pixels = exact.units(pixels_per_unit);
        if cell_pixels < SMALLEST_FITTED_CELL || !is_within_reach(board, cell_pixels) {
            return None;
        }
        let cell = cell_pixels * f64::from(UNITS_PER_PIXEL);
        // Every other row starts half a cell on, which must be a whole unit too.
        let half_cell = (cell / 2.0).round() as i32;
        let pitch = (cell * Lattice::PITCH_PER_CELL).round() as i32;
        let lattice = Lattice {
            is_snapped: true,
            ..Lattice::new(look.orientation, 2 * half_cell, pitch)
        };
        let mut fitted = Self::new(board, look, lattice).ok()?;
        let fitting = fitted.fitting();
        for placed in &mut fitted.items {
            placed.at = fitting.nearest(placed.at);
        }
        fitted.recentred(self.canvas.size())
    }

    /// The same drawing on a canvas of `size` pixels, unless that would cut something off.
    fn recentred(mut self, size: Point) -> Option<Self> {
        let ink = self.ink();
        let phase = self.style.pixel_phase();
        let extent = size * UNITS_PER_PIXEL;
        let corner = ink.min - (extent - ink.size()).scaled(0.5);
        let min = (corner + phase).in_whole_pixels() - phase;
        let view = Rect {
            min,
            max: min + extent,
        };
        self.canvas.view = view;
        self.canvas.width = size.x as u32;
        self.canvas.height = size.y as u32;
        // The ground moves by up to half a pixel.
        let play = Point::new(UNITS_PER_PIXEL / 2, UNITS_PER_PIXEL / 2);
        (view.holds(ink.min - play) && view.holds(ink.max + play)).then_some(self)
    }
}

fn is_within_reach(board: &Board, cell_pixels: f64) -> bool {
    cell_pixels * f64::from(board.rows() + board.cols() + SURROUNDINGS) < FARTHEST_PIXEL
}

/// A lattice whose cells are all alike, being whole pixels wide and high.
/// `None` where that would show: an odd width shears the rows, and a small one squashes them.
fn even_lattice(board: &Board, look: &Look) -> Option<Lattice> {
    let Zoom::Cell(cell_pixels) = look.zoom else {
        return None;
    };
    let pitch_pixels = cell_pixels * 3_f64.sqrt() / 2.0;
    let is_even = ((cell_pixels / 2.0).round() * 2.0 - cell_pixels).abs() < 1e-6;
    let keeps_shape = (pitch_pixels.round() / pitch_pixels - 1.0).abs() < MOST_DISTORTION;
    if !(is_within_reach(board, cell_pixels) && is_even && keeps_shape) {
        return None;
    }
    let units = |pixels: f64| pixels.round() as i32 * UNITS_PER_PIXEL;
    Some(Lattice {
        is_snapped: true,
        ..Lattice::new(look.orientation, units(cell_pixels), units(pitch_pixels))
    })
}
