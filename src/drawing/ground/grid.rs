//! The lines round and between the cells.

use super::Ground;
use crate::drawing::geometry::{Path, Segment};
use crate::drawing::lattice::{EAST, Lattice, Place, SOUTH_EAST, SOUTH_WEST, previous_face};
use crate::drawing::scene::{Ink, Scene, ShapeName, Stage, Stamp};
use crate::drawing::style::Style;

/// `silhouette` is the outline of all the cells.
pub(super) fn draw(ground: &Ground, silhouette: Stamp, style: &Style, scene: &mut Scene) {
    if style.lattice.is_snapped {
        scene.path(Stage::Grid, Ink::fill(style.grid), rings(ground, style));
    } else {
        let mut stamps = inner_lines(ground, &style.lattice, scene);
        stamps.push(silhouette);
        scene.layer(
            Stage::Grid,
            Ink::stroke(style.grid, style.grid_width),
            stamps,
        );
    }
}

/// The grid as an area: a hollow hexagon round each cell.
fn rings(ground: &Ground, style: &Style) -> Path {
    let half_width = f64::from(style.grid_width) / 2.0;
    let outer = style.lattice.grown_corners(half_width);
    let inner = style.lattice.grown_corners(-half_width);
    let mut rings = Path::default();
    for (place, _) in ground.visible() {
        let centre = style.lattice.centre(place);
        rings.polygon(outer.iter().map(|corner| centre + *corner));
        rings.polygon(inner.iter().rev().map(|corner| centre + *corner));
    }
    rings
}

/// Stamps the lines between each row's cells, and between them and the next row. Most rows share one shape.
fn inner_lines(ground: &Ground, lattice: &Lattice, scene: &mut Scene) -> Vec<Stamp> {
    let mut stamps: Vec<Stamp> = Vec::with_capacity(ground.rows as usize + 1);
    let mut faces = Vec::with_capacity(ground.cols as usize);
    let mut faces_above = Vec::with_capacity(ground.cols as usize);
    // 1 for each visible cell, with a 0 at each end of a row, and a row of them below.
    let stride = ground.cols as usize + 2;
    let mut shown = vec![0; stride * (ground.rows as usize + 1)];
    for ((_, patches), flags) in ground.by_rows().zip(shown.chunks_mut(stride)) {
        for (flag, patch) in flags[1..].iter_mut().zip(patches) {
            *flag = u8::from(patch.is_some());
        }
    }
    for (row, both) in (0..).zip(shown.windows(2 * stride).step_by(stride)) {
        let (own, below) = both.split_at(stride);
        std::mem::swap(&mut faces, &mut faces_above);
        faces.clear();
        faces.extend(shared_faces(own, below));
        let Some(first_col) = faces.iter().position(|shared| *shared != 0) else {
            continue;
        };
        let shape = match stamps.last() {
            Some(above) if faces == faces_above => above.shape,
            _ => {
                let faces = &faces[first_col..];
                let name = ShapeName::GridRow(faces.into());
                scene.named_shape(name, || row_path(faces, lattice))
            }
        };
        stamps.push(Stamp {
            shape,
            at: lattice.centre(Place::new(first_col as i32, row)),
        });
    }
    stamps
}

/// Gives each cell of a row a bit for each face that it shares with a later cell.
fn shared_faces(row: &[u8], below: &[u8]) -> impl Iterator<Item = u8> {
    let neighbours = row[1..].array_windows().zip(below.array_windows());
    neighbours.map(|([own, east], [south_west, south_east])| {
        own * (east << EAST | south_east << SOUTH_EAST | south_west << SOUTH_WEST)
    })
}

/// The lines along each cell's [`shared_faces`].
fn row_path(faces: &[u8], lattice: &Lattice) -> Path {
    /// The zigzag below the row comes first, so that it is one line.
    const PASSES: [&[usize]; 2] = [&[SOUTH_WEST, SOUTH_EAST], &[EAST]];
    let corners = lattice.corners();
    let mut segments = Vec::with_capacity(5 * faces.len());
    let mut pen = None;
    for pass in PASSES {
        for (col, shared) in (0..).zip(faces) {
            let centre = lattice.centre(Place::new(col, 0));
            for &face in pass {
                if shared & (1 << face) == 0 {
                    continue;
                }
                let from = centre + corners[face];
                let to = centre + corners[previous_face(face)];
                if pen != Some(from) {
                    segments.push(Segment::Move(from));
                }
                segments.push(Segment::Line(to));
                pen = Some(to);
            }
        }
    }
    Path(segments)
}
