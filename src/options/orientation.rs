//! The 24 ways to lay a board on the page.

use std::fmt;

/// Where a1 lies, and which way the board runs from there. It prints as a value of `orientation`.
///
/// ```
/// use hexboard::Orientation;
/// assert_eq!(Orientation::from_hour(9), Some(Orientation::DIAMOND));
/// assert_eq!(Orientation::FLAT2.negative().to_string(), "negative-8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Orientation {
    /// The clock direction of a1, 1 to 12.
    hour: u8,
    /// Whether a1, b1, a2 run anticlockwise.
    is_negative: bool,
}

impl Default for Orientation {
    fn default() -> Self {
        Self::FLAT
    }
}

impl Orientation {
    /// Rows lie level, with a1 at the top left.
    pub const FLAT: Self = Self::positive(10);
    /// The long diagonal lies level, with a1 at the left.
    pub const DIAMOND: Self = Self::positive(9);
    /// Columns lie level, with a1 at the bottom left.
    pub const FLAT2: Self = Self::positive(8);

    pub(super) const CHOICES: &str = "the choices are flat, diamond, flat2, or the clock hour of a1, 1 to 12; each may follow `negative-`";

    const fn positive(hour: u8) -> Self {
        Self {
            hour,
            is_negative: false,
        }
    }

    /// The orientation with a1 in that direction of the clock from the centre. `None` outside 1 to 12.
    pub fn from_hour(hour: u8) -> Option<Self> {
        (1..=12).contains(&hour).then_some(Self::positive(hour))
    }

    /// The orientation with a1 in the same place, and a1, b1 and a2 running anticlockwise.
    pub const fn negative(self) -> Self {
        Self {
            is_negative: true,
            ..self
        }
    }

    /// The clock direction of a1, unless the board is mirrored.
    pub(crate) fn hour(self) -> Option<u8> {
        (!self.is_negative).then_some(self.hour)
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let words: Vec<&str> = name
            .split([' ', '-', '_'])
            .filter(|word| !word.is_empty())
            .collect();
        let (is_negative, words) = match words.as_slice() {
            ["negative", rest @ ..] => (true, rest),
            ["positive", rest @ ..] => (false, rest),
            // `-3` is no way to write `negative-3`, and must not pass for `3`.
            _ if name.starts_with('-') => return None,
            rest => (false, rest),
        };
        let positive = match words {
            ["flat"] | ["flat", "i" | "1"] => Self::FLAT,
            ["diamond"] => Self::DIAMOND,
            ["flat2" | "flatii"] | ["flat", "ii" | "2"] => Self::FLAT2,
            [hour] => Self::from_hour(hour.parse().ok()?)?,
            _ => return None,
        };
        Some(Self {
            is_negative,
            ..positive
        })
    }

    /// Where the board's own clock direction `hour` points on the page, 1 to 12.
    /// On the board, letters advance towards 3 and numbers towards 5.
    pub(crate) fn on_page(self, hour: u8) -> u8 {
        let turned = if self.is_negative {
            self.hour + 22 - hour
        } else {
            self.hour + 2 + hour
        };
        (turned - 1) % 12 + 1
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative { "negative-" } else { "" };
        write!(f, "{sign}{}", self.hour)
    }
}
