//! Hatching, which tells shades apart where there is no colour.

use crate::drawing::geometry::{Path, Point};
use crate::drawing::lattice::next_face;
use crate::drawing::scene::{Ink, NO_ZOOM, Scene, ShapeName, Stage, Stamp};
use crate::drawing::style::Style;
use crate::theme::{Hatching, Tint};

// These lengths are fractions of a cell.
const SPACING: f64 = 1.0 / 7.0;
const WIDTH: f64 = 0.028;
/// How far the lines' colour is from the shade's to the grid's.
const STRENGTH: f64 = 0.3;

/// Hatches the cell at `at`, if its tint asks for that.
pub(crate) fn draw_hatching(tint: Tint, at: Point, style: &Style, scene: &mut Scene) {
    let Some(hatching) = tint.hatching else {
        return;
    };
    let shape = scene.named_shape(ShapeName::Hatching(hatching), || shape(hatching, style));
    let ink = Ink::fill(tint.color.toward(style.grid, STRENGTH));
    scene.stamp(Stage::Hatching, ink, NO_ZOOM, Stamp { shape, at });
}

fn shape(hatching: Hatching, style: &Style) -> Path {
    let degrees: &[f64] = match hatching {
        Hatching::Horizontal => &[0.0],
        Hatching::Falling => &[45.0],
        Hatching::Vertical => &[90.0],
        Hatching::Rising => &[135.0],
        Hatching::Crossed => &[45.0, 135.0],
    };
    let lattice = &style.lattice;
    let corners = lattice.corners();
    let mut path = Path::default();
    for angle in degrees {
        let direction = angle.to_radians().sin_cos();
        for line in -3..=3 {
            let middle = f64::from(line) * SPACING;
            let near = chord(corners, direction, lattice.units(middle - WIDTH / 2.0));
            let far = chord(corners, direction, lattice.units(middle + WIDTH / 2.0));
            if let (Some(near), Some(far)) = (near, far) {
                path.polygon([near.start, near.end, far.end, far.start]);
            }
        }
    }
    path
}

struct Chord {
    start: Point,
    end: Point,
}

/// Where a line in that direction, at `distance` from the centre, crosses the hexagon of `corners`.
fn chord(corners: [Point; 6], (sin, cos): (f64, f64), distance: f64) -> Option<Chord> {
    let aside = |point: Point| f64::from(point.y) * cos - f64::from(point.x) * sin;
    let along = |point: &Point| (f64::from(point.x) * cos + f64::from(point.y) * sin) as i64;
    let crossings = (0..corners.len()).filter_map(|face| {
        let from = corners[face];
        let to = corners[next_face(face)];
        let crosses = (aside(from) <= distance) != (aside(to) <= distance);
        crosses.then(|| from.toward(to, (distance - aside(from)) / (aside(to) - aside(from))))
    });
    Some(Chord {
        start: crossings.clone().min_by_key(along)?,
        end: crossings.max_by_key(along)?,
    })
}
