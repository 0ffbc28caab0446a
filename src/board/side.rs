//! The two players and the four sides.

/// A player, by the colours of the markup, whichever colours are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who moves first, and owns the top and the bottom.
    Red,
    /// The player who moves second, and owns the left and the right.
    Blue,
}

impl Player {
    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }
}

/// A side of the board. It turns with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side along row 1.
    Top,
    /// The side along the last column.
    Right,
    /// The side along the last row.
    Bottom,
    /// The side along column a.
    Left,
}

impl Side {
    /// The four sides, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub(crate) const fn owner(self) -> Player {
        match self {
            Self::Top | Self::Bottom => Player::Red,
            Self::Right | Self::Left => Player::Blue,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
            Self::Left => "left",
        }
    }
}

/// A set of sides, as one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sides(u8);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);
    pub const TOP_LEFT: Self = Self::NONE.with(Side::Top).with(Side::Left);

    pub const fn with(self, side: Side) -> Self {
        Self(self.0 | (1 << side as u8))
    }

    pub const fn has(self, side: Side) -> bool {
        self.0 & (1 << side as u8) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |side| self.has(*side))
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, Self::with)
    }
}
