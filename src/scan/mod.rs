//! Finds the diagrams in a document, in time linear in its size.

mod escaped;
mod latex;
mod markdown;
mod tags;

use crate::source::Passage;

/// The language of a document, which decides where a tag is mere text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Syntax {
    /// Not known: backticks kill a tag and indentation does not.
    #[default]
    Unknown,
    /// Markdown, with `hexboard` fences.
    Markdown,
    /// MediaWiki's markup.
    Wikitext,
    /// HTML.
    Html,
    /// LaTeX, with `hexdiagram` environments in place of tags.
    Latex,
}

#[derive(Clone)]
pub(crate) struct Found {
    pub form: Form,
    /// All of it, from the first `<` or the opening fence.
    pub whole: Passage,
}

#[derive(Clone)]
pub(crate) enum Form {
    /// `<hexboard attributes>body</hexboard>`, where a body is a mistake.
    Tag {
        attributes: Passage,
        body: Option<Passage>,
    },
    /// `<hex attributes>body</hex>`.
    OldTag { attributes: Passage, body: Passage },
    /// A block whose body is any diagram source.
    Block(Passage),
    /// An opening that lacks this ending.
    Unclosed(&'static str),
}

/// The diagrams that are written out plainly, in order.
pub(crate) fn plain(text: &Passage, syntax: Syntax) -> Vec<Found> {
    if syntax == Syntax::Latex {
        return latex::find(text);
    }
    let code = markdown::code(text, syntax);
    tags::find(text, syntax, code)
}

/// The plain diagrams; or, where there are none, the HTML-escaped ones.
pub(crate) fn all(text: &Passage, syntax: Syntax) -> Vec<Found> {
    if let Some(found) = escaped::in_wiki_xml(text) {
        return found;
    }
    let found = plain(text, syntax);
    if found.is_empty() {
        escaped::anywhere(text, syntax)
    } else {
        found
    }
}

pub(crate) fn starts_with_any_case(text: &str, start: &str) -> bool {
    text.as_bytes()
        .get(..start.len())
        .is_some_and(|bytes| bytes.eq_ignore_ascii_case(start.as_bytes()))
}

/// Finds `needle`, in any letter case. Its first byte is not a letter.
fn find_any_case(text: &str, needle: &str) -> Option<usize> {
    memchr::memchr_iter(needle.as_bytes()[0], text.as_bytes())
        .find(|at| starts_with_any_case(&text[*at..], needle))
}
