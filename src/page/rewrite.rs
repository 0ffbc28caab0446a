//! A whole document, with figures in place of its diagrams.

use std::collections::BTreeMap;
use std::ops::Range;

use super::core::{Page, PageFigure};
use super::figure::{Images, Pictures};
use super::html::{Dialect, Html};
use super::latex::{LatexFigure, LatexFile, latex_files};
use super::script::jsx_starter;
use super::surroundings::{ends_with_blank_line, stands_alone};
use super::wikitext;
use crate::diagram::DiagramText;
use crate::options::Options;
use crate::scan::{self, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result};

/// A document after [`rewrite`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rewritten {
    /// The document with a figure for each diagram, and a note for each bad one.
    pub text: String,
    /// What the text needs beside it, by file name.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The mistakes that were skipped, and why each bad diagram is bad.
    pub warnings: Vec<Diagnostic>,
}

/// Replaces a document's diagrams with pictures, as `hexboard build` does. Every other character stays.
///
/// It fails under `strict`, if there is any warning. LaTeX keeps its text, since its package looks the pictures up,
/// and so needs [`Images::Files`]. For a paper in several files, give each its path from the paper's folder with
/// [`Options::with_file_name`].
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
    if syntax == Syntax::Rst {
        return Err(
            Diagnostic::new("usage", "reStructuredText cannot hold a figure as HTML")
                .with_hint("use the Sphinx extension"),
        );
    }
    let text = options.passage(text);
    let mut page = Page::new(options, Pictures::of(images.clone()));
    let edits = Edits::new(&mut page, &text, syntax);
    let rewritten = edits.applied_to(&text);
    page.files.extend(latex_files(&edits.latex));
    for figure in edits.latex {
        page.files
            .insert(figure.name_in(text.file()), figure.command.into());
    }

    let problems = edits
        .problems
        .into_iter()
        .flat_map(|(_, problems)| problems);
    let (errors, warnings): (Vec<_>, Vec<_>) = problems.partition(Diagnostic::is_error);
    match Diagnostic::from_warnings(&errors) {
        Some(error) => Err(error),
        None => Ok(Rewritten {
            text: rewritten,
            files: page.files,
            warnings,
        }),
    }
}

/// What a document needs in order to show its figures.
#[derive(Default)]
pub(crate) struct Edits {
    /// The bytes of the document to replace, in order, each with its new text.
    pub replacements: Vec<(Range<usize>, String)>,
    /// The figures of a LaTeX document, which gets them in place of any replacement.
    pub latex: Vec<LatexFigure>,
    /// Each diagram that has problems, with those problems. They are errors only under `strict`.
    pub problems: Vec<(DiagramText, Vec<Diagnostic>)>,
    /// The anchors of the figures.
    pub ids: Vec<String>,
}

impl Edits {
    /// Draws the diagrams of `text`. Escaped tags stay, since they are text that the page shows.
    pub fn new(page: &mut Page, text: &Passage, syntax: Syntax) -> Self {
        let mut edits = Self::default();
        let mut latex_file = LatexFile::default();
        let all = scan::plain(text, syntax);
        if all.iter().any(Found::is_reference) {
            page.expect_references();
        }
        for found in all {
            let span = (!found.is_mistake()).then(|| text.range_of(&found.whole));
            let mut drawn = page.add(DiagramText::Found(found));
            if syntax == Syntax::Latex {
                edits.latex.extend(latex_file.add(&mut drawn));
            } else if let Some(span) = span {
                let replacement =
                    replacement(&drawn, syntax, &text[..span.start], &text[span.end..]);
                edits.replacements.push((span, replacement));
            }
            if let Ok(figure) = &drawn.figure {
                edits.ids.extend(figure.id.clone());
                if syntax == Syntax::Wikitext && figure.has_steps() {
                    drawn
                        .problems
                        .push(wikitext::no_steps().at(drawn.source.text()));
                }
            }
            if !drawn.problems.is_empty() {
                edits.problems.push((drawn.source, drawn.problems));
            }
        }
        if page.needs_script() {
            edits.add_script(page, text.len(), syntax);
        }
        edits
    }

    fn add_script(&mut self, page: &mut Page, end: usize, syntax: Syntax) {
        // Markdown leaves a script alone only where it is a block.
        let mut add_block = |script: String| {
            self.replacements
                .push((end..end, format!("\n\n{script}\n")))
        };
        match syntax {
            Syntax::Wikitext | Syntax::Latex => {}
            Syntax::Mdx => add_block(jsx_starter(&page.script())),
            _ if syntax.is_markdown() => add_block(page.script()),
            _ => {
                if let Some((_, last_figure)) = self.replacements.last_mut() {
                    last_figure.push_str(&page.script());
                }
            }
        }
    }

    pub fn applied_to(&self, text: &Passage) -> String {
        let replacements = self
            .replacements
            .iter()
            .map(|(range, new)| (range.clone(), new.into()));
        text.edited(replacements).to_string()
    }
}

/// What stands in place of a diagram, between the text `before` and `after` it.
fn replacement(drawn: &PageFigure, syntax: Syntax, before: &str, after: &str) -> String {
    let mut html = Html {
        dialect: if syntax == Syntax::Mdx {
            Dialect::Jsx
        } else {
            Dialect::Html
        },
        is_block: stands_alone(syntax, before, after),
    };
    let figure = match &drawn.figure {
        Ok(figure) => figure,
        Err(problem) => return html.note(problem, &drawn.source),
    };
    if let Some(title) = &figure.title {
        // Only in a paragraph does Markdown read the markup between tags.
        html.is_block = false;
        let frame = html.frame(figure, &html.picture(figure));
        return [
            frame.before_caption,
            title.markdown(html.dialect),
            frame.after_caption,
        ]
        .concat();
    }
    match syntax {
        Syntax::Wikitext => wikitext::figure(figure, html),
        _ if syntax.is_markdown() && html.is_block && ends_with_blank_line(before) => {
            html.markdown_figure(figure)
        }
        _ => html.figure(figure),
    }
}
