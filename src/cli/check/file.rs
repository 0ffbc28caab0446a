//! Checks the diagrams of one file, and tells what only its host can judge.

use std::sync::OnceLock;

use super::Folder;
use super::wiki_preview::WikiPreview;
use crate::diagram::DiagramText;
use crate::page::{Page, PageFigure, Pictures};
use crate::scan::{NOT_JUDGED, Syntax};
use crate::source::{Diagnostic, Passage};

/// How mdBook, MkDocs and Sphinx bring another file into a page, and with it perhaps a diagram to extend.
const INCLUDES: [&str; 4] = ["{{#include", "--8<--", ".. include::", "{include}"];

/// A file that is being checked.
pub(super) struct File<'a> {
    text: &'a Passage,
    folder: &'a Folder,
    can_name_files: bool,
    wiki: Option<WikiPreview<'a>>,
    elsewhere: OnceLock<Elsewhere>,
}

/// What one page holds.
#[derive(Default)]
pub(super) struct Findings {
    pub diagrams: usize,
    pub problems: Vec<Diagnostic>,
    pub unknown_attributes: Vec<String>,
}

impl<'a> File<'a> {
    pub fn new(
        text: &'a Passage,
        syntax: Syntax,
        is_export: bool,
        folder: &'a Folder,
        can_name_files: bool,
    ) -> Self {
        Self {
            text,
            folder,
            can_name_files,
            wiki: WikiPreview::of(text, syntax, is_export),
            elsewhere: OnceLock::new(),
        }
    }

    /// Checks the diagrams of one page.
    pub fn check(&self, sources: &[DiagramText]) -> Findings {
        let root = self.can_name_files.then(|| self.folder.root.clone());
        // Nobody sees these figures, and describing them would slow the check of a large wiki.
        let pictures = Pictures {
            has_alt: false,
            ..Pictures::NONE
        };
        let mut page = Page::new(&self.folder.options, pictures).within(root);
        if sources.iter().any(DiagramText::is_reference) {
            page.expect_references();
        }
        let mut findings = Findings::default();
        for source in sources {
            let PageFigure {
                figure,
                mut problems,
                unknown_attributes,
                ..
            } = page.add(source.clone());
            if let Err(problem) = figure
                && !source.is_mistake()
            {
                // A build goes on past a bad diagram, but here it counts as an error.
                problems[0] = self.judged(problem.with_related(Vec::new()));
            }
            if let (Some(wiki), DiagramText::Found(found)) = (&self.wiki, source) {
                problems.extend(
                    wiki.differences(found)
                        .into_iter()
                        .map(Diagnostic::into_warning),
                );
            }
            findings.diagrams += usize::from(!source.is_mistake() && !source.is_reference());
            findings.problems.extend(problems);
            findings.unknown_attributes.extend(unknown_attributes);
        }
        findings
    }

    /// `problem`, or a note if the page's host may well have what is missing here.
    fn judged(&self, problem: Diagnostic) -> Diagnostic {
        let cause = match problem.code() {
            NOT_JUDGED => problem.message().to_owned(),
            "unknown-id" if self.host_may_know(&problem) => {
                format!(
                    "{}, but the host's settings or an included file may",
                    problem.message()
                )
            }
            _ => return problem,
        };
        let note = Diagnostic::new(NOT_JUDGED, format!("not judged: {cause}"));
        note.placed_like(&problem).into_note()
    }

    fn host_may_know(&self, unknown_id: &Diagnostic) -> bool {
        // A page of an export has no host but the wiki.
        if unknown_id.page().is_some() {
            return false;
        }
        let span = unknown_id
            .span()
            .filter(|_| unknown_id.file() == Some(self.text.file()));
        let Some((start, name)) = span.and_then(|span| Some((span.start, self.text.get(span)?)))
        else {
            return false;
        };
        let elsewhere = self
            .elsewhere
            .get_or_init(|| Elsewhere::of(self.text, self.folder));
        elsewhere
            .first_include
            .is_some_and(|include| include < start)
            || elsewhere.sources.contains(name)
    }
}

/// Where a host may find bases that we cannot see.
struct Elsewhere {
    /// The offset in the page from which another file may have been brought in.
    first_include: Option<usize>,
    /// The text of the host's own settings, from the word `sources` on.
    sources: String,
}

impl Elsewhere {
    fn of(page: &str, folder: &Folder) -> Self {
        // Pandoc takes settings from the front matter.
        let front_matter = page
            .strip_prefix("---")
            .and_then(|rest| Some(rest.split_once("\n---")?.0));
        let configuration = folder.site.as_ref().map(|site| site.configuration.as_str());
        let settings = front_matter.into_iter().chain(configuration);
        Self {
            first_include: INCLUDES
                .iter()
                .filter_map(|include| page.find(include))
                .min(),
            sources: settings
                .filter_map(|settings| Some(settings.split_once("sources")?.1))
                .collect(),
        }
    }
}
