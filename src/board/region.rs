//! The cells that a segment or a polygon covers, by exact integer arithmetic.

use std::ops::RangeInclusive;

use super::{Cell, Coordinate};

/// A board's dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: u32,
    pub cols: u32,
}

impl Size {
    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.col() < self.cols && cell.row() < self.rows
    }

    pub fn cell_at(self, place: Coordinate) -> Option<Cell> {
        place.cell().filter(|cell| self.contains(*cell))
    }

    pub fn index(self, cell: Cell) -> usize {
        cell.row() as usize * self.cols as usize + cell.col() as usize
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        // A `flat_map` is several times slower under `zip`, and every picture walks the board a few times.
        let (mut col, mut row) = (0, 0);
        (0..self.area()).map(move |_| {
            let cell = Cell::new(col, row);
            (col, row) = if col + 1 == self.cols {
                (0, row + 1)
            } else {
                (col + 1, row)
            };
            cell
        })
    }

    /// The cells whose centres lie on the segment. Its parts off the board cost nothing.
    pub fn segment(self, from: Coordinate, to: Coordinate) -> impl ExactSizeIterator<Item = Cell> {
        let steps = gcd((to.x - from.x).abs(), (to.y - from.y).abs());
        let (dx, dy) = (
            (to.x - from.x) / steps.max(1),
            (to.y - from.y) / steps.max(1),
        );
        let (across, down) = (
            steps_inside(from.x, dx, self.cols),
            steps_inside(from.y, dy, self.rows),
        );
        let first = 0.max(*across.start()).max(*down.start());
        let last = steps.min(*across.end()).min(*down.end());
        (0..(last - first + 1).max(0) as usize).map(move |offset| {
            let step = first + offset as i64;
            Cell::new((from.x + step * dx) as u32, (from.y + step * dy) as u32)
        })
    }

    /// Visits the cells inside the polygon, by the even-odd rule, and on its border; some of them twice.
    pub fn polygon(self, corners: &[Coordinate], visit: &mut dyn FnMut(Cell)) {
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        sides().for_each(|(from, to)| self.segment(*from, *to).for_each(&mut *visit));

        let (cols, rows) = self.clipped_bounds(corners);
        let width = cols.clone().count();
        // Each side that a row crosses flips "inside" from the next column on.
        let mut flips = vec![false; width + 1];
        for y in rows {
            for (from, to) in sides().filter(|(from, to)| (from.y <= y) != (to.y <= y)) {
                let (low, high) = if from.y < to.y {
                    (from, to)
                } else {
                    (to, from)
                };
                let crossing = low.x + ((y - low.y) * (high.x - low.x)).div_euclid(high.y - low.y);
                flips[(crossing + 1 - cols.start()).clamp(0, width as i64) as usize] ^= true;
            }
            let mut inside = false;
            for (x, flip) in cols.clone().zip(&mut flips) {
                inside ^= std::mem::take(flip);
                if inside {
                    visit(Cell::new(x as u32, y as u32));
                }
            }
        }
    }

    /// The steps that [`Size::polygon`] takes.
    pub fn polygon_work(self, corners: &[Coordinate]) -> u64 {
        let (cols, rows) = self.clipped_bounds(corners);
        (rows.count().max(1) * (corners.len() + cols.count())) as u64
    }

    fn clipped_bounds(self, corners: &[Coordinate]) -> (RangeInclusive<i64>, RangeInclusive<i64>) {
        let clipped = |axis: fn(&Coordinate) -> i64, length: u32| {
            let values = || corners.iter().map(axis);
            values().min().unwrap_or(0).max(0)
                ..=values().max().unwrap_or(-1).min(i64::from(length) - 1)
        };
        (
            clipped(|corner| corner.x, self.cols),
            clipped(|corner| corner.y, self.rows),
        )
    }
}

/// The numbers of steps after which `start + steps * step` lies in `0..length`.
fn steps_inside(start: i64, step: i64, length: u32) -> RangeInclusive<i64> {
    let last = i64::from(length) - 1;
    match step {
        0 if (0..=last).contains(&start) => 0..=i64::MAX,
        0 => RangeInclusive::new(0, -1),
        1.. => -start.div_euclid(step)..=(last - start).div_euclid(step),
        _ => steps_inside(last - start, -step, length),
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
