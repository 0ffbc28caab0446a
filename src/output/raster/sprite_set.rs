//! The palette for a style and a set of shades, and the sprites painted in it.
//!
//! The palette is fixed before any sprite is, so sprites are kept as finished indices and only copied.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use super::cache::{Cache, Weighed};
use super::palette::{FixedPalette, Palette};
use super::sprite::{Sprite, SpriteContent};
use crate::drawing::{Blend, Drawing, Style};

pub(crate) struct SpriteSet {
    pub(super) style: Style,
    pub(super) palette: FixedPalette,
    /// The memory that the set's key takes.
    key_bytes: usize,
    /// This number stands for the style and the palette in the sprites' keys.
    id: u64,
}

impl Weighed for SpriteSet {
    fn bytes(&self) -> usize {
        self.palette.bytes() + self.key_bytes
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SetKey {
    style: Style,
    /// The colours that meet decide the palette.
    blends: Vec<Blend>,
}

impl SetKey {
    fn of(drawing: &Drawing) -> Self {
        Self {
            style: drawing.style,
            blends: drawing.blends(&drawing.ground.tints()),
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
    /// Gives `None` if the inks alone are too many for a palette.
    pub fn of(drawing: &Drawing) -> Option<Arc<Self>> {
        SETS.get_or_make(&SetKey::of(drawing), || Self::new(drawing))
    }

    /// A set that shares no sprite with another.
    pub fn new(drawing: &Drawing) -> Option<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Some(Self {
            style: drawing.style,
            palette: FixedPalette::new(Palette::of(drawing)?),
            key_bytes: size_of_val(&SetKey::of(drawing).blends[..]),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
        })
    }

    pub(super) fn sprite(&self, content: SpriteContent) -> Arc<Sprite> {
        let key = SpriteKey {
            set_id: self.id,
            content,
        };
        SPRITES.get_or_insert(&key, || Sprite::paint(&self.style, &self.palette, content))
    }
}
