//! The theme and the colour scheme, settled for one lattice.

use super::geometry::{Point, UNITS_PER_PIXEL};
use super::lattice::Lattice;
use crate::board::{Band, Player};
use crate::font::Font;
use crate::options::Look;
use crate::theme::{Color, PlayerLook, Stones, Tint};

/// An edge with less contrast to the page gets an outline.
const LEAST_EDGE_CONTRAST: f64 = 1.8;
const LEAST_FILLING_CONTRAST: f64 = 1.3;
const LEAST_LABEL_CONTRAST: f64 = 4.0;
const LEAST_COORDINATE_CONTRAST: f64 = 3.0;
/// As a fraction of a cell. It must fit into the picture's margin.
const KEYLINE_WIDTH: f64 = 0.03;
const LABEL_PER_STONE: f64 = 0.49;

/// All that a ground or an item needs besides itself to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Style {
    pub lattice: Lattice,
    pub background: Option<Color>,
    pub cell: Color,
    pub grid: Color,
    pub border: Color,
    pub coordinates: Color,
    label: Color,
    pub font: Font,
    /// The height of a capital in a label that has room.
    pub label_size: i32,
    /// The height of a capital in a coordinate that has room.
    pub coordinate_size: i32,
    pub grid_width: i32,
    pub stones: Stones,
    pub stones_fill_cells: bool,
    pub stone_radius: i32,
    pub outline_width: i32,
    /// The distance from a cell's face to the outside of its edge.
    pub edge_reach: i32,
    /// The colour of a thin line outside the players' edges, which parts them from an unknown page.
    pub keyline: Option<Color>,
    players: [PlayerLook; 2],
}

impl Style {
    pub fn new(look: &Look, lattice: Lattice) -> Self {
        let theme = &look.theme.0;
        let background = look.background.unwrap_or(theme.background);
        let stones = look.stones.unwrap_or(theme.stones);
        let units = |fraction: f64| lattice.units(fraction).round() as i32;
        let players =
            [Player::Red, Player::Blue].map(|player| theme.player(look.colors().of(player)));
        // Filled cells must not pass for empty ones, nor run together where the grid has their colour.
        let stands_out = |player: &PlayerLook| {
            let is_apart = |other| player.stone.contrast(other) >= LEAST_FILLING_CONTRAST;
            is_apart(theme.cell) && is_apart(theme.grid)
        };
        Self {
            lattice,
            background,
            coordinates: background.map_or(theme.coordinates, |page| {
                theme
                    .coordinates
                    .legible_on(page, LEAST_COORDINATE_CONTRAST)
            }),
            label: theme.label,
            font: theme.font,
            label_size: units(
                theme
                    .sizes
                    .label
                    .unwrap_or(theme.sizes.stone * LABEL_PER_STONE),
            ),
            coordinate_size: units(theme.sizes.coordinates),
            cell: theme.cell,
            grid: theme.grid,
            border: theme.border,
            grid_width: units(theme.sizes.grid),
            stones,
            stones_fill_cells: stones == Stones::Hexagons
                && !look.is_bare
                && players.iter().all(stands_out),
            keyline: theme.keyline.filter(|_| background.is_none()),
            stone_radius: units(theme.sizes.stone / 2.0),
            outline_width: units(theme.sizes.outline),
            edge_reach: units(theme.sizes.edge + theme.sizes.grid / 2.0),
            players,
        }
    }

    #[cfg(feature = "png")]
    pub fn cell_color(&self, tint: Option<Tint>) -> Color {
        tint.map_or(self.cell, |tint| tint.color)
    }

    /// The colour of a label on an empty cell.
    pub fn label_on(&self, tint: Option<Tint>) -> Color {
        tint.map_or(self.label, |tint| {
            self.label.legible_on(tint.color, LEAST_LABEL_CONTRAST)
        })
    }

    /// How far a stone reaches from its centre, with its outline.
    pub fn stone_reach(&self) -> f64 {
        f64::from(self.stone_radius) + f64::from(self.outline_width) / 2.0
    }

    /// How far from a cell's centre a label's ink may reach.
    pub fn label_reach(&self, on_stone: bool) -> f64 {
        let inside_outline = self.stone_reach() - f64::from(self.outline_width);
        inside_outline * if on_stone { 0.9 } else { 1.1 }
    }

    /// How far a stone reaches any way, as a hexagon does with its corners.
    pub fn farthest_stone_reach(&self) -> f64 {
        match self.stones {
            Stones::Discs => self.stone_reach(),
            Stones::Hexagons => self.stone_reach() * 2.0 / 3_f64.sqrt(),
        }
    }

    /// How far from a cell's centre a stone or a label may reach.
    #[cfg(feature = "png")]
    pub fn item_reach(&self) -> f64 {
        self.farthest_stone_reach().max(self.label_reach(false))
    }

    /// The height nearest to `size` at which capitals have a sharp top as well as a sharp foot.
    pub fn text_size(&self, size: f64) -> i32 {
        let is_coarse_enough = self.lattice.is_snapped && size >= f64::from(8 * UNITS_PER_PIXEL);
        let size = Point::near(0.0, size);
        if is_coarse_enough {
            size.in_whole_pixels().y
        } else {
            size.y
        }
    }

    /// Where in its pixel a snapped centre lies. A grid line an odd number of pixels wide is sharpest
    /// along the middle of one.
    pub fn pixel_phase(&self) -> Point {
        let pixels = ((self.grid_width + UNITS_PER_PIXEL / 2) / UNITS_PER_PIXEL).max(1);
        let phase = if pixels % 2 == 1 {
            UNITS_PER_PIXEL / 2
        } else {
            0
        };
        Point::new(phase, phase)
    }

    /// On a snapped lattice, the nearest `way` that is a whole number of pixels.
    pub fn in_whole_pixels(&self, way: Point) -> Point {
        if self.lattice.is_snapped {
            way.in_whole_pixels()
        } else {
            way
        }
    }

    /// On a snapped lattice, the nearest corner of a pixel.
    pub fn on_pixel_corner(&self, point: Point) -> Point {
        let phase = self.pixel_phase();
        if self.lattice.is_snapped {
            (point + phase).in_whole_pixels() - phase
        } else {
            point
        }
    }

    pub fn keyline_width(&self) -> i32 {
        self.keyline
            .map_or(0, |_| self.lattice.units(KEYLINE_WIDTH) as i32)
    }

    /// A band's colour, and that of its outline.
    pub fn band(&self, band: Band) -> (Color, Option<Color>) {
        let player = match band {
            Band::Neutral => return (self.border, None),
            Band::Red => self.player(Player::Red),
            Band::Blue => self.player(Player::Blue),
        };
        let is_lost = |page: Color| player.edge.contrast(page) < LEAST_EDGE_CONTRAST;
        let rescue = self.background.is_some_and(is_lost).then_some(self.border);
        (player.edge, player.edge_outline.or(rescue))
    }

    pub fn player(&self, player: Player) -> &PlayerLook {
        &self.players[player as usize]
    }
}
