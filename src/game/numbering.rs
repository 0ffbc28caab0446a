//! Which of a record's stones show their move number.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Default)]
pub(crate) struct Numbering {
    pub numbers: Numbers,
    /// What the first numbered move shows in place of its own number.
    pub first_shown_as: Option<usize>,
    /// Whether the last stone goes without its dot.
    pub hides_last_move: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    All,
    /// That many, up to the position shown.
    Last(usize),
    Between(usize, usize),
}

impl Default for Numbers {
    fn default() -> Self {
        Self::Last(0)
    }
}

impl Numbers {
    /// The moves that show their number once `played` have been made, counted from 1.
    pub(super) fn among(self, played: usize) -> RangeInclusive<usize> {
        match self {
            Self::All => 1..=played,
            Self::Last(how_many) => played.saturating_sub(how_many) + 1..=played,
            Self::Between(first, last) => first..=last,
        }
    }
}
