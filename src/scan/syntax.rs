//! The languages that a document can be in.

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
