//! A whole document, with figures in place of its diagrams.

use std::collections::BTreeMap;
use std::ops::Range;

use super::figure::{Figure, FigureMaker, Images, Outcome};
use super::html::{Dialect, Html};
use super::script::jsx_starter;
use super::surroundings::{ends_with_blank_line, stands_alone};
use super::{latex, wikitext};
use crate::diagram::{DiagramText, Series};
use crate::options::Options;
use crate::scan::{self, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result};

/// A document after [`rewrite`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rewritten {
    /// With a figure for each diagram, and a note for each bad one.
    pub text: String,
    /// What the text needs beside it, by file name.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The slips that were skipped, and why each bad diagram is bad.
    pub warnings: Vec<Diagnostic>,
}

/// Replaces a document's diagrams with pictures, as `hexboard build` does. Every other character stays.
///
/// It fails under `strict`, if there is any warning. LaTeX keeps its text, since its package looks the pictures up,
/// and so needs [`Images::Files`].
///
/// ```
/// use hexboard::{Images, Options, Syntax};
/// let page = hexboard::rewrite("See <hexboard size=2/>.", Syntax::Markdown, &Images::Inline, &Options::new())?;
/// assert!(page.text.starts_with("See <span") && page.text.contains("<svg"));
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
pub fn rewrite(
    text: &str,
    syntax: Syntax,
    images: &Images,
    options: &Options,
) -> Result<Rewritten> {
    if syntax == Syntax::Latex && !matches!(images, Images::Files { .. }) {
        return Err(
            Diagnostic::new("usage", "LaTeX takes its pictures from files")
                .with_hint("give `Images::Files`"),
        );
    }
    let text = options.passage(text);
    let diagrams = scan::plain(&text, syntax);
    let mut files = BTreeMap::new();
    let edits = FigureMaker::in_memory(images, &mut files, |maker| {
        PageEdits::new(&text, diagrams, syntax, Dialect::Html, options, maker)
    });
    let text = edits.applied_to(&text);

    let problems = edits
        .problems
        .into_iter()
        .flat_map(|(_, problems)| problems);
    let (errors, warnings): (Vec<_>, Vec<_>) = problems.partition(Diagnostic::is_error);
    match Diagnostic::from_warnings(&Diagnostic::flattened(&errors)) {
        Some(error) => Err(error),
        None => Ok(Rewritten {
            text,
            files,
            warnings,
        }),
    }
}

#[derive(Default)]
pub(crate) struct PageEdits {
    /// In order, by the document's bytes.
    pub replacements: Vec<(Range<usize>, String)>,
    /// Each diagram that has any, with its problems. They are errors only under `strict`.
    pub problems: Vec<(DiagramText, Vec<Diagnostic>)>,
    /// Those of the figures.
    #[cfg(feature = "cli")]
    pub ids: Vec<String>,
}

impl PageEdits {
    /// `diagrams` are the plain ones of `text`, since escaped tags are text that a page shows.
    /// Fails only where a picture cannot be stored.
    pub fn new(
        text: &Passage,
        diagrams: Vec<Found>,
        syntax: Syntax,
        dialect: Dialect,
        options: &Options,
        maker: &FigureMaker<'_>,
    ) -> Result<Self> {
        let mut edits = Self::default();
        let mut last_stepper = None;
        let mut series = Series::default();
        let mut latex_figures = latex::Figures::default();
        for found in diagrams {
            let own_caption = found
                .header
                .as_ref()
                .and_then(|header| header.caption.clone());
            let span = text.range_of(&found.whole);
            let is_diagram = found.is_diagram();
            let source = DiagramText::Found(found);
            let resolved = source.resolved(&mut series, options);
            let Outcome {
                mut figure,
                mut problems,
            } = maker.make(&resolved, options)?;
            if syntax == Syntax::Latex {
                latex_figures.store(&source, figure.as_ref(), maker.store)?;
            } else if is_diagram {
                let before = &text[..span.start];
                let html = Html {
                    dialect,
                    is_block: stands_alone(syntax, before, &text[span.end..]),
                };
                let replacement = match (syntax, &mut figure) {
                    (_, Err(problem)) => html.note(problem, &source),
                    (_, Ok(figure)) if let Some(caption) = &own_caption => {
                        with_markdown_caption(figure, caption, dialect)
                    }
                    (Syntax::Wikitext, Ok(figure)) => wikitext::figure(figure, html),
                    (Syntax::Markdown, Ok(figure))
                        if html.is_block && ends_with_blank_line(before) =>
                    {
                        html.markdown_figure(figure)
                    }
                    (_, Ok(figure)) => html.figure(figure),
                };
                edits.replacements.push((span, replacement));
                #[cfg(feature = "cli")]
                edits
                    .ids
                    .extend(figure.as_ref().ok().and_then(|figure| figure.id.clone()));
                if figure.is_ok_and(|figure| figure.steps.is_some()) {
                    last_stepper = Some(edits.replacements.len() - 1);
                    if syntax == Syntax::Wikitext {
                        problems.push(wikitext::no_steps().at(source.text()));
                    }
                }
            }
            if !problems.is_empty() {
                edits.problems.push((source, problems));
            }
        }
        match (last_stepper, syntax, dialect) {
            // Wikitext takes no `<script>`.
            (None, ..) | (_, Syntax::Wikitext, _) => {}
            // Markdown leaves a script alone only where it is a block.
            (Some(_), Syntax::Markdown, _) => {
                let script = match dialect {
                    Dialect::Html => maker.script()?,
                    Dialect::Jsx => jsx_starter(&maker.script()?),
                };
                let block = format!("\n\n{script}\n");
                edits.replacements.push((text.len()..text.len(), block));
            }
            (Some(index), ..) => {
                let (_, figure) = &mut edits.replacements[index];
                figure.push_str(&maker.script()?);
            }
        }
        Ok(edits)
    }

    #[cfg(feature = "cli")]
    pub fn has_failed(&self) -> bool {
        self.problems
            .iter()
            .flat_map(|(_, problems)| problems)
            .any(Diagnostic::is_error)
    }

    pub fn applied_to(&self, text: &Passage) -> String {
        let replacements = self
            .replacements
            .iter()
            .map(|(range, new)| (range.clone(), new.into()));
        text.edited(replacements).to_string()
    }
}

/// In a paragraph, since only there does Markdown read the markup between tags.
fn with_markdown_caption(figure: &mut Figure, caption: &str, dialect: Dialect) -> String {
    let html = Html {
        dialect,
        is_block: false,
    };
    figure.caption = Some(caption.into());
    let frame = html.frame(figure, &html.picture(figure));
    let caption = without_tags(caption, dialect);
    format!("{}{caption}{}", frame.before_caption, frame.after_caption)
}

/// A caption may have Markdown's markup, but no HTML, and in MDX no expression.
fn without_tags(markdown: &str, dialect: Dialect) -> String {
    let markdown = markdown.replace('<', "&lt;");
    match dialect {
        Dialect::Html => markdown,
        Dialect::Jsx => markdown.replace('{', "&#123;").replace('}', "&#125;"),
    }
}
