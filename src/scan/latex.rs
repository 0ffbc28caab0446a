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
const END: &str = "\\end{hexdiagram}";

pub(super) fn find(text: &Passage) -> Vec<Found> {
    let (mut found, mut at) = (Vec::new(), 0);
    let past = |from: usize, end: &str| {
        text[from..]
            .find(end)
            .map_or(text.len(), |offset| from + offset + end.len())
    };
    while let Some(start) =
        memchr::memchr2(b'%', b'\\', &text.as_bytes()[at..]).map(|offset| at + offset)
    {
        let rest = &text[start..];
        let begins = |name: &&str| {
            rest.strip_prefix("\\begin{")
                .and_then(|rest| rest.strip_prefix(name))
                .is_some_and(|rest| rest.starts_with('}'))
        };
        at = if rest.starts_with('%') {
            past(start, "\n")
        } else if begins(&"hexdiagram") {
            let (inside, end) = (past(start, "}"), past(start, END));
            let form = text[inside..end]
                .strip_suffix(END)
                .map_or(Form::Unclosed(END), |body| Form::Block(text.part(body)));
            found.push(Found {
                form,
                whole: text.slice(start..end),
            });
            end
        } else if let Some(name) = VERBATIM.into_iter().find(begins) {
            past(start, &format!("\\end{{{name}}}"))
        } else if let Some(quoted) = rest
            .strip_prefix("\\verb")
            .map(|rest| rest.trim_start_matches('*'))
            && let Some(delimiter) = quoted
                .get(..1)
                .filter(|next| !next.starts_with(char::is_alphabetic))
        {
            past(text.len() - quoted.len() + 1, delimiter)
        } else {
            // The character after a backslash, as in `\%`, starts nothing.
            text.ceil_char_boundary((start + 2).min(text.len()))
        };
    }
    found
}
