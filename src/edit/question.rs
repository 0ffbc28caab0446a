//! A question from the page, and its answer.

use serde::Deserialize;

use super::source::{self, Edit};
use super::{request, view};
use crate::diagram::Diagram;
use crate::options::Options;
use crate::source::Result;

/// A text, and perhaps a click or a choice to apply to it.
#[derive(Deserialize)]
pub struct Question {
    source: String,
    edit: Option<Edit>,
}

/// The text after the edit, and what it comes to. A bad diagram is what the page is there to show.
pub struct Answer {
    pub(crate) source: String,
    pub(crate) diagram: Result<Diagram>,
}

impl Question {
    /// Reads what the page sends.
    pub fn from_json(json: &str) -> Result<Self> {
        request::from_json(json)
    }

    /// Asks only what `source` comes to.
    pub(crate) fn about(source: String) -> Self {
        Self { source, edit: None }
    }

    /// An edit that fails leaves the text as it was.
    pub fn answer(&self, options: &Options) -> Answer {
        let edited = match &self.edit {
            Some(edit) => edit.apply(&self.source, options),
            None => Ok(self.source.clone()),
        };
        match edited {
            Ok(source) => Answer {
                diagram: source::diagram_at(&source, 0, options),
                source,
            },
            Err(problem) => Answer {
                source: self.source.clone(),
                diagram: Err(problem),
            },
        }
    }
}

impl Answer {
    /// All that the page shows. `options` holds the themes that it can offer.
    pub fn to_json(&self, options: &Options) -> String {
        view::json(&self.source, self.diagram.as_ref(), options)
    }
}
