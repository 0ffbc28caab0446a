//! A question from the page, and its answer.

use serde::Deserialize;

use super::change::Change;
use super::diagrams::Diagrams;
use super::draft::Draft;
use super::{request, view};
use crate::diagram::Diagram;
use crate::limits::OVER_BUDGET;
use crate::options::Options;
use crate::source::{Diagnostic, Result};

/// A text, and perhaps a click or a choice to apply to it.
#[derive(Default, Deserialize)]
pub struct Question {
    source: String,
    /// Which of its diagrams, from 0.
    #[serde(default)]
    index: usize,
    /// Where the user has typed, in UTF-16 units. A diagram there wins over `index`.
    caret: Option<usize>,
    edit: Option<Change>,
    /// Whether the answer is to have the links and the wiki tag.
    #[serde(default)]
    share: bool,
}

/// The text after the edit, and what it comes to. A bad diagram is what the page is there to show.
pub struct Answer {
    pub(crate) source: String,
    diagrams: Diagrams,
    index: usize,
    pub(crate) diagram: Result<Diagram>,
    /// Why the edit was not made.
    refusal: Option<Diagnostic>,
    pub(crate) has_shares: bool,
}

impl Question {
    /// Reads what the page sends.
    pub fn from_json(json: &str) -> Result<Self> {
        request::from_json(json)
    }

    /// Asks only what `source` comes to.
    #[cfg(feature = "files")]
    pub(super) fn about(source: String) -> Self {
        Self {
            source,
            ..Self::default()
        }
    }

    /// An edit that fails leaves the text as it was.
    pub fn answer(&self, options: &Options) -> Answer {
        let mut source = self.source.clone();
        let mut diagrams = Diagrams::new(&source);
        let at_caret = self
            .caret
            .and_then(|caret| diagrams.index_at(byte_offset(&source, caret)));
        let mut index = diagrams.nearest(at_caret.unwrap_or(self.index));
        let mut refusal = None;
        if let Some(change) = &self.edit {
            let edited = Draft::new(&diagrams, index, options).and_then(|mut draft| {
                change.apply(&mut draft)?;
                Ok(draft)
            });
            match edited {
                Ok(draft) => {
                    diagrams = Diagrams::new(&draft.text);
                    index = draft.index;
                    source = draft.text;
                }
                Err(problem) => refusal = Some(problem),
            }
        }
        // The service asks again with a larger budget.
        let diagram = match refusal.take_if(|problem| problem.code() == OVER_BUDGET) {
            Some(problem) => Err(problem),
            None => diagrams.read(index, options),
        };
        Answer {
            source,
            diagrams,
            index,
            diagram,
            refusal,
            has_shares: self.share,
        }
    }
}

fn byte_offset(text: &str, utf16_offset: usize) -> usize {
    let mut units = 0;
    for (offset, character) in text.char_indices() {
        if units >= utf16_offset {
            return offset;
        }
        units += character.len_utf16();
    }
    text.len()
}

impl Answer {
    /// All that the page shows. `options` holds the themes that it can offer.
    pub fn to_json(&self, options: &Options) -> String {
        let diagram = self.diagram.as_ref().map_err(Diagnostic::clone);
        let mut json = diagram
            .and_then(|diagram| view::of_diagram(diagram, self.has_shares))
            .unwrap_or_else(|error| view::of_error(&error));
        json["source"] = self.source.as_str().into();
        json["diagrams"] = view::contents(&self.diagrams);
        json["index"] = self.index.into();
        json["themes"] = options.themes.names().collect();
        json["refusal"] = self.refusal.as_ref().map(view::problem).into();
        json.to_string()
    }
}
