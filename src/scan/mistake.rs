//! Mistakes in a document that are no part of any diagram.

use crate::source::{Diagnostic, Passage, quoted};

/// The code for what only a page's host can read.
pub(crate) const NOT_JUDGED: &str = "not-judged";

/// A mistake and its place.
#[derive(Clone)]
pub(crate) struct Mistake {
    pub kind: MistakeKind,
    pub place: Passage,
}

#[derive(Clone, Copy)]
pub(crate) enum MistakeKind {
    /// The start of a tag that was meant to have this name.
    Misspelt(&'static str),
    /// Attributes that follow the `>` of their tag.
    AfterTheEnd,
    /// The end of an export or a feed that has no end tag.
    CutShort,
    /// A command or an optional argument at the start of a `hexdiagram` environment.
    LatexInDiagram,
    /// The start of a value in MDX that only JavaScript can work out.
    Expression,
    /// The `{` of attributes that are never closed.
    OpenBrace,
    /// The start tag of a reference that has no end tag.
    OpenReference,
    /// A directive in a table of reStructuredText, whose cells only Sphinx can take apart.
    InTable,
}

impl MistakeKind {
    pub fn problem(self, place: &Passage) -> Diagnostic {
        let written = quoted(place);
        let problem = match self {
            MistakeKind::Misspelt(meant) => {
                Diagnostic::new("misspelt-tag", format!("{written} starts no diagram"))
                    .with_hint(format!("did you mean `<{meant}`?"))
            }
            MistakeKind::AfterTheEnd => Diagnostic::new(
                "stray-text",
                format!("{written} comes after the end of its tag, and does not count"),
            )
            .with_hint("remove the early `>`; in a value, write it as `&gt;`"),
            MistakeKind::CutShort => Diagnostic::new("cut-short", "this file is cut short")
                .with_hint("pages or their latest revisions may be missing; fetch it again"),
            MistakeKind::LatexInDiagram => Diagnostic::new("stray-text", format!("{written} does not count here")).with_hint(
                "the environment holds a diagram's source and no LaTeX; put \\caption and \\label in a figure round it",
            ),
            MistakeKind::OpenBrace => Diagnostic::new("unclosed", "these braces are never closed")
                .with_hint("end the attributes with `}`, and leave no blank line among them"),
            MistakeKind::OpenReference => Diagnostic::new("unclosed", "this reference is never closed")
                .with_hint("write it as <hexref>14</hexref>, with no other tag inside"),
            MistakeKind::InTable => Diagnostic::new(NOT_JUDGED, "a directive in a table is left for Sphinx to read").into_note(),
            MistakeKind::Expression => Diagnostic::new("stray-text", "an expression is not worked out here")
                .with_hint("write the value itself, in quotes"),
        };
        problem.at(place)
    }
}
