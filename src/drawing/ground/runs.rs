//! Cuts an outline of the visible cells into unbroken bands of one colour.

use super::Ground;
use super::outlines::Face;
use crate::board::Band;

/// An unbroken band of one colour, clockwise round the cells.
pub(super) struct Run {
    pub band: Band,
    pub faces: Vec<Face>,
    pub start: End,
    pub end: End,
    /// A ring starts and ends halfway along one face, which it has twice.
    pub is_ring: bool,
}

#[derive(Clone, Copy)]
pub(super) struct End {
    /// Whether the end lies in the middle of its face, and not at a corner.
    pub is_halfway: bool,
    /// The band that goes on from there.
    pub met: Option<Band>,
}

/// A place on an outline where the band changes.
#[derive(Clone, Copy)]
struct Break {
    /// How many halves of faces come before it.
    halves: usize,
    before: Option<Band>,
    after: Option<Band>,
}

/// `outline` is closed, so a run may go on from its last face to its first.
pub(super) fn runs_along(outline: &[Face], ground: &Ground) -> Vec<Run> {
    let bands_on = |face: &Face| match ground.get(face.place) {
        Some(patch) => patch.border.halves(face.number),
        None => [None; 2],
    };
    let [_, mut before] = outline.last().map_or([None; 2], bands_on);
    let mut breaks = Vec::with_capacity(8);
    for (index, face) in outline.iter().enumerate() {
        let bands = bands_on(face);
        if bands == [before; 2] {
            continue;
        }
        for (half, after) in bands.into_iter().enumerate() {
            if after != before {
                breaks.push(Break {
                    halves: 2 * index + half,
                    before,
                    after,
                });
            }
            before = after;
        }
    }

    let Some(&first) = breaks.first() else {
        return before.map(|band| ring(band, outline)).into_iter().collect();
    };
    breaks.push(Break {
        halves: first.halves + 2 * outline.len(),
        ..first
    });
    let pairs = breaks.array_windows();
    pairs
        .filter_map(|&[from, to]| between(from, to, outline))
        .collect()
}

fn ring(band: Band, outline: &[Face]) -> Run {
    let end = End {
        is_halfway: true,
        met: Some(band),
    };
    Run {
        band,
        faces: [outline, &outline[..1]].concat(),
        start: end,
        end,
        is_ring: true,
    }
}

/// The run between two breaks, or `None` where there is no band.
fn between(from: Break, to: Break, outline: &[Face]) -> Option<Run> {
    let band = from.after?;
    let first = from.halves / 2;
    let end = to.halves.div_ceil(2);
    let faces = match end.checked_sub(outline.len()) {
        Some(on_second_round) => [&outline[first..], &outline[..on_second_round]].concat(),
        None => outline[first..end].to_vec(),
    };
    Some(Run {
        band,
        faces,
        start: End {
            is_halfway: from.halves % 2 == 1,
            met: from.before,
        },
        end: End {
            is_halfway: to.halves % 2 == 1,
            met: to.after,
        },
        is_ring: false,
    })
}
