//! What happens on the board as a game goes on.

use std::ops::RangeInclusive;

use super::moves::Swap;
use crate::board::{Cell, Coordinate, Label, Player, Size};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    /// A record's stone. The options decide whether it shows its number.
    Play(Cell, Player),
    Swap(Swap),
    /// Stones that belong to no move, or the taking away of any.
    Setup(Block, Option<Player>),
    Mark(NodeMark),
    /// A record's next node starts, so the marks of the last one go.
    ClearMarks,
    /// Adds to the cells that are drawn. While there are none, all are.
    Show(Block),
    ShowAll,
    Written(WrittenStone),
    /// A written stone of the diagram that this one extends.
    Inherited(WrittenStone),
}

impl Change {
    /// The stone, if this is a move from markup.
    pub fn written(self) -> Option<WrittenStone> {
        match self {
            Self::Written(stone) | Self::Inherited(stone) => Some(stone),
            _ => None,
        }
    }
}

/// What a record shows on one position only.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NodeMark {
    Label(Block, Label),
    Shade(Block),
    /// From the block's first corner to its second.
    Line {
        ends: Block,
        has_head: bool,
    },
}

/// A stone from markup, which keeps the label that it was written with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WrittenStone {
    pub cell: Cell,
    pub player: Player,
    pub label: Option<Label>,
}

/// The rows and columns between two opposite corners, which may lie off the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block(pub Coordinate, pub Coordinate);

impl Block {
    pub fn of(cell: Cell) -> Self {
        let place = Coordinate {
            x: cell.col().into(),
            y: cell.row().into(),
        };
        Self(place, place)
    }

    pub(super) fn fits(self, size: Size) -> bool {
        size.cell_at(self.0).is_some() && size.cell_at(self.1).is_some()
    }

    /// The cells at its two corners, if both are on the board.
    pub(super) fn corners(self, size: Size) -> Option<Vec<Cell>> {
        Some(vec![size.cell_at(self.0)?, size.cell_at(self.1)?])
    }

    /// How many of its cells are on the board.
    pub(super) fn area(self, size: Size) -> u64 {
        self.cols(size).count() as u64 * self.rows(size).count() as u64
    }

    /// Its cells that are on the board.
    pub(super) fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let cols = self.cols(size);
        // Rows with no cells are not charged for, so they must not be walked.
        let rows = self
            .rows(size)
            .take(if cols.is_empty() { 0 } else { usize::MAX });
        rows.flat_map(move |row| {
            cols.clone()
                .map(move |col| Cell::new(col as u32, row as u32))
        })
    }

    fn cols(self, size: Size) -> RangeInclusive<i64> {
        clipped(self.0.x, self.1.x, size.cols)
    }

    fn rows(self, size: Size) -> RangeInclusive<i64> {
        clipped(self.0.y, self.1.y, size.rows)
    }
}

fn clipped(one_end: i64, other_end: i64, length: u32) -> RangeInclusive<i64> {
    let first = one_end.min(other_end).max(0);
    let last = one_end.max(other_end).min(i64::from(length) - 1);
    first..=last
}
