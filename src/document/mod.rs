//! Replaces a document's diagrams with pictures. Every documentation hook is a thin layer over this.

mod figure;
mod html;
pub(crate) mod latex;
mod wikitext;

use std::ops::Range;

pub(crate) use figure::{Figure, Images, Outcome, Picture, Pictures};
pub(crate) use html::{Dialect, Html};

use crate::diagram::DiagramText;
use crate::options::Options;
use crate::scan::{self, Syntax};
use crate::source::{Diagnostic, Passage, Result};

#[derive(Default)]
pub(crate) struct Rewritten {
    /// In order, by the document's bytes.
    pub edits: Vec<(Range<usize>, String)>,
    /// Each diagram that has any, with its problems. They are errors only under `strict`.
    pub problems: Vec<(DiagramText, Vec<Diagnostic>)>,
}

impl Rewritten {
    pub fn has_failed(&self) -> bool {
        self.problems
            .iter()
            .flat_map(|(_, problems)| problems)
            .any(Diagnostic::is_error)
    }

    pub fn applied_to(&self, text: &Passage) -> String {
        text.edited(
            self.edits
                .iter()
                .map(|(range, new)| (range.clone(), new.into())),
        )
        .to_string()
    }
}

/// Fails only where a picture cannot be stored. LaTeX gets no edits: its package looks the pictures up.
pub(crate) fn rewrite(
    text: &Passage,
    syntax: Syntax,
    dialect: Dialect,
    options: &Options,
    pictures: &Pictures<'_>,
) -> Result<Rewritten> {
    let mut rewritten = Rewritten::default();
    // Escaped tags are text that a page shows, so only plain ones count.
    for found in scan::plain(text, syntax) {
        let (span, source) = (text.range_of(&found.whole), DiagramText::Found(found));
        let Outcome { figure, problems } = pictures.draw(&source, options)?;
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let html = Html {
            dialect,
            is_block: stands_alone(syntax, before, after),
        };
        let replacement = match (syntax, &figure) {
            (Syntax::Latex, _) => {
                latex::store(&source, figure.as_ref(), pictures).map(|()| None)?
            }
            (_, Err(problem)) => Some(html.note(problem, &source)),
            (Syntax::Wikitext, Ok(figure)) => Some(wikitext::figure(figure, html)),
            (Syntax::Markdown, Ok(figure)) if html.is_block && ends_with_blank_line(before) => {
                Some(html.markdown_figure(figure))
            }
            (_, Ok(figure)) => Some(html.figure(figure)),
        };
        rewritten
            .edits
            .extend(replacement.map(|replacement| (span, replacement)));
        rewritten
            .problems
            .extend((!problems.is_empty()).then_some((source, problems)));
    }
    Ok(rewritten)
}

/// What can stand before a line's text in Markdown, besides a list's marker.
const INDENT: [char; 4] = [' ', '\t', '>', '\r'];

fn ends_with_blank_line(before: &str) -> bool {
    let previous = before
        .trim_end_matches(INDENT)
        .strip_suffix('\n')
        .unwrap_or_default()
        .trim_end_matches([' ', '\t', '\r']);
    previous.is_empty() || previous.ends_with('\n')
}

/// Whether a block can take the diagram's place without splitting a paragraph or swallowing the next line.
fn stands_alone(syntax: Syntax, before: &str, after: &str) -> bool {
    let is_line_end = |rest: &str| rest.is_empty() || rest.starts_with('\n');
    match syntax {
        Syntax::Markdown => {
            let (lead, rest) = (
                before.trim_end_matches(INDENT),
                after.trim_start_matches([' ', '\t', '\r']),
            );
            let starts_line = lead.is_empty() || lead.ends_with('\n');
            starts_line
                && is_line_end(rest)
                && is_line_end(rest.get(1..).unwrap_or_default().trim_start_matches(INDENT))
        }
        Syntax::Html => {
            let last_tag = before
                .trim_end()
                .strip_suffix('>')
                .and_then(|lead| lead.get(lead.len().saturating_sub(200)..)?.rsplit_once('<'));
            let name = last_tag
                .and_then(|(_, tag)| tag.split(' ').next())
                .unwrap_or_default()
                .to_ascii_lowercase();
            let blocks = [
                "body", "main", "article", "section", "div", "/div", "/p", "/h1", "/h2", "/h3",
                "/ul", "/ol", "/table",
            ];
            blocks.contains(&name.as_str())
        }
        _ => false,
    }
}
