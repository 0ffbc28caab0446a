//! Fits the ground to whole pixels where a cell is no whole number of them wide.
//!
//! Each centre moves to the nearest pixel, and the ground between centres stretches. Cells then differ by a pixel, but
//! all grid lines are equally sharp, and there are only a few kinds of tile.

use crate::drawing::geometry::{Path, Point, Segment, UNITS_PER_PIXEL};
use crate::drawing::lattice::{Lattice, Place};
use crate::drawing::scene::{Scene, Shape, Stage};

/// A tile touches at most this many of an axis's stops.
const STOPS_PER_TILE: usize = 4;

/// How one drawing's cells move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fitting {
    x: Axis,
    y: Axis,
}

/// The places along it at which centres lie are its *stops*. They are numbered from the origin.
#[derive(Clone, Copy, Debug)]
struct Axis {
    /// The distance from one stop to the next.
    step: i32,
    /// How far the origin is past a place where a centre can lie.
    offset: i32,
    /// The number of a tile's lowest stop, counted from that of its first cell.
    tile_start: i32,
    /// The number of a tile's highest stop, counted in the same way.
    tile_end: i32,
}

/// How the cells of one tile move against its first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Phase {
    x: [i8; STOPS_PER_TILE],
    y: [i8; STOPS_PER_TILE],
}

impl Axis {
    /// `across` and `down` are the lattice's two steps along this axis.
    fn new(across: i32, down: i32, offset: i32) -> Self {
        let step = match across.abs().min(down.abs()) {
            0 => (across + down).abs(),
            shorter => shorter,
        };
        Self {
            step,
            offset: offset.rem_euclid(UNITS_PER_PIXEL),
            tile_start: (across.min(0) + down.min(0)) / step,
            tile_end: (across.max(0) + down.max(0)) / step,
        }
    }

    /// The distance from `at` to the nearest place where a centre can lie.
    fn shift(self, at: i32) -> i32 {
        let half = UNITS_PER_PIXEL / 2;
        half - (at + self.offset + half).rem_euclid(UNITS_PER_PIXEL)
    }

    /// Where `at` goes, if each stop moves by `shift_of` its number.
    fn stretched(self, at: i32, shift_of: impl Fn(i32) -> i32) -> i32 {
        let stop = at.div_euclid(self.step);
        let before = shift_of(stop);
        let after = shift_of(stop + 1);
        at + before + (after - before) * at.rem_euclid(self.step) / self.step
    }

    fn in_drawing(self, at: i32) -> i32 {
        self.stretched(at, |stop| self.shift(stop * self.step))
    }

    /// How far each stop moves against the first cell, in the tile whose first cell is at `origin`.
    fn shifts_in_tile(self, origin: i32) -> [i8; STOPS_PER_TILE] {
        std::array::from_fn(|index| {
            let stop = self.tile_end.min(self.tile_start + index as i32);
            (self.shift(origin + stop * self.step) - self.shift(origin)) as i8
        })
    }

    fn in_tile(self, at: i32, shifts: [i8; STOPS_PER_TILE]) -> i32 {
        self.stretched(at, |stop| {
            let index = stop.clamp(self.tile_start, self.tile_end) - self.tile_start;
            shifts[index as usize].into()
        })
    }
}

impl Fitting {
    /// The origin lies `offset` past a place where a centre can lie.
    pub(crate) fn new(Lattice { across, down, .. }: &Lattice, offset: Point) -> Self {
        Self {
            x: Axis::new(across.x, down.x, offset.x),
            y: Axis::new(across.y, down.y, offset.y),
        }
    }

    /// Whether all centres lie on whole pixels as they are.
    pub fn is_even(self) -> bool {
        [self.x, self.y]
            .iter()
            .all(|axis| axis.step % UNITS_PER_PIXEL == 0)
    }

    /// Where a centre or an item goes.
    pub fn nearest(self, at: Point) -> Point {
        at + Point::new(self.x.shift(at.x), self.y.shift(at.y))
    }

    /// Where any point of the ground goes.
    pub(super) fn stretched(self, at: Point) -> Point {
        Point::new(self.x.in_drawing(at.x), self.y.in_drawing(at.y))
    }

    /// Stretches the ground in `scene`. The first `page_layers` layers are the page, and stay as they are.
    pub(crate) fn stretch(self, scene: &mut Scene, page_layers: usize) {
        if !self.is_even() {
            stretch_ground(scene, page_layers, |at| self.stretched(at));
        }
    }

    /// The phase of the tile whose first cell is at `origin`.
    pub fn phase_at(self, origin: Point) -> Phase {
        if self.is_even() {
            return Phase::default();
        }
        Phase {
            x: self.x.shifts_in_tile(origin.x),
            y: self.y.shifts_in_tile(origin.y),
        }
    }
}

impl Phase {
    /// The centre of the cell at `place` in the tile, measured from that of the tile's first cell.
    pub fn centre(self, place: Place, lattice: &Lattice) -> Point {
        self.stretcher(lattice)(lattice.centre(place))
    }

    /// Stretches a scene that holds only the tile's ground.
    pub fn stretch(self, scene: &mut Scene, lattice: &Lattice) {
        if self != Self::default() {
            stretch_ground(scene, 0, self.stretcher(lattice));
        }
    }

    fn stretcher(self, lattice: &Lattice) -> impl Fn(Point) -> Point + use<> {
        let Fitting { x, y } = Fitting::new(lattice, Point::ORIGIN);
        move |at| Point::new(x.in_tile(at.x, self.x), y.in_tile(at.y, self.y))
    }
}

/// Hatching only moves with its cell, so that its lines keep their slope. All other shapes lie in place, and stretch.
fn stretch_ground(scene: &mut Scene, page_layers: usize, stretched: impl Fn(Point) -> Point) {
    for layer in &mut scene.layers[page_layers..] {
        for stamp in &mut layer.stamps {
            if layer.stage == Stage::Hatching {
                stamp.at = stretched(stamp.at);
            } else if let Shape::Own(path) = &mut scene.shapes[stamp.shape] {
                stretch_path(path, &stretched);
            }
        }
    }
}

fn stretch_path(path: &mut Path, stretched: impl Fn(Point) -> Point) {
    for segment in &mut path.0 {
        match segment {
            Segment::Move(to) | Segment::Line(to) => *to = stretched(*to),
            Segment::Curve(points) => *points = points.map(&stretched),
            Segment::Close => {}
        }
    }
}
