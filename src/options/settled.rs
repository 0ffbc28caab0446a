//! What the options come to, once precedence is settled.

use std::ops::RangeInclusive;

use super::orientation::Orientation;
use crate::board::{Sides, Swap};
use crate::source::Passage;
use crate::theme::{Color, Scheme, Theme};

#[derive(Clone, Default)]
pub(crate) struct Values {
    pub size: Option<((u64, u64), Passage)>,
    pub contents: Option<Passage>,
    pub moves: Option<Passage>,
    pub lines: Option<Passage>,
    pub arrows: Option<Passage>,
    pub visible: Option<Passage>,
    pub coords: Option<Sides>,
    pub edges: Option<Sides>,
    pub float: Option<Float>,
    pub id: Option<String>,
    pub caption: Option<String>,
    pub orientation: Orientation,
    pub colors: Option<Scheme>,
    pub theme: Theme,
    pub zoom: Zoom,
    pub background: Option<Option<Color>>,
    pub alt: Option<String>,
    pub strict: bool,
    pub game: Option<Passage>,
    pub upto: Option<usize>,
    pub numbers: Numbers,
    pub numbers_from: Option<usize>,
    pub hides_last_move: bool,
    pub variation: Option<(Vec<usize>, Passage)>,
    /// What SGF's swaps mean, where that is not to be inferred.
    pub swap: Option<Swap>,
    /// What a list's plain `swap` means.
    pub list_swap: Swap,
    /// In milliseconds.
    pub delay: Option<u16>,
}

/// How large to draw, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    /// The distance between two cells' centres.
    Cell(f64),
    Width(u32),
}

pub(super) const CELL_AT_SCALE_1: f64 = 40.0;

impl Default for Zoom {
    fn default() -> Self {
        Self::Cell(CELL_AT_SCALE_1)
    }
}

/// A figure's place in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Float {
    Inline,
    Left,
    Right,
    Center,
}

impl Float {
    pub fn name(self) -> &'static str {
        FLOATS[self as usize].0
    }
}

pub(super) const FLOATS: [(&str, Option<Float>); 5] = [
    ("inline", Some(Float::Inline)),
    ("left", Some(Float::Left)),
    ("right", Some(Float::Right)),
    ("center", Some(Float::Center)),
    ("none", None),
];

/// Which of a game's stones show their number.
#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    Last(usize),
    Between(usize, usize),
}

impl Default for Numbers {
    fn default() -> Self {
        Self::Last(0)
    }
}

impl Numbers {
    pub fn among(self, played: usize) -> RangeInclusive<usize> {
        match self {
            Self::Last(how_many) => played.saturating_sub(how_many) + 1..=played,
            Self::Between(first, last) => first..=last,
        }
    }
}
