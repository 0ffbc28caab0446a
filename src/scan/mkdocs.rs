//! Markdown as MkDocs reads it: with admonitions and tabs, and with attribute lists after a diagram.

use super::element::opens;
use super::found::{Form, Found};
use super::header::in_braces;
use super::syntax::Syntax;
use super::{markdown, tags};
use crate::source::Passage;

/// The markers that start a block whose content is indented by four spaces.
const BLOCK_MARKERS: [&str; 7] = ["!!! ", "??? ", "???+", "=== ", "===+", "===!", ":   "];
/// The marker of a list item whose content is indented by four spaces too.
const LIST_MARKER: &str = "-   ";
const INDENT: &str = "    ";
/// The elements that authors put round a diagram.
const HTML_BLOCKS: [&str; 10] = [
    "aside",
    "blockquote",
    "center",
    "details",
    "div",
    "figure",
    "ol",
    "section",
    "table",
    "ul",
];

pub(super) fn find(text: &Passage) -> Vec<Found> {
    let code = markdown::code_in_page(text, |page| as_commonmark(&page).into());
    let mut all = tags::find(text, Syntax::Markdown, code);
    for found in all.iter_mut().filter(|found| found.is_diagram()) {
        let span = text.range_of(&found.whole);
        if is_unclosed_fence(&found.whole) {
            let first_line = found.whole.lines().next().unwrap_or_default();
            let ending = if first_line.starts_with('`') {
                "```"
            } else {
                "~~~"
            };
            *found = Found::new(Form::Unclosed(ending), found.whole.part(first_line));
        } else if let Some(inside) = attribute_list(&text[span.end..]) {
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

/// CommonMark with the same offsets, which has its code and its fences where Python-Markdown has them.
fn as_commonmark(page: &str) -> String {
    let mut markdown = String::with_capacity(page.len());
    let mut open_fence: Option<&str> = None;
    let mut raw_html = RawHtml::default();
    for line in page.split_inclusive('\n') {
        let words = line.trim_start_matches([' ', '>']);
        let prefix = &line[..line.len() - words.len()];
        let is_in_html = open_fence.is_none() && raw_html.holds(line);
        match open_fence {
            Some(marker) if closes(words, marker) => open_fence = None,
            None if is_in_html => open_fence = fence_marker(words),
            _ => {}
        }
        // Raw HTML has no indented code, so its indent becomes list items.
        if is_in_html && !words.trim().is_empty() {
            markdown += &prefix.replace(INDENT, LIST_MARKER);
        } else {
            markdown += prefix;
        }
        push_words(&mut markdown, words);
    }
    markdown
}

/// Adds a line's words to `markdown`. An admonition, a tab or a definition becomes a list item. A letter stands for a
/// `<` that starts a line, since a fence counts inside a block of HTML too.
fn push_words(markdown: &mut String, words: &str) {
    let title = BLOCK_MARKERS
        .iter()
        .find_map(|marker| words.strip_prefix(marker));
    let (stand_in, rest) = match (title, words.as_bytes()) {
        // One more space could make code of the item.
        (Some(title), _) if title.starts_with(' ') => ("-   x", &title[1..]),
        (Some(title), _) => (LIST_MARKER, title),
        (None, [b':', b' ', ..]) => ("-", &words[1..]),
        (None, [b'<', ..]) => ("x", &words[1..]),
        (None, _) => ("", words),
    };
    markdown.extend([stand_in, rest]);
}

/// The backticks or tildes of the fence that `words` opens.
fn fence_marker(words: &str) -> Option<&str> {
    let sign = words.chars().next().filter(|first| "`~".contains(*first))?;
    let marker = &words[..words.len() - words.trim_start_matches(sign).len()];
    (marker.len() >= 3).then_some(marker)
}

fn closes(words: &str, marker: &str) -> bool {
    words.starts_with(marker) && words.trim_end().trim_matches(['`', '~']).is_empty()
}

/// Whether `whole` is a fence that never closes. CommonMark ends one with its page or its block, where Python-Markdown
/// takes it for text.
fn is_unclosed_fence(whole: &str) -> bool {
    let last_line = whole.lines().skip(1).last().unwrap_or_default();
    fence_marker(whole)
        .is_some_and(|marker| !closes(last_line.trim_start_matches([' ', '\t', '>']), marker))
}

/// Follows an element that starts at the margin, whose content Python-Markdown leaves as it is.
#[derive(Default)]
struct RawHtml {
    name: &'static str,
    /// How many elements of that name are open.
    depth: usize,
}

impl RawHtml {
    /// Takes the page's next line, and says whether such an element was open before it.
    fn holds(&mut self, line: &str) -> bool {
        let was_open = self.depth > 0;
        if !was_open {
            if !line.starts_with('<') {
                return false;
            }
            let name = HTML_BLOCKS.into_iter().find(|name| opens(line, name));
            // With this attribute, the content is Markdown again.
            match name.filter(|_| !line.contains(" markdown")) {
                Some(name) => self.name = name,
                None => return false,
            }
        }
        for (at, _) in line.match_indices('<') {
            let closed = line[at..].strip_prefix("</");
            if opens(&line[at..], self.name) {
                self.depth += 1;
            } else if closed.is_some_and(|name| name.starts_with(self.name)) {
                self.depth = self.depth.saturating_sub(1);
            }
        }
        was_open
    }
}
