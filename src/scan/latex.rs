//! `hexdiagram` environments, outside comments and verbatim text.

use super::found::{Form, Found};
use crate::source::Passage;

const VERBATIM: [&str; 6] = [
    "verbatim",
    "verbatim*",
    "Verbatim",
    "lstlisting",
    "minted",
    "comment",
];
const BEGIN: &str = "\\begin{hexdiagram}";
const END: &str = "\\end{hexdiagram}";

pub(super) fn find(text: &Passage) -> Vec<Found> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(offset) = memchr::memchr2(b'%', b'\\', &text.as_bytes()[at..]) {
        let start = at + offset;
        let rest = &text[start..];
        if rest.starts_with(BEGIN) {
            at = start + length_through(rest, END);
            found.push(diagram(text.slice(start..at)));
        } else {
            at = start + length_to_skip(rest);
        }
    }
    found
}

fn diagram(whole: Passage) -> Found {
    let form = match whole[BEGIN.len()..].strip_suffix(END) {
        Some(body) => Form::Block(whole.part(body)),
        None => Form::Unclosed(END),
    };
    Found::new(form, whole)
}

/// The length of the comment, verbatim text or other command that `text` starts with.
fn length_to_skip(text: &str) -> usize {
    if text.starts_with('%') {
        return length_through(text, "\n");
    }
    if let Some(name) = VERBATIM.into_iter().find(|name| begins(text, name)) {
        return length_through(text, &format!("\\end{{{name}}}"));
    }
    // The character after a backslash, as in `\%`, starts nothing.
    verb_length(text).unwrap_or_else(|| text.ceil_char_boundary(2))
}

fn begins(text: &str, environment: &str) -> bool {
    text.strip_prefix("\\begin{")
        .and_then(|rest| rest.strip_prefix(environment))
        .is_some_and(|rest| rest.starts_with('}'))
}

/// The length of the `\verb|...|` that `text` starts with.
fn verb_length(text: &str) -> Option<usize> {
    let quoted = text.strip_prefix("\\verb")?.trim_start_matches('*');
    let (delimiter, inside) = quoted.split_at_checked(1)?;
    if delimiter.starts_with(char::is_alphabetic) {
        return None;
    }
    Some(text.len() - inside.len() + length_through(inside, delimiter))
}

/// The length of `text` up to and with the first `ending`; all of it, if there is none.
fn length_through(text: &str, ending: &str) -> usize {
    text.find(ending)
        .map_or(text.len(), |start| start + ending.len())
}
