//! Mistakes in a document that are no part of any diagram.

use crate::source::{Diagnostic, Passage, quoted};

/// A mistake and its place.
#[derive(Clone)]
pub(crate) struct Slip {
    pub kind: SlipKind,
    pub place: Passage,
}

#[derive(Clone, Copy)]
pub(crate) enum SlipKind {
    /// The start of a tag that was meant to have this name.
    Misspelt(&'static str),
    /// Attributes that follow the `>` of their tag.
    AfterTheEnd,
    /// The end of an export or a feed that has no end tag.
    CutShort,
    /// A command or an optional argument at the start of a `hexdiagram` environment.
    LatexInDiagram,
    /// The start of a value in MDX that only JavaScript can work out.
    #[cfg(feature = "cli")]
    Expression,
}

impl SlipKind {
    pub fn problem(self, place: &Passage) -> Diagnostic {
        let written = quoted(place);
        let problem = match self {
            SlipKind::Misspelt(meant) => {
                Diagnostic::new("misspelt-tag", format!("{written} starts no diagram"))
                    .with_hint(format!("did you mean `<{meant}`?"))
            }
            SlipKind::AfterTheEnd => Diagnostic::new(
                "stray-text",
                format!("{written} comes after the end of its tag, and does not count"),
            )
            .with_hint("remove the early `>`; in a value, write it as `&gt;`"),
            SlipKind::CutShort => Diagnostic::new("cut-short", "this file is cut short")
                .with_hint("pages or their latest revisions may be missing; fetch it again"),
            SlipKind::LatexInDiagram => Diagnostic::new("stray-text", format!("{written} does not count here")).with_hint(
                "the environment holds a diagram's source and no LaTeX; put \\caption and \\label in a figure round it",
            ),
            #[cfg(feature = "cli")]
            SlipKind::Expression => Diagnostic::new("stray-text", "an expression is not worked out here")
                .with_hint("write the value itself, in quotes"),
        };
        problem.at(place)
    }
}
