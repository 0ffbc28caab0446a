//! A question from the page, and its answer.

use serde::Deserialize;

use super::answer::{Answer, to_json};
use super::change::Change;
use super::diagrams::Diagrams;
use super::draft::Draft;
use super::{request, view};
use crate::options::Options;
use crate::source::{Problem, Result};

/// A text, and perhaps a click or a choice to apply to it.
#[derive(Default, Deserialize)]
pub(super) struct Question {
    source: String,
    /// Which of the text's diagrams is meant, from 0.
    #[serde(default)]
    index: usize,
    /// Where the user has typed, in UTF-16 units. A diagram there wins over `index`.
    caret: Option<usize>,
    edit: Option<Change>,
    /// Whether the answer is to have the links and the wiki tag.
    #[serde(default)]
    share: bool,
}

/// Answers the question in `json`, as in `{"source": "size=5", "edit": {"rows": 7}}`, with JSON.
///
/// A bad diagram is what the page is there to show, so it is part of the answer and no error.
pub fn ask(json: &str, options: &Options) -> Result<String> {
    let question: Question = request::from_json(json)?;
    Ok(to_json(&question.answer(options)))
}

impl Question {
    /// Asks only what `source` comes to.
    #[cfg(feature = "files")]
    pub fn about(source: String) -> Self {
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
                change.apply_with_care(&mut draft)?;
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
        let shown = diagrams
            .read(index, options)
            .and_then(|diagram| view::of_diagram(&diagram, self.share))
            .unwrap_or_else(|error| view::of_error(&error));
        Answer {
            source,
            diagrams: view::names(&diagrams),
            index,
            themes: options.themes.names().map(String::from).collect(),
            refusal: refusal.as_ref().map(Problem::from),
            ..shown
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
