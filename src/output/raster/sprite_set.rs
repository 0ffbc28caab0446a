//! The palette for a style and a set of shades, and the sprites painted in it.
//!
//! The palette is fixed before any sprite is, so sprites are kept as finished indices and only copied.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use super::cache::{Cache, Weighed};
use super::palette::{FixedPalette, Palette};
use super::sprite::{Sprite, SpriteContent};
use crate::drawing::{Drawing, Style};
use crate::theme::Tint;

pub(super) struct SpriteSet {
    pub style: Style,
    pub palette: FixedPalette,
    /// Stands for all of the above in the sprites' keys.
    id: u64,
}

impl Weighed for SpriteSet {
    fn bytes(&self) -> usize {
        FixedPalette::BYTES
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SetKey {
    style: Style,
    tints: Vec<Tint>,
    has_neutral_band: bool,
}

impl SetKey {
    fn of(drawing: &Drawing) -> Self {
        Self {
            style: drawing.style,
            tints: drawing.ground.tints(),
            has_neutral_band: drawing.ground.has_neutral_band(),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SpriteKey {
    set_id: u64,
    content: SpriteContent,
}

static SETS: LazyLock<Cache<SetKey, SpriteSet>> = LazyLock::new(|| Cache::new(2 << 20));
static SPRITES: LazyLock<Cache<SpriteKey, Sprite>> = LazyLock::new(|| Cache::new(12 << 20));

impl SpriteSet {
    pub fn of(drawing: &Drawing) -> Option<Arc<Self>> {
        SETS.get_or_make(&SetKey::of(drawing), || Self::new(drawing))
    }

    #[cfg(feature = "cli")]
    pub fn cached(drawing: &Drawing) -> Option<Arc<Self>> {
        SETS.peek(&SetKey::of(drawing))
    }

    /// Whether that sprite is in the cache.
    #[cfg(feature = "cli")]
    pub fn has(&self, content: SpriteContent) -> bool {
        let set_id = self.id;
        SPRITES.peek(&SpriteKey { set_id, content }).is_some()
    }

    /// A set that shares no sprite with another.
    pub fn new(drawing: &Drawing) -> Option<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Some(Self {
            style: drawing.style,
            palette: FixedPalette::new(Palette::of(drawing)?),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
        })
    }

    pub fn sprite(&self, content: SpriteContent) -> Option<Arc<Sprite>> {
        let key = SpriteKey {
            set_id: self.id,
            content,
        };
        SPRITES.get_or_make(&key, || Sprite::paint(&self.style, &self.palette, content))
    }
}
