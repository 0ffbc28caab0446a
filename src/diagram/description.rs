//! What one diagram's text says, before any option has been applied to it.

use crate::board::Board;
use crate::notation::record::RecordText;
use crate::options::Level;
use crate::source::{Passage, Warnings};

#[derive(Clone, Default)]
pub(crate) struct Description {
    pub base: Base,
    /// Its own options.
    pub tag: Level,
    /// The names of its other attributes, which `hexboard check` counts.
    #[cfg(feature = "cli")]
    pub unknown_attributes: Vec<String>,
    /// Those that no option can change.
    pub warnings: Warnings,
}

/// What `contents` is applied on top of.
#[derive(Clone, Default)]
pub(crate) enum Base {
    #[default]
    Blank,
    /// One that was built in code.
    Board(Board),
    OldTag {
        board: Board,
        body: Passage,
    },
    Record(RecordText),
}

impl Base {
    /// The bytes that each reading goes through.
    pub fn text_length(&self) -> usize {
        match self {
            Self::Record(record) => record.text.len(),
            Self::Blank | Self::Board(_) | Self::OldTag { .. } => 0,
        }
    }
}
