//! The outline of one straight stroke: its bars, its head, and the casing round them.

use std::ops::Range;

use crate::drawing::geometry::{Path, Point};

/// Half the width of a head, as a fraction of its length.
const HEAD_HALF_WIDTH: f64 = 0.5;
/// How far a head's back is cut in, against its length. Without that its three corners look alike.
const HEAD_NOTCH: f64 = 0.2;
/// The length of a dash, as a fraction of the distance from one dash to the next.
const DASH_LENGTH: f64 = 0.6;

/// A straight way from `start`. Places on it are distances from there.
#[derive(Clone, Copy)]
pub(super) struct Shaft {
    start: Point,
    /// A step of one unit along the shaft.
    direction: [f64; 2],
    pub length: f64,
}

/// An arrow's head.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub tip: f64,
    pub length: f64,
}

impl Head {
    /// Where the bar stops, well inside the head.
    pub fn neck(self) -> f64 {
        self.tip - self.length * 0.7
    }
}

// Every part winds the same way, so that they add up to one area.
impl Shaft {
    pub fn new(start: Point, end: Point) -> Self {
        let step = end - start;
        let length = step.length();
        Self {
            start,
            direction: [step.x, step.y].map(|part| f64::from(part) / length),
            length,
        }
    }

    pub fn at(self, along: f64, aside: f64) -> Point {
        let [x, y] = self.direction;
        self.start + Point::near(x * along - y * aside, y * along + x * aside)
    }

    /// The part of the shaft that lies in a circle.
    pub fn within(self, centre: Point, radius: f64) -> Option<Range<f64>> {
        let [x, y] = self.direction;
        let offset = centre - self.start;
        let along = f64::from(offset.x) * x + f64::from(offset.y) * y;
        let aside_squared = offset.dot(offset) - along * along;
        let half_chord = (radius * radius - aside_squared).sqrt();
        (half_chord > 0.0).then_some(along - half_chord..along + half_chord)
    }

    pub fn bar(self, part: Range<f64>, width: f64, path: &mut Path) {
        let half = width / 2.0;
        if part.end > part.start {
            path.polygon([
                self.at(part.start, -half),
                self.at(part.end, -half),
                self.at(part.end, half),
                self.at(part.start, half),
            ]);
        }
    }

    /// Dashes about `spacing` apart, with one in the middle of each end. They stay in place whatever `part` is.
    pub fn dashes(self, part: Range<f64>, width: f64, spacing: f64, path: &mut Path) {
        let spacing = self.length / (self.length / spacing).round().max(1.0);
        let half = spacing * DASH_LENGTH / 2.0;
        let first = (part.start / spacing).floor() as i32;
        let last = (part.end / spacing).ceil() as i32;
        for dash in first..=last {
            let middle = f64::from(dash) * spacing;
            let shown = (middle - half).max(part.start)..(middle + half).min(part.end);
            // A sliver beside a stone would look like a flaw.
            if shown.end - shown.start > half / 2.0 {
                self.bar(shown, width, path);
            }
        }
    }

    pub fn head(self, head: Head, path: &mut Path) {
        let back = head.tip - head.length;
        let half_width = head.length * HEAD_HALF_WIDTH;
        path.polygon([
            self.at(back, -half_width),
            self.at(head.tip, 0.0),
            self.at(back, half_width),
            self.at(back + head.length * HEAD_NOTCH, 0.0),
        ]);
    }

    /// A shape that reaches about `margin` past a head, but for its tip, which is cut off `beyond` the head's.
    pub fn head_casing(self, head: Head, margin: f64, beyond: f64, path: &mut Path) {
        let half_width_at = |along: f64| (head.tip - along) * HEAD_HALF_WIDTH + margin * 1.1;
        let back = head.tip - head.length - margin;
        let front = head.tip + beyond;
        path.polygon([
            self.at(back, -half_width_at(back)),
            self.at(front, -half_width_at(front)),
            self.at(front, half_width_at(front)),
            self.at(back, half_width_at(back)),
            self.at(back + head.length * HEAD_NOTCH, 0.0),
        ]);
    }
}
