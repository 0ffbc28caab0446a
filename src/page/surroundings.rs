//! What the text round a diagram allows in its place.

use crate::scan::Syntax;

/// What can stand before a line's text in Markdown, besides a list's marker.
const INDENT: [char; 4] = [' ', '\t', '>', '\r'];

pub(super) fn ends_with_blank_line(before: &str) -> bool {
    let previous = before
        .trim_end_matches(INDENT)
        .strip_suffix('\n')
        .unwrap_or_default()
        .trim_end_matches([' ', '\t', '\r']);
    previous.is_empty() || previous.ends_with('\n')
}

/// Whether a block can take the diagram's place without splitting a paragraph or swallowing the next line.
pub(super) fn stands_alone(syntax: Syntax, before: &str, after: &str) -> bool {
    let is_line_end = |rest: &str| rest.is_empty() || rest.starts_with('\n');
    match syntax {
        _ if syntax.is_markdown() => {
            let lead = before.trim_end_matches(INDENT);
            let rest = after.trim_start_matches([' ', '\t', '\r']);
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
