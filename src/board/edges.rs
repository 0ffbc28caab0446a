//! Which bands run round a board, and what that comes to on each face of a cell.

use super::cell::{Cell, Coordinate, NEIGHBOUR_STEPS};
use super::region::Size;
use super::shape::{BoardShape, Boundary};
use super::side::{Player, Side, Sides};

/// The colour of a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Band {
    Neutral = 1,
    Red,
    Blue,
}

impl Band {
    /// In the order of painting.
    pub const ALL: [Self; 3] = [Self::Neutral, Self::Red, Self::Blue];

    fn of(player: Player) -> Self {
        match player {
            Player::Red => Self::Red,
            Player::Blue => Self::Blue,
        }
    }
}

/// What `edges` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edges {
    pub sides: Sides,
    /// For each of [`Side::ALL`], the player whose colour it takes in place of its own.
    pub players: [Option<Player>; 4],
    /// Whether a neutral band runs along the rest of what is visible.
    pub has_outline: bool,
}

impl Edges {
    pub const NONE: Self = Self::along(Sides::NONE);
    pub const ALL: Self = Self::along(Sides::ALL);

    pub const fn along(sides: Sides) -> Self {
        Self {
            sides,
            players: [None; 4],
            has_outline: false,
        }
    }

    /// As the words of `edges`.
    pub fn words(self) -> Vec<String> {
        let word = |side: Side| match self.players[side as usize] {
            Some(player) => format!("{}:{}", player.name(), side.name()),
            None => side.name().into(),
        };
        let outline = self.has_outline.then(|| "outline".into());
        self.sides.iter().map(word).chain(outline).collect()
    }

    fn band(self, boundary: Boundary, shape: BoardShape) -> Option<Band> {
        let on_side = |side: Side| {
            let owner = (shape == BoardShape::Rhombus).then_some(side.owner());
            let player = self.players[side as usize].or(owner);
            self.sides
                .has(side)
                .then(|| player.map_or(Band::Neutral, Band::of))
        };
        // A hexagon's further sides have no names, and join the two beside them.
        let between = |first, second| on_side(first).and(on_side(second)).map(|_| Band::Neutral);
        match boundary {
            Boundary::Side(side) => on_side(side),
            Boundary::FarDiagonal if shape == BoardShape::Y => {
                on_side(Side::Right).max(on_side(Side::Bottom))
            }
            Boundary::FarDiagonal => between(Side::Right, Side::Bottom),
            Boundary::NearDiagonal => between(Side::Left, Side::Top),
        }
    }

    /// The bands round a visible `cell`.
    pub fn border(self, cell: Cell, size: Size, is_hidden: impl Fn(Cell) -> bool) -> Border {
        let mut border = Border::NONE;
        if !self.has_outline && size.depth(cell.into()) > 0 {
            return border;
        }
        let outline = self.has_outline.then_some(Band::Neutral);
        for (face, (across, down)) in NEIGHBOUR_STEPS.into_iter().enumerate() {
            let beyond = Coordinate {
                x: i64::from(cell.col()) + i64::from(across),
                y: i64::from(cell.row()) + i64::from(down),
            };
            let halves = match size.cell_at(beyond) {
                Some(neighbour) => [outline.filter(|_| is_hidden(neighbour)); 2],
                None => self.bands_toward(beyond, size).map(|band| band.or(outline)),
            };
            border.set(face, halves);
        }
        border
    }

    /// For the two halves of a face that looks at a place off the board. At an obtuse corner two sides share one.
    fn bands_toward(self, beyond: Coordinate, size: Size) -> [Option<Band>; 2] {
        let boundaries = size.shape.boundaries();
        let mut crossed =
            (0..boundaries.len()).filter(|index| size.distance(boundaries[*index], beyond) < 0);
        let band = |index: usize| self.band(boundaries[index], size.shape);
        let (first, second) = match (crossed.next(), crossed.next()) {
            (Some(first), Some(second)) if second == first + 1 => (band(first), band(second)),
            // Clockwise, the last boundary comes before the first.
            (Some(first), Some(last)) => (band(last), band(first)),
            (only, _) => (only.and_then(band), None),
        };
        [first.or(second), second.or(first)]
    }
}

/// The band on each half of each of a cell's faces, clockwise, in two bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Border(u32);

impl Border {
    pub const NONE: Self = Self(0);

    fn set(&mut self, face: usize, halves: [Option<Band>; 2]) {
        let [first, second] = halves.map(|band| band.map_or(0, |band| band as u32));
        self.0 |= (first | second << 2) << (4 * face);
    }

    pub fn halves(self, face: usize) -> [Option<Band>; 2] {
        const BY_BITS: [Option<Band>; 4] =
            [None, Some(Band::Neutral), Some(Band::Red), Some(Band::Blue)];
        let bits = (self.0 >> (4 * face)) as usize;
        [BY_BITS[bits & 3], BY_BITS[bits >> 2 & 3]]
    }

    #[cfg(feature = "png")]
    pub fn has_neutral_band(self) -> bool {
        const LOW_BITS: u32 = 0x55_5555;
        self.0 & !(self.0 >> 1) & LOW_BITS != 0
    }

    pub fn covers(self, face: usize) -> bool {
        (self.0 >> (4 * face)) & 0b1111 != 0
    }
}
