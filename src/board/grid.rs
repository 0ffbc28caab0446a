//! The board, and what each of its cells holds.

use std::sync::Arc;

use super::cell::Cell;
use super::edges::Edges;
use super::label::Label;
use super::line::Line;
use super::region::Size;
use super::shade::Shade;
use super::shape::BoardShape;
use super::side::{Player, Side, Sides};
use super::values::Values;
use crate::limits::Limits;
use crate::source::{Diagnostic, Result, count, quoted};

const ANY_SIDE: Limits = Limits {
    max_side: u32::MAX,
    ..Limits::DEFAULT
};

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// The stone on the cell.
    pub stone: Option<Player>,
    /// The label on the stone, or on the empty cell.
    pub label: Option<Label>,
    /// The shade under the stone and the label.
    pub shade: Option<Shade>,
    /// Whether the cell, with all it holds, is left out of the picture.
    pub hidden: bool,
}

impl Spot {
    fn is_empty(&self) -> bool {
        self.stone.is_none() && self.label.is_none() && self.shade.is_none()
    }
}

/// A position to draw. It need not be a legal one.
///
/// ```
/// use hexboard::{Board, Player};
/// let mut board = Board::new(3, 4)?;
/// board.get_mut("d3".parse()?)?.stone = Some(Player::Red);
/// assert_eq!(board.cells().filter(|(_, spot)| spot.stone.is_some()).count(), 1);
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    spots: Vec<Spot>,
    pub(crate) edges: Edges,
    pub(crate) coords: Sides,
    pub(crate) lines: Vec<Line>,
    /// The stone that gets a dot, where it has no label.
    pub(crate) last_move: Option<Cell>,
    /// The player who is shown to be next.
    pub(crate) turn: Option<Player>,
    /// A heat map's values, for a board of this size. All the positions of a game share them.
    pub(crate) values: Option<Arc<Values>>,
}

impl Board {
    /// An empty board with all four edges, and coordinates on the top and the left.
    ///
    /// Fails on a size that no setting of [`Limits`] could draw.
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        Self::within(rows.into(), cols.into(), &ANY_SIDE)
    }

    /// An empty board of that shape, with `side` cells along each side.
    ///
    /// It lies in a square grid of rows and columns. The rest of the grid is hidden, and off the board.
    pub fn with_shape(shape: BoardShape, side: u32) -> Result<Self> {
        Self::shaped_within(shape, side.into(), &ANY_SIDE)
    }

    pub(crate) fn shaped_within(shape: BoardShape, side: u64, limits: &Limits) -> Result<Self> {
        let grid = shape.grid_for(side);
        let mut board = Self::within(grid, grid, limits)?;
        board.size.shape = shape;
        board.clear_off_board();
        Ok(board)
    }

    /// Empties and hides the part of the grid that the shape leaves out.
    pub(super) fn clear_off_board(&mut self) {
        if self.size.shape == BoardShape::Rhombus {
            return;
        }
        for (cell, spot) in self.size.cells().zip(&mut self.spots) {
            if !self.size.contains(cell) {
                *spot = Spot {
                    hidden: true,
                    ..Spot::default()
                };
            }
        }
    }

    /// The same cells, as a crop of the whole grid.
    pub(crate) fn into_rhombus(mut self) -> Self {
        self.size.shape = BoardShape::Rhombus;
        let on_grid = |values: &Values| values.moved(self.size, |cell| cell).into();
        self.values = self.values.as_deref().map(on_grid);
        self
    }

    /// The board's shape.
    pub fn shape(&self) -> BoardShape {
        self.size.shape
    }

    pub(crate) fn within(rows: u64, cols: u64, limits: &Limits) -> Result<Self> {
        limits.check_size(rows, cols)?;
        Ok(Self::blank(Size::rhombus(rows as u32, cols as u32)))
    }

    /// An empty board of a size that has passed the limits.
    pub(crate) fn blank(size: Size) -> Self {
        let mut board = Self {
            size,
            spots: vec![Spot::default(); size.area()],
            edges: Edges::ALL,
            coords: Sides::TOP_LEFT,
            lines: Vec::new(),
            last_move: None,
            turn: None,
            values: None,
        };
        board.clear_off_board();
        board
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.size.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.size.cols
    }

    /// What `cell` holds, or `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<&Spot> {
        self.size.contains(cell).then(|| self.spot(cell))
    }

    /// What `cell` holds, to change it. Fails off the board.
    pub fn get_mut(&mut self, cell: Cell) -> Result<&mut Spot> {
        if !self.size.contains(cell) {
            return Err(off_board(&cell.to_string(), self.size));
        }
        Ok(self.spot_mut(cell))
    }

    /// Every cell of the grid, hidden ones too, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, &Spot)> {
        self.size.cells().zip(&self.spots)
    }

    /// The number that `cell` has in a heat map, if it has one. `53%` is 53.
    pub fn value(&self, cell: Cell) -> Option<f64> {
        self.values.as_ref()?.get(cell)
    }

    /// Gives `cell` a number in a heat map. Fails off the board, and on a number that is not finite.
    pub fn set_value(&mut self, cell: Cell, number: f64) -> Result<()> {
        self.get_mut(cell)?;
        if !number.is_finite() {
            let message = format!("the value {number} of {cell} is not a finite number");
            return Err(Diagnostic::new("bad-number", message));
        }
        let values = self
            .values
            .get_or_insert_with(|| Values::new(self.size).into());
        Arc::make_mut(values).set(cell, number);
        Ok(())
    }

    /// The values of the visible cells, row by row.
    pub(crate) fn visible_values(&self) -> impl Iterator<Item = (Cell, f64)> {
        let values = self.values.iter().flat_map(|values| values.iter());
        values.filter(|(cell, _)| !self.spot(*cell).hidden)
    }

    /// The sides with a coloured edge.
    pub fn edges(&self) -> impl Iterator<Item = Side> {
        self.edges.sides.iter()
    }

    /// Chooses the sides with a coloured edge.
    pub fn set_edges(&mut self, sides: impl IntoIterator<Item = Side>) {
        self.edges = Edges::along(sides.into_iter().collect());
    }

    /// The sides with coordinates.
    pub fn coords(&self) -> impl Iterator<Item = Side> {
        self.coords.iter()
    }

    /// Chooses the sides with coordinates.
    pub fn set_coords(&mut self, sides: impl IntoIterator<Item = Side>) {
        self.coords = sides.into_iter().collect();
    }

    /// Its lines and arrows, in the order in which they are drawn.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// What `cell` holds. The cell must be on the board.
    pub(crate) fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[self.size.index(cell)]
    }

    /// What `cell` holds, to change it. The cell must be on the board.
    pub(crate) fn spot_mut(&mut self, cell: Cell) -> &mut Spot {
        &mut self.spots[self.size.index(cell)]
    }

    /// Every cell of the grid, row by row, with its spot to change.
    pub(crate) fn cells_mut(&mut self) -> impl Iterator<Item = (Cell, &mut Spot)> {
        self.size.cells().zip(&mut self.spots)
    }

    /// The spots from `first` to `last`, which lie in one row.
    pub(crate) fn spots_between(&self, first: Cell, last: Cell) -> &[Spot] {
        &self.spots[self.size.index(first)..=self.size.index(last)]
    }

    /// Replaces a cell's stone and label together.
    pub(crate) fn put(&mut self, cell: Cell, stone: Option<Player>, label: Option<Label>) {
        let spot = self.spot_mut(cell);
        spot.stone = stone;
        spot.label = label;
    }

    pub(crate) fn visible(&self) -> impl Iterator<Item = (Cell, &Spot)> {
        self.cells().filter(|(_, spot)| !spot.hidden)
    }

    /// The first and last cell of the smallest block that holds every visible cell.
    pub(crate) fn visible_extent(&self) -> Option<(Cell, Cell)> {
        let rows = self.spots.chunks(self.cols().max(1) as usize);
        let ends_of_rows = (0..).zip(rows).filter_map(|(row, spots)| {
            let first = spots.iter().position(|spot| !spot.hidden)?;
            let last = spots.iter().rposition(|spot| !spot.hidden)?;
            Some([first, last].map(|col| Cell::new(col as u32, row)))
        });
        extent(ends_of_rows.flatten())
    }

    pub(crate) fn hide_where(&mut self, is_hidden: impl Fn(Cell) -> bool) {
        for (cell, spot) in self.size.cells().zip(&mut self.spots) {
            spot.hidden = is_hidden(cell) || !self.size.contains(cell);
        }
    }

    /// Shows only the rows and columns in use, and one more all round; or all, if none is in use.
    /// The crop goes on to any side that is at most `reach` rows from it.
    pub(crate) fn crop_to_use(&mut self, reach: u32) {
        let filled = self
            .cells()
            .filter(|(cell, spot)| !spot.is_empty() || self.value(*cell).is_some())
            .map(|(cell, _)| cell);
        let on_lines = self
            .lines
            .iter()
            .flat_map(|line| line.cells.iter().copied());
        let landings = self.lines.iter().filter_map(|line| line.landing(self.size));
        let on_lines = on_lines.chain(landings.map(|landing| landing.cell));
        let Some((first, last)) = extent(filled.chain(on_lines)) else {
            return;
        };
        let shown = |first: u32, last: u32, length: u32| {
            let start = if first <= reach + 1 { 0 } else { first - 1 };
            let end = if last + reach + 2 >= length {
                length
            } else {
                last + 2
            };
            start..end
        };
        let cols = shown(first.col(), last.col(), self.cols());
        let rows = shown(first.row(), last.row(), self.rows());
        self.hide_where(|cell| !cols.contains(&cell.col()) || !rows.contains(&cell.row()));
    }

    /// Swaps the numbers of rows and columns. No spot moves, so the board should be empty.
    pub(crate) fn transpose_size(&mut self) {
        self.size = self.size.transposed();
    }

    /// Takes over what fits of `other`.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let size = self.size;
        self.edges = other.edges;
        self.coords = other.coords;
        let fitting = |values: &Values| values.moved(size, |cell| cell).into();
        self.values = other.values.as_deref().map(fitting);
        self.lines = other
            .lines
            .iter()
            .filter(|line| line.fits(size))
            .cloned()
            .collect();
        for (cell, spot) in other.cells().filter(|(cell, _)| size.contains(*cell)) {
            *self.spot_mut(cell) = *spot;
        }
    }
}

/// The first and the last cell of the smallest block of rows and columns that holds `cells`.
pub(crate) fn extent(cells: impl Iterator<Item = Cell>) -> Option<(Cell, Cell)> {
    cells
        .map(|cell| (cell, cell))
        .reduce(|(first, last), (cell, _)| {
            (
                Cell::new(first.col().min(cell.col()), first.row().min(cell.row())),
                Cell::new(last.col().max(cell.col()), last.row().max(cell.row())),
            )
        })
}

/// Says that the cell called `name` does not fit.
pub(crate) fn off_board(name: &str, size: Size) -> Diagnostic {
    let Size { rows, cols, shape } = size;
    let hint = if size.area() == 0 {
        "the board has no cells".into()
    } else if shape != BoardShape::Rhombus {
        let shown = if shape == BoardShape::Y {
            "Y"
        } else {
            "hexagon"
        };
        format!(
            "the board is a {shown} with {} a side",
            count(shape.side_in(rows) as usize, "cell")
        )
    } else {
        let last = Cell::new(cols - 1, rows - 1);
        format!(
            "the board has {} and {}, from a1 to {last}",
            count(rows as usize, "row"),
            count(cols as usize, "column")
        )
    };
    Diagnostic::new("off-board", format!("{} is off the board", quoted(name))).with_hint(hint)
}
