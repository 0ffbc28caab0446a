//! The cells that a segment or a polygon covers, by exact integer arithmetic.

use std::ops::RangeInclusive;

use super::cell::{Cell, Coordinate};
use super::shape::{BoardShape, Boundary};
use super::side::Side;

/// A board's grid, and the shape that is cut from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: u32,
    pub cols: u32,
    pub shape: BoardShape,
}

impl Size {
    pub fn rhombus(rows: u32, cols: u32) -> Self {
        Self {
            rows,
            cols,
            shape: BoardShape::Rhombus,
        }
    }

    /// The size as a value of the option `size`.
    pub fn written(self) -> String {
        match self.shape {
            BoardShape::Rhombus => format!("{}x{}", self.rows, self.cols),
            shape => shape.side_in(self.rows).to_string(),
        }
    }

    /// The number of cells in the whole grid.
    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The size with its rows and columns swapped.
    pub fn transposed(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
            ..self
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        let is_in_grid = cell.col() < self.cols && cell.row() < self.rows;
        is_in_grid && (self.shape == BoardShape::Rhombus || self.depth(cell.into()) >= 0)
    }

    /// The sums of column and row that the shape keeps.
    fn diagonals(self) -> RangeInclusive<i64> {
        let last_row = i64::from(self.rows) - 1;
        match self.shape {
            BoardShape::Rhombus => 0..=last_row + i64::from(self.cols) - 1,
            BoardShape::Y => 0..=last_row,
            BoardShape::Hexagon => last_row / 2..=last_row + last_row / 2,
        }
    }

    /// How many rows lie between `place` and `boundary`: 0 along it, and less beyond it.
    #[inline]
    pub fn distance(self, boundary: Boundary, place: Coordinate) -> i64 {
        match boundary {
            Boundary::Side(Side::Top) => place.y,
            Boundary::Side(Side::Right) => i64::from(self.cols) - 1 - place.x,
            Boundary::Side(Side::Bottom) => i64::from(self.rows) - 1 - place.y,
            Boundary::Side(Side::Left) => place.x,
            Boundary::NearDiagonal => place.x + place.y - self.diagonals().start(),
            Boundary::FarDiagonal => self.diagonals().end() - place.x - place.y,
        }
    }

    /// The distance to the nearest boundary.
    #[inline]
    pub fn depth(self, place: Coordinate) -> i64 {
        let to_last_col = i64::from(self.cols) - 1 - place.x;
        let to_last_row = i64::from(self.rows) - 1 - place.y;
        let in_grid = place.x.min(place.y).min(to_last_col).min(to_last_row);
        if self.shape == BoardShape::Rhombus {
            return in_grid;
        }
        let near = self.distance(Boundary::NearDiagonal, place);
        in_grid
            .min(near)
            .min(self.distance(Boundary::FarDiagonal, place))
    }

    pub fn cell_at(self, place: Coordinate) -> Option<Cell> {
        place.cell().filter(|cell| self.contains(*cell))
    }

    pub fn index(self, cell: Cell) -> usize {
        cell.row() as usize * self.cols as usize + cell.col() as usize
    }

    /// Every cell of the grid, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        // A `flat_map` is several times slower under `zip`, and every picture walks the board.
        let mut col = 0;
        let mut row = 0;
        (0..self.area()).map(move |_| {
            let cell = Cell::new(col, row);
            col += 1;
            if col == self.cols {
                col = 0;
                row += 1;
            }
            cell
        })
    }

    /// The cells whose centres lie on the segment. Its parts off the board cost nothing.
    pub fn segment(
        self,
        from: Coordinate,
        to: Coordinate,
    ) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator {
        let steps = gcd((to.x - from.x).abs(), (to.y - from.y).abs());
        let dx = (to.x - from.x) / steps.max(1);
        let dy = (to.y - from.y) / steps.max(1);
        let across = steps_inside(from.x, dx, self.cols);
        let down = steps_inside(from.y, dy, self.rows);
        let (nearest, farthest) = self.diagonals().into_inner();
        let diagonal_count = (farthest - nearest + 1).max(0) as u32;
        let aslant = steps_inside(from.x + from.y - nearest, dx + dy, diagonal_count);
        let first = 0
            .max(*across.start())
            .max(*down.start())
            .max(*aslant.start());
        let last = steps.min(*across.end()).min(*down.end()).min(*aslant.end());
        let count = (last - first + 1).max(0) as usize;
        (0..count).map(move |offset| {
            let step = first + offset as i64;
            Cell::new((from.x + step * dx) as u32, (from.y + step * dy) as u32)
        })
    }

    /// Visits the cells inside the polygon, by the even-odd rule, and on its border. Some are
    /// visited twice.
    pub fn polygon(self, corners: &[Coordinate], visit: &mut dyn FnMut(Cell)) {
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        for (from, to) in sides() {
            self.segment(*from, *to).for_each(&mut *visit);
        }

        let cols = clipped_range(corners.iter().map(|corner| corner.x), self.cols);
        let rows = clipped_range(corners.iter().map(|corner| corner.y), self.rows);
        let width = cols.clone().count();
        // Each side that a row crosses flips "inside" from the next column on.
        let mut flips = vec![false; width + 1];
        for y in rows {
            for (from, to) in sides().filter(|(from, to)| (from.y <= y) != (to.y <= y)) {
                let next_column = crossing(*from, *to, y) + 1;
                let index = (next_column - cols.start()).clamp(0, width as i64);
                flips[index as usize] ^= true;
            }
            let mut inside = false;
            for (x, flip) in cols.clone().zip(&mut flips) {
                inside ^= std::mem::take(flip);
                let cell = Cell::new(x as u32, y as u32);
                if inside && self.contains(cell) {
                    visit(cell);
                }
            }
        }
    }

    /// The steps that [`Size::polygon`] takes.
    pub fn polygon_work(self, corners: &[Coordinate]) -> u64 {
        let cols = clipped_range(corners.iter().map(|corner| corner.x), self.cols);
        let rows = clipped_range(corners.iter().map(|corner| corner.y), self.rows);
        (rows.count().max(1) * (corners.len() + cols.count())) as u64
    }
}

/// The range from the least of `values` to the greatest, as far as that lies in `0..length`.
fn clipped_range(values: impl Iterator<Item = i64> + Clone, length: u32) -> RangeInclusive<i64> {
    let least = values.clone().min().unwrap_or(0);
    let greatest = values.max().unwrap_or(-1);
    least.max(0)..=greatest.min(i64::from(length) - 1)
}

/// The column, rounded down, at which a side that is not level crosses row `y`.
fn crossing(from: Coordinate, to: Coordinate, y: i64) -> i64 {
    let (low, high) = if from.y < to.y {
        (from, to)
    } else {
        (to, from)
    };
    low.x + ((y - low.y) * (high.x - low.x)).div_euclid(high.y - low.y)
}

/// The numbers of steps after which `start + steps * step` lies in `0..length`.
fn steps_inside(start: i64, step: i64, length: u32) -> RangeInclusive<i64> {
    let last = i64::from(length) - 1;
    match step {
        0 if (0..=last).contains(&start) => 0..=i64::MAX,
        0 => RangeInclusive::new(0, -1),
        1.. => -start.div_euclid(step)..=(last - start).div_euclid(step),
        // Going backwards is going forwards on the mirrored board.
        _ => steps_inside(last - start, -step, length),
    }
}

pub(super) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
