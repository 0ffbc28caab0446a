//! What the editor page asks for, and what it is told. Not part of the library's promised API.

mod source;
mod stroke;
mod view;

use serde::Deserialize;

use self::source::Edit;
use crate::diagram::Diagram;
use crate::options::Options;
use crate::source::{Diagnostic, Result};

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
        serde_json::from_str(json).map_err(|_| {
            Diagnostic::new("usage", "this is not what the editor sends")
                .with_hint("reload the page")
        })
    }

    /// An edit that fails leaves the text as it was.
    pub fn answer(&self, options: &Options) -> Answer {
        let edited = match &self.edit {
            Some(edit) => edit.apply(&self.source, options),
            None => Ok(self.source.clone()),
        };
        match edited {
            Ok(source) => Answer {
                diagram: source::first_diagram(&source, options),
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
