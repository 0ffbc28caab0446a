//! The board under the items: which cells are visible, with their shades and edges.

use super::lattice::Place;
use crate::board::{Cell, Side, Sides, Size};
use crate::theme::Tint;

/// A visible cell's share of the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub tint: Option<Tint>,
    /// The coloured edges that run along it.
    pub edges: Sides,
}

/// A block of rows and columns, with `None` for a hidden cell.
#[derive(Debug, Default)]
pub(crate) struct Ground {
    pub cols: i32,
    pub rows: i32,
    pub patches: Vec<Option<Patch>>,
}

impl Ground {
    pub fn get(&self, Place { col, row }: Place) -> Option<Patch> {
        let is_inside = (0..self.cols).contains(&col) && (0..self.rows).contains(&row);
        if is_inside {
            self.patches[(row * self.cols + col) as usize]
        } else {
            None
        }
    }

    pub fn has_edge(&self, place: Place, side: Side) -> bool {
        self.get(place).is_some_and(|patch| patch.edges.has(side))
    }

    /// Row by row.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let size = Size {
            rows: self.rows as u32,
            cols: self.cols as u32,
        };
        size.cells().map(|cell| Place::of(cell, Cell::new(0, 0)))
    }

    pub fn visible(&self) -> impl Iterator<Item = (Place, Patch)> {
        self.places()
            .zip(&self.patches)
            .filter_map(|(place, patch)| Some((place, (*patch)?)))
    }

    /// Each once, in order.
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
