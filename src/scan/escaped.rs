//! HTML-escaped tags, as in a feed or in text pasted from one.

use std::borrow::Cow;

use super::any_case::starts_with_any_case;
use super::found::Found;
use super::near_miss::may_name_a_diagram;
use super::plain::Finder;
use super::syntax::Syntax;
use crate::source::Passage;

const ESCAPED_BRACKETS: [&str; 4] = ["&lt;", "&amp;lt;", "&#60;", "&#x3c;"];
/// The tags that a wiki puts between the lines of a tag that it shows as text.
const LINE_BREAKS: [&str; 3] = ["<br />", "<br/>", "<br>"];

/// Unescapes once or twice, until tags appear.
pub(super) fn find(text: &Passage, syntax: Syntax, plain: Finder) -> Vec<Found> {
    let mut text = text.clone();
    for _ in 0..2 {
        if !has_escaped_opening(&text) {
            break;
        }
        text = without_line_breaks(&text.unescaped());
        let found = plain(&text, syntax);
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// Whether `text` is worth unescaping, which copies it.
pub(super) fn has_escaped_opening(text: &str) -> bool {
    memchr::memchr_iter(b'&', text.as_bytes()).any(|at| {
        ESCAPED_BRACKETS.iter().any(|bracket| {
            starts_with_any_case(&text[at..], bracket)
                && may_name_a_diagram(&text[at + bracket.len()..])
        })
    })
}

fn without_line_breaks(text: &Passage) -> Passage {
    let edits = memchr::memchr_iter(b'<', text.as_bytes()).filter_map(|at| {
        let tag = LINE_BREAKS
            .into_iter()
            .find(|tag| starts_with_any_case(&text[at..], tag))?;
        Some((at..at + tag.len(), Cow::Borrowed(" ")))
    });
    text.edited(edits)
}
