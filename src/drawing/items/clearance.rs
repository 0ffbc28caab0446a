//! Whether a text keeps its distance from a cell.

use crate::drawing::geometry::{Point, Rect};
use crate::drawing::lattice::Lattice;

/// Two convex shapes are apart if their shadows on one of their faces' normals are.
pub(super) struct Clearance([Shadow; 5]);

impl Clearance {
    /// The clearance of a text that fills `bounds`, and is to stay `distance` from the cell's faces.
    pub fn new(bounds: Rect, distance: f64, lattice: &Lattice) -> Self {
        let hexagon = lattice.grown_corners(distance);
        let normals = [
            lattice.across,
            lattice.down,
            lattice.across - lattice.down,
            Point::new(1, 0),
            Point::new(0, 1),
        ];
        Self(normals.map(|axis| Shadow::new(axis, bounds, hexagon)))
    }

    /// Whether the text can stand at `at` from the cell's centre.
    pub fn allows(&self, at: Point) -> bool {
        self.0.iter().any(|shadow| shadow.is_clear(at))
    }
}

/// The range that a text's box covers along one axis, widened by a hexagon's reach.
struct Shadow {
    axis: Point,
    low: f64,
    high: f64,
}

impl Shadow {
    fn new(axis: Point, text: Rect, hexagon: [Point; 6]) -> Self {
        let text = text.corners().map(|corner| corner.dot(axis));
        let hexagon = hexagon.map(|corner| corner.dot(axis));
        let reach = hexagon.into_iter().fold(0.0, f64::max);
        Self {
            axis,
            low: text.into_iter().fold(f64::MAX, f64::min) - reach,
            high: text.into_iter().fold(f64::MIN, f64::max) + reach,
        }
    }

    fn is_clear(&self, at: Point) -> bool {
        let distance = at.dot(self.axis);
        distance + self.low > 0.0 || distance + self.high < 0.0
    }
}
