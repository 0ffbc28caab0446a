//! Tiles: the ground, cut into rhombuses between the centres of two by two cells.

use std::ops::Range;

use crate::drawing::{
    Ground, Lattice, Patch, Place, Point, Rect, Scene, Style, UNITS_PER_PIXEL, draw_ground,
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
}

/// Of a tile, cut along its short diagonal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Whole,
    FirstHalf,
    SecondHalf,
}

impl Tile {
    /// The tile that starts at `place`, if anything shows there.
    ///
    /// One with shades comes in halves: each depends on three cells, so there are far fewer kinds to paint.
    pub fn parts_at(place: Place, ground: &Ground) -> impl Iterator<Item = Self> {
        let patches = CELLS.map(|step| ground.get(place + step));
        let [first_tint, other_tints @ ..] = patches.map(|patch| patch?.tint);
        let tile = |patches, part| Some(Self { patches, part });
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

    pub fn bounds(lattice: &Lattice) -> Option<Rect> {
        Rect::holding(CELLS.map(|place| lattice.centre(place)))
    }

    pub fn draw(self, style: &Style, scene: &mut Scene) {
        let ground = Ground {
            cols: 2,
            rows: 2,
            patches: self.patches.into(),
        };
        draw_ground(&ground, style, scene);
    }

    /// Of a row of `width` pixels whose first centre is at `start`, those whose centres lie in the tile.
    /// It is exact, so that tiles neither overlap nor leave gaps.
    pub fn columns(self, start: Point, width: usize, lattice: &Lattice) -> Range<usize> {
        let signed_area = lattice.across.cross(lattice.down);
        let area = signed_area.abs();
        // How far a point lies along each side of the tile, where the whole side counts as `area`.
        let across = |point: Point| point.cross(lattice.down) * signed_area.signum();
        let down = |point: Point| lattice.across.cross(point) * signed_area.signum();
        let diagonal = match self.part {
            Part::Whole => 0..2 * area,
            Part::FirstHalf => 0..area,
            Part::SecondHalf => area..2 * area,
        };
        let step = Point::new(UNITS_PER_PIXEL, 0);
        let limits = [
            steps_within(across(start), across(step), 0..area),
            steps_within(down(start), down(step), 0..area),
            steps_within(
                across(start) + down(start),
                across(step) + down(step),
                diagonal,
            ),
        ];
        let mut columns = 0..width as i64;
        for limit in limits {
            columns = columns.start.max(limit.start)..columns.end.min(limit.end);
        }
        if columns.is_empty() {
            0..0
        } else {
            columns.start as usize..columns.end as usize
        }
    }
}

/// The numbers `n` for which `start + n * slope` is in `allowed`.
fn steps_within(start: i64, slope: i64, allowed: Range<i64>) -> Range<i64> {
    let past_start = start - allowed.start;
    let past_end = start - allowed.end;
    match slope {
        0 if allowed.contains(&start) => 0..i64::MAX,
        0 => 0..0,
        1.. => -past_start.div_euclid(slope)..-past_end.div_euclid(slope),
        _ => past_end.div_euclid(-slope) + 1..past_start.div_euclid(-slope) + 1,
    }
}
