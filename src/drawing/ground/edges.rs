//! The bands along the faces of visible cells. One walk round the cells draws those of every shape.

use super::outlines::Face;
use super::runs::{End, Run};
use crate::board::Band;
use crate::drawing::geometry::{Path, Point};
use crate::drawing::lattice::{next_face, previous_face};
use crate::drawing::scene::{Ink, Scene, Stage};
use crate::drawing::style::Style;

pub(super) fn draw(mut runs: Vec<Run>, style: &Style, scene: &mut Scene) {
    // Runs are painted from the top down, wherever their outlines start.
    runs.sort_by_cached_key(|run| {
        let position = |face: &Face| (face.place.row, face.place.col, face.number);
        run.faces.iter().map(position).min()
    });
    let mut paint = |color, inset: i32, is_painted: &dyn Fn(Band) -> bool| {
        let pen = Pen::new(style, inset);
        let own_runs = runs.iter().filter(|run| is_painted(run.band));
        let room = own_runs.clone().map(|run| pen.usual_points(run)).sum();
        let mut path = Path(Vec::with_capacity(room));
        for run in own_runs {
            pen.draw(run, &mut path);
        }
        scene.path(Stage::Ground, Ink::fill(color), path);
    };
    if let Some(color) = style.keyline {
        paint(color, -style.keyline_width(), &|band| band != Band::Neutral);
    }
    for band in Band::ALL {
        if runs.iter().all(|run| run.band != band) {
            continue;
        }
        let is_own = &|other| other == band;
        match style.band(band) {
            (color, Some(outline)) => {
                let band_width = style.edge_reach - style.grid_width / 2;
                paint(outline, 0, is_own);
                paint(color, band_width / 4, is_own);
            }
            (color, None) => paint(color, 0, is_own),
        }
    }
}

/// Draws runs as polygons whose inner side passes through the cells' centres.
struct Pen<'a> {
    style: &'a Style,
    corners: [Point; 6],
    /// The corners of the band's outer side, from a cell's centre.
    outer_corners: [Point; 6],
    /// Room that is left all round for an outline. A keyline has less than none.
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

    /// How many points a straight run needs.
    fn usual_points(&self, run: &Run) -> usize {
        let per_face = if self.style.lattice.is_snapped { 3 } else { 1 };
        per_face * run.faces.len() + 12
    }

    fn draw(&self, run: &Run, path: &mut Path) {
        let mut points = Vec::with_capacity(self.usual_points(run));
        if run.is_ring {
            self.push_outer_side(run, &mut points);
            path.polygon(points);
            path.polygon(self.inner_side(run));
            return;
        }
        let first = run.faces[0];
        let last = run.faces[run.faces.len() - 1];
        points.extend(
            self.end(first, run.start, false, run.band)
                .into_iter()
                .rev(),
        );
        self.push_outer_side(run, &mut points);
        points.extend(self.end(last, run.end, true, run.band));
        points.extend(self.inner_side(run));
        path.polygon(points);
    }

    fn push_outer_side(&self, run: &Run, points: &mut Vec<Point>) {
        let lattice = &self.style.lattice;
        for (index, face) in run.faces.iter().enumerate() {
            let centre = lattice.centre(face.place);
            let start = previous_face(face.number);
            let from = self.outer_corners[start];
            let to = self.outer_corners[face.number];
            let next = run.faces.get(index + 1);
            // With these points a face rasterises alike in a sprite, where its ends may be cut off.
            if lattice.is_snapped {
                if index > 0 || !run.start.is_halfway {
                    points.push(centre + from.toward(to, 0.3));
                }
                if next.is_some() || !run.end.is_halfway {
                    points.push(centre + from.toward(to, 0.7));
                }
            }
            match next {
                Some(next) if next.place == face.place => points.push(centre + to),
                Some(_) => {
                    let outward = from - self.corners[start];
                    points.push(centre + self.corners[face.number] + outward);
                }
                None => {}
            }
        }
    }

    /// The run's inner side, backwards, with only the centres at which it turns.
    fn inner_side(&self, run: &Run) -> Vec<Point> {
        let mut points: Vec<Point> = Vec::with_capacity(8);
        for on_cell in run
            .faces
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

    /// Where a run stops on `face`: a point on the band's outer side, and one on the face itself.
    fn end(&self, face: Face, end: End, is_last: bool, band: Band) -> [Point; 2] {
        let centre = self.style.lattice.centre(face.place);
        let number = face.number;
        let (corner, behind, ahead) = if is_last {
            (number, previous_face(number), next_face(number))
        } else {
            let corner = previous_face(number);
            (corner, number, previous_face(corner))
        };
        let (outer, inner) = (self.outer_corners, self.corners);
        // A band reaches a little under one that is painted later, to leave no seam.
        let overlap = if end.met > Some(band) { 0.2 } else { 0.0 };
        let points = match end.met {
            Some(_) if !end.is_halfway => {
                [outer[corner], inner[corner].toward(inner[ahead], overlap)]
            }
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
