//! Markdown as MkDocs reads it: with admonitions and tabs, and with attribute lists after a diagram.

use super::found::Found;
use super::header::in_braces;
use super::syntax::Syntax;
use super::{markdown, tags};
use crate::source::Passage;

/// These start a block whose content is indented by four spaces.
const BLOCK_MARKERS: [&str; 7] = ["!!! ", "??? ", "???+", "=== ", "===+", "===!", ":   "];
/// A list item's content has that indent too.
const LIST_MARKER: &str = "-   ";

pub(super) fn find(text: &Passage) -> Vec<Found> {
    let code = markdown::code_in_page(text, |page| as_commonmark(&page).into());
    let mut all = tags::find(text, Syntax::Markdown, code);
    for found in all.iter_mut().filter(|found| found.is_diagram()) {
        let span = text.range_of(&found.whole);
        if let Some(inside) = attribute_list(&text[span.end..]) {
            found
                .header
                .get_or_insert_default()
                .add_all(&text.part(inside));
            found.whole = text.slice(span.start..text.range_of(inside).end + "}".len());
        }
    }
    all
}

/// What is in the braces that stand straight after a diagram, or alone on the next line.
fn attribute_list(after: &str) -> Option<&str> {
    let is_template = |braces: &str| braces.starts_with("{{") || braces.starts_with("{%");
    if after.starts_with('{') {
        return in_braces(after).filter(|_| !is_template(after));
    }
    let next_line = after.trim_start_matches([' ', '\r']).strip_prefix('\n')?;
    let braces = next_line.trim_start_matches([' ', '>']);
    let inside = in_braces(braces).filter(|_| !is_template(braces))?;
    let rest_of_line = braces[inside.len() + "{}".len()..].lines().next();
    rest_of_line
        .is_none_or(|rest| rest.trim().is_empty())
        .then_some(inside)
}

/// With a list item for each admonition, tab and definition. A letter stands for a `<` that starts a line, since a fence
/// counts inside a block of HTML too.
fn as_commonmark(page: &str) -> String {
    let mut markdown = String::with_capacity(page.len());
    for line in page.split_inclusive('\n') {
        let words = line.trim_start_matches([' ', '>']);
        markdown += &line[..line.len() - words.len()];
        if let Some(rest) = BLOCK_MARKERS
            .iter()
            .find_map(|marker| words.strip_prefix(marker))
        {
            markdown += LIST_MARKER;
            // One more space would make code of the item.
            markdown += &rest
                .strip_prefix(' ')
                .map_or(rest.into(), |title| format!("x{title}"));
        } else if let Some(rest) = words.strip_prefix('<') {
            markdown.push('x');
            markdown += rest;
        } else {
            markdown += words;
        }
    }
    markdown
}
