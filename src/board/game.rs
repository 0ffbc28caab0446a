//! A game as a list of steps, whatever file or link it came from.

use super::{Coordinate, Label, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Swap {
    /// Each stone is mirrored and changes colour.
    #[default]
    Pieces,
    /// The players change colour, and the board stays.
    Sides,
    /// The stone changes colour where it is.
    InPlace,
}

/// What takes a move's number.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Move {
    Stone(Coordinate),
    Swap(Swap),
    Pass,
    Unreadable,
}

/// Opposite corners of a block of cells.
pub(crate) type Block = [Coordinate; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// The next node of a record starts, and the marks of the last one go.
    Node,
    /// By that player, or else by the one whose turn it is.
    Move(Option<Player>, Move),
    Setup(Block, Option<Player>),
    Label(Block, Label),
    Shade(Block),
}
