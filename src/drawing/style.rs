//! The theme and the colour scheme, settled for one lattice.

use super::geometry::Point;
use super::lattice::{Lattice, UNITS_PER_PIXEL};
use crate::board::Player;
use crate::options::{Color, PlayerLook, Scheme, Values};

/// All that a ground or a piece needs besides itself to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Style {
    pub lattice: Lattice,
    pub background: Option<Color>,
    pub cell: Color,
    pub grid: Color,
    pub grid_width: i32,
    pub stone_radius: i32,
    pub outline_width: i32,
    /// From a cell's face to the outside of its edge.
    pub edge_reach: i32,
    players: [PlayerLook; 2],
}

pub(super) fn scheme(values: &Values) -> Scheme {
    values.colors.unwrap_or(values.theme.0.colors)
}

impl Style {
    pub fn new(values: &Values, lattice: Lattice) -> Self {
        let look = &values.theme.0;
        let units = |fraction: f64| lattice.units(fraction).round() as i32;
        Self {
            lattice,
            background: values.background.unwrap_or(look.background),
            cell: look.cell,
            grid: look.grid,
            grid_width: units(look.sizes.grid),
            stone_radius: units(look.sizes.stone / 2.0),
            outline_width: units(look.sizes.outline),
            edge_reach: units(look.sizes.edge + look.sizes.grid / 2.0),
            players: scheme(values).map(|livery| look.player(livery)),
        }
    }

    /// How far a stone reaches from its centre, with its outline.
    pub fn stone_reach(&self) -> f64 {
        f64::from(self.stone_radius) + f64::from(self.outline_width) / 2.0
    }

    /// Where in its pixel a snapped centre lies. A grid line an odd number of pixels wide is sharpest
    /// along the middle of one.
    pub fn pixel_phase(&self) -> Point {
        let pixels = ((self.grid_width + UNITS_PER_PIXEL / 2) / UNITS_PER_PIXEL).max(1);
        Point { x: 1, y: 1 } * (pixels % 2 * UNITS_PER_PIXEL / 2)
    }

    pub fn player(&self, player: Player) -> &PlayerLook {
        &self.players[player as usize]
    }
}
