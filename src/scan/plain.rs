//! Diagrams that are not escaped.

use super::found::Found;
use super::syntax::Syntax;
use super::{ONLY_TAGS, latex, markdown, mdx, mkdocs, myst, rst, tags};
use crate::source::Passage;

/// Either of the two functions here. A program that never names `plain` has no code for the other languages.
pub(crate) type Finder = fn(&Passage, Syntax) -> Vec<Found>;

/// The diagrams that are written out plainly and the mistakes between them, in order.
pub(crate) fn plain(text: &Passage, syntax: Syntax) -> Vec<Found> {
    match syntax {
        _ if ONLY_TAGS => tags_and_fences(text, syntax),
        Syntax::Latex => latex::find(text),
        Syntax::Mdx => mdx::find(text),
        Syntax::MkDocs => mkdocs::find(text),
        Syntax::Myst => myst::find(text),
        Syntax::Rst => rst::find(text),
        _ => tags_and_fences(text, syntax),
    }
}

/// As [`plain`], for a language that has no spellings of its own.
pub(crate) fn tags_and_fences(text: &Passage, syntax: Syntax) -> Vec<Found> {
    if ONLY_TAGS {
        return tags::find(text, Syntax::Html, Vec::new());
    }
    tags::find(text, syntax, markdown::code(text, syntax))
}
