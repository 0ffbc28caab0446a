//! The colours that meet in a picture, from which a raster format makes its palette.

use crate::board::{Band, Player};
use crate::drawing::layout::Drawing;
use crate::theme::{Color, HeatPalette, Tint};

/// More colours of lines than this would crowd the palette.
const MOST_LINES: usize = 16;
/// A heat map's tints lie close together, so the blends of a few serve the rest and leave room in the palette.
const HEAT_STEPS_PER_BLEND: usize = 8;

/// Two colours that lie side by side somewhere; `None` is the transparent page.
pub(crate) type Blend = [Option<Color>; 2];

impl Drawing {
    /// The colours that can meet in it, if it has these `tints`. The first is the background.
    pub fn blends(&self, tints: &[Tint]) -> Vec<Blend> {
        let style = &self.style;
        let page = style.background;
        let grid = Some(style.grid);
        let red = style.player(Player::Red);
        let blue = style.player(Player::Blue);

        let mut blends = vec![[page, grid], [page, Some(style.coordinates)]];
        let has_neutral = self.ground.has_neutral_band();
        for band in Band::ALL
            .into_iter()
            .filter(|band| has_neutral || *band != Band::Neutral)
        {
            let (edge, outline) = style.band(band);
            let edge = Some(edge);
            let rim = outline.or(edge);
            let outside = style.keyline.filter(|_| band != Band::Neutral).or(page);
            blends.extend([[outside, rim], [rim, edge], [edge, grid]]);
        }
        blends.extend(style.keyline.map(|keyline| [page, Some(keyline)]));
        for player in [red, blue] {
            for color in [player.outline, player.label] {
                blends.push([Some(player.stone), Some(color)]);
            }
        }
        let mut tints = self.own_tints(tints);
        // All the palette's colours are taken, so that heat maps share their sprites.
        if let Some(heat) = self.heat_palette.map(heat_tints) {
            blends.extend(heat.iter().map(|tint| [Some(tint.color); 2]));
            tints.extend(heat.iter().step_by(HEAT_STEPS_PER_BLEND));
        }
        let shaded = tints.into_iter().map(Some);
        for tint in std::iter::once(None).chain(shaded) {
            for color in [style.grid, style.label_on(tint), red.outline, blue.outline] {
                blends.push([Some(style.cell_color(tint)), Some(color)]);
            }
        }
        for area in self.lines.iter().take(MOST_LINES) {
            blends.push([Some(style.cell), Some(area.color)]);
        }
        blends
    }

    /// The `tints` that are shades of the diagram's own, and no colour of its heat map.
    fn own_tints(&self, tints: &[Tint]) -> Vec<Tint> {
        let heat = self.heat_palette.map(heat_tints).unwrap_or_default();
        let own = tints.iter().filter(|tint| !heat.contains(tint));
        own.copied().collect()
    }
}

fn heat_tints(palette: HeatPalette) -> Vec<Tint> {
    let tint = |step: u32| Tint {
        color: palette.color(f64::from(step) / f64::from(HeatPalette::STEPS)),
        hatching: None,
    };
    (0..=HeatPalette::STEPS).map(tint).collect()
}
