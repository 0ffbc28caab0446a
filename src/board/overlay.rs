//! Changes to a board, kept apart from it so that they can lie over each position of a game.

use super::cell::Cell;
use super::edges::Edges;
use super::grid::Board;
use super::label::Label;
use super::line::Line;
use super::region::Size;
use super::shade::Shade;
use super::side::{Player, Sides};

#[derive(Clone)]
pub(crate) struct Overlay {
    size: Size,
    /// The change to each cell, row by row.
    cells: Vec<CellChange>,
    pub lines: Vec<Line>,
    pub edges: Option<Edges>,
    pub coords: Option<Sides>,
}

/// What changes on one cell. Each field is `None` where the cell keeps what it has.
#[derive(Clone, Copy, Default)]
pub(crate) struct CellChange {
    /// Where this is set, so is `label`, since a stone's label goes with it.
    pub stone: Option<Option<Player>>,
    pub label: Option<Option<Label>>,
    pub shade: Option<Option<Shade>>,
    pub hidden: Option<bool>,
}

impl Overlay {
    /// An overlay that changes nothing.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cells: vec![CellChange::default(); size.area()],
            lines: Vec::new(),
            edges: None,
            coords: None,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The change to `cell`, which must be on the board.
    pub fn cell(&self, cell: Cell) -> CellChange {
        self.cells[self.size.index(cell)]
    }

    /// The change to `cell`, to edit it. The cell must be on the board.
    pub fn cell_mut(&mut self, cell: Cell) -> &mut CellChange {
        &mut self.cells[self.size.index(cell)]
    }

    /// Makes the changes on `board`, which has the overlay's size.
    pub fn apply_to(&self, board: &mut Board) {
        for ((_, spot), change) in board.cells_mut().zip(&self.cells) {
            if let Some(stone) = change.stone {
                spot.stone = stone;
            }
            if let Some(label) = change.label {
                spot.label = label;
            }
            if let Some(shade) = change.shade {
                spot.shade = shade;
            }
            if let Some(hidden) = change.hidden {
                spot.hidden = hidden;
            }
        }
        board.clear_off_board();
        board.lines.extend_from_slice(&self.lines);
        board.edges = self.edges.unwrap_or(board.edges);
        board.coords = self.coords.unwrap_or(board.coords);
    }
}
