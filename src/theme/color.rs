//! Colours, and the schemes that give the players theirs.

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
pub(crate) enum PlayerColor {
    Red,
    Blue,
    Black,
    White,
    /// Black, lettered V.
    Vertical,
    /// White, lettered H.
    Horizontal,
}

impl PlayerColor {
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

/// The first player's color, then the second's.
pub(crate) type Scheme = [PlayerColor; 2];

pub(crate) const RED_BLUE: Scheme = [PlayerColor::Red, PlayerColor::Blue];
pub(crate) const BLACK_WHITE: Scheme = [PlayerColor::Black, PlayerColor::White];
pub(crate) const WHITE_BLACK: Scheme = [PlayerColor::White, PlayerColor::Black];

pub(crate) const SCHEMES: [(&str, Scheme); 6] = [
    ("red-blue", RED_BLUE),
    ("blue-red", [PlayerColor::Blue, PlayerColor::Red]),
    ("black-white", BLACK_WHITE),
    ("white-black", WHITE_BLACK),
    ("v-h", [PlayerColor::Vertical, PlayerColor::Horizontal]),
    ("h-v", [PlayerColor::Horizontal, PlayerColor::Vertical]),
];

pub(crate) fn scheme_name(scheme: Scheme) -> Option<&'static str> {
    SCHEMES
        .into_iter()
        .find(|(_, known)| *known == scheme)
        .map(|(name, _)| name)
}
