//! The colours that meet in a picture, from which a raster format makes its palette.

use super::ground::Patch;
use super::style::Style;
use crate::board::Player;
use crate::theme::{Color, Tint};

/// Two inks that lie side by side somewhere; `None` is the transparent page.
pub(crate) type Blend = [Option<Color>; 2];

pub(super) fn of(style: &Style, tints: &[Tint]) -> Vec<Blend> {
    let (page, grid) = (style.background, Some(style.grid));
    let mut blends = vec![[page, grid], [page, Some(style.coordinates)]];
    let players = [Player::Red, Player::Blue].map(|player| style.player(player));
    for look in players {
        let (edge, rim) = (Some(look.edge), look.edge_outline.or(Some(look.edge)));
        blends.extend([[page, rim], [rim, edge], [edge, grid]]);
        blends.extend([look.outline, look.label].map(|ink| [Some(look.stone), Some(ink)]));
    }
    for tint in [None].into_iter().chain(tints.iter().copied().map(Some)) {
        let patch = Patch {
            tint,
            ..Patch::default()
        };
        let inks = [
            style.grid,
            style.label_on(patch),
            players[0].outline,
            players[1].outline,
        ];
        blends.extend(inks.map(|ink| [Some(patch.color(style)), Some(ink)]));
    }
    blends
}
