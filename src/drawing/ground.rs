//! The board under the pieces: cells, shades and grid.
//!
//! Each colour is one merged path, since cells painted one by one leak the page at their seams.

use std::collections::{BTreeMap, BTreeSet};

use super::geometry::{Path, Point};
use super::lattice::{Lattice, NEIGHBOURS};
use super::scene::{Ink, Scene, ShapeName, Stage};
use super::style::Style;
use super::{edges, hatching};
use crate::board::{Cell, Sides};
use crate::options::{Color, Tint};

/// A visible cell's share of the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub tint: Option<Tint>,
    /// The coloured edges that run along it.
    pub edges: Sides,
}

impl Patch {
    pub fn hatch(self, at: Point, style: &Style, scene: &mut Scene) {
        self.tint.into_iter().for_each(|tint| hatching::draw(tint, at, style, scene));
    }

    pub fn color(self, style: &Style) -> Color {
        self.tint.map_or(style.cell, |tint| tint.color)
    }
}

/// A (column, row) place, counted from the ground's first cell.
pub(crate) type Place = (i32, i32);

/// A block of rows and columns, with `None` for a hidden cell.
#[derive(Debug, Default)]
pub(crate) struct Ground {
    pub cols: i32,
    pub rows: i32,
    pub patches: Vec<Option<Patch>>,
}

/// For a ground that starts at the cell `first`.
pub(super) fn place_of(cell: Cell, first: Cell) -> Place {
    (cell.col() as i32 - first.col() as i32, cell.row() as i32 - first.row() as i32)
}

pub(super) fn neighbour((x, y): Place, face: usize) -> Place {
    let (dx, dy) = NEIGHBOURS[face % 6];
    (x + dx, y + dy)
}

impl Ground {
    fn index(&self, (x, y): Place) -> usize {
        (y * self.cols + x) as usize
    }

    pub fn get(&self, (x, y): Place) -> Option<Patch> {
        let is_inside = (0..self.cols).contains(&x) && (0..self.rows).contains(&y);
        if is_inside { self.patches[self.index((x, y))] } else { None }
    }

    pub fn visible(&self) -> impl Iterator<Item = (Place, Patch)> {
        let places = (0..self.rows).flat_map(|y| (0..self.cols).map(move |x| (x, y)));
        places.zip(&self.patches).filter_map(|(place, patch)| Some((place, (*patch)?)))
    }

    /// Each once, in order.
    pub fn tints(&self) -> Vec<Tint> {
        let tints: BTreeSet<Tint> = self.patches.iter().filter_map(|patch| patch.as_ref()?.tint).collect();
        tints.into_iter().collect()
    }

    pub fn draw(&self, style: &Style, scene: &mut Scene) {
        let Some(silhouette) = self.outlines(&style.lattice, |_| Some(())).remove(&()) else { return };
        // Edges lie under the cells, which hide their inner halves.
        edges::draw(self, style, scene);
        let silhouette = (scene.shape(silhouette), Point::ORIGIN);
        scene.layer(Stage::Ground, Ink::fill(style.cell), vec![silhouette]);
        for (tint, outline) in self.outlines(&style.lattice, |patch| patch.tint) {
            scene.path(Stage::Ground, Ink::fill(tint.color), outline);
        }
        self.visible().for_each(|(place, patch)| patch.hatch(style.lattice.centre(place), style, scene));
        if style.lattice.is_snapped {
            scene.path(Stage::Grid, Ink::fill(style.grid), self.rings(style));
        } else {
            let rows = (0..self.rows).filter_map(|y| self.inner_faces(y, &style.lattice, scene));
            let stamps = rows.chain([silhouette]).collect();
            scene.layer(Stage::Grid, Ink::stroke(style.grid, style.grid_width), stamps);
        }
    }

    /// For each region that `region_of` names, the path round all its cells.
    fn outlines<R: Ord + Copy>(
        &self,
        lattice: &Lattice,
        region_of: impl Fn(Patch) -> Option<R>,
    ) -> BTreeMap<R, Path> {
        let corners = lattice.corners();
        let mut outlines = BTreeMap::<R, Path>::new();
        let mut traced_faces = vec![0_u8; self.patches.len()];
        for (start, region) in self.visible().filter_map(|(place, patch)| Some((place, region_of(patch)?))) {
            let is_inside = |place| self.get(place).and_then(&region_of) == Some(region);
            for first_face in 0..6 {
                if traced_faces[self.index(start)] & 1 << first_face != 0
                    || is_inside(neighbour(start, first_face))
                {
                    continue;
                }
                let (mut place, mut face) = (start, first_face);
                outlines.entry(region).or_insert_with(|| Path(Vec::with_capacity(64))).polygon(
                    std::iter::from_fn(|| {
                        let traced = &mut traced_faces[self.index(place)];
                        if *traced & 1 << face != 0 {
                            return None;
                        }
                        *traced |= 1 << face;
                        let corner = lattice.centre(place) + corners[face];
                        let ahead = neighbour(place, face + 1);
                        (place, face) =
                            if is_inside(ahead) { (ahead, (face + 5) % 6) } else { (place, (face + 1) % 6) };
                        Some(corner)
                    }),
                );
            }
        }
        outlines
    }

    /// The grid as an area: a hollow hexagon round each cell.
    fn rings(&self, style: &Style) -> Path {
        let half_width = f64::from(style.grid_width) / 2.0;
        let [outer, inner] = [half_width, -half_width].map(|distance| style.lattice.grown_corners(distance));
        let mut rings = Path::default();
        for centre in self.visible().map(|(place, _)| style.lattice.centre(place)) {
            rings.polygon(outer.iter().map(|corner| centre + *corner));
            rings.polygon(inner.iter().rev().map(|corner| centre + *corner));
        }
        rings
    }

    /// The lines between row `y`'s cells, and between them and the next row. Most rows share one shape.
    fn inner_faces(&self, y: i32, lattice: &Lattice, scene: &mut Scene) -> Option<(usize, Point)> {
        let shared_faces = |x: i32| {
            let is_shared =
                |face: &usize| self.get((x, y)).is_some() && self.get(neighbour((x, y), *face)).is_some();
            (0..3).filter(is_shared).fold(0_u8, |faces, face| faces | 1 << face)
        };
        let first = (0..self.cols).find(|x| shared_faces(*x) != 0)?;
        let faces: Vec<u8> = (first..self.cols).map(shared_faces).collect();
        let shape = scene.named_shape(ShapeName::GridRow(faces.clone()), || {
            let (corners, mut path, mut pen) =
                (lattice.corners(), Path(Vec::with_capacity(5 * faces.len())), None);
            // The zigzag below the row comes first, so that it is one line.
            for pass in [&[2, 1][..], &[0]] {
                for (x, shared) in (0..).zip(&faces) {
                    for face in pass.iter().filter(|face| shared & 1 << **face != 0) {
                        let [from, to] =
                            [*face, (face + 5) % 6].map(|corner| lattice.centre((x, 0)) + corners[corner]);
                        if pen == Some(from) {
                            path.0.push(super::Segment::Line(to))
                        } else {
                            path.polyline([from, to])
                        }
                        pen = Some(to);
                    }
                }
            }
            path
        });
        Some((shape, lattice.centre((first, y))))
    }
}
