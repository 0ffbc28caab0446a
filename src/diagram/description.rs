//! What one diagram's text says, before any option has been applied to it.

use std::sync::Arc;

use crate::board::{Board, Size};
use crate::game::{InheritedContents, InheritedMoves};
use crate::notation::markup::{inherited_contents_markup, inherited_moves_markup};
use crate::notation::record::RecordText;
use crate::options::{Entry, Level, OptionId, Options};
use crate::scan::{Header, HostAttribute};
use crate::source::{Diagnostic, Passage, Result, Warnings, choices, quoted};

#[derive(Clone, Default)]
pub(crate) struct Description {
    pub base: Base,
    /// Its own options.
    pub tag: Level,
    /// The names of its other attributes, which `hexboard check` counts.
    pub unknown_attributes: Vec<String>,
    /// The warnings that no option can change.
    pub warnings: Warnings,
    /// What it takes from the diagram that it extends. The options `base-contents` and `base-moves` replace these.
    pub inherited_contents: Option<Arc<InheritedContents>>,
    pub inherited_moves: Option<Arc<InheritedMoves>>,
    /// Where it names that diagram.
    pub base_name: Option<Passage>,
}

impl Description {
    /// Its options, with what it inherits written as `base-contents` and `base-moves`, as a link holds them.
    pub fn tag_in_full(&self, size: Size) -> Level {
        let contents = self.inherited_contents.as_deref();
        let moves = self.inherited_moves.as_deref();
        let mut tag = Level::default();
        for (option, markup) in [
            (
                OptionId::BASE_CONTENTS,
                contents.map(|contents| inherited_contents_markup(contents, size)),
            ),
            (OptionId::BASE_MOVES, moves.map(inherited_moves_markup)),
        ] {
            if let Some(Ok(entry)) = markup.map(|markup| inherited_entry(option, &markup)) {
                tag.insert(entry);
            }
        }
        tag.add_stronger(&self.tag);
        tag
    }

    /// How many cells and moves it inherits.
    pub(super) fn inherited_items(&self) -> usize {
        let cells = self.inherited_contents.as_ref();
        let moves = self.inherited_moves.as_ref();
        cells.map_or(0, |contents| contents.cells.len()) + moves.map_or(0, |all| all.moves.len())
    }

    /// The header's attributes count as the diagram's own, and replace those in its text.
    /// As in a tag, a bad value is only a warning, unless there is no board without it.
    pub(super) fn add_header(&mut self, header: &Header, options: &Options) -> Result<()> {
        let mut given = Level::default();
        for HostAttribute { name, value } in &header.attributes {
            let Some(option) = OptionId::find(&name.replace('_', "-")) else {
                self.warnings
                    .push(name, name, || unknown_attribute(name, header));
                continue;
            };
            match options.entry(option, value) {
                Ok(entry) => given.insert(entry),
                Err(problem) if option.is_essential => return Err(problem),
                Err(problem) => self.warnings.push(value, value, || problem),
            }
        }
        self.tag.add_stronger(&given);
        // A label may well be no id, and is then only a label.
        if let Some(label) = header
            .label
            .as_ref()
            .filter(|_| !self.tag.has(OptionId::ID))
            && let Ok(id) = options.entry(OptionId::ID, label)
        {
            self.tag.insert(id);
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
        Ok(())
    }
}

/// `markup` is as it would stand between a tag's quotes.
pub(super) fn inherited_entry(option: OptionId, markup: &str) -> Result<Entry> {
    let text = Passage::new(format!("<inherited {}>", option.name), markup).unescaped();
    Options::new().entry(option, &text)
}

fn unknown_attribute(name: &str, header: &Header) -> Diagnostic {
    let options = OptionId::all().map(OptionId::name);
    let options = options.chain(header.is_directive.then_some("name"));
    Diagnostic::new(
        "unknown-key",
        format!("there is no option {}", quoted(name)),
    )
    .with_hint(choices(name, options.chain(Header::OWN_NAMES)))
}

/// What `contents` is applied on top of.
#[derive(Clone, Default)]
pub(crate) enum Base {
    #[default]
    Blank,
    /// A board that was built in code.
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
