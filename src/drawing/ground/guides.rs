//! Aids to the eye: faint tints and dots that help to count rows on a large board.

use crate::board::{Cell, Size};
use crate::drawing::style::Style;
use crate::options::Guides;
use crate::theme::Tint;

/// How far each step of a guide's tint takes a cell's colour toward the grid's.
const STEP: f64 = 0.065;
// Rows from a boundary, counted from 0.
const DOT_ROW: i64 = 3;
const FIFTH_ROW: i64 = 4;

#[inline]
pub(crate) fn tint(guides: Guides, cell: Cell, size: Size, style: &Style) -> Option<Tint> {
    let mut steps = 0;
    if guides.has_three_colors {
        // Modulo three, each neighbour has one step more or one less, so no two neighbours are alike.
        steps += (cell.col() + 2 * cell.row()) % 3;
    }
    if guides.has_rings {
        steps += (size.depth(cell.into()) % 2) as u32;
    }
    if guides.has_fifth_rows {
        let mut boundaries = size.shape.boundaries().iter();
        steps += u32::from(
            boundaries.any(|boundary| size.distance(*boundary, cell.into()) == FIFTH_ROW),
        );
    }
    (steps > 0).then(|| Tint {
        color: style.cell.toward(style.grid, STEP * f64::from(steps)),
        hatching: None,
    })
}

/// Whether `cell` is in the fourth row from both sides of a corner, and no nearer to any other.
pub(crate) fn has_dot(cell: Cell, size: Size) -> bool {
    let is_in_row = |boundary| size.distance(boundary, cell.into()) == DOT_ROW;
    size.depth(cell.into()) == DOT_ROW
        && size
            .shape
            .corners()
            .any(|corner| corner.into_iter().all(is_in_row))
}
