//! Draws the ground: edges, cells, shades and grid.
//!
//! Each colour is one merged path, since cells painted one by one leak the page at their seams.

use super::hatching::draw_hatching;
use super::outlines::{add_polygon, trace};
use super::runs::runs_along;
use super::{Ground, Patch};
use super::{edges, grid};
use crate::drawing::geometry::Path;
use crate::drawing::scene::{Ink, Scene, Stage, Stamp};
use crate::drawing::style::Style;

pub(crate) fn draw_ground(ground: &Ground, style: &Style, scene: &mut Scene) {
    let mut silhouette = Path::default();
    let mut runs = Vec::new();
    trace(
        ground,
        |_| Some(0),
        |_, faces| {
            add_polygon(faces, &style.lattice, &mut silhouette);
            runs.extend(runs_along(faces, ground));
        },
    );
    if silhouette.0.is_empty() {
        return;
    }
    // Edges lie under the cells, which hide their inner halves.
    edges::draw(runs, style, scene);
    let silhouette = Stamp::in_place(scene.shape(silhouette));
    scene.layer(Stage::Ground, Ink::fill(style.cell), vec![silhouette]);
    draw_shades(ground, style, scene);
    grid::draw(ground, silhouette, style, scene);
}

fn draw_shades(ground: &Ground, style: &Style, scene: &mut Scene) {
    let tints = ground.tints();
    if tints.is_empty() {
        return;
    }
    let region_of = |patch: &Patch| tints.binary_search(&patch.tint?).ok();
    let mut regions = vec![Path::default(); tints.len()];
    trace(ground, region_of, |region, faces| {
        add_polygon(faces, &style.lattice, &mut regions[region]);
    });
    for (tint, outline) in tints.iter().zip(regions) {
        scene.path(Stage::Ground, Ink::fill(tint.color), outline);
    }
    if tints.iter().all(|tint| tint.hatching.is_none()) {
        return;
    }
    for (place, patch) in ground.visible() {
        if let Some(tint) = patch.tint {
            draw_hatching(tint, style.lattice.centre(place), style, scene);
        }
    }
}
