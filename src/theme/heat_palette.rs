//! The runs of colour that a heat map can have.

use std::sync::OnceLock;

use super::color::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeatPalette {
    RedBlue,
    Viridis,
    Gray,
}

impl HeatPalette {
    pub const NAMED: [(&str, Self); 4] = [
        ("red-blue", Self::RedBlue),
        ("viridis", Self::Viridis),
        ("gray", Self::Gray),
        ("grey", Self::Gray),
    ];

    /// Neighbouring colours are hard to tell apart, and all of them fit into a GIF with the rest of a picture.
    pub const STEPS: u32 = 64;

    /// The colour that lies `share` of the way from the low end to the high end, to the nearest step.
    pub fn color(self, share: f64) -> Color {
        static COLORS: [OnceLock<Vec<Color>>; 3] = [const { OnceLock::new() }; 3];
        let steps = f64::from(Self::STEPS);
        let work_out = |step| self.exact_color(f64::from(step) / steps);
        let colors =
            COLORS[self as usize].get_or_init(|| (0..=Self::STEPS).map(work_out).collect());
        colors[(share * steps).round().clamp(0.0, steps) as usize]
    }

    fn exact_color(self, share: f64) -> Color {
        let between = |low: f64, high: f64| low + (high - low) * share;
        // The darkest reds, blues and grays would swallow stones and the grid. White would pass for no value.
        let color = match self {
            Self::RedBlue => colorous::RED_BLUE.eval_continuous(between(0.82, 0.18)),
            Self::Viridis => colorous::VIRIDIS.eval_continuous(share),
            Self::Gray => colorous::GREYS.eval_continuous(between(0.1, 0.7)),
        };
        Color::new(color.as_array())
    }
}
