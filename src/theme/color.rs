//! Colours, and their contrast.

use std::sync::LazyLock;

use crate::board::hex_rgb;
use crate::source::Hinted;

/// A colour, and what takes its place on a dark page. The two differ only in the theme `auto`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Color {
    pub rgb: [u8; 3],
    on_dark: [u8; 3],
}

impl Color {
    pub const BLACK: Self = Self::new([0; 3]);
    pub const WHITE: Self = Self::new([255; 3]);
    pub const CHOICES: &str = "white, black, #rrggbb";

    /// A colour that is the same on every page.
    pub const fn new(rgb: [u8; 3]) -> Self {
        Self { rgb, on_dark: rgb }
    }

    /// This colour on a light page, and `other` on a dark one.
    pub fn or_on_dark(self, other: Self) -> Self {
        Self {
            rgb: self.rgb,
            on_dark: other.on_dark,
        }
    }

    /// What takes its place on a dark page, if anything does.
    pub fn on_dark(self) -> Option<Self> {
        (self.on_dark != self.rgb).then_some(Self::new(self.on_dark))
    }

    /// The colour that `choose` makes of this one and `other`, for each kind of page by itself.
    fn on_each_page(self, other: Self, choose: impl Fn(Self, Self) -> Self) -> Self {
        let on_light = choose(Self::new(self.rgb), Self::new(other.rgb));
        if self.on_dark().is_none() && other.on_dark().is_none() {
            return on_light;
        }
        on_light.or_on_dark(choose(Self::new(self.on_dark), Self::new(other.on_dark)))
    }

    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "white" => Some(Self::WHITE),
            "black" => Some(Self::BLACK),
            other => hex_rgb(other.strip_prefix('#').unwrap_or(other)).map(Self::new),
        }
    }

    /// The colour on a light page, as `#rrggbb`.
    pub fn css(self) -> String {
        let [red, green, blue] = self.rgb;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// The colour for a browser, which follows the page's `color-scheme`.
    pub fn css_for_either_page(self) -> String {
        match self.on_dark() {
            Some(dark) => format!("light-dark({},{})", self.css(), dark.css()),
            None => self.css(),
        }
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

    /// The WCAG contrast ratio on a light page, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let [own, other] = [self, other].map(|color| color.luminance() + 0.05);
        own.max(other) / own.min(other)
    }

    /// This colour if it has the `least` contrast on `ground`, else the better of black and white.
    pub fn legible_on(self, ground: Self, least: f64) -> Self {
        self.on_each_page(ground, |own, ground| {
            if own.contrast(ground) >= least {
                own
            } else {
                Self::clearest_on(ground)
            }
        })
    }

    /// This colour, made lighter on a dark page until it has the `least` contrast on `ground` there.
    pub fn lifted_on_dark(self, ground: Self, least: f64) -> Self {
        let Some(ground) = ground.on_dark() else {
            return self;
        };
        let mut lighter = (0..10).map(|tenths| self.toward(Self::WHITE, f64::from(tenths) / 10.0));
        let lifted = lighter.find(|color| color.contrast(ground) >= least);
        self.or_on_dark(lifted.unwrap_or(Self::WHITE))
    }

    /// Whichever of black and white is clearer on `ground`. Its contrast there is never under 4.5.
    pub fn clearest_on(ground: Self) -> Self {
        Self::BLACK.on_each_page(ground, |black, ground| {
            if black.contrast(ground) >= Self::WHITE.contrast(ground) {
                black
            } else {
                Self::WHITE
            }
        })
    }

    /// The colour that lies `part` of the way to `other`.
    pub fn toward(self, other: Self, part: f64) -> Self {
        self.on_each_page(other, |own, other| {
            Self::new(std::array::from_fn(|channel| {
                let [from, to] = [own, other].map(|color| f64::from(color.rgb[channel]));
                (from + (to - from) * part).round() as u8
            }))
        })
    }

    fn luminance(self) -> f64 {
        static LINEAR: LazyLock<[f64; 256]> = LazyLock::new(|| {
            std::array::from_fn(|channel| match channel as f64 / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            })
        });
        let [red, green, blue] = self.rgb.map(|channel| LINEAR[usize::from(channel)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
