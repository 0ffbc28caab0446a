//! Tiles: the ground, cut into rhombuses between the centres of two by two cells.

use std::ops::Range;

use crate::drawing::{
    Ground, Lattice, Patch, Phase, Place, Point, Rect, Scene, Style, UNITS_PER_PIXEL, draw_ground,
};

/// A tile's cells, row by row. No other cell reaches into it.
const CELLS: [Place; 4] = [
    Place::new(0, 0),
    Place::new(1, 0),
    Place::new(0, 1),
    Place::new(1, 1),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    patches: [Option<Patch>; 4],
    part: Part,
    phase: Phase,
}

/// How much of a tile is meant. Its halves meet along its short diagonal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Whole,
    FirstHalf,
    SecondHalf,
}

impl Tile {
    /// The tile that starts at `place`, if anything shows there.
    ///
    /// A tile with shades comes in halves: each depends on three cells, so there are far fewer kinds to paint.
    pub fn parts_at(place: Place, phase: Phase, ground: &Ground) -> impl Iterator<Item = Self> {
        let patches = CELLS.map(|step| ground.get(place + step));
        let [first_tint, other_tints @ ..] = patches.map(|patch| patch?.tint);
        let tile = |patches, part| {
            Some(Self {
                patches,
                part,
                phase,
            })
        };
        let parts = if patches == [None; 4] {
            [None, None]
        } else if other_tints == [first_tint; 3] {
            [tile(patches, Part::Whole), None]
        } else {
            let [first, right, below, last] = patches;
            [
                tile([first, right, below, None], Part::FirstHalf),
                tile([None, right, below, last], Part::SecondHalf),
            ]
        };
        parts.into_iter().flatten()
    }

    /// The box that holds a tile in any phase.
    pub fn bounds(lattice: &Lattice) -> Rect {
        let play = Point::new(UNITS_PER_PIXEL, UNITS_PER_PIXEL);
        let centres = CELLS.map(|place| Rect::at(lattice.centre(place)));
        let Rect { min, max } = centres.into_iter().fold(Rect::NOTHING, Rect::union);
        Rect {
            min: min - play,
            max: max + play,
        }
    }

    pub fn draw(self, style: &Style, scene: &mut Scene) {
        let ground = Ground {
            cols: 2,
            rows: 2,
            patches: self.patches.into(),
        };
        draw_ground(&ground, style, scene);
        self.phase.stretch(scene, &style.lattice);
    }

    pub fn outline(self, lattice: &Lattice) -> Outline {
        let [first, right, below, last] = CELLS.map(|place| self.phase.centre(place, lattice));
        let mut corners = match self.part {
            Part::Whole => vec![first, right, last, below],
            Part::FirstHalf => vec![first, right, below],
            Part::SecondHalf => vec![right, last, below],
        };
        if lattice.across.cross(lattice.down) < 0 {
            corners.reverse();
        }
        Outline { corners }
    }
}

/// The corners of a tile, clockwise.
pub(super) struct Outline {
    corners: Vec<Point>,
}

impl Outline {
    /// The pixels whose centres lie in the tile, in a row of `width` pixels whose first centre is at `start`.
    /// A centre on a side counts if the tile is right of it or below it, so tiles neither overlap nor leave gaps.
    pub fn columns(&self, start: Point, width: usize) -> Range<usize> {
        let mut columns = 0..width as i64;
        let following = self.corners.iter().cycle().skip(1);
        for (from, to) in self.corners.iter().zip(following) {
            let side = *to - *from;
            // How far inside the side the first centre lies, and how much farther each next one does.
            let depth = side.cross(start - *from);
            let slope = side.cross(Point::new(UNITS_PER_PIXEL, 0));
            match slope {
                1.. => columns.start = columns.start.max(-depth.div_euclid(slope)),
                ..0 => columns.end = columns.end.min(-(-depth).div_euclid(-slope)),
                0 if depth < 0 || (depth == 0 && side.x < 0) => return 0..0,
                0 => {}
            }
        }
        if columns.is_empty() {
            0..0
        } else {
            columns.start as usize..columns.end as usize
        }
    }
}
