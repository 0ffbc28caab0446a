//! Column letters and row numbers beside the board.

use super::edges::step_along;
use super::geometry::{Point, Rect};
use super::ground::Ground;
use super::item::{Item, PlacedItem};
use super::lattice::{EAST, NEIGHBOURS, NORTH_WEST, Place, SOUTH_EAST, WEST};
use super::style::Style;
use super::text::Text;
use super::typesetting::Lettering;
use crate::board::{Cell, ShortText, Side, Sides, column_letters};
use crate::font::CAP_HEIGHT;

// As fractions of a cell.
const WIDEST: f64 = 0.76;
pub(super) const GAP: f64 = 0.12;

/// The name of a row or column, and its outermost place on one side.
struct Name {
    place: Place,
    text: ShortText,
}

/// The coordinates of `sides`, for a ground that starts at the cell `first`.
pub(super) fn items(ground: &Ground, first: Cell, sides: Sides, style: &Style) -> Vec<PlacedItem> {
    let names_by_side: Vec<Vec<Name>> = sides
        .iter()
        .map(|side| names(ground, first, side))
        .collect();
    let size = shared_size(names_by_side.iter().flatten(), style);
    let text_of = |name: &Name| Text {
        lettering: Lettering::new(name.text, style.font),
        size,
        centres_ink: false,
    };

    let mut items = Vec::new();
    for (side, names) in sides.iter().zip(names_by_side) {
        let boxes = names.iter().map(|name| text_of(name).bounds(Point::ORIGIN));
        let Some(bounds) = boxes.reduce(Rect::union) else {
            continue;
        };
        let has_edge = names.iter().any(|name| ground.has_edge(name.place, side));
        let offset = offset(side, bounds, has_edge, style);
        items.extend(names.iter().map(|name| PlacedItem {
            at: style.lattice.centre(name.place) + offset,
            item: Item::Coordinate(text_of(name)),
        }));
    }
    items
}

/// The size at which the widest name fits.
fn shared_size<'a>(names: impl Iterator<Item = &'a Name>, style: &Style) -> i32 {
    let widest = names
        .map(|name| Lettering::new(name.text, style.font).ink().size().x)
        .max();
    let fitting = WIDEST * CAP_HEIGHT / f64::from(widest.unwrap_or(1));
    style.text_size(
        style
            .lattice
            .units(fitting)
            .min(style.coordinate_size.into()),
    )
}

/// One for each row or column with a visible cell.
fn names(ground: &Ground, first: Cell, side: Side) -> Vec<Name> {
    let shows = |col, row| ground.get(Place::new(col, row)).is_some();
    let letters_in = |row| {
        let cols = (0..ground.cols).filter(|col| (0..ground.rows).any(|row| shows(*col, row)));
        let name = |col| Name {
            place: Place::new(col, row),
            text: ShortText::new(column_letters(first.col() + col as u32)),
        };
        cols.map(name).collect()
    };
    let numbers_in = |col| {
        let rows = (0..ground.rows).filter(|row| (0..ground.cols).any(|col| shows(col, *row)));
        let name = |row| Name {
            place: Place::new(col, row),
            text: ShortText::number(first.row() + row as u32 + 1),
        };
        rows.map(name).collect()
    };
    match side {
        Side::Top => letters_in(0),
        Side::Bottom => letters_in(ground.rows - 1),
        Side::Left => numbers_in(0),
        Side::Right => numbers_in(ground.cols - 1),
    }
}

/// From a cell to its coordinate: along its row or column, just far enough for `bounds` to clear the side.
fn offset(side: Side, bounds: Rect, has_edge: bool, style: &Style) -> Point {
    let lattice = &style.lattice;
    let outer_face = match side {
        Side::Top => NORTH_WEST,
        Side::Right => EAST,
        Side::Bottom => SOUTH_EAST,
        Side::Left => WEST,
    };
    let outward = lattice.centre(NEIGHBOURS[outer_face]);
    let along = lattice.centre(step_along(side));
    let border = if has_edge {
        style.edge_reach
    } else {
        style.grid_width / 2
    };
    let hexagon = lattice.grown_corners(f64::from(border) + lattice.units(GAP));

    // Two convex shapes are apart if their shadows on one of their faces' normals are.
    let normals = [
        lattice.across,
        lattice.down,
        lattice.across - lattice.down,
        Point::new(1, 0),
        Point::new(0, 1),
    ];
    let shadows = normals.map(|axis| Shadow::new(axis, bounds, hexagon));
    let clears_cell = |at: Point| shadows.iter().any(|shadow| shadow.is_clear(at));

    // From a little under one cell out, to two.
    for fiftieths in 44..100 {
        let mut at = outward.scaled(f64::from(fiftieths) / 50.0);
        if lattice.is_snapped {
            at = at.in_whole_pixels();
        }
        // Its own cell, and two more each way.
        if (-2..=2).all(|cells| clears_cell(at + along * cells)) {
            return at;
        }
    }
    outward * 2
}

/// The range that a text's box covers along one axis, widened by a hexagon's reach.
struct Shadow {
    axis: Point,
    low: f64,
    high: f64,
}

impl Shadow {
    fn new(axis: Point, text: Rect, hexagon: [Point; 6]) -> Self {
        let text = text.corners().map(|corner| corner.dot(axis));
        let hexagon = hexagon.map(|corner| corner.dot(axis));
        let reach = hexagon.into_iter().fold(0.0, f64::max);
        Self {
            axis,
            low: text.into_iter().fold(f64::MAX, f64::min) - reach,
            high: text.into_iter().fold(f64::MIN, f64::max) + reach,
        }
    }

    /// Whether the text, standing at `at`, is clear of the hexagon round the origin.
    fn is_clear(&self, at: Point) -> bool {
        let distance = at.dot(self.axis);
        distance + self.low > 0.0 || distance + self.high < 0.0
    }
}
