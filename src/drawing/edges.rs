//! The players' coloured edges: zigzag bands along the visible cells of a side.

use super::geometry::{Path, Point};
use super::ground::Ground;
use super::lattice::{
    EAST, NEIGHBOURS, NORTH_WEST, Place, SOUTH_EAST, WEST, next_face, previous_face,
};
use super::scene::{Ink, Scene, Stage};
use super::style::Style;
use crate::board::{Player, Side, Sides};

/// The face that looks back along `side`, against the clock. A band comes onto a cell at the end of it.
fn rear_face(side: Side) -> usize {
    match side {
        Side::Top => WEST,
        Side::Right => NORTH_WEST,
        Side::Bottom => EAST,
        Side::Left => SOUTH_EAST,
    }
}

/// From a cell on `side` to the next one, going clockwise.
pub(super) fn step_along(side: Side) -> Place {
    -NEIGHBOURS[rear_face(side)]
}

/// Of a cell's `corners`: where the band of `side` enters, its tip, and where it leaves.
pub(super) fn band_corners(side: Side, corners: [Point; 6]) -> [Point; 3] {
    let entry = rear_face(side);
    let tip = next_face(entry);
    let exit = next_face(tip);
    [corners[entry], corners[tip], corners[exit]]
}

pub(super) fn draw(ground: &Ground, style: &Style, scene: &mut Scene) {
    let runs = runs(ground);
    for player in [Player::Red, Player::Blue] {
        let colors = style.player(player);
        let mut paint = |color, inset: i32| {
            let mut path = Path::default();
            for run in runs.iter().filter(|run| run.side.owner() == player) {
                path.polygon(band(ground, style, run, inset.into()));
            }
            scene.path(Stage::Ground, Ink::fill(color), path);
        };
        match colors.edge_outline {
            Some(outline) => {
                let band_width = style.edge_reach - style.grid_width / 2;
                paint(outline, 0);
                paint(colors.edge, band_width / 4);
            }
            None => paint(colors.edge, 0),
        }
    }
}

/// Unbroken cells along a side, in clockwise order.
struct Run {
    side: Side,
    places: Vec<Place>,
}

fn runs(ground: &Ground) -> Vec<Run> {
    let mut runs = Vec::new();
    for (start, patch) in ground.visible() {
        if patch.edges == Sides::NONE {
            continue;
        }
        for side in patch.edges.iter() {
            let step = step_along(side);
            let continues_a_run = ground.has_edge(start + -step, side);
            if continues_a_run {
                continue;
            }
            let mut places = Vec::with_capacity(16);
            let mut place = start;
            while ground.has_edge(place, side) {
                places.push(place);
                place = place + step;
            }
            runs.push(Run { side, places });
        }
    }
    runs.sort_by_key(|run| run.side as usize);
    runs
}

/// How a band ends.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// It meets no other band.
    Free,
    Acute,
    /// The two bands share the cell's outer face, so each stops halfway along it.
    Obtuse,
}

/// Going clockwise, Red's edges run from an acute corner to an obtuse one, and Blue's the other way.
fn ends(ground: &Ground, side: Side, first: Place, last: Place) -> (End, End) {
    let (previous, next) = match side {
        Side::Top => (Side::Left, Side::Right),
        Side::Right => (Side::Top, Side::Bottom),
        Side::Bottom => (Side::Right, Side::Left),
        Side::Left => (Side::Bottom, Side::Top),
    };
    let (start, finish) = match side.owner() {
        Player::Red => (End::Acute, End::Obtuse),
        Player::Blue => (End::Obtuse, End::Acute),
    };
    let if_met = |end, place, other| {
        if ground.has_edge(place, other) {
            end
        } else {
            End::Free
        }
    };
    (if_met(start, first, previous), if_met(finish, last, next))
}

/// The polygon of one run, with its inner side through the cells' centres. `inset` leaves room for an outline.
fn band(ground: &Ground, style: &Style, run: &Run, inset: f64) -> Vec<Point> {
    let lattice = &style.lattice;
    let corners = lattice.corners();
    let outer_corners = lattice.grown_corners(f64::from(style.edge_reach) - inset);
    let before_entry = corners[previous_face(rear_face(run.side))];
    let [entry, tip, exit] = band_corners(run.side, corners);
    let [outer_entry, outer_tip, outer_exit] = band_corners(run.side, outer_corners);
    let outward = outer_tip - tip;

    // An end runs from the centre to the outside. Red's reaches a little under Blue's, to leave no seam.
    let end_points = |end: End, outer: Point, under_blue: Point| {
        let outer = match end {
            End::Free => {
                let room = (outer_tip - outer).with_length(inset * 2.0 / 3_f64.sqrt());
                return vec![room, outer + room];
            }
            End::Acute => outer,
            End::Obtuse => outer.toward(outer_tip, 0.5),
        };
        match run.side.owner() {
            Player::Red => vec![Point::ORIGIN, under_blue, outer],
            Player::Blue => vec![Point::ORIGIN, outer],
        }
    };
    let first = run.places[0];
    let last = run.places[run.places.len() - 1];
    let (start, finish) = ends(ground, run.side, first, last);
    let start_points = end_points(start, outer_entry, entry.toward(before_entry, 0.2));
    let finish_points = end_points(finish, outer_exit, tip.toward(exit, 0.7));

    // Every cell gets the same three points, even where they are in line, so that it rasterises alike in any run.
    let mut points = Vec::with_capacity(2 * run.places.len() + 7);
    for point in start_points {
        points.push(lattice.centre(first) + point);
    }
    if start != End::Obtuse {
        points.push(lattice.centre(first) + entry + outward);
    }
    for place in &run.places {
        let centre = lattice.centre(*place);
        points.push(centre + outer_tip);
        if *place != last || finish != End::Obtuse {
            points.push(centre + exit + outward);
        }
    }
    for point in finish_points.into_iter().rev() {
        points.push(lattice.centre(last) + point);
    }
    points
}
