//! How far along a line of play to go.

/// A later stop compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stop {
    /// After that many moves. A number past the last move is the end.
    After(usize),
    /// After all the moves, and after whatever a record sets up or marks once they are over.
    End,
}

impl Stop {
    pub const START: Self = Self::After(0);

    /// How many moves of a line with `total` moves come before it.
    pub fn moves_of(self, total: usize) -> usize {
        match self {
            Self::After(moves) => moves.min(total),
            Self::End => total,
        }
    }
}
