//! Which sprites a picture needs, and where their copies go. Nothing is painted here.

use foldhash::{HashMap, HashMapExt};

use super::sprite::SpriteContent;
use super::tile::Tile;
use crate::drawing::{Canvas, Drawing, Place, PlacedItem, Point, Rect, UNITS_PER_PIXEL};

pub(super) struct SpritePlan {
    pub canvas: Canvas,
    /// What the sprites show, each only once.
    pub contents: Vec<SpriteContent>,
    /// Later copies cover earlier ones.
    pub copies: Vec<SpriteCopy>,
    cell_pixels: u64,
}

pub(super) struct SpriteCopy {
    /// An index into the plan's contents.
    pub sprite: usize,
    /// The pixel of the copy's origin.
    pub at: Point,
}

impl SpritePlan {
    /// The plan for the tiles of `drawing`, with `items` on top of them.
    pub fn new(drawing: &Drawing, items: &[PlacedItem]) -> Self {
        let canvas = &drawing.canvas;
        let lattice = &drawing.style.lattice;
        let cell_pixels = lattice.cell / UNITS_PER_PIXEL;
        let ground = &*drawing.tiled_ground();
        let fitting = drawing.fitting();
        // A tile shows if its origin lies in here. Most of the ground round a window does not.
        let tile = Tile::bounds(lattice);
        let in_view = Rect {
            min: canvas.view.min - tile.max,
            max: canvas.view.max - tile.min,
        };
        // Tiles start one cell early, to cover the outer halves of the first row and column.
        let places = (-1..ground.rows)
            .flat_map(|row| (-1..ground.cols).map(move |col| Place::new(col, row)))
            .filter(|place| in_view.holds(lattice.centre(*place)));
        let tiles = places.flat_map(|place| {
            let centre = lattice.centre(place);
            let at = fitting.nearest(centre);
            Tile::parts_at(place, fitting.phase_at(centre), ground)
                .map(move |tile| (at, SpriteContent::Tile(tile)))
        });
        let items = items
            .iter()
            .map(|placed| (placed.at, SpriteContent::Item(placed.item)));

        let mut plan = Self {
            canvas: *canvas,
            contents: Vec::with_capacity(128),
            copies: Vec::with_capacity(ground.patches.len() + items.len()),
            cell_pixels: cell_pixels as u64,
        };
        let mut known = HashMap::with_capacity(128);
        let mut previous = None;
        for (at, content) in tiles.chain(items) {
            // Neighbours are mostly alike, and comparing is quicker than hashing.
            let index = match previous {
                Some((same, index)) if same == content => index,
                _ => *known.entry(content).or_insert_with(|| {
                    plan.contents.push(content);
                    plan.contents.len() - 1
                }),
            };
            previous = Some((content, index));
            plan.copies.push(SpriteCopy {
                sprite: index,
                at: (at - canvas.view.min).pixel(),
            });
        }
        plan
    }

    /// Roughly what the sprites take: each has a cell's pixels, and spans and strays for each row of them.
    pub fn bytes(&self) -> u64 {
        const BYTES_PER_ROW: u64 = 100;
        self.contents.len() as u64 * self.cell_pixels * (self.cell_pixels + BYTES_PER_ROW)
    }
}
