//! Colours, and the schemes that give the players theirs.

use crate::board::hex_rgb;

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

    /// A colour, or `Some(None)` for `transparent`.
    pub fn or_transparent(name: &str) -> Option<Option<Self>> {
        let is_clear = ["transparent", "none"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(name));
        if is_clear {
            Some(None)
        } else {
            Self::from_name(name).map(Some)
        }
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// This colour if it has the `least` contrast on `ground`, else the better of black and white.
    pub fn legible_on(self, ground: Self, least: f64) -> Self {
        match () {
            () if self.contrast(ground) >= least => self,
            () if Self::BLACK.contrast(ground) >= Self::WHITE.contrast(ground) => Self::BLACK,
            () => Self::WHITE,
        }
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// How one player's stones and edges look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Livery {
    Red,
    Blue,
    Black,
    White,
    /// Black, lettered V.
    Vertical,
    /// White, lettered H.
    Horizontal,
}

impl Livery {
    pub fn name(self) -> &'static str {
        ["Red", "Blue", "Black", "White", "Vertical", "Horizontal"][self as usize]
    }

    /// What a stone with no label shows.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Vertical => Some('V'),
            Self::Horizontal => Some('H'),
            _ => None,
        }
    }
}

/// The first player's livery, then the second's.
pub(crate) type Scheme = [Livery; 2];

pub(crate) const RED_BLUE: Scheme = [Livery::Red, Livery::Blue];
pub(crate) const BLACK_WHITE: Scheme = [Livery::Black, Livery::White];
pub(crate) const WHITE_BLACK: Scheme = [Livery::White, Livery::Black];

pub(crate) const SCHEMES: [(&str, Scheme); 6] = [
    ("red-blue", RED_BLUE),
    ("blue-red", [Livery::Blue, Livery::Red]),
    ("black-white", BLACK_WHITE),
    ("white-black", WHITE_BLACK),
    ("v-h", [Livery::Vertical, Livery::Horizontal]),
    ("h-v", [Livery::Horizontal, Livery::Vertical]),
];

pub(crate) fn scheme_name(scheme: Scheme) -> Option<&'static str> {
    SCHEMES
        .into_iter()
        .find(|(_, known)| *known == scheme)
        .map(|(name, _)| name)
}
