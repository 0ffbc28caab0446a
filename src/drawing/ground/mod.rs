//! The board under the items: which cells are visible, with their shades and edges.

pub(super) mod cells;
mod edges;
mod grid;
pub(super) mod guides;
pub(super) mod hatching;
mod outlines;
mod runs;

use super::lattice::Place;
use crate::board::{Border, Cell, Size};
use crate::theme::Tint;

/// A visible cell's share of the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub tint: Option<Tint>,
    pub border: Border,
}

/// A block of rows and columns, with `None` for a hidden cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ground {
    pub cols: i32,
    pub rows: i32,
    pub patches: Vec<Option<Patch>>,
}

impl Ground {
    pub fn get(&self, Place { col, row }: Place) -> Option<Patch> {
        let is_inside = (0..self.cols).contains(&col) && (0..self.rows).contains(&row);
        if is_inside {
            self.patches[self.index(Place::new(col, row))]
        } else {
            None
        }
    }

    /// The index in `patches` of a place inside the block.
    pub fn index(&self, place: Place) -> usize {
        (place.row * self.cols + place.col) as usize
    }

    #[cfg(feature = "png")]
    pub fn has_neutral_band(&self) -> bool {
        self.patches
            .iter()
            .flatten()
            .any(|patch| patch.border.has_neutral_band())
    }

    /// All the places of the block, row by row.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let size = Size::rhombus(self.rows as u32, self.cols as u32);
        size.cells().map(|cell| Place::of(cell, Cell::new(0, 0)))
    }

    /// Each row's number, with its patches.
    pub fn by_rows(&self) -> impl Iterator<Item = (i32, &[Option<Patch>])> {
        (0..).zip(self.patches.chunks(self.cols.max(1) as usize))
    }

    pub fn visible(&self) -> impl Iterator<Item = (Place, Patch)> {
        self.places()
            .zip(&self.patches)
            .filter_map(|(place, patch)| Some((place, (*patch)?)))
    }

    /// The tints of the visible cells, sorted, and each only once.
    pub fn tints(&self) -> Vec<Tint> {
        let mut tints = Vec::new();
        for tint in self.patches.iter().filter_map(|patch| patch.as_ref()?.tint) {
            // Most diagrams have a few shades on many cells.
            if !tints.iter().take(8).any(|known| *known == tint) {
                tints.push(tint);
            }
        }
        tints.sort_unstable();
        tints.dedup();
        tints
    }
}
