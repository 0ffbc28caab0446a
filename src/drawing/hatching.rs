//! Hatching, which tells shades apart where there is no colour.

use super::geometry::{Path, Point};
use super::scene::{Ink, NO_ZOOM, Scene, ShapeName, Stage};
use super::style::Style;
use crate::theme::{Color, Hatching, Tint};

// As fractions of a cell.
const SPACING: f64 = 1.0 / 7.0;
const WIDTH: f64 = 0.028;
/// How far the lines' colour is from the shade's to the grid's. Labels must stay readable on it.
const STRENGTH: f64 = 0.3;

/// Hatches the cell at `at`, if its tint asks for that.
pub(super) fn draw(tint: Tint, at: Point, style: &Style, scene: &mut Scene) {
    let Some(hatching) = tint.hatching else {
        return;
    };
    let shape = scene.named_shape(ShapeName::Hatching(hatching), || shape(hatching, style));
    let blend = |channel: usize| {
        let (from, to) = (
            f64::from(tint.color.0[channel]),
            f64::from(style.grid.0[channel]),
        );
        (from + (to - from) * STRENGTH).round() as u8
    };
    scene.stamp(
        Stage::Hatching,
        Ink::fill(Color(std::array::from_fn(blend))),
        NO_ZOOM,
        (shape, at),
    );
}

fn shape(hatching: Hatching, style: &Style) -> Path {
    let degrees: &[f64] = match hatching {
        Hatching::Horizontal => &[0.0],
        Hatching::Falling => &[45.0],
        Hatching::Vertical => &[90.0],
        Hatching::Rising => &[135.0],
        Hatching::Crossed => &[45.0, 135.0],
    };
    let (lattice, mut path) = (&style.lattice, Path::default());
    let corners = lattice.corners();
    for (sin, cos) in degrees.iter().map(|degrees| degrees.to_radians().sin_cos()) {
        let aside = |point: Point| f64::from(point.y) * cos - f64::from(point.x) * sin;
        let along = |point: &Point| (f64::from(point.x) * cos + f64::from(point.y) * sin) as i64;
        // The two ends of the hexagon's chord at that distance from the centre.
        let chord = |distance: f64| {
            let ends = (0..6)
                .map(|face| (corners[face], corners[(face + 1) % 6]))
                .filter(|(a, b)| (aside(*a) <= distance) != (aside(*b) <= distance))
                .map(|(a, b)| a.toward(b, (distance - aside(a)) / (aside(b) - aside(a))));
            ends.clone().min_by_key(along).zip(ends.max_by_key(along))
        };
        for middle in (-3..=3).map(|line| f64::from(line) * SPACING) {
            if let [Some(near), Some(far)] =
                [-0.5, 0.5].map(|side| chord(lattice.units(middle + side * WIDTH)))
            {
                path.polygon([near.0, near.1, far.1, far.0]);
            }
        }
    }
    path
}
