//! Points and paths in whole drawing units, so that a shape is exactly the same wherever it is placed.

use std::ops::{Add, Mul, Neg, Sub};

/// Drawing units in a pixel of a snapped lattice. A power of two, so that `f32` holds every position exactly.
pub(crate) const UNITS_PER_PIXEL: i32 = 64;

/// y grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Rounds halves away from zero, so that mirrored shapes stay mirrored.
    pub fn near(x: f64, y: f64) -> Self {
        // `f64::round` is a library call on plain x86-64.
        let rounded = |value: f64| (value + 0.5_f64.copysign(value)) as i32;
        Self {
            x: rounded(x),
            y: rounded(y),
        }
    }

    /// On a snapped lattice, the pixel that holds this point.
    #[cfg(feature = "png")]
    pub fn pixel(self) -> Self {
        Self {
            x: self.x.div_euclid(UNITS_PER_PIXEL),
            y: self.y.div_euclid(UNITS_PER_PIXEL),
        }
    }

    /// On a snapped lattice, the nearest whole number of pixels.
    pub fn in_whole_pixels(self) -> Self {
        self.scaled(1.0 / f64::from(UNITS_PER_PIXEL)) * UNITS_PER_PIXEL
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self::near(f64::from(self.x) * factor, f64::from(self.y) * factor)
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn with_length(self, length: f64) -> Self {
        self.scaled(length / self.length().max(1.0))
    }

    pub fn dot(self, other: Self) -> f64 {
        f64::from(self.x) * f64::from(other.x) + f64::from(self.y) * f64::from(other.y)
    }

    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    /// The point that lies `part` of the way to `other`.
    pub fn toward(self, other: Self, part: f64) -> Self {
        self + (other - self).scaled(part)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    /// The empty box. Its union with any other box is that other.
    pub const NOTHING: Self = Self {
        min: Point::new(i32::MAX, i32::MAX),
        max: Point::new(i32::MIN, i32::MIN),
    };

    /// The box that reaches `reach` from `centre` each way.
    pub fn around(centre: Point, reach: Point) -> Self {
        Self {
            min: centre - reach,
            max: centre + reach,
        }
    }

    /// The box that holds only `point`, and has no area.
    pub fn at(point: Point) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    #[cfg(any(feature = "png", feature = "pdf"))]
    pub fn holding(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(Self::at).reduce(Self::union)
    }

    pub fn moved(self, by: Point) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point {
                x: self.min.x.min(other.min.x),
                y: self.min.y.min(other.min.y),
            },
            max: Point {
                x: self.max.x.max(other.max.x),
                y: self.max.y.max(other.max.y),
            },
        }
    }

    #[cfg(feature = "png")]
    pub fn holds(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let across = self.min.x < other.max.x && other.min.x < self.max.x;
        across && self.min.y < other.max.y && other.min.y < self.max.y
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn corners(self) -> [Point; 4] {
        let top_right = Point::new(self.max.x, self.min.y);
        let bottom_left = Point::new(self.min.x, self.max.y);
        [self.min, top_right, self.max, bottom_left]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve has two control points, and then its end.
    Curve([Point; 3]),
    Close,
}

/// An outline, which is filled by the non-zero rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Path(pub Vec<Segment>);

impl Path {
    /// The box round all the points, control points included.
    #[cfg(any(feature = "png", feature = "pdf"))]
    pub fn bounds(&self) -> Option<Rect> {
        let points = self.0.iter().flat_map(|segment| match segment {
            Segment::Move(to) | Segment::Line(to) => std::slice::from_ref(to),
            Segment::Curve(points) => points,
            Segment::Close => &[],
        });
        Rect::holding(points.copied())
    }

    pub fn moved(&self, by: Point) -> Self {
        let moved = |segment: &Segment| match *segment {
            Segment::Move(to) => Segment::Move(to + by),
            Segment::Line(to) => Segment::Line(to + by),
            Segment::Curve(points) => Segment::Curve(points.map(|point| point + by)),
            Segment::Close => Segment::Close,
        };
        Self(self.0.iter().map(moved).collect())
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Point>) {
        let mut points = points.into_iter();
        let (count, _) = points.size_hint();
        self.0.reserve(count + 1);
        self.0.extend(points.next().map(Segment::Move));
        self.0.extend(points.map(Segment::Line));
        self.0.push(Segment::Close);
    }

    /// A negative radius winds the other way, and so cuts a hole.
    pub fn circle(&mut self, centre: Point, radius: f64) {
        /// How far along the tangent a control point lies, for a quarter of a circle.
        const KAPPA: f64 = 0.552_284_75;
        let at = |(x, y): (f64, f64)| centre + Point::near(x * radius.abs(), y * radius);
        self.0.reserve(6);
        self.0.push(Segment::Move(at((1.0, 0.0))));
        for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            let points = [
                (x - KAPPA * y, y + KAPPA * x),
                (KAPPA * x - y, KAPPA * y + x),
                (-y, x),
            ];
            self.0.push(Segment::Curve(points.map(at)));
        }
        self.0.push(Segment::Close);
    }
}
