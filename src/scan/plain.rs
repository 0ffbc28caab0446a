//! Diagrams that are not escaped.

use super::found::Found;
use super::syntax::Syntax;
use super::{ONLY_TAGS, latex, markdown, mdx, mkdocs, myst, rst, tags};
use crate::source::Passage;

/// The diagrams that are written out plainly and the mistakes between them, in order.
pub(crate) fn plain(text: &Passage, syntax: Syntax) -> Vec<Found> {
    if ONLY_TAGS {
        return tags::find(text, Syntax::Html, Default::default());
    }
    match syntax {
        Syntax::Latex => latex::find(text),
        Syntax::Mdx => mdx::find(text),
        Syntax::MkDocs => mkdocs::find(text),
        Syntax::Myst => myst::find(text),
        Syntax::Rst => rst::find(text),
        _ => tags::find(text, syntax, markdown::code(text, syntax)),
    }
}
