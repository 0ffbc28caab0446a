//! A heat map's colour bar, with a value at each end.

use crate::board::ShortText;
use crate::drawing::geometry::{Path, Point, Rect, UNITS_PER_PIXEL};
use crate::drawing::items::{Item, PlacedItem};
use crate::drawing::scene::{Ink, Scene, Stage};
use crate::drawing::style::Style;
use crate::drawing::text::Text;
use crate::drawing::text::typesetting::Lettering;
use crate::theme::{Color, HeatPalette};

// As fractions of a cell.
const GAP_ABOVE: f64 = 0.4;
const HEIGHT: f64 = 0.34;
const SHORTEST: f64 = 1.6;
const LONGEST: f64 = 6.0;
const FRAME_WIDTH: f64 = 0.025;
const TEXT_SIZE: f64 = 0.26;
const TEXT_GAP: f64 = 0.18;
/// Under a board that is wider than this many cells, the legend grows with the board.
const WIDEST_PLAIN_BOARD: f64 = 24.0;
/// Of the board's width.
const LENGTH_SHARE: f64 = 0.4;

pub(crate) struct End {
    pub text: ShortText,
    /// Whether some value lies beyond it. The bar then ends in a point.
    pub is_exceeded: bool,
}

pub(crate) struct Legend {
    /// In the order of painting.
    areas: Vec<Area>,
    end_values: [PlacedItem; 2],
    /// With the end values.
    pub bounds: Rect,
}

struct Area {
    color: Color,
    path: Path,
}

/// A box whose left and right sides can be drawn out to a point.
#[derive(Clone, Copy)]
struct Bar {
    body: Rect,
    left_point: i32,
    right_point: i32,
}

impl Legend {
    /// Under the middle of `ink`. `color_at` gives the colour from 0 at the low end to 1 at the high end.
    pub fn below(
        ink: Rect,
        [low, high]: [End; 2],
        color_at: impl Fn(f64) -> Color,
        style: &Style,
    ) -> Self {
        let board_width = f64::from(ink.size().x);
        let cell = f64::from(style.lattice.cell).max(board_width / WIDEST_PLAIN_BOARD);
        let length = (board_width * LENGTH_SHARE).clamp(SHORTEST * cell, LONGEST * cell);
        let left = f64::from(ink.min.x) + (board_width - length) / 2.0;
        let top = f64::from(ink.max.y) + GAP_ABOVE * cell;
        let body = Rect {
            min: style.on_pixel_corner(Point::near(left, top)),
            max: style.on_pixel_corner(Point::near(left + length, top + HEIGHT * cell)),
        };
        let point = |end: &End| if end.is_exceeded { body.size().y } else { 0 };
        let bar = Bar {
            body,
            left_point: point(&low),
            right_point: point(&high),
        };

        let mut areas = bands(bar, color_at);
        let frame_width = frame_width(cell, style);
        let outer = bar.grown(frame_width);
        let mut frame = Path::default();
        frame.polygon(outer.corners());
        frame.polygon(bar.corners().into_iter().rev());
        areas.push(Area {
            color: style.coordinates,
            path: frame,
        });

        let text_of = |end: End| Text {
            lettering: Lettering::new(end.text, style.font),
            size: style.text_size(TEXT_SIZE * cell),
            centres_ink: false,
        };
        let low = text_of(low);
        let high = text_of(high);
        let reach = |text: Text| text.bounds(Point::ORIGIN).max.x + (TEXT_GAP * cell) as i32;
        let low_at = style.in_whole_pixels(outer.left_tip() - Point::new(reach(low), 0));
        let high_at = style.in_whole_pixels(outer.right_tip() + Point::new(reach(high), 0));
        let placed = |text, at| PlacedItem {
            at,
            item: Item::Coordinate(text),
        };
        Self {
            areas,
            end_values: [placed(low, low_at), placed(high, high_at)],
            bounds: outer
                .body
                .union(low.bounds(low_at))
                .union(high.bounds(high_at)),
        }
    }

    pub fn draw(&self, style: &Style, scene: &mut Scene) {
        for placed in &self.end_values {
            placed.item.draw(placed.at, style, scene);
        }
        for area in &self.areas {
            scene.path(Stage::Ground, Ink::fill(area.color), area.path.clone());
        }
    }

    /// `None` if none of it lies in `view` then.
    #[cfg(feature = "gif")]
    pub fn moved_into(&self, view: Rect, by: Point) -> Option<Self> {
        let bounds = self.bounds.moved(by);
        let moved = |area: &Area| Area {
            color: area.color,
            path: area.path.moved(by),
        };
        (bounds.min.y <= view.max.y).then(|| Self {
            areas: self.areas.iter().map(moved).collect(),
            end_values: self.end_values.map(|placed| PlacedItem {
                at: placed.at + by,
                ..placed
            }),
            bounds,
        })
    }
}

impl Bar {
    fn middle(self) -> i32 {
        self.body.min.y.midpoint(self.body.max.y)
    }

    fn left_tip(self) -> Point {
        Point::new(self.body.min.x - self.left_point, self.middle())
    }

    fn right_tip(self) -> Point {
        Point::new(self.body.max.x + self.right_point, self.middle())
    }

    fn corners(self) -> [Point; 6] {
        let [top_left, top_right, bottom_right, bottom_left] = self.body.corners();
        [
            top_left,
            top_right,
            self.right_tip(),
            bottom_right,
            bottom_left,
            self.left_tip(),
        ]
    }

    /// With each side moved out by about `width`.
    fn grown(self, width: i32) -> Self {
        // A point is as long as the bar is high. Its base stays, so that its slanted sides move out too.
        let base_shift = |point: i32| if point == 0 { width } else { width / 4 };
        let longer = |point: i32| if point == 0 { 0 } else { point + 2 * width };
        Self {
            body: Rect {
                min: self.body.min - Point::new(base_shift(self.left_point), width),
                max: self.body.max + Point::new(base_shift(self.right_point), width),
            },
            left_point: longer(self.left_point),
            right_point: longer(self.right_point),
        }
    }
}

/// One for each of the palette's colours. Each runs on under the next two, so that no seam shows the page.
fn bands(bar: Bar, color_at: impl Fn(f64) -> Color) -> Vec<Area> {
    const OVERLAP: u32 = 2;
    let last = HeatPalette::STEPS;
    let start_of = |step: u32| {
        let share = f64::from(step.min(last + 1)) / f64::from(last + 1);
        bar.body.min.toward(bar.body.max, share).x
    };
    let band = |step: u32| {
        let mut band = bar;
        band.body.min.x = start_of(step);
        band.body.max.x = start_of(step + 1 + OVERLAP);
        if step > 0 {
            band.left_point = 0;
        }
        if step + OVERLAP < last {
            band.right_point = 0;
        }
        let mut path = Path::default();
        path.polygon(band.corners());
        Area {
            color: color_at(f64::from(step) / f64::from(last)),
            path,
        }
    };
    (0..=last).map(band).collect()
}

fn frame_width(cell: f64, style: &Style) -> i32 {
    let width = Point::near(FRAME_WIDTH * cell, 0.0);
    if style.lattice.is_snapped {
        width.in_whole_pixels().x.max(UNITS_PER_PIXEL)
    } else {
        width.x
    }
}
