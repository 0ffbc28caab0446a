//! The languages that a document can be in.

use serde::{Deserialize, Serialize};

/// The language of a document, which decides where a tag is mere text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Syntax {
    /// An unknown language, in which backticks make a tag mere text and indentation does not.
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
    /// Markdown that is read as MDX, in which a tag is JSX.
    Mdx,
    /// Markdown as MkDocs reads it, with admonitions, tabs and attribute lists.
    MkDocs,
    /// Markdown as Sphinx reads it, in which a fence can be a directive.
    Myst,
    /// reStructuredText, with Sphinx's directive `hexboard`.
    Rst,
}

impl Syntax {
    pub(crate) fn is_markdown(self) -> bool {
        matches!(self, Self::Markdown | Self::Mdx | Self::MkDocs | Self::Myst)
    }
}
