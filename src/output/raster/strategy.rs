//! The three ways to paint a drawing, and the one choice between them.

use std::sync::Arc;

use super::foreground;
use super::painter::Painter;
use super::pasting::paste;
use super::pixels::{PaintError, Pixels};
use super::sprite_plan::SpritePlan;
use super::sprite_set::SpriteSet;
use crate::drawing::{Drawing, Scene, UNITS_PER_PIXEL};
use crate::source::Result;

/// The sprite of a cell that is wider than this costs as much as a whole picture.
const LARGEST_CELL_PIXELS: i32 = 1280;
/// Sprites that are hardly reused take more time and memory than the whole picture does.
const MOST_SPRITE_BYTES: u64 = 16 << 20;
/// Each area of lines is rasterised whole, so the foreground takes only so many, on a picture of so many pixels.
const MOST_LINE_AREAS: usize = 32;
const MOST_PIXELS_WITH_LINES: u64 = 1 << 22;

/// A way to paint. The quickest comes first.
pub(super) enum Strategy {
    /// The tiles of the ground and the items are all pasted. Only the words in the margin are blended on.
    Paste(SpritePlan, Arc<SpriteSet>),
    /// The tiles are pasted, and the foreground is blended onto them.
    Blend(SpritePlan, Arc<SpriteSet>),
    /// tiny-skia paints the scene shape by shape. This suits any drawing.
    Whole,
}

/// The sprite set that a drawing may use.
#[cfg_attr(
    not(feature = "gif"),
    allow(dead_code, reason = "only an animation shares a set")
)]
pub(crate) enum SpriteSource {
    /// A still picture takes the set for its own style and colours.
    Own,
    /// The windows of an animation share one set, so that each sprite is painted once.
    Shared(Arc<SpriteSet>),
    /// The windows of an animation whose sprites would not stay in the cache have none.
    Nowhere,
}

/// Paints `drawing` by the quickest strategy that suits it.
pub(crate) fn paint(drawing: &Drawing, source: &SpriteSource) -> Result<Pixels> {
    match Strategy::choose(drawing, source).paint(drawing) {
        Ok(pixels) => Ok(pixels),
        // Only painting shows how many colours a picture has.
        Err(PaintError::PaletteIsFull) => paint_whole(drawing),
        Err(PaintError::Failed(error)) => Err(error),
    }
}

impl Strategy {
    pub fn choose(drawing: &Drawing, source: &SpriteSource) -> Self {
        let has_huge_cells = drawing.style.lattice.cell / UNITS_PER_PIXEL > LARGEST_CELL_PIXELS;
        let has_costly_lines = match drawing.line_areas() {
            0 => false,
            areas => areas > MOST_LINE_AREAS || drawing.canvas.pixels() > MOST_PIXELS_WITH_LINES,
        };
        if !drawing.has_tiles() || has_huge_cells || has_costly_lines {
            return Self::Whole;
        }

        let pastes_items = drawing.items_keep_to_their_own_pixels();
        let items = if pastes_items {
            &drawing.items[..]
        } else {
            &[]
        };
        let plan = SpritePlan::new(drawing, items);
        if plan.bytes() > MOST_SPRITE_BYTES {
            return Self::Whole;
        }

        let set = match source {
            SpriteSource::Own => SpriteSet::of(drawing),
            // At an exact width, a board that turns changes the size of its cells.
            SpriteSource::Shared(set) if set.style == drawing.style => Some(Arc::clone(set)),
            SpriteSource::Shared(_) | SpriteSource::Nowhere => None,
        };
        match set {
            Some(set) if pastes_items => Self::Paste(plan, set),
            Some(set) => Self::Blend(plan, set),
            None => Self::Whole,
        }
    }

    /// `drawing` is the one that this strategy was chosen for.
    pub fn paint(&self, drawing: &Drawing) -> std::result::Result<Pixels, PaintError> {
        let (Self::Paste(plan, set) | Self::Blend(plan, set)) = self else {
            return Ok(paint_whole(drawing)?);
        };
        let mut palette = set.palette.to_growing();
        let mut rows = paste(plan, set, &mut palette)?;
        let mut scene = Scene::default();
        match self {
            Self::Blend(..) => scene = drawing.foreground(),
            _ => drawing.draw_inscriptions(&mut scene),
        }
        foreground::blend(&scene, drawing, &mut rows, &set.palette, &mut palette)?;
        Ok(Pixels::Indexed {
            palette: palette.colors,
            rows,
        })
    }
}

fn paint_whole(drawing: &Drawing) -> Result<Pixels> {
    crate::cancel::count(|usage| usage.slow_pixels += drawing.canvas.pixels())?;
    let painter = Painter::new(&drawing.scene(), &drawing.canvas);
    Ok(Pixels::Direct(painter.into_bands()))
}

#[cfg(feature = "gif")]
impl SpriteSource {
    /// The source for the windows of the animation whose whole last frame is `last`.
    pub fn for_animation(last: &Drawing) -> Self {
        match Strategy::choose(last, &Self::Own) {
            // Every frame asks for the sprites again, so they must stay in the cache.
            Strategy::Paste(plan, set) | Strategy::Blend(plan, set)
                if plan.bytes() <= MOST_SPRITE_BYTES / 2 =>
            {
                Self::Shared(set)
            }
            _ => Self::Nowhere,
        }
    }
}
