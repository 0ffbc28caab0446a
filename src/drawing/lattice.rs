//! Where cells lie on the page.

use std::ops::{Add, Neg};

use super::geometry::Point;
use crate::board::{Cell, NEIGHBOUR_STEPS};
use crate::options::Orientation;

/// A column and a row, counted from the first cell that is drawn; or a step between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub col: i32,
    pub row: i32,
}

impl Place {
    pub const fn new(col: i32, row: i32) -> Self {
        Self { col, row }
    }

    /// The step to the neighbour that `face` looks at.
    pub fn across_face(face: usize) -> Self {
        let (col, row) = NEIGHBOUR_STEPS[face];
        Self { col, row }
    }

    pub fn of(cell: Cell, first: Cell) -> Self {
        Self {
            col: cell.col() as i32 - first.col() as i32,
            row: cell.row() as i32 - first.row() as i32,
        }
    }

    pub fn cell(self, first: Cell) -> Cell {
        Cell::new(first.col() + self.col as u32, first.row() + self.row as u32)
    }
}

impl Add for Place {
    type Output = Self;
    fn add(self, step: Self) -> Self {
        Self::new(self.col + step.col, self.row + step.row)
    }
}

impl Neg for Place {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.col, -self.row)
    }
}

// Faces, named for where they look while rows run to the east and columns to the south-east.
pub(super) const EAST: usize = 0;
pub(super) const SOUTH_EAST: usize = 1;
pub(super) const SOUTH_WEST: usize = 2;
pub(super) const WEST: usize = 3;
pub(super) const NORTH_WEST: usize = 4;

pub(super) fn next_face(face: usize) -> usize {
    if face == 5 { 0 } else { face + 1 }
}

pub(super) fn previous_face(face: usize) -> usize {
    if face == 0 { 5 } else { face - 1 }
}

/// Face `i` of a cell looks at neighbour `i`, and runs from corner `i - 1` to corner `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lattice {
    /// The step from a1 to b1.
    pub across: Point,
    /// The step from a1 to a2.
    pub down: Point,
    /// The distance between neighbours' centres.
    pub cell: i32,
    /// Whether the lattice is measured in parts of a pixel, and every centre is drawn alike on the pixel grid.
    pub is_snapped: bool,
}

impl Lattice {
    /// The distance between rows in an [exact](Self::exact) lattice, as a fraction of a cell.
    #[cfg(feature = "png")]
    pub(super) const PITCH_PER_CELL: f64 = 45.0 / 52.0;

    /// The lattice of vector formats, in hundredths of their unit. 45/52 is within 0.08% of √3/2, and puts every
    /// corner on a whole unit, which keeps SVG short.
    pub fn exact(orientation: Orientation) -> Self {
        Self::new(orientation, 5200, 4500)
    }

    /// `pitch` is the distance between rows.
    pub(super) fn new(orientation: Orientation, cell: i32, pitch: i32) -> Self {
        // Directions are hours on a clock face.
        let sine = |hour: u8| {
            let size = match hour % 6 {
                0 => 0,
                1 | 5 => cell / 2,
                2 | 4 => pitch,
                _ => cell,
            };
            if hour % 12 < 6 { size } else { -size }
        };
        let toward = |hour: u8| Point {
            x: sine(hour),
            y: -sine(hour + 3),
        };
        Self {
            across: toward(orientation.on_page(3)),
            down: toward(orientation.on_page(5)),
            cell,
            is_snapped: false,
        }
    }

    pub fn centre(&self, place: Place) -> Point {
        self.across * place.col + self.down * place.row
    }

    /// The column, as x, and the row that come nearest to `point`.
    pub fn place_near(&self, point: Point) -> Point {
        let area = self.across.cross(self.down) as f64;
        Point::near(
            point.cross(self.down) as f64 / area,
            self.across.cross(point) as f64 / area,
        )
    }

    /// A cell's corners, from its centre. All derive from one, so that neighbours share theirs exactly.
    pub fn corners(&self) -> [Point; 6] {
        let first = (self.across + self.down).scaled(1.0 / 3.0);
        let third = first - self.across;
        let fifth = first - self.down;
        [first, -fifth, third, -first, fifth, -third]
    }

    /// The corners of a cell whose faces are moved out by `distance`.
    pub fn grown_corners(&self, distance: f64) -> [Point; 6] {
        self.corners()
            .map(|corner| corner.scaled(1.0 + 2.0 * distance / f64::from(self.cell)))
    }

    /// Converts a fraction of a cell to drawing units.
    pub fn units(&self, fraction: f64) -> f64 {
        fraction * f64::from(self.cell)
    }
}
