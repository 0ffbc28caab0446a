//! The bands along the faces of visible cells. One walk round the cells draws those of every shape.

use super::geometry::{Path, Point};
use super::ground::Ground;
use super::lattice::{NEIGHBOURS, Place, next_face, previous_face};
use super::scene::{Ink, Scene, Stage};
use super::style::Style;
use crate::board::{Band, Border};

pub(super) fn draw(ground: &Ground, style: &Style, scene: &mut Scene) {
    let runs = runs(ground);
    for band in Band::ALL {
        if runs.iter().all(|run| run.band != band) {
            continue;
        }
        let mut paint = |color, inset: i32| {
            let pen = Pen::new(style, inset);
            let mut path = Path::default();
            for run in runs.iter().filter(|run| run.band == band) {
                pen.draw(run, &mut path);
            }
            scene.path(Stage::Ground, Ink::fill(color), path);
        };
        match style.band(band) {
            (color, Some(outline)) => {
                let band_width = style.edge_reach - style.grid_width / 2;
                paint(outline, 0);
                paint(color, band_width / 4);
            }
            (color, None) => paint(color, 0),
        }
    }
}

/// Half of a cell's face.
#[derive(Clone, Copy, PartialEq)]
struct Half {
    place: Place,
    face: usize,
    is_second: bool,
}

impl Half {
    #[inline]
    fn band(self, ground: &Ground) -> Option<Band> {
        ground.get(self.place)?.border.halves(self.face)[usize::from(self.is_second)]
    }

    /// The half after it, or before it, on the way round the visible cells.
    #[inline(always)]
    fn beside(self, ground: &Ground, is_forward: bool) -> Self {
        let is_second = !self.is_second;
        if is_second == is_forward {
            return Self { is_second, ..self };
        }
        let [ahead, behind] = if is_forward {
            [next_face(self.face), previous_face(self.face)]
        } else {
            [previous_face(self.face), next_face(self.face)]
        };
        let neighbour = self.place + NEIGHBOURS[ahead];
        match ground.get(neighbour) {
            Some(_) => Self {
                place: neighbour,
                face: behind,
                is_second,
            },
            None => Self {
                face: ahead,
                is_second,
                ..self
            },
        }
    }

    fn bit(self) -> u16 {
        1 << (2 * self.face + usize::from(self.is_second))
    }
}

/// An unbroken band of one colour, clockwise round the cells.
struct Run {
    band: Band,
    halves: Vec<Half>,
    /// The bands before and after it; `None` for a ring.
    neighbours: Option<[Option<Band>; 2]>,
}

fn runs(ground: &Ground) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut walked = vec![0_u16; ground.patches.len()];
    for (place, patch) in ground
        .visible()
        .filter(|(_, patch)| patch.border != Border::NONE)
    {
        for face in (0..6).filter(|face| patch.border.covers(*face)) {
            for (band, is_second) in patch.border.halves(face).into_iter().zip([false, true]) {
                let half = Half {
                    place,
                    face,
                    is_second,
                };
                if let Some(band) = band
                    && walked[ground.index(place)] & half.bit() == 0
                {
                    let run = run_through(half, band, ground);
                    for half in &run.halves {
                        walked[ground.index(half.place)] |= half.bit();
                    }
                    runs.push(run);
                }
            }
        }
    }
    runs
}

fn run_through(start: Half, band: Band, ground: &Ground) -> Run {
    // Gives the half at which the band has stopped.
    let walk = |is_forward, halves: &mut Vec<Half>| {
        let mut half = start.beside(ground, is_forward);
        while half != start && half.band(ground) == Some(band) {
            halves.push(half);
            half = half.beside(ground, is_forward);
        }
        half
    };
    let mut halves = Vec::with_capacity(64);
    let before = walk(false, &mut halves);
    halves.reverse();
    halves.push(start);
    let neighbours = (before != start).then(|| {
        let after = walk(true, &mut halves);
        [before, after].map(|half| half.band(ground))
    });
    Run {
        band,
        halves,
        neighbours,
    }
}

/// Draws runs as polygons whose inner side passes through the cells' centres.
struct Pen<'a> {
    style: &'a Style,
    corners: [Point; 6],
    /// Of the band's outer side.
    outer_corners: [Point; 6],
    /// Room that is left all round for an outline.
    inset: i32,
}

impl<'a> Pen<'a> {
    fn new(style: &'a Style, inset: i32) -> Self {
        Self {
            style,
            corners: style.lattice.corners(),
            outer_corners: style
                .lattice
                .grown_corners((style.edge_reach - inset).into()),
            inset,
        }
    }

    fn draw(&self, run: &Run, path: &mut Path) {
        let first = run.halves[0];
        let last = run.halves[run.halves.len() - 1];
        let mut points = Vec::with_capacity(run.halves.len() + 12);
        let Some([before, after]) = run.neighbours else {
            self.push_outer_side(&run.halves, Some(first), &mut points);
            path.polygon(points);
            path.polygon(self.inner_side(run));
            return;
        };
        points.extend(self.end(first, false, run.band, before).into_iter().rev());
        self.push_outer_side(&run.halves, None, &mut points);
        points.extend(self.end(last, true, run.band, after));
        points.extend(self.inner_side(run));
        path.polygon(points);
    }

    /// `then` is the half after the last, in a ring.
    fn push_outer_side(&self, halves: &[Half], then: Option<Half>, points: &mut Vec<Point>) {
        let lattice = &self.style.lattice;
        for (index, half) in halves.iter().enumerate() {
            if !half.is_second && !lattice.is_snapped {
                continue;
            }
            let centre = lattice.centre(half.place);
            let start = previous_face(half.face);
            // With these points a face rasterises alike in a sprite, where its ends may be cut off.
            if lattice.is_snapped {
                let part = if half.is_second { 0.7 } else { 0.3 };
                points.push(
                    centre + self.outer_corners[start].toward(self.outer_corners[half.face], part),
                );
            }
            let next = halves.get(index + 1).copied().or(then);
            match next.filter(|_| half.is_second) {
                Some(next) if next.place == half.place => {
                    points.push(centre + self.outer_corners[half.face])
                }
                Some(_) => {
                    let outward = self.outer_corners[start] - self.corners[start];
                    points.push(centre + self.corners[half.face] + outward);
                }
                None => {}
            }
        }
    }

    /// Backwards, with only the centres at which it turns.
    fn inner_side(&self, run: &Run) -> Vec<Point> {
        let mut points: Vec<Point> = Vec::with_capacity(8);
        for on_cell in run
            .halves
            .chunk_by(|first, second| first.place == second.place)
            .rev()
        {
            let centre = self.style.lattice.centre(on_cell[0].place);
            match &mut points[..] {
                [.., earlier, last] if goes_straight_on(*earlier, *last, centre) => *last = centre,
                _ => points.push(centre),
            }
        }
        points
    }

    /// Where a run stops at `half`: a point on the band's outer side, and one on the cell's face.
    fn end(&self, half: Half, is_last: bool, band: Band, met: Option<Band>) -> [Point; 2] {
        let centre = self.style.lattice.centre(half.place);
        let (corner, behind, ahead) = if is_last {
            (half.face, previous_face(half.face), next_face(half.face))
        } else {
            let corner = previous_face(half.face);
            (corner, half.face, previous_face(corner))
        };
        let (outer, inner) = (self.outer_corners, self.corners);
        let is_at_corner = half.is_second == is_last;
        // A band reaches a little under one that is painted later, to leave no seam.
        let overlap = if met > Some(band) { 0.2 } else { 0.0 };
        let points = match met {
            Some(_) if is_at_corner => [outer[corner], inner[corner].toward(inner[ahead], overlap)],
            Some(_) => [
                outer[behind].toward(outer[corner], 0.5),
                inner[behind].toward(inner[corner], 0.5 + overlap),
            ],
            // A free end is cut flush with the line along the cell's next face.
            None => {
                let past = |from: Point, distance: i32| {
                    (inner[corner] - from).with_length(f64::from(distance) * 2.0 / 3_f64.sqrt())
                };
                let on_face =
                    inner[corner] + past(inner[behind], self.style.grid_width / 2 - self.inset);
                [
                    on_face + past(inner[ahead], self.style.edge_reach - self.inset),
                    on_face,
                ]
            }
        };
        points.map(|point| centre + point)
    }
}

fn goes_straight_on(first: Point, second: Point, third: Point) -> bool {
    (second - first).cross(third - second) == 0 && (second - first).dot(third - second) > 0.0
}
