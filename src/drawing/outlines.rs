//! Traces the path round a set of cells.

use super::geometry::Path;
use super::ground::{Ground, Patch};
use super::lattice::{Lattice, NEIGHBOURS, Place, next_face, previous_face};

const NO_REGION: usize = usize::MAX;

/// For each of `count` regions, the path round all the cells that `region_of` puts in it.
pub(super) fn outlines(
    ground: &Ground,
    lattice: &Lattice,
    count: usize,
    region_of: impl Fn(Patch) -> Option<usize>,
) -> Vec<Path> {
    let mut tracer = Tracer::new(ground, region_of);
    let usual_segments = 512 / (count + 4);
    let mut outlines: Vec<Path> = (0..count)
        .map(|_| Path(Vec::with_capacity(usual_segments)))
        .collect();
    for start in ground.places() {
        let index = tracer.index(start);
        while tracer.untraced[index] != 0 {
            let region = tracer.regions[index];
            tracer.trace_loop(start, lattice, &mut outlines[region]);
        }
    }
    outlines
}

/// Its tables have a border of one cell all round, so that each neighbour lies a fixed step away.
struct Tracer {
    stride: i32,
    /// Each cell's region.
    regions: Vec<usize>,
    /// For each cell, a bit for each face on its region's outline that is still to be traced.
    untraced: Vec<u8>,
}

impl Tracer {
    fn new(ground: &Ground, region_of: impl Fn(Patch) -> Option<usize>) -> Self {
        let stride = ground.cols + 2;
        let length = (stride * (ground.rows + 2)) as usize;
        let mut tracer = Self {
            stride,
            regions: vec![NO_REGION; length],
            untraced: vec![0; length],
        };
        for (place, patch) in ground.visible() {
            let index = tracer.index(place);
            tracer.regions[index] = region_of(patch).unwrap_or(NO_REGION);
        }
        tracer.find_outer_faces();
        tracer
    }

    fn index(&self, place: Place) -> usize {
        ((place.row + 1) * self.stride + place.col + 1) as usize
    }

    fn find_outer_faces(&mut self) {
        let steps = NEIGHBOURS.map(|step| (step.row * self.stride + step.col) as isize);
        for (index, region) in self.regions.iter().enumerate() {
            if *region == NO_REGION {
                continue;
            }
            let mut faces = 0;
            for (face, step) in steps.iter().enumerate() {
                let is_outer = self.regions[index.wrapping_add_signed(*step)] != *region;
                faces |= u8::from(is_outer) << face;
            }
            self.untraced[index] = faces;
        }
    }

    /// Follows the outline from the first untraced face of `start`, until it comes back there.
    fn trace_loop(&mut self, start: Place, lattice: &Lattice, outline: &mut Path) {
        let corners = lattice.corners();
        let region = self.regions[self.index(start)];
        let mut place = start;
        let mut face = self.untraced[self.index(start)].trailing_zeros() as usize;
        outline.polygon(std::iter::from_fn(|| {
            let index = self.index(place);
            if self.untraced[index] & (1 << face) == 0 {
                return None;
            }
            self.untraced[index] ^= 1 << face;
            let corner = lattice.centre(place) + corners[face];
            let ahead = place + NEIGHBOURS[next_face(face)];
            if self.regions[self.index(ahead)] == region {
                place = ahead;
                face = previous_face(face);
            } else {
                face = next_face(face);
            }
            Some(corner)
        }));
    }
}
