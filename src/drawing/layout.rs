//! From a board to a drawing, and from a drawing to its scene.

use super::canvas::Canvas;
use super::geometry::{Path, Point, Rect};
use super::ground::cells::draw_ground;
use super::ground::guides;
use super::ground::{Ground, Patch};
use super::heat_map::HeatMap;
use super::heat_map::legend::Legend;
use super::inscription::{self, Inscription};
use super::items::coordinates;
use super::items::{Item, PlacedItem, stone_tint};
use super::lattice::{Lattice, Place, previous_face};
use super::lines::{self, LineArea};
use super::scene::{Ink, Scene, Stage};
use super::style::Style;
use crate::board::{Board, Border, Borders, Cell, Spot};
use crate::options::Look;
use crate::source::Result;

/// A picture with every decision made.
pub(crate) struct Drawing {
    pub canvas: Canvas,
    pub style: Style,
    /// The colours of the values, if the drawing is a heat map.
    #[cfg(feature = "png")]
    pub heat_palette: Option<crate::theme::HeatPalette>,
    pub(super) legend: Option<Legend>,
    pub(super) inscriptions: Vec<Inscription>,
    pub ground: Ground,
    /// Stones, labels and coordinates. None touches another, unless it is crowded.
    pub items: Vec<PlacedItem>,
    pub(super) lines: Vec<LineArea>,
    /// Whether a coordinate found no room of its own.
    #[cfg_attr(
        not(any(feature = "png", test)),
        expect(dead_code, reason = "only sprites mind")
    )]
    pub(super) is_crowded: bool,
}

impl Drawing {
    /// The drawing for vector formats, in which nothing is moved onto pixels.
    pub fn exact(board: &Board, look: &Look) -> Result<Self> {
        Self::new(board, look, Lattice::exact(look.orientation))
    }

    pub(super) fn new(board: &Board, look: &Look, lattice: Lattice) -> Result<Self> {
        let heat_map = HeatMap::of(board, look).filter(|_| !look.is_bare);
        let mut style = Style::new(look, lattice);
        // A stone that filled its cell would pass for a value.
        style.stones_fill_cells &= heat_map.is_none();
        let mut ground = Ground::default();
        let mut items = Vec::new();
        let mut lines = Vec::new();
        let mut is_crowded = false;
        if let Some((first, last)) = board.visible_extent() {
            ground = ground_between(first, last, board, look, &style);
            if let Some(heat_map) = &heat_map {
                heat_map.tint(&mut ground, first);
            }
            items = items_on(&ground, first, board, look, &style);
            if let Some(heat_map) = &heat_map {
                items.extend(heat_map.numbers(&ground, first, &style));
            }
            let coordinates = coordinates::place(&ground, first, board.coords, &style);
            items.extend(coordinates.items);
            is_crowded = coordinates.is_crowded;
            lines = lines::areas(board, first, heat_map.as_ref(), look, &style);
        }
        if look.is_bare {
            ground = Ground::default();
            items.retain(|placed| matches!(placed.item, Item::OnCell { stone: Some(_), .. }));
            lines.clear();
        }
        let mut ink = ink_bounds(&ground, &items, &style);
        let legend = heat_map.as_ref().and_then(|map| map.legend(ink, &style));
        if let Some(legend) = &legend {
            ink = ink.union(legend.bounds);
        }
        let inscriptions = inscription::around(&mut ink, board, look, &style);
        Ok(Self {
            canvas: Canvas::around(ink, look, &style)?,
            style,
            #[cfg(feature = "png")]
            heat_palette: heat_map.map(|map| map.palette),
            legend,
            inscriptions,
            ground,
            items,
            lines,
            is_crowded,
        })
    }

    /// The centre of each cell of the board that this draws, hidden ones too, row by row.
    pub fn centres(&self, board: &Board) -> impl Iterator<Item = Point> {
        let first = board
            .visible_extent()
            .map_or(Cell::new(0, 0), |(first, _)| first);
        let centre = move |cell| self.style.lattice.centre(Place::of(cell, first));
        board.size().cells().map(centre)
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.scene_of_ground(&self.ground);
        self.draw_above_ground(&mut scene);
        scene
    }

    /// The page with `ground` on it, and nothing else.
    pub fn scene_of_ground(&self, ground: &Ground) -> Scene {
        let mut scene = Scene::preallocated();
        if let Some(background) = self.style.background {
            let mut page = Path::default();
            page.polygon(self.canvas.view.corners());
            scene.path(Stage::Ground, Ink::fill(background), page);
        }
        #[cfg(feature = "png")]
        let page_layers = scene.layers.len();
        draw_ground(ground, &self.style, &mut scene);
        #[cfg(feature = "png")]
        if self.style.lattice.is_snapped {
            self.fitting().stretch(&mut scene, page_layers);
        }
        scene
    }

    pub(super) fn draw_above_ground(&self, scene: &mut Scene) {
        if let Some(legend) = &self.legend {
            legend.draw(&self.style, scene);
        }
        for area in &self.lines {
            scene.path(area.stage, Ink::fill(area.color), area.path.clone());
        }
        for placed in &self.items {
            placed.item.draw(placed.at, &self.style, scene);
        }
        self.draw_inscriptions(scene);
    }

    pub fn draw_inscriptions(&self, scene: &mut Scene) {
        for inscription in &self.inscriptions {
            inscription.draw(scene);
        }
    }

    /// How the cells of a snapped lattice move onto whole pixels.
    #[cfg(feature = "png")]
    pub fn fitting(&self) -> super::raster::fitting::Fitting {
        let offset = -self.canvas.view.min - self.style.pixel_phase();
        super::raster::fitting::Fitting::new(&self.style.lattice, offset)
    }

    /// The box round all that is drawn.
    #[cfg(feature = "png")]
    pub(super) fn ink(&self) -> Rect {
        let board = ink_bounds(&self.ground, &self.items, &self.style);
        let legend = self.legend.iter().map(|legend| legend.bounds);
        let inscriptions = self.inscriptions.iter().map(|words| words.bounds);
        legend.chain(inscriptions).fold(board, Rect::union)
    }
}

fn ground_between(first: Cell, last: Cell, board: &Board, look: &Look, style: &Style) -> Ground {
    let borders = Borders::new(board.edges, board.size());
    let mut patches = Vec::with_capacity(board.size().area());
    for row in first.row()..=last.row() {
        let spots = board.spots_between(Cell::new(first.col(), row), Cell::new(last.col(), row));
        patches.extend((first.col()..last.col() + 1).zip(spots).map(|(col, spot)| {
            let cell = Cell::new(col, row);
            (!spot.hidden).then(|| Patch {
                tint: match spot.shade {
                    Some(shade) => Some(look.theme.0.tint(shade)),
                    None => stone_tint(spot, style)
                        .or_else(|| guides::tint(look.guides, cell, board.size(), style)),
                },
                border: borders.round(cell, |neighbour| board.spot(neighbour).hidden),
            })
        }));
    }
    let far_corner = Place::of(last, first);
    Ground {
        cols: far_corner.col + 1,
        rows: far_corner.row + 1,
        patches,
    }
}

/// The stones and labels, for a ground that starts at the cell `first`.
fn items_on(
    ground: &Ground,
    first: Cell,
    board: &Board,
    look: &Look,
    style: &Style,
) -> Vec<PlacedItem> {
    let is_filled = |spot: &Spot| spot.stone.is_some() || spot.label.is_some();
    // Items are large, so there is room for the usual coordinates too.
    let filled = board.cells().filter(|(_, spot)| is_filled(spot)).count();
    let mut items = Vec::with_capacity(filled + (ground.rows + ground.cols) as usize);
    for (row, patches) in ground.by_rows() {
        let [start, end] = [0, ground.cols - 1].map(|col| Place::new(col, row).cell(first));
        for (col, spot) in board.spots_between(start, end).iter().enumerate() {
            if !is_filled(spot) && !look.guides.has_dots {
                continue;
            }
            let Some(Patch { tint, .. }) = patches[col] else {
                continue;
            };
            let place = Place::new(col as i32, row);
            let cell = place.cell(first);
            let item = if is_filled(spot) {
                Item::on_cell(spot, board.last_move == Some(cell), tint, look, style)
            } else if guides::has_dot(cell, board.size()) && board.value(cell).is_none() {
                Item::guide_dot(tint, style)
            } else {
                continue;
            };
            let at = style.lattice.centre(place);
            items.push(PlacedItem { at, item });
        }
    }
    items
}

/// The box round all that is drawn.
fn ink_bounds(ground: &Ground, items: &[PlacedItem], style: &Style) -> Rect {
    let origin = Rect::at(Point::ORIGIN);
    let grid_corners = style
        .lattice
        .grown_corners(f64::from(style.grid_width) / 2.0);
    let plain_cell = grid_corners
        .into_iter()
        .map(Rect::at)
        .fold(origin, Rect::union);
    let edge_corners = style.lattice.grown_corners(style.edge_reach.into());
    let band_on_face: [Rect; 6] = std::array::from_fn(|face| {
        Rect::at(edge_corners[previous_face(face)]).union(Rect::at(edge_corners[face]))
    });
    let mut ink = Rect::NOTHING;
    for (row, patches) in ground.by_rows() {
        let border = |patch: &Option<Patch>| patch.map(|patch| patch.border);
        let mut col = 0;
        // Of like cells in a row, only the first and the last can reach farthest.
        for alike in patches.chunk_by(|left, right| border(left) == border(right)) {
            let first = Place::new(col, row);
            col += alike.len() as i32;
            let last = Place::new(col - 1, row);
            let Some(border) = border(&alike[0]) else {
                continue;
            };
            let mut bounds = plain_cell;
            if border != Border::NONE {
                for face in (0..6).filter(|face| border.covers(*face)) {
                    bounds = bounds.union(band_on_face[face]);
                }
            }
            for place in [first, last] {
                ink = ink.union(bounds.moved(style.lattice.centre(place)));
            }
        }
    }
    for placed in items {
        match &placed.item {
            Item::Coordinate(text) => ink = ink.union(text.bounds(placed.at)),
            Item::OnCell { .. } if ground.patches.is_empty() => {
                let reach = style.farthest_stone_reach();
                ink = ink.union(Rect::around(placed.at, Point::near(reach, reach)));
            }
            Item::OnCell { .. } => {}
        }
    }
    if ink == Rect::NOTHING { origin } else { ink }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_numbers_share_a_slanted_side_without_crowding() {
        for hour in 1..=12 {
            for board in [
                "shape=hexagon size=8",
                "shape=y size=12 coords=all",
                "size=14x20 visible='area(n1,a14,t14,t1)'",
            ] {
                let source = format!("{board} orientation={hour}");
                let diagram = crate::parse(&source).unwrap();
                let drawing = Drawing::exact(diagram.board(), &diagram.settled.look).unwrap();
                assert!(!drawing.is_crowded, "{source}");
                let lattice = drawing.style.lattice;
                for PlacedItem { at, .. } in &drawing.items {
                    let mut cells = drawing
                        .ground
                        .visible()
                        .map(|(place, _)| lattice.centre(place));
                    assert!(
                        cells.any(|centre| (centre - *at).length() <= lattice.units(1.5)),
                        "{source}"
                    );
                }
            }
        }
    }
}
