//! The colours that meet in a picture, from which a raster format makes its palette.

use super::layout::Drawing;
use crate::board::{Band, Player};
use crate::theme::{Color, Tint};

/// More colours of lines than this would crowd the palette.
const MOST_LINES: usize = 16;
/// A heat map's tints lie close together, so the blends of a few serve the rest and leave room in the palette.
const MOST_HEAT_TINTS: usize = 6;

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
            blends.extend([[page, rim], [rim, edge], [edge, grid]]);
        }
        for player in [red, blue] {
            for color in [player.outline, player.label] {
                blends.push([Some(player.stone), Some(color)]);
            }
        }
        let stride = if self.is_heat_map {
            blends.extend(tints.iter().map(|tint| [Some(tint.color); 2]));
            tints.len().div_ceil(MOST_HEAT_TINTS).max(1)
        } else {
            1
        };
        let shaded = tints.iter().copied().step_by(stride).map(Some);
        for tint in std::iter::once(None).chain(shaded) {
            for color in [style.grid, style.label_on(tint), red.outline, blue.outline] {
                blends.push([Some(style.cell_color(tint)), Some(color)]);
            }
        }
        for color in self.legend.iter().flat_map(|legend| legend.colors()) {
            blends.push([Some(color), Some(color)]);
        }
        for area in self.lines.iter().take(MOST_LINES) {
            blends.push([Some(style.cell), Some(area.color)]);
        }
        blends
    }
}
