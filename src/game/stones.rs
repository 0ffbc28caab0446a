//! The little that the rules need to know of a position. It is cheap to copy at a fork.

use super::change::Block;
use super::moves::Swap;
use crate::board::{Cell, Size};

#[derive(Clone)]
pub(super) struct Stones {
    pub size: Size,
    /// For each cell, row by row, whether it has a stone.
    filled: Vec<bool>,
    pub has_swapped: bool,
}

impl Stones {
    pub fn none(size: Size) -> Self {
        Self {
            size,
            filled: vec![false; size.area()],
            has_swapped: false,
        }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.filled[self.size.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, is_filled: bool) {
        self.filled[self.size.index(cell)] = is_filled;
    }

    pub fn set_block(&mut self, block: Block, is_filled: bool) {
        for cell in block.cells(self.size) {
            self.set(cell, is_filled && self.size.contains(cell));
        }
    }

    pub fn count(&self) -> usize {
        self.filled.iter().filter(|is_filled| **is_filled).count()
    }

    pub fn swap(&mut self, kind: Swap) {
        if kind == Swap::Pieces {
            let mut mirrored = Self::none(self.size.transposed());
            for cell in self.size.cells().filter(|cell| self.has(*cell)) {
                mirrored.set(Cell::new(cell.row(), cell.col()), true);
            }
            *self = mirrored;
        }
        self.has_swapped = true;
    }
}
