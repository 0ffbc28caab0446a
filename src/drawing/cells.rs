//! Draws the ground: edges, cells, shades and grid.
//!
//! Each colour is one merged path, since cells painted one by one leak the page at their seams.

use super::ground::{Ground, Patch};
use super::hatching::draw_hatching;
use super::outlines::outlines;
use super::scene::{Ink, Scene, Stage, Stamp};
use super::style::Style;
use super::{edges, grid};

pub(crate) fn draw_ground(ground: &Ground, style: &Style, scene: &mut Scene) {
    let all_cells = outlines(ground, &style.lattice, 1, |_| Some(0)).pop();
    let Some(silhouette) = all_cells.filter(|path| !path.0.is_empty()) else {
        return;
    };
    // Edges lie under the cells, which hide their inner halves.
    edges::draw(ground, style, scene);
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
    let region_of = |patch: Patch| tints.binary_search(&patch.tint?).ok();
    let regions = outlines(ground, &style.lattice, tints.len(), region_of);
    for (tint, outline) in tints.iter().zip(regions) {
        scene.path(Stage::Ground, Ink::fill(tint.color), outline);
    }
    for (place, patch) in ground.visible() {
        if let Some(tint) = patch.tint {
            draw_hatching(tint, style.lattice.centre(place), style, scene);
        }
    }
}
