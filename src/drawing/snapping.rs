//! Drawings for raster formats, with cells on whole pixels wherever that is invisible.

use super::coordinates;
use super::geometry::UNITS_PER_PIXEL;
use super::lattice::Lattice;
use super::layout::Drawing;
use crate::board::Board;
use crate::options::{Look, Zoom};
use crate::source::Result;

/// Beyond this, `f32` no longer holds every drawing unit.
const FARTHEST_PIXEL: f64 = (1 << 17) as f64;
/// Room for edges, coordinates and margins, in cells.
const SURROUNDINGS: u32 = 8;
/// How much rounding may change the distance between rows.
const MOST_DISTORTION: f64 = 0.015;

impl Drawing {
    /// For raster formats.
    pub fn raster(board: &Board, look: &Look) -> Result<Self> {
        let lattice =
            snapped_lattice(board, look).unwrap_or_else(|| Lattice::exact(look.orientation));
        Self::new(board, look, lattice)
    }

    /// Whether no pixel is shared by an item and the grid, or by a cell's edge and a cell that it does not touch.
    pub fn parts_keep_to_their_own_pixels(&self) -> bool {
        if self.is_heat_map {
            return false;
        }
        let style = &self.style;
        let lattice = &style.lattice;
        let round_items = f64::from(lattice.cell - style.grid_width) / 2.0 - style.item_reach();
        let round_edges = (lattice.units(0.5) - 2.0 * f64::from(style.edge_reach)) / 3_f64.sqrt();
        let round_coordinates = lattice.units(coordinates::GAP);
        let least_gap = round_items.min(round_edges).min(round_coordinates);
        let pixel_diagonal = f64::from(UNITS_PER_PIXEL) * 2_f64.sqrt();
        lattice.is_snapped
            && self.lines.is_empty()
            && !self.is_crowded
            && least_gap > 1.5 * pixel_diagonal
    }
}

/// `None` where snapping would show: an odd width shears the rows, and a small one squashes them.
fn snapped_lattice(board: &Board, look: &Look) -> Option<Lattice> {
    let Zoom::Cell(cell_pixels) = look.zoom else {
        return None;
    };
    let pitch_pixels = cell_pixels * 3_f64.sqrt() / 2.0;
    let fits = cell_pixels * f64::from(board.rows() + board.cols() + SURROUNDINGS) < FARTHEST_PIXEL;
    let is_even = ((cell_pixels / 2.0).round() * 2.0 - cell_pixels).abs() < 1e-6;
    let keeps_shape = (pitch_pixels.round() / pitch_pixels - 1.0).abs() < MOST_DISTORTION;
    if !(fits && is_even && keeps_shape) {
        return None;
    }
    let units = |pixels: f64| pixels.round() as i32 * UNITS_PER_PIXEL;
    Some(Lattice {
        is_snapped: true,
        ..Lattice::new(look.orientation, units(cell_pixels), units(pitch_pixels))
    })
}
