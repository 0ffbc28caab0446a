//! The shapes of boards. Each is cut from a grid of rows and columns by straight boundaries.

use std::fmt;

use super::side::Side;

/// A board's outline. It prints as a value of `shape`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardShape {
    /// The board of Hex, which is the whole grid.
    #[default]
    Rhombus,
    /// The triangle between row 1 and column a.
    Y,
    /// A board with six equal sides.
    Hexagon,
}

/// One straight side of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Boundary {
    Side(Side),
    /// The boundary that cuts off the grid's corner at a1.
    NearDiagonal,
    /// The boundary that cuts off the corner opposite a1.
    FarDiagonal,
}

impl BoardShape {
    pub(crate) const NAMED: [(&str, Self); 3] = [
        ("rhombus", Self::Rhombus),
        ("y", Self::Y),
        ("hexagon", Self::Hexagon),
    ];

    /// The shape's boundaries, clockwise from the top.
    pub(crate) fn boundaries(self) -> &'static [Boundary] {
        use Boundary::{FarDiagonal, NearDiagonal};
        const TOP: Boundary = Boundary::Side(Side::Top);
        const RIGHT: Boundary = Boundary::Side(Side::Right);
        const BOTTOM: Boundary = Boundary::Side(Side::Bottom);
        const LEFT: Boundary = Boundary::Side(Side::Left);
        match self {
            Self::Rhombus => &[TOP, RIGHT, BOTTOM, LEFT],
            Self::Y => &[TOP, FarDiagonal, LEFT],
            Self::Hexagon => &[TOP, RIGHT, FarDiagonal, BOTTOM, LEFT, NearDiagonal],
        }
    }

    /// The two boundaries that meet at each corner, clockwise.
    pub(crate) fn corners(self) -> impl Iterator<Item = [Boundary; 2]> {
        let boundaries = self.boundaries();
        let following = boundaries.iter().cycle().skip(1);
        boundaries
            .iter()
            .zip(following)
            .map(|(first, second)| [*first, *second])
    }

    /// How many rows or columns hold a side of that many cells.
    pub(crate) fn grid_for(self, side: u64) -> u64 {
        match self {
            Self::Hexagon => side.saturating_mul(2).saturating_sub(1),
            Self::Rhombus | Self::Y => side,
        }
    }

    /// The reverse of [`BoardShape::grid_for`].
    pub(crate) fn side_in(self, grid: u32) -> u32 {
        match self {
            Self::Hexagon => grid.div_ceil(2),
            Self::Rhombus | Self::Y => grid,
        }
    }
}

impl fmt::Display for BoardShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = Self::NAMED.iter().find(|(_, shape)| shape == self);
        f.write_str(named.map_or("", |(name, _)| name))
    }
}
