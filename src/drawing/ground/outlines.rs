//! Traces the path round a set of cells.

use super::{Ground, Patch};
use crate::drawing::geometry::Path;
use crate::drawing::lattice::{Lattice, Place, next_face, previous_face};

const NO_REGION: u32 = u32::MAX;

/// One of a cell's six faces.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub place: Place,
    pub number: usize,
}

/// Visits each closed outline of each region that `region_of` puts cells in, with its faces in clockwise order.
///
/// Taken row by row, an outline's first face is its earliest, and the outlines come in the order of those.
pub(super) fn trace(
    ground: &Ground,
    region_of: impl Fn(&Patch) -> Option<usize>,
    mut visit: impl FnMut(usize, &[Face]),
) {
    let mut tracer = Tracer::new(ground, region_of);
    let mut faces = Vec::with_capacity(4 * (ground.cols + ground.rows) as usize);
    let mut start = 0;
    while let Some(skipped) = tracer.untraced[start..].iter().position(|bits| *bits != 0) {
        start += skipped;
        faces.clear();
        tracer.follow(start, &mut faces);
        visit(tracer.regions[start] as usize, &faces);
    }
}

/// Adds the polygon that runs along `faces`.
pub(super) fn add_polygon(faces: &[Face], lattice: &Lattice, path: &mut Path) {
    let corners = lattice.corners();
    let end_of = |face: &Face| lattice.centre(face.place) + corners[face.number];
    path.polygon(faces.iter().map(end_of));
}

/// Follows outlines. Its tables have a border of one cell all round, so that each neighbour lies a fixed step away.
struct Tracer {
    stride: usize,
    /// The step in the tables to the neighbour across each face.
    steps: [isize; 6],
    /// Each cell's region.
    regions: Vec<u32>,
    /// Each cell has a bit for each face on its region's outline that is still to be traced.
    untraced: Vec<u32>,
}

impl Tracer {
    fn new(ground: &Ground, region_of: impl Fn(&Patch) -> Option<usize>) -> Self {
        let stride = ground.cols as usize + 2;
        let length = stride * (ground.rows as usize + 2);
        let mut regions = vec![NO_REGION; length];
        for (row, patches) in ground.by_rows() {
            let first = (row as usize + 1) * stride + 1;
            for (slot, patch) in regions[first..].iter_mut().zip(patches) {
                if let Some(region) = patch.as_ref().and_then(&region_of) {
                    *slot = region as u32;
                }
            }
        }
        let steps = std::array::from_fn(|face| {
            let step = Place::across_face(face);
            step.row as isize * stride as isize + step.col as isize
        });
        let mut tracer = Self {
            stride,
            steps,
            regions,
            untraced: vec![0; length],
        };
        tracer.find_outer_faces();
        tracer
    }

    /// One face of all the cells is tested at a time, since the compiler can do that for several cells at once.
    fn find_outer_faces(&mut self) {
        let first = self.stride;
        let own = &self.regions[first..self.regions.len() - self.stride];
        for (face, step) in self.steps.into_iter().enumerate() {
            let beyond = &self.regions[first.wrapping_add_signed(step)..];
            for (bits, (own, beyond)) in self.untraced[first..]
                .iter_mut()
                .zip(own.iter().zip(beyond))
            {
                let is_outer = (own != beyond) & (*own != NO_REGION);
                *bits |= u32::from(is_outer) << face;
            }
        }
    }

    /// Follows the outline from the first untraced face of the cell at `index`, until it comes back there.
    fn follow(&mut self, mut index: usize, faces: &mut Vec<Face>) {
        let region = self.regions[index];
        let col = (index % self.stride) as i32 - 1;
        let row = (index / self.stride) as i32 - 1;
        let mut place = Place::new(col, row);
        let mut number = self.untraced[index].trailing_zeros() as usize;
        while self.untraced[index] & (1 << number) != 0 {
            self.untraced[index] ^= 1 << number;
            faces.push(Face { place, number });
            let next = next_face(number);
            let ahead = index.wrapping_add_signed(self.steps[next]);
            if self.regions[ahead] == region {
                index = ahead;
                place = place + Place::across_face(next);
                number = previous_face(number);
            } else {
                number = next;
            }
        }
    }
}
