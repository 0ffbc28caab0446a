//! Colours, and their contrast.

use crate::board::hex_rgb;
use crate::source::Hinted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Color(pub [u8; 3]);

impl Color {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);
    pub const CHOICES: &str = "white, black, #rrggbb";

    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "white" => Some(Self::WHITE),
            "black" => Some(Self::BLACK),
            other => hex_rgb(other.strip_prefix('#').unwrap_or(other)).map(Self),
        }
    }

    /// The colour as `#rrggbb`.
    pub fn css(self) -> String {
        let Self([red, green, blue]) = self;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// A colour, or `None` for `transparent`.
    pub fn background(name: &str) -> Hinted<Option<Self>> {
        if name.eq_ignore_ascii_case("transparent") || name.eq_ignore_ascii_case("none") {
            return Ok(None);
        }
        match Self::from_name(name) {
            Some(color) => Ok(Some(color)),
            None => Err(format!("the choices are transparent, {}", Self::CHOICES)),
        }
    }

    /// The WCAG contrast ratio, from 1 to 21.
    // Inlined, its costly powers get worked out ahead of the tests that would skip them.
    #[inline(never)]
    pub fn contrast(self, other: Self) -> f64 {
        let [own, other] = [self, other].map(|color| color.luminance() + 0.05);
        own.max(other) / own.min(other)
    }

    /// This colour if it has the `least` contrast on `ground`, else the better of black and white.
    pub fn legible_on(self, ground: Self, least: f64) -> Self {
        if self.contrast(ground) >= least {
            self
        } else {
            Self::clearest_on(ground)
        }
    }

    /// Whichever of black and white is clearer on `ground`. Its contrast there is never under 4.5.
    pub fn clearest_on(ground: Self) -> Self {
        if Self::BLACK.contrast(ground) >= Self::WHITE.contrast(ground) {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    /// The colour that lies `part` of the way to `other`.
    pub fn toward(self, other: Self, part: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let [from, to] = [self, other].map(|color| f64::from(color.0[channel]));
            (from + (to - from) * part).round() as u8
        }))
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
