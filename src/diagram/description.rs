//! What one diagram's text says, before any option has been applied to it.

use crate::board::Board;
use crate::notation::record::RecordText;
use crate::options::{Level, OptionId, Options};
use crate::scan::{Header, HostAttribute};
use crate::source::{Diagnostic, Passage, Result, Warnings, quoted};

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

    /// As in a tag, a bad value is only a warning.
    pub(super) fn add_header(&mut self, header: &Header, options: &Options) {
        for attribute in &header.attributes {
            if let Err(problem) = self.add_attributes(std::slice::from_ref(attribute), options) {
                let value = &attribute.value;
                self.warnings.push(value, value, || problem);
            }
        }
        for stray in &header.strays {
            self.warnings.push(stray, stray, || {
                Diagnostic::new(
                    "stray-text",
                    format!("{} does not count here", quoted(stray)),
                )
                .with_hint("beside `hexboard` can stand #id and name=value; Pandoc needs them in braces, and with gfm also +attributes")
            });
        }
        if let (Some(_), Some(plain)) = (&header.caption, self.tag.text_of(OptionId::CAPTION)) {
            self.warnings.push(plain, plain, second_caption);
        }
    }
}

pub(crate) fn second_caption() -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        "`caption` does not show, since the figure has another",
    )
    .with_hint("remove one of the two")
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
