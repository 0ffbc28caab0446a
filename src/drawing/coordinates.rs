//! Column letters and row numbers beside the board.

use super::edges::first_corner;
use super::geometry::{Point, Rect};
use super::ground::{Ground, Place};
use super::lattice::NEIGHBOURS;
use super::piece::{Piece, Symbol};
use super::style::Style;
use super::text::{self, Text};
use crate::board::{Cell, ShortText, Side, Sides, column_letters};
use crate::font::CAP_HEIGHT;

// As fractions of a cell.
const SIZE: f64 = 0.29;
const WIDEST: f64 = 0.76;
pub(super) const GAP: f64 = 0.12;

/// The coordinates of `sides`, for a ground that starts at the cell `first`.
pub(super) fn place(
    ground: &Ground,
    first: Cell,
    sides: Sides,
    style: &Style,
) -> Vec<(Point, Piece)> {
    let color = style.coordinates;
    let labels: Vec<(Side, Vec<(Place, ShortText)>)> = sides
        .iter()
        .map(|side| (side, labels(ground, first, side)))
        .collect();
    let widest = labels
        .iter()
        .flat_map(|(_, labels)| labels)
        .map(|(_, text)| text::ink(*text).size().x)
        .max();
    let size = style.text_size(
        style
            .lattice
            .units(SIZE.min(WIDEST * CAP_HEIGHT / f64::from(widest.unwrap_or(1)))),
    );

    let mut pieces = Vec::new();
    for (side, labels) in labels {
        let texts = labels.iter().map(|(place, text)| {
            (
                *place,
                Text {
                    text: *text,
                    size,
                    centres_ink: false,
                },
            )
        });
        let Some(bounds) = texts
            .clone()
            .map(|(_, text)| text.bounds(Point::ORIGIN))
            .reduce(Rect::union)
        else {
            continue;
        };
        let has_edge = labels.iter().any(|(place, _)| {
            ground
                .get(*place)
                .is_some_and(|patch| patch.edges.has(side))
        });
        let offset = offset(side, bounds, has_edge, style);
        pieces.extend(texts.map(|(place, text)| {
            (
                style.lattice.centre(place) + offset,
                Piece {
                    on: None,
                    stone: None,
                    symbol: Some((Symbol::Text(text), color)),
                },
            )
        }));
    }
    pieces
}

/// For each row or column with a visible cell: its place on `side`, and its name.
fn labels(ground: &Ground, first: Cell, side: Side) -> Vec<(Place, ShortText)> {
    let (last_col, last_row) = (ground.cols - 1, ground.rows - 1);
    match side {
        Side::Top | Side::Bottom => (0..ground.cols)
            .filter(|x| (0..ground.rows).any(|y| ground.get((*x, y)).is_some()))
            .map(|x| {
                (
                    (x, if side == Side::Top { 0 } else { last_row }),
                    ShortText::new(column_letters(first.col() + x as u32)),
                )
            })
            .collect(),
        Side::Left | Side::Right => (0..ground.rows)
            .filter(|y| (0..ground.cols).any(|x| ground.get((x, *y)).is_some()))
            .map(|y| {
                (
                    (if side == Side::Left { 0 } else { last_col }, y),
                    ShortText::number(first.row() + y as u32 + 1),
                )
            })
            .collect(),
    }
}

/// From a cell to its coordinate: along its row or column, just far enough for `bounds` to clear the side.
fn offset(side: Side, bounds: Rect, has_edge: bool, style: &Style) -> Point {
    let lattice = &style.lattice;
    let outward = lattice.centre(NEIGHBOURS[[4, 0, 1, 3][side as usize]]);
    let along = lattice.centre(NEIGHBOURS[(first_corner(side) + 3) % 6]);
    let border = if has_edge {
        style.edge_reach
    } else {
        style.grid_width / 2
    };
    let hexagon = lattice.grown_corners(f64::from(border) + lattice.units(GAP));

    // Two convex shapes are apart if their shadows on one of their faces' normals are.
    let axes = [
        lattice.across,
        lattice.down,
        lattice.across - lattice.down,
        Point { x: 1, y: 0 },
        Point { x: 0, y: 1 },
    ];
    let shadows = axes.map(|axis| {
        let along_axis = bounds.corners().map(|corner| corner.dot(axis));
        let reach = hexagon
            .iter()
            .map(|corner| corner.dot(axis))
            .fold(0.0, f64::max);
        (
            axis,
            along_axis.into_iter().fold(f64::MAX, f64::min) - reach,
            along_axis.into_iter().fold(f64::MIN, f64::max) + reach,
        )
    });
    let clears = |at: Point| {
        shadows
            .iter()
            .any(|(axis, low, high)| at.dot(*axis) + low > 0.0 || at.dot(*axis) + high < 0.0)
    };
    let on_pixels = |at: Point| {
        if lattice.is_snapped {
            at.in_whole_pixels()
        } else {
            at
        }
    };
    (44..100)
        .map(|fiftieths| on_pixels(outward.scaled(f64::from(fiftieths) / 50.0)))
        .find(|at| (-2..=2).all(|step| clears(*at + along * step)))
        .unwrap_or(outward * 2)
}
