//! Paints the windows of an animation. They share one set of sprites, so that each is painted once.

use std::sync::Arc;

use super::painter::Painter;
use super::pixels::Pixels;
use super::sprite_layout::SpriteLayout;
use super::sprite_plan::SpritePlan;
use super::sprite_set::SpriteSet;
use crate::drawing::Drawing;
use crate::source::Result;

pub(crate) struct WindowPainter {
    set: Option<Arc<SpriteSet>>,
}

impl WindowPainter {
    /// For the animation whose whole last frame is `last`.
    pub fn new(last: &Drawing) -> Self {
        let plan = SpritePlan::for_animation(last);
        Self {
            set: plan.and_then(|_| SpriteSet::of(last)),
        }
    }

    pub fn pixels(&self, window: &Drawing) -> Result<Pixels> {
        if let Some(set) = &self.set
            // At an exact width, a board that turns changes the size of its cells.
            && set.style == window.style
            && let Some(plan) = SpritePlan::of(window)
            && let Some(pixels) = SpriteLayout::new(plan, Arc::clone(set))?.into_pixels(window)?
        {
            return Ok(pixels);
        }
        let painter = Painter::new(&window.scene(), &window.canvas);
        Ok(Pixels::Direct(painter.into_bands()))
    }
}
