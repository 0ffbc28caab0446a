//! The players' coloured edges: zigzag bands along the visible cells of a side.

use super::geometry::{Path, Point};
use super::ground::{Ground, Place, neighbour};
use super::scene::{Ink, Scene, Stage};
use super::style::Style;
use crate::board::{Player, Side, Sides};

/// The corner at which a side's band comes onto a cell, going clockwise. It leaves two corners on.
pub(super) fn first_corner(side: Side) -> usize {
    [3, 4, 0, 1][side as usize]
}

pub(super) fn draw(ground: &Ground, style: &Style, scene: &mut Scene) {
    let runs = runs(ground);
    for player in [Player::Red, Player::Blue] {
        let look = style.player(player);
        let mut paint = |color, inset: i32| {
            let mut path = Path::default();
            for run in runs.iter().filter(|run| run.side.owner() == player) {
                path.polygon(band(ground, style, run, inset.into()));
            }
            scene.path(Stage::Ground, Ink::fill(color), path);
        };
        match look.edge_outline {
            Some(outline) => {
                paint(outline, 0);
                paint(look.edge, (style.edge_reach - style.grid_width / 2) / 4);
            }
            None => paint(look.edge, 0),
        }
    }
}

fn edges_at(ground: &Ground, place: Place) -> Sides {
    ground.get(place).map_or(Sides::NONE, |patch| patch.edges)
}

/// Unbroken cells along a side, in clockwise order.
struct Run {
    side: Side,
    places: Vec<Place>,
}

fn runs(ground: &Ground) -> Vec<Run> {
    let mut runs = Vec::new();
    for (start, patch) in ground
        .visible()
        .filter(|(_, patch)| patch.edges != Sides::NONE)
    {
        for side in patch.edges.iter() {
            let has_edge = |place: &Place| edges_at(ground, *place).has(side);
            if !has_edge(&neighbour(start, first_corner(side))) {
                let next = |place: &Place| {
                    Some(neighbour(*place, first_corner(side) + 3)).filter(has_edge)
                };
                let mut places = Vec::with_capacity(16);
                places.extend(std::iter::successors(Some(start), next));
                runs.push(Run { side, places });
            }
        }
    }
    runs.sort_by_key(|run| run.side as usize);
    runs
}

/// The polygon of one run, with its inner side through the cells' centres. `inset` leaves room for an outline.
fn band(ground: &Ground, style: &Style, run: &Run, inset: f64) -> Vec<Point> {
    let (side, run) = (run.side, &run.places);
    let lattice = &style.lattice;
    let own = |corners: [Point; 6]| -> [Point; 4] {
        std::array::from_fn(|step| corners[(first_corner(side) + 5 + step) % 6])
    };
    let [before, entry, tip, exit] = own(lattice.corners());
    let [_, outer_entry, outer_tip, outer_exit] =
        own(lattice.grown_corners(f64::from(style.edge_reach) - inset));
    let shift = outer_tip - tip;

    // Red's edges start at an acute corner and end halfway round an obtuse one; Blue's the other way.
    let is_red = side.owner() == Player::Red;
    let (first, last) = (run[0], run[run.len() - 1]);
    let [previous, next] = [3, 1].map(|turns| Side::ALL[(side as usize + turns) % 4]);
    let (meets_previous, meets_next) = (
        edges_at(ground, first).has(previous),
        edges_at(ground, last).has(next),
    );

    // An end runs from the centre to the outside. Red's reaches a little under Blue's, to leave no seam.
    let end = |meets: bool, is_halfway: bool, outer: Point, under_blue: Point| -> Vec<Point> {
        if !meets {
            let room = (outer_tip - outer).with_length(inset * 2.0 / 3_f64.sqrt());
            return vec![room, outer + room];
        }
        let outer = if is_halfway {
            outer.toward(outer_tip, 0.5)
        } else {
            outer
        };
        if is_red {
            vec![Point::ORIGIN, under_blue, outer]
        } else {
            vec![Point::ORIGIN, outer]
        }
    };
    let (starts_halfway, ends_halfway) = (meets_previous && !is_red, meets_next && is_red);
    let start = end(
        meets_previous,
        starts_halfway,
        outer_entry,
        entry.toward(before, 0.2),
    );
    let finish = end(meets_next, ends_halfway, outer_exit, tip.toward(exit, 0.7));

    // Every cell gets the same three points, even where they are in line, so that it rasterises alike in any run.
    let mut points = Vec::with_capacity(2 * run.len() + 7);
    points.extend(start.into_iter().map(|point| lattice.centre(first) + point));
    points.extend((!starts_halfway).then(|| lattice.centre(first) + entry + shift));
    for place in run {
        let centre = lattice.centre(*place);
        points.push(centre + outer_tip);
        points.extend((*place != last || !ends_halfway).then_some(centre + exit + shift));
    }
    points.extend(
        finish
            .into_iter()
            .rev()
            .map(|point| lattice.centre(last) + point),
    );
    points
}
