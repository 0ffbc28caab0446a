//! Lines and arrows between cells.

use super::cell::Cell;
use super::region::Size;
use super::shade::Shade;
use super::shape::{BoardShape, Boundary};
use super::side::Side;

/// A stroke through the centres of cells, which may go on to a side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its ends, and the cells where it turns. There are two or more, unless it has a `side`.
    pub cells: Vec<Cell>,
    /// Its colour, or `None` for the theme's own.
    pub color: Option<Shade>,
    /// Whether it is an arrow, with a head at its end.
    pub has_head: bool,
    /// Whether it is drawn in dashes.
    pub is_dashed: bool,
    /// The side that it goes on to from its last cell.
    pub side: Option<Side>,
}

/// Where a line meets a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Landing {
    pub boundary: Boundary,
    /// The cell along the side whose corner it is.
    pub cell: Cell,
    /// How far along the side it lies, in half cells: 0 for the cell's outermost corner, and -1 or 1 for the one before
    /// or after that.
    pub offset: i32,
}

impl Landing {
    /// The nearest point of `side` to `from`, among the cells that `shows`.
    pub fn nearest(
        from: Cell,
        side: Side,
        size: Size,
        shows: impl Fn(Cell) -> bool,
    ) -> Option<Self> {
        let col = i64::from(from.col());
        let row = i64::from(from.row());
        let last_col = size.cols.checked_sub(1)?;
        let last_row = size.rows.checked_sub(1)?;
        // In half cells along the side. Each row is shifted by one against the last, as is each column.
        let is_third_side =
            size.shape == BoardShape::Y && matches!(side, Side::Right | Side::Bottom);
        let straight_across = match side {
            _ if is_third_side => row - col + i64::from(last_col),
            Side::Top => 2 * col + row,
            Side::Bottom => 2 * col + row - i64::from(last_row),
            Side::Left => 2 * row + col,
            Side::Right => 2 * row + col - i64::from(last_col),
        };
        let last = match side {
            Side::Top | Side::Bottom => last_col,
            Side::Left | Side::Right => last_row,
        };
        let cell_at = |index: u32| match side {
            _ if is_third_side => Cell::new(last_col - index, index),
            Side::Top => Cell::new(index, 0),
            Side::Bottom => Cell::new(index, last_row),
            Side::Left => Cell::new(0, index),
            Side::Right => Cell::new(last_col, index),
        };
        let offset_from = |index: u32| straight_across - 2 * i64::from(index);
        let shown = (0..=last).filter(|index| shows(cell_at(*index)));
        let index = shown.min_by_key(|index| offset_from(*index).abs())?;
        Some(Self {
            boundary: if is_third_side {
                Boundary::FarDiagonal
            } else {
                Boundary::Side(side)
            },
            cell: cell_at(index),
            offset: offset_from(index).clamp(-1, 1) as i32,
        })
    }
}

impl Line {
    /// A visible cell from which a stretch of the line reaches no other, and so cannot be drawn.
    pub(crate) fn stranded_on(&self, size: Size, shows: impl Fn(Cell) -> bool) -> Option<Cell> {
        let only_visible = |&[from, to]: &[Cell; 2]| {
            let mut cells = size
                .segment(from.into(), to.into())
                .filter(|cell| shows(*cell));
            cells.next().filter(|_| cells.next().is_none())
        };
        let misses_its_side = |last: &Cell| {
            let misses = |side| Landing::nearest(*last, side, size, &shows).is_none();
            shows(*last) && self.side.is_some_and(misses)
        };
        let between_cells = self.cells.array_windows().find_map(only_visible);
        between_cells.or(self.cells.last().copied().filter(misses_its_side))
    }

    /// Where the line meets its side, if every cell is visible.
    pub(crate) fn landing(&self, size: Size) -> Option<Landing> {
        Landing::nearest(*self.cells.last()?, self.side?, size, |cell| {
            size.contains(cell)
        })
    }

    /// The cells' worth of line that drawing it takes. Dashes count twice.
    pub(crate) fn work(&self, size: Size) -> u64 {
        let mut length = Self::length_of(&self.cells);
        if let (Some(last), Some(landing)) = (self.cells.last(), self.landing(size)) {
            length += Self::length_of(&[*last, landing.cell]) + 1;
        }
        if self.is_dashed { 2 * length } else { length }
    }

    /// The length of a line through `cells`. Each stretch counts its rows or its columns, whichever it crosses more of.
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
