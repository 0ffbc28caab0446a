//! Which sprites a picture needs, and where their copies go. Nothing is painted here.

use foldhash::{HashMap, HashMapExt};

use super::sprite::SpriteContent;
use super::tile::Tile;
use crate::drawing::{Canvas, Drawing, Place, Point, Rect, UNITS_PER_PIXEL};

/// Above this a sprite is as costly as a whole picture.
const LARGEST_CELL_PIXELS: i32 = 1280;
/// Sprites that are hardly reused take more time and memory than the whole picture does.
const MOST_BYTES: u64 = 16 << 20;
/// Each area of lines is rasterised whole, so the foreground takes only so many, on a picture of so many pixels.
const MOST_LINE_AREAS: usize = 32;
const MOST_PIXELS_WITH_LINES: u64 = 1 << 22;

pub(crate) struct SpritePlan {
    pub(super) canvas: Canvas,
    /// Each once.
    pub(super) contents: Vec<SpriteContent>,
    /// Later copies cover earlier ones.
    pub(super) copies: Vec<SpriteCopy>,
    /// Whether the sprites are only the tiles, and all else is blended onto them.
    pub has_foreground: bool,
    cell_pixels: u64,
}

pub(super) struct SpriteCopy {
    /// An index into the plan's contents.
    pub sprite: usize,
    /// The pixel of its origin.
    pub at: Point,
}

impl SpritePlan {
    /// `None` for a drawing that does not fall into sprites, or not into few enough.
    pub fn of(drawing: &Drawing) -> Option<Self> {
        let canvas = &drawing.canvas;
        let lattice = &drawing.style.lattice;
        let cell_pixels = lattice.cell / UNITS_PER_PIXEL;
        if !drawing.has_tiles()
            || cell_pixels > LARGEST_CELL_PIXELS
            || !Self::takes_lines(drawing.line_areas(), canvas)
        {
            return None;
        }
        let ground = &*drawing.tiled_ground();
        let fitting = drawing.fitting();
        let has_foreground = !drawing.items_keep_to_their_own_pixels();
        // A tile shows if its origin lies in here. Most of the ground round a window does not.
        let tile = Tile::bounds(lattice)?;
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
        let items = if has_foreground {
            &[]
        } else {
            &drawing.items[..]
        };
        let items = items
            .iter()
            .map(|placed| (placed.at, SpriteContent::Item(placed.item)));

        let mut plan = Self {
            canvas: *canvas,
            contents: Vec::with_capacity(128),
            copies: Vec::with_capacity(ground.patches.len() + drawing.items.len()),
            has_foreground,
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
        (plan.bytes() <= MOST_BYTES).then_some(plan)
    }

    /// Whether a foreground on `canvas` can have so many areas of lines.
    pub fn takes_lines(areas: usize, canvas: &Canvas) -> bool {
        areas == 0 || (areas <= MOST_LINE_AREAS && canvas.pixels() <= MOST_PIXELS_WITH_LINES)
    }

    /// For an animation's last frame. Every frame asks for the sprites again, so they must stay in the cache.
    #[cfg(feature = "gif")]
    pub fn for_animation(last: &Drawing) -> Option<Self> {
        Self::of(last).filter(|plan| plan.bytes() <= MOST_BYTES / 2)
    }

    /// Roughly what the sprites take: each has a cell's pixels, and spans and strays for each row of them.
    pub fn bytes(&self) -> u64 {
        const BYTES_PER_ROW: u64 = 100;
        self.contents.len() as u64 * self.cell_pixels * (self.cell_pixels + BYTES_PER_ROW)
    }

    #[cfg(feature = "cli")]
    pub fn sprite_count(&self) -> usize {
        self.contents.len()
    }

    /// How many of the sprites the cache lacks just now, if this is the plan of `drawing`.
    #[cfg(feature = "cli")]
    pub fn unpainted(&self, drawing: &Drawing) -> usize {
        let Some(set) = super::sprite_set::SpriteSet::cached(drawing) else {
            return self.contents.len();
        };
        self.contents
            .iter()
            .filter(|content| !set.has(**content))
            .count()
    }
}
