//! Where cells lie on the page.

use super::geometry::{Point, UNITS_PER_PIXEL};
use crate::options::Orientation;

/// A cell's six neighbours as (column, row) steps, in the board's clockwise order.
pub(super) const NEIGHBOURS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// Face `i` of a cell looks at neighbour `i`, and runs from corner `i - 1` to corner `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lattice {
    /// From a1 to b1.
    pub across: Point,
    /// From a1 to a2.
    pub down: Point,
    /// The distance between neighbours' centres.
    pub cell: i32,
    /// Whether every centre lies alike on the pixel grid, so that equal cells are equal pixels.
    pub is_snapped: bool,
}

impl Lattice {
    /// For vector formats, in hundredths of their unit. 45/52 is within 0.08% of √3/2, and puts every
    /// corner on a whole unit, which keeps SVG short.
    pub fn exact(orientation: Orientation) -> Self {
        Self::new(orientation, 5200, 4500, false)
    }

    /// `None` where snapping would show: an odd width shears the rows, and a small one squashes them.
    pub fn snapped(orientation: Orientation, cell_pixels: f64) -> Option<Self> {
        const MOST_DISTORTION: f64 = 0.015;
        let pitch = cell_pixels * 3_f64.sqrt() / 2.0;
        let is_even = ((cell_pixels / 2.0).round() * 2.0 - cell_pixels).abs() < 1e-6;
        let [cell, rounded] =
            [cell_pixels, pitch].map(|pixels| pixels.round() as i32 * UNITS_PER_PIXEL);
        (is_even && (pitch.round() / pitch - 1.0).abs() < MOST_DISTORTION)
            .then(|| Self::new(orientation, cell, rounded, true))
    }

    fn new(orientation: Orientation, cell: i32, pitch: i32, is_snapped: bool) -> Self {
        let sine = |hour: u8| {
            [0, cell / 2, pitch, cell, pitch, cell / 2][usize::from(hour % 6)]
                * if hour % 12 < 6 { 1 } else { -1 }
        };
        let toward = |hour: u8| Point {
            x: sine(hour),
            y: -sine(hour + 3),
        };
        Self {
            across: toward(orientation.on_page(3)),
            down: toward(orientation.on_page(5)),
            cell,
            is_snapped,
        }
    }

    pub fn centre(&self, (x, y): (i32, i32)) -> Point {
        self.across * x + self.down * y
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
        let (third, fifth) = (first - self.across, first - self.down);
        [first, -fifth, third, -first, fifth, -third]
    }

    /// The corners of a cell whose faces are moved out by `distance`.
    pub fn grown_corners(&self, distance: f64) -> [Point; 6] {
        self.corners()
            .map(|corner| corner.scaled(1.0 + 2.0 * distance / f64::from(self.cell)))
    }

    /// That fraction of a cell.
    pub fn units(&self, fraction: f64) -> f64 {
        fraction * f64::from(self.cell)
    }
}
