//! Which bands run round a board, and what that comes to on each face of a cell.

use super::cell::{Cell, Coordinate, NEIGHBOUR_STEPS};
use super::region::Size;
use super::shape::{BoardShape, Boundary};
use super::side::{Player, Side, Sides};

/// A hexagon has the most boundaries of any shape.
const MOST_BOUNDARIES: usize = 6;

/// The colour of a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Band {
    Neutral = 1,
    Red,
    Blue,
}

impl Band {
    /// The bands, in the order in which they are painted.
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

    /// These edges as the words of the option `edges`.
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
}

/// Works out the bands round the cells of one board.
///
/// A set of the shape's boundaries has a bit for each, by its place in their clockwise order.
pub(crate) struct Borders {
    size: Size,
    /// The band along each boundary.
    bands: [Option<Band>; MOST_BOUNDARIES],
    /// For each face, the set of boundaries that it looks towards.
    faced: [u8; 6],
    /// The band along the rest of what is visible.
    outline: Option<Band>,
}

impl Borders {
    pub fn new(edges: Edges, size: Size) -> Self {
        let mut bands = [None; MOST_BOUNDARIES];
        let mut faced = [0; 6];
        for (index, &boundary) in size.shape.boundaries().iter().enumerate() {
            bands[index] = edges.band(boundary, size.shape);
            let distance = |x: i32, y: i32| {
                let place = Coordinate {
                    x: x.into(),
                    y: y.into(),
                };
                size.distance(boundary, place)
            };
            for (set, (across, down)) in faced.iter_mut().zip(NEIGHBOUR_STEPS) {
                *set |= u8::from(distance(across, down) < distance(0, 0)) << index;
            }
        }
        Self {
            size,
            bands,
            faced,
            outline: edges.has_outline.then_some(Band::Neutral),
        }
    }

    /// The bands round `cell`, which is visible.
    #[inline]
    pub fn round(&self, cell: Cell, is_hidden: impl Fn(Cell) -> bool) -> Border {
        let mut border = Border::NONE;
        if self.outline.is_none() && self.size.depth(cell.into()) > 0 {
            return border;
        }
        let touched = self.touched_by(cell);
        for (face, (across, down)) in NEIGHBOUR_STEPS.into_iter().enumerate() {
            let crossed = touched & self.faced[face];
            if crossed != 0 {
                border.set(face, self.bands_across(crossed));
            } else if self.outline.is_some() && cell.moved(across, down).is_some_and(&is_hidden) {
                border.set(face, [self.outline; 2]);
            }
        }
        border
    }

    /// The set of boundaries that `cell` lies along.
    fn touched_by(&self, cell: Cell) -> u8 {
        let mut touched = 0;
        for (index, &boundary) in self.size.shape.boundaries().iter().enumerate() {
            touched |= u8::from(self.size.distance(boundary, cell.into()) == 0) << index;
        }
        touched
    }

    /// The bands on the two halves of a face that lies on the boundaries in `crossed`. At an obtuse corner, two
    /// boundaries share one face.
    fn bands_across(&self, crossed: u8) -> [Option<Band>; 2] {
        let lowest = crossed.trailing_zeros() as usize;
        let highest = crossed.ilog2() as usize;
        if lowest == highest {
            return [self.bands[lowest].or(self.outline); 2];
        }
        // Clockwise, the last boundary comes before the first.
        let [first, second] = if highest == lowest + 1 {
            [self.bands[lowest], self.bands[highest]]
        } else {
            [self.bands[highest], self.bands[lowest]]
        };
        [first.or(second), second.or(first)].map(|band| band.or(self.outline))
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
