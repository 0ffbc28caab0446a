//! The numbers of a heat map. They lie beside a board's spots, so that a board with none pays nothing for them.

use super::cell::Cell;
use super::region::Size;

/// A finite number, or none, for each cell of a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    size: Size,
    /// Each cell's number, row by row.
    numbers: Vec<Option<f64>>,
    /// Whether the numbers are shown with `%`.
    pub are_percentages: bool,
}

// No number is NaN, so each equals itself.
impl Eq for Values {}

impl Values {
    /// Values for a board of that size, with no number yet.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            numbers: vec![None; size.area()],
            are_percentages: false,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<f64> {
        if !self.size.contains(cell) {
            return None;
        }
        self.numbers[self.size.index(cell)]
    }

    /// Gives `cell` a number. The cell must be on the board, and the number finite.
    pub fn set(&mut self, cell: Cell, number: f64) {
        self.numbers[self.size.index(cell)] = Some(number);
    }

    /// The cells that have a number, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, f64)> {
        let cells = self.size.cells().zip(&self.numbers);
        cells.filter_map(|(cell, number)| Some((cell, (*number)?)))
    }

    /// These values on a board of that `size`, with each number at its cell's `destination`. Those that do not fit are
    /// left out.
    pub fn moved(&self, size: Size, destination: impl Fn(Cell) -> Cell) -> Self {
        let mut moved = Self::new(size);
        moved.are_percentages = self.are_percentages;
        for (cell, number) in self.iter() {
            let cell = destination(cell);
            if size.contains(cell) {
                moved.set(cell, number);
            }
        }
        moved
    }

    /// These values with their rows as columns.
    pub fn transposed(&self) -> Self {
        self.moved(self.size.transposed(), |cell| {
            Cell::new(cell.row(), cell.col())
        })
    }
}

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// The smallest interval that holds `numbers`, if there are any.
    pub fn holding(numbers: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut numbers = numbers.into_iter();
        let first = numbers.next()?;
        let mut interval = Self {
            low: first,
            high: first,
        };
        for number in numbers {
            interval.low = interval.low.min(number);
            interval.high = interval.high.max(number);
        }
        Some(interval)
    }

    /// How far along `number` lies, from 0 to 1. An interval of one number has it in the middle.
    pub fn share(self, number: f64) -> f64 {
        // Halves, since the difference of two finite numbers can overflow.
        let length = self.high / 2.0 - self.low / 2.0;
        if length == 0.0 {
            return 0.5;
        }
        ((number / 2.0 - self.low / 2.0) / length).clamp(0.0, 1.0)
    }
}
