//! Parts a snapped drawing into what sprites can show, and a *foreground* that is blended onto them.

use std::borrow::Cow;

use crate::drawing::geometry::{Path, Point, UNITS_PER_PIXEL};
use crate::drawing::ground::{Ground, Patch};
use crate::drawing::items::coordinates;
use crate::drawing::layout::Drawing;
use crate::drawing::scene::{Ink, NO_ZOOM, Scene, Stage, Stamp};
use crate::theme::Tint;

const PIXEL_DIAGONAL: f64 = UNITS_PER_PIXEL as f64 * std::f64::consts::SQRT_2;
/// Between a heat map's cells, a thinner grid would come out too dark.
const THINNEST_GRID: i32 = UNITS_PER_PIXEL * 3 / 8;

impl Drawing {
    /// Whether the ground falls into tiles, with all else on top of it.
    pub fn has_tiles(&self) -> bool {
        let style = &self.style;
        let is_hatched = |patch: &Patch| patch.tint.is_some_and(|tint| tint.hatching.is_some());
        // The disc that clears the hatching round a label belongs under the grid.
        let hides_grid =
            self.gap_round_items() < 0.0 && self.ground.patches.iter().flatten().any(is_hatched);
        style.lattice.is_snapped
            && !self.ground.patches.is_empty()
            && self.gap_round_edges() > PIXEL_DIAGONAL
            && !hides_grid
            && (self.heat_palette.is_none() || style.grid_width >= THINNEST_GRID)
    }

    /// Whether each item lies on the plain colour or hatching of its cell, or on the page.
    /// If so there is no foreground, and items are sprites too.
    pub fn items_keep_to_their_own_pixels(&self) -> bool {
        let round_coordinates =
            self.style.lattice.units(coordinates::GAP) - f64::from(self.style.keyline_width());
        let least_gap = self.gap_round_items().min(round_coordinates);
        let fitting = if self.fitting().is_even() { 0.0 } else { 0.5 };
        self.heat_palette.is_none()
            && self.lines.is_empty()
            && !self.is_crowded
            && least_gap > (1.5 + fitting) * PIXEL_DIAGONAL
    }

    /// The gap between a stone or a label and the grid.
    fn gap_round_items(&self) -> f64 {
        let style = &self.style;
        let reach = style.stone_reach().max(style.label_reach(false));
        f64::from(style.lattice.cell - style.grid_width) / 2.0 - reach
    }

    /// The gap between a cell's edge and a tile that the cell is no part of.
    fn gap_round_edges(&self) -> f64 {
        let style = &self.style;
        (style.lattice.units(0.5) - 2.0 * f64::from(style.edge_reach + style.keyline_width()))
            / 3_f64.sqrt()
    }

    /// How many shapes the lines come to. Each can be as large as the picture.
    pub fn line_areas(&self) -> usize {
        self.lines.len()
    }

    /// The ground that tiles show. A heat map would need a tile for every three colours, so there its cells are
    /// filled with the grid's colour, and the foreground has their insides.
    pub fn tiled_ground(&self) -> Cow<'_, Ground> {
        let mut ground = Cow::Borrowed(&self.ground);
        if self.heat_palette.is_some() {
            let patches = ground.to_mut().patches.iter_mut().flatten();
            for tint in patches.filter_map(|patch| patch.tint.as_mut()) {
                if is_flat(tint) {
                    tint.color = self.style.grid;
                }
            }
        }
        ground
    }

    /// All that the tiles lack.
    pub fn foreground(&self) -> Scene {
        let mut scene = Scene::preallocated();
        if self.heat_palette.is_some() {
            self.draw_insides(&mut scene);
        }
        self.draw_above_ground(&mut scene);
        scene
    }

    /// Draws the insides of the cells that [`Drawing::tiled_ground`] fills with the grid's colour.
    fn draw_insides(&self, scene: &mut Scene) {
        let lattice = &self.style.lattice;
        let fitting = self.fitting();
        let inside = lattice.grown_corners(-f64::from(self.style.grid_width) / 2.0);
        let mut shapes = foldhash::HashMap::default();
        for (place, patch) in self.ground.visible() {
            let Some(tint) = patch.tint.filter(is_flat) else {
                continue;
            };
            let centre = lattice.centre(place);
            let at = fitting.nearest(centre);
            let corners: [Point; 6] = inside.map(|corner| fitting.stretched(centre + corner) - at);
            let shape = *shapes.entry(corners).or_insert_with(|| {
                let mut path = Path::default();
                path.polygon(corners);
                scene.shape(path)
            });
            let ink = Ink::fill(tint.color);
            scene.stamp(Stage::Ground, ink, NO_ZOOM, Stamp { shape, at });
        }
    }
}

fn is_flat(tint: &Tint) -> bool {
    tint.hatching.is_none()
}
