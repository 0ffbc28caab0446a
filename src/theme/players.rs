//! Which colours the two players have.

use std::fmt;

use crate::board::Player;

/// The first player's colour, then the second's. It prints as a value of `colors`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colors {
    /// `red-blue`.
    RedBlue,
    /// `blue-red`.
    BlueRed,
    /// `black-white`.
    BlackWhite,
    /// `white-black`.
    WhiteBlack,
    /// `v-h`: black stones lettered V, then white ones lettered H.
    VerticalHorizontal,
    /// `h-v`.
    HorizontalVertical,
}

impl Colors {
    pub(crate) const NAMED: [(&str, Self); 6] = [
        ("red-blue", Self::RedBlue),
        ("blue-red", Self::BlueRed),
        ("black-white", Self::BlackWhite),
        ("white-black", Self::WhiteBlack),
        ("v-h", Self::VerticalHorizontal),
        ("h-v", Self::HorizontalVertical),
    ];

    pub(crate) fn are_red_and_blue(self) -> bool {
        matches!(self, Self::RedBlue | Self::BlueRed)
    }

    pub(crate) fn of(self, player: Player) -> PlayerColor {
        use PlayerColor::{Black, Blue, Horizontal, Red, Vertical, White};
        let (first, second) = match self {
            Self::RedBlue => (Red, Blue),
            Self::BlueRed => (Blue, Red),
            Self::BlackWhite => (Black, White),
            Self::WhiteBlack => (White, Black),
            Self::VerticalHorizontal => (Vertical, Horizontal),
            Self::HorizontalVertical => (Horizontal, Vertical),
        };
        if player == Player::Red { first } else { second }
    }
}

impl fmt::Display for Colors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = Self::NAMED.iter().find(|(_, colors)| colors == self);
        f.write_str(named.map_or("", |(name, _)| name))
    }
}

/// How one player's stones and edges look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerColor {
    Red,
    Blue,
    Black,
    White,
    /// Black stones with the letter V.
    Vertical,
    /// White stones with the letter H.
    Horizontal,
}

impl PlayerColor {
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::Blue => "Blue",
            Self::Black => "Black",
            Self::White => "White",
            Self::Vertical => "Vertical",
            Self::Horizontal => "Horizontal",
        }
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
