//! The 24 ways to lay a board on the page.

/// Where a1 lies, and which way the board runs from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Orientation {
    /// The clock direction of a1, 1 to 12.
    pub hour: u8,
    /// Whether a1, b1, a2 run anticlockwise.
    pub negative: bool,
}

impl Default for Orientation {
    fn default() -> Self {
        Self::FLAT
    }
}

impl Orientation {
    pub const FLAT: Self = Self {
        hour: 10,
        negative: false,
    };
    pub const CHOICES: &str = "the choices are flat, diamond, flat2, or the clock hour of a1, 1 to 12; each may follow `negative-`";

    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let words: Vec<&str> = name
            .split([' ', '-', '_'])
            .filter(|word| !word.is_empty())
            .collect();
        let (negative, words) = match words.as_slice() {
            ["negative", rest @ ..] => (true, rest),
            ["positive", rest @ ..] => (false, rest),
            // `-3` is no way to write `negative-3`, and must not pass for `3`.
            _ if name.starts_with('-') => return None,
            rest => (false, rest),
        };
        let hour = match words {
            ["flat"] | ["flat", "i" | "1"] => 10,
            ["diamond"] => 9,
            ["flat2" | "flatii"] | ["flat", "ii" | "2"] => 8,
            [number] => number.parse().ok().filter(|hour| (1..=12).contains(hour))?,
            _ => return None,
        };
        Some(Self { hour, negative })
    }

    /// Where the board's own clock direction `hour` points on the page, 1 to 12.
    /// On the board, letters advance towards 3 and numbers towards 5.
    pub fn on_page(self, hour: u8) -> u8 {
        let turned = if self.negative {
            self.hour + 22 - hour
        } else {
            self.hour + 2 + hour
        };
        (turned - 1) % 12 + 1
    }
}
