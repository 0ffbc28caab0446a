//! A set: the palette for a style and a set of shades, and the sprites painted in it.
//!
//! The palette is fixed before any sprite is, so sprites are kept as finished indices and only copied.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use super::cache::{Cache, Weighed};
use super::palette::{FixedPalette, Palette};
use super::sprite::{Sprite, Subject};
use crate::drawing::{Drawing, Style};
use crate::theme::Tint;

pub(super) struct SpriteSet {
    pub style: Style,
    pub colors: FixedPalette,
    /// Stands for all of the above in the sprites' keys.
    id: u64,
}

impl Weighed for SpriteSet {
    fn bytes(&self) -> usize {
        FixedPalette::BYTES
    }
}

static SETS: LazyLock<Cache<(Style, Vec<Tint>), SpriteSet>> = LazyLock::new(|| Cache::new(2 << 20));
static SPRITES: LazyLock<Cache<(u64, Subject), Sprite>> = LazyLock::new(|| Cache::new(12 << 20));

impl SpriteSet {
    pub fn of(drawing: &Drawing) -> Option<Arc<Self>> {
        let key = (drawing.style, drawing.ground.tints());
        SETS.get_or_make(&key, || Self::new(drawing))
    }

    /// A set that shares no sprite with another.
    pub fn new(drawing: &Drawing) -> Option<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Some(Self {
            style: drawing.style,
            colors: FixedPalette::new(palette(drawing)?),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
        })
    }

    pub fn sprite(&self, subject: Subject) -> Option<Arc<Sprite>> {
        SPRITES.get_or_make(&(self.id, subject), || {
            Sprite::paint(&self.style, &self.colors, subject)
        })
    }
}

/// Where the shades are too many it leaves them out, and their pixels are strays.
pub(crate) fn palette(drawing: &Drawing) -> Option<Palette> {
    Palette::of(&drawing.blends(&drawing.ground.tints()))
        .or_else(|| Palette::of(&drawing.blends(&[])))
}
