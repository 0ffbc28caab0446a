//! What one diagram's text says, before any option has been applied to it.

use crate::board::Board;
use crate::notation::record::RecordText;
use crate::options::{Level, OptionId, Options};
use crate::source::{Passage, Result, Warnings};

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

/// An option that a document gives a diagram in its own language, as Sphinx does with `:upto: 3`.
pub(crate) struct HostAttribute {
    pub name: Passage,
    pub value: Passage,
}

impl Description {
    /// They count as the diagram's own, and replace those in its text.
    pub(super) fn add_attributes(
        &mut self,
        attributes: &[HostAttribute],
        options: &Options,
    ) -> Result<()> {
        let mut given = Level::default();
        for HostAttribute { name, value } in attributes {
            match OptionId::named(&name.replace('_', "-")) {
                Ok(option) => given.insert(options.entry(option, value)?),
                Err(unknown) => self.warnings.push(name, name, || unknown),
            }
        }
        self.tag.add_stronger(&given);
        Ok(())
    }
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
