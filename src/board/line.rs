//! Lines and arrows between cells.

use super::cell::Cell;
use super::region::Size;
use super::shade::Shade;

/// A stroke through the centres of two or more cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its ends, and the cells where it turns.
    pub cells: Vec<Cell>,
    /// `None` for the theme's own colour.
    pub color: Option<Shade>,
    /// Whether it is an arrow, with a head at its last cell.
    pub has_head: bool,
}

impl Line {
    /// In rows or columns, whichever each of its stretches crosses more of.
    pub(crate) fn length(&self) -> u64 {
        Self::length_of(&self.cells)
    }

    pub(crate) fn length_of(cells: &[Cell]) -> u64 {
        let length = |[from, to]: &[Cell; 2]| {
            let cols = from.col().abs_diff(to.col());
            u64::from(cols.max(from.row().abs_diff(to.row())))
        };
        cells.array_windows().map(length).sum()
    }

    pub(super) fn fits(&self, size: Size) -> bool {
        self.cells.iter().all(|cell| size.contains(*cell))
    }
}
