//! A caption in the page's own markup.

use pulldown_cmark::{Event, Parser};

use super::html::{Dialect, inert};
use crate::diagram::{Diagram, Placeholders};
use crate::source::{Diagnostic, Passage};

pub(crate) struct Title {
    written: String,
    pub placeholders: Placeholders,
}

impl Title {
    /// Warns of each placeholder that the diagram's game cannot fill.
    pub(super) fn new(
        written: &Passage,
        diagram: &Diagram,
        warnings: &mut Vec<Diagnostic>,
    ) -> Self {
        let (placeholders, unfilled) = diagram.placeholders_in(written);
        warnings.extend(unfilled.into_iter().map(|warning| warning.at(written)));
        Self {
            // The figure's HTML must stay on one line.
            written: written
                .split_ascii_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            placeholders,
        }
    }

    /// The caption for a place that reads no markup.
    pub(super) fn plain(&self) -> String {
        self.placeholders.fill(&self.written, str::to_owned)
    }

    /// The caption with Markdown's markup but no HTML, and in MDX no expression. A player's name stays text.
    pub fn markdown(&self, dialect: Dialect) -> String {
        let filled = self.placeholders.fill(&self.written, inert);
        let escaped = |prose: &str| match dialect {
            Dialect::Html => prose.replace('<', "&lt;"),
            Dialect::Jsx => prose
                .replace('<', "&lt;")
                .replace('{', "&#123;")
                .replace('}', "&#125;"),
        };
        // Code shows an entity as it is written, and holds no HTML anyway.
        let mut markdown = String::new();
        let mut copied = 0;
        for (event, span) in Parser::new(&filled).into_offset_iter() {
            if let Event::Code(_) = event {
                markdown += &escaped(&filled[copied..span.start]);
                markdown += &filled[span.clone()];
                copied = span.end;
            }
        }
        markdown + &escaped(&filled[copied..])
    }
}

pub(super) fn second_caption() -> Diagnostic {
    Diagnostic::new(
        "stray-text",
        "`caption` does not show, since the figure has another",
    )
    .with_hint("remove one of the two")
    .into_warning()
}
