//! The shapes of stars, arrows and the other marks.

use std::f64::consts::{PI, TAU};

use crate::board::Mark;
use crate::drawing::geometry::{Path, Point, Segment};

/// Half the width of a bar. Like all lengths here, it is in stone radii.
const HALF_BAR: f64 = 0.105;
/// How far the largest mark reaches from its centre.
pub(super) const REACH: f64 = 0.74;

/// `mark` round the origin, for a stone of that radius. An arrow's hour is the page's.
pub(super) fn shape(mark: Mark, radius: f64) -> Path {
    let mut path = Path::default();
    let turned = |angle: f64| {
        let (sin, cos) = angle.sin_cos();
        move |(x, y): (f64, f64)| {
            Point::near((x * cos - y * sin) * radius, (x * sin + y * cos) * radius)
        }
    };
    let upright = turned(0.0);
    let spoke = |length: f64, angle: f64| turned(angle)((0.0, -length));
    // A hollow regular polygon, by its distances from the centre to a corner.
    let mut hollow = |sides: u32, first: f64, outer: f64, inner: f64| {
        let angles = (0..sides).map(|corner| first + TAU * f64::from(corner) / f64::from(sides));
        path.polygon(angles.clone().map(|angle| spoke(outer, angle)));
        path.polygon(angles.rev().map(|angle| spoke(inner, angle)));
    };
    let crossed_bars = |length: f64, first: f64| {
        let arm = [
            (-HALF_BAR, -length),
            (HALF_BAR, -length),
            (HALF_BAR, -HALF_BAR),
        ];
        (0..4).flat_map(move |quarter| arm.map(turned(first + f64::from(quarter) * PI / 2.0)))
    };
    match mark {
        Mark::Triangle => hollow(3, 0.0, REACH, 0.42),
        Mark::Square => hollow(4, PI / 4.0, 0.68, 0.45),
        Mark::Star => {
            let points = (0..10).map(|point| {
                let length = if point % 2 == 0 { 0.64 } else { 0.265 };
                spoke(length, f64::from(point) * PI / 5.0)
            });
            path.polygon(points);
        }
        Mark::Plus => path.polygon(crossed_bars(0.52, 0.0)),
        Mark::Cross => path.polygon(crossed_bars(0.58, PI / 4.0)),
        Mark::Minus => {
            let bar = [
                (-0.52, -HALF_BAR),
                (0.52, -HALF_BAR),
                (0.52, HALF_BAR),
                (-0.52, HALF_BAR),
            ];
            path.polygon(bar.map(upright));
        }
        Mark::Circle => {
            path.circle(Point::ORIGIN, 0.56 * radius);
            path.circle(Point::ORIGIN, -0.40 * radius);
        }
        Mark::Dot => path.circle(Point::ORIGIN, 0.27 * radius),
        Mark::LastMove => path.circle(Point::ORIGIN, 0.19 * radius),
        Mark::Arrow(hour) => {
            let right_half = [(0.44, -0.04), (0.12, -0.04), (0.12, 0.62)];
            let left_half = right_half.into_iter().rev().map(|(x, y)| (-x, y));
            let outline = [(0.0, -0.70)]
                .into_iter()
                .chain(right_half)
                .chain(left_half);
            path.polygon(outline.map(turned(f64::from(hour) * TAU / 12.0)));
        }
    }
    path
}

/// `mark`, small and solid, in the top of a stone of that radius. The stone's number stands under it.
pub(super) fn badge(mark: Mark, radius: f64) -> Path {
    let (scale, height) = match mark {
        Mark::Triangle => (0.4, 0.54),
        Mark::Cross => (0.5, 0.58),
        _ => (0.38, 0.58),
    };
    let mut path = shape(mark, scale * radius);
    // The outer line alone is the mark without its hole.
    let end = path.0.iter().position(|segment| *segment == Segment::Close);
    path.0.truncate(end.map_or(0, |last| last + 1));
    path.moved(Point::near(0.0, -height * radius))
}
