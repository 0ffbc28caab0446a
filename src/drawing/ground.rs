//! The board under the pieces: cells, shades and grid.
//!
//! Each colour is one merged path, since cells painted one by one leak the page at their seams.

use super::geometry::{Path, Point, Segment};
use super::lattice::{Lattice, NEIGHBOURS};
use super::scene::{Ink, Scene, ShapeName, Stage};
use super::style::Style;
use super::{edges, hatching};
use crate::board::{Cell, Sides, Size};
use crate::theme::{Color, Tint};

/// A visible cell's share of the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub tint: Option<Tint>,
    /// The coloured edges that run along it.
    pub edges: Sides,
}

impl Patch {
    pub fn hatch(self, at: Point, style: &Style, scene: &mut Scene) {
        self.tint
            .into_iter()
            .for_each(|tint| hatching::draw(tint, at, style, scene));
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
    (
        cell.col() as i32 - first.col() as i32,
        cell.row() as i32 - first.row() as i32,
    )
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
        if is_inside {
            self.patches[self.index((x, y))]
        } else {
            None
        }
    }

    /// Row by row.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let size = Size {
            rows: self.rows as u32,
            cols: self.cols as u32,
        };
        size.cells().map(|cell| place_of(cell, Cell::new(0, 0)))
    }

    pub fn visible(&self) -> impl Iterator<Item = (Place, Patch)> {
        self.places()
            .zip(&self.patches)
            .filter_map(|(place, patch)| Some((place, (*patch)?)))
    }

    /// Each once, in order.
    pub fn tints(&self) -> Vec<Tint> {
        let mut tints = Vec::new();
        for tint in self.patches.iter().filter_map(|patch| patch.as_ref()?.tint) {
            // Most diagrams have a few shades on many cells.
            if !tints.iter().take(8).any(|known| *known == tint) {
                tints.push(tint);
            }
        }
        tints.sort_unstable();
        tints.dedup();
        tints
    }

    pub fn draw(&self, style: &Style, scene: &mut Scene) {
        let outline = self.outlines(&style.lattice, 1, |_| Some(0)).pop();
        let Some(silhouette) = outline.filter(|path| !path.0.is_empty()) else {
            return;
        };
        // Edges lie under the cells, which hide their inner halves.
        edges::draw(self, style, scene);
        let silhouette = (scene.shape(silhouette), Point::ORIGIN);
        scene.layer(Stage::Ground, Ink::fill(style.cell), vec![silhouette]);
        let tints = self.tints();
        if !tints.is_empty() {
            let region_of = |patch: Patch| tints.binary_search(&patch.tint?).ok();
            for (tint, outline) in
                tints
                    .iter()
                    .zip(self.outlines(&style.lattice, tints.len(), region_of))
            {
                scene.path(Stage::Ground, Ink::fill(tint.color), outline);
            }
            self.visible()
                .for_each(|(place, patch)| patch.hatch(style.lattice.centre(place), style, scene));
        }
        if style.lattice.is_snapped {
            scene.path(Stage::Grid, Ink::fill(style.grid), self.rings(style));
        } else {
            let mut stamps = self.inner_faces(&style.lattice, scene);
            stamps.push(silhouette);
            scene.layer(
                Stage::Grid,
                Ink::stroke(style.grid, style.grid_width),
                stamps,
            );
        }
    }

    /// For each of `count` regions, the path round all the cells that `region_of` puts in it.
    fn outlines(
        &self,
        lattice: &Lattice,
        count: usize,
        region_of: impl Fn(Patch) -> Option<usize>,
    ) -> Vec<Path> {
        const NO_REGION: usize = usize::MAX;
        // With a border all round, each neighbour lies a fixed step away.
        let stride = self.cols + 2;
        let index = |(x, y): Place| ((y + 1) * stride + x + 1) as usize;
        let steps = NEIGHBOURS.map(|(x, y)| (y * stride + x) as isize);
        let mut regions = vec![NO_REGION; (stride * (self.rows + 2)) as usize];
        self.visible().for_each(|(place, patch)| {
            regions[index(place)] = region_of(patch).unwrap_or(NO_REGION)
        });
        // For each cell, the faces on its region's outline that are still to be traced.
        let mut open_faces = vec![0_u8; regions.len()];
        for (at, region) in regions
            .iter()
            .enumerate()
            .filter(|(_, region)| **region != NO_REGION)
        {
            let is_open =
                |face: usize| u8::from(regions[at.wrapping_add_signed(steps[face])] != *region);
            open_faces[at] = (0..6).fold(0, |faces, face| faces | is_open(face) << face);
        }

        let corners = lattice.corners();
        let mut outlines: Vec<Path> = (0..count)
            .map(|_| Path(Vec::with_capacity(512 / (count + 4))))
            .collect();
        for start in self.places() {
            while let (faces @ 1.., region) = (open_faces[index(start)], regions[index(start)]) {
                let (mut place, mut face) = (start, faces.trailing_zeros() as usize);
                let outline = std::iter::from_fn(|| {
                    let open = &mut open_faces[index(place)];
                    if *open & 1 << face == 0 {
                        return None;
                    }
                    *open ^= 1 << face;
                    let (corner, ahead) = (
                        lattice.centre(place) + corners[face],
                        neighbour(place, face + 1),
                    );
                    let is_inside = regions[index(ahead)] == region;
                    (place, face) = if is_inside {
                        (ahead, (face + 5) % 6)
                    } else {
                        (place, (face + 1) % 6)
                    };
                    Some(corner)
                });
                outlines[region].polygon(outline);
            }
        }
        outlines
    }

    /// The grid as an area: a hollow hexagon round each cell.
    fn rings(&self, style: &Style) -> Path {
        let half_width = f64::from(style.grid_width) / 2.0;
        let [outer, inner] =
            [half_width, -half_width].map(|distance| style.lattice.grown_corners(distance));
        let mut rings = Path::default();
        for centre in self.visible().map(|(place, _)| style.lattice.centre(place)) {
            rings.polygon(outer.iter().map(|corner| centre + *corner));
            rings.polygon(inner.iter().rev().map(|corner| centre + *corner));
        }
        rings
    }

    /// For each row, the lines between its cells, and between them and the next row. Most rows share one shape.
    fn inner_faces(&self, lattice: &Lattice, scene: &mut Scene) -> Vec<(usize, Point)> {
        let mut stamps = Vec::with_capacity(self.rows as usize + 1);
        let mut rows = (0..)
            .zip(self.patches.chunks(self.cols as usize))
            .peekable();
        while let Some((y, row)) = rows.next() {
            let below = rows.peek().map_or(&[][..], |(_, row)| row);
            let shows =
                |row: &[Option<Patch>], x: usize| u8::from(matches!(row.get(x), Some(Some(_))));
            let shared_faces = |x: usize| {
                shows(row, x)
                    * (shows(row, x + 1)
                        | shows(below, x) << 1
                        | shows(below, x.wrapping_sub(1)) << 2)
            };
            let Some(first) = (0..row.len()).find(|x| shared_faces(*x) != 0) else {
                continue;
            };
            let faces = (first..row.len()).map(shared_faces);
            let name = ShapeName::GridRow(faces.clone().collect());
            stamps.push((
                scene.named_shape(name, || grid_row(faces, lattice)),
                lattice.centre((first as i32, y)),
            ));
        }
        stamps
    }
}

/// The lines along each cell's `faces`, which have a bit for each of the first three.
fn grid_row(faces: impl ExactSizeIterator<Item = u8> + Clone, lattice: &Lattice) -> Path {
    let (corners, mut path, mut pen) = (
        lattice.corners(),
        Path(Vec::with_capacity(5 * faces.len())),
        None,
    );
    // The zigzag below the row comes first, so that it is one line.
    for pass in [&[2, 1][..], &[0]] {
        for (x, shared) in (0..).zip(faces.clone()) {
            for face in pass.iter().filter(|face| shared & 1 << **face != 0) {
                let [from, to] =
                    [*face, (face + 5) % 6].map(|corner| lattice.centre((x, 0)) + corners[corner]);
                if pen != Some(from) {
                    path.0.push(Segment::Move(from));
                }
                path.0.push(Segment::Line(to));
                pen = Some(to);
            }
        }
    }
    path
}
