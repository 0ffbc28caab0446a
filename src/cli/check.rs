//! `hexboard check`: reads every diagram and draws none.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::args::CheckArgs;
use super::batch;
use super::docusaurus;
use super::files::{self, folder_of, read_text};
use super::named_files;
use super::names::Names;
use super::report::Failure;
use super::settings::Settings;
use super::syntax::{has_mdx_extension, is_checked, is_game_record, is_restructured_text};
use super::tally::Tally;
use super::wiki_preview::WikiPreview;
use crate::diagram::{DiagramText, Input};
use crate::options::{Options, Zoom};
use crate::scan::{Syntax, plain_in_mdx, rst_diagrams};
use crate::source::{Diagnostic, Passage, Result};

pub(super) fn run(args: &CheckArgs) -> Result<(), Failure> {
    let mut checker = Checker {
        args,
        tally: Tally::default(),
        options: HashMap::new(),
    };
    for path in &args.paths {
        if path.is_dir() {
            checker.folder(path)?;
        } else {
            checker.file(path, Reached::ByName)?;
        }
    }
    let summary = checker.tally.summary(args.message_format);
    files::write_standard_output(summary.as_bytes())?;
    if checker.tally.has_problems() {
        return Err(Failure::Reported);
    }
    Ok(())
}

/// How a file came to be checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reached {
    ByName,
    InFolder,
}

struct Checker<'a> {
    args: &'a CheckArgs,
    tally: Tally,
    /// By folder, since each may have its own settings. `None` where those are bad.
    options: HashMap<PathBuf, Option<Options>>,
}

impl Checker<'_> {
    fn folder(&mut self, folder: &Path) -> Result<(), Failure> {
        for file in files::walk(folder) {
            match file {
                Ok(file) if is_checked(&file) => self.file(&file, Reached::InFolder)?,
                Ok(_) => {}
                Err(problem) => self.report(&problem),
            }
        }
        Ok(())
    }

    /// Fails only on bad flags. Any other problem is reported, and the check goes on.
    fn file(&mut self, path: &Path, reached: Reached) -> Result<(), Failure> {
        let Some(options) = self.options_in(folder_of(path))? else {
            return Ok(());
        };
        if let Err(problem) = self.read_and_check(path, reached, &options) {
            self.report(&problem);
        }
        Ok(())
    }

    fn read_and_check(&mut self, path: &Path, reached: Reached, options: &Options) -> Result<()> {
        let text = read_text(path)?;
        let mut sources = self.sources_in(&text, path, reached)?;
        named_files::read_into_all(&mut sources, folder_of(path));
        let wiki = WikiPreview::of(&text, self.args.syntax.of(path));
        self.diagrams(&sources, wiki.as_ref(), options);
        Ok(())
    }

    /// `None` if the folder's settings are bad, which is reported the first time.
    fn options_in(&mut self, folder: &Path) -> Result<Option<Options>, Failure> {
        if let Some(known) = self.options.get(folder) {
            return Ok(known.clone());
        }
        let options = match Settings::with_flags(folder, &self.args.options) {
            Ok(settings) => Some(settings.options),
            Err(Failure::Input(problem)) => {
                self.report(&problem);
                None
            }
            Err(misuse) => return Err(misuse),
        };
        self.options.insert(folder.into(), options.clone());
        Ok(options)
    }

    fn sources_in(
        &self,
        text: &Passage,
        path: &Path,
        reached: Reached,
    ) -> Result<Vec<DiagramText>> {
        if reached == Reached::ByName && text.contains('\0') {
            return Err(binary_file(text));
        }
        let syntax = self.args.syntax.of(path);
        if syntax == Syntax::Unknown && is_restructured_text(path) {
            return Ok(rst_diagrams(text)
                .into_iter()
                .map(DiagramText::Found)
                .collect());
        }
        if syntax == Syntax::Markdown
            && (has_mdx_extension(path) || docusaurus::is_in_a_site(folder_of(path)))
        {
            return Ok(plain_in_mdx(text)
                .into_iter()
                .map(DiagramText::Found)
                .collect());
        }
        let mut sources = Input::new(text, syntax).sources;
        // A page may well have no diagram. Of any other file, finding none may mean that it was not understood.
        let is_page = syntax != Syntax::Unknown && !is_game_record(path);
        if reached == Reached::ByName && sources.is_empty() && !is_page {
            return Err(nothing_read(text));
        }
        // In a file that was only come across, text with no tag is not taken for a diagram.
        if reached == Reached::InFolder && !is_game_record(path) {
            sources.retain(|source| matches!(source, DiagramText::Found(_)));
        }
        Ok(sources)
    }

    /// Checks the diagrams of one file.
    fn diagrams(
        &mut self,
        sources: &[DiagramText],
        wiki: Option<&WikiPreview<'_>>,
        options: &Options,
    ) {
        self.tally.files += 1;
        self.tally.diagrams += sources.len();
        let mut names = Names::default();
        let resolved = DiagramText::all_resolved(sources, options);
        batch::run(
            sources,
            |index, source| {
                let outcome = examine(index, &resolved[index], options);
                let warnings = warnings_beside(source, outcome.is_ok(), wiki);
                (outcome, warnings)
            },
            |(outcome, warnings)| {
                match outcome {
                    Ok(findings) => self.record(&sources[findings.index], findings, &mut names),
                    Err(error) => self.report(&error),
                }
                for warning in &warnings {
                    self.report(warning);
                }
            },
        );
    }

    fn record(&mut self, source: &DiagramText, findings: Findings, names: &mut Names) {
        for warning in &findings.warnings {
            self.report(warning);
        }
        // An export's pages are documents of their own, and may share ids.
        if let Some(id) = &findings.id
            && !source.text().is_on_a_page()
            && let Err(clash) = names.claim(id, findings.index + 1)
        {
            self.report(&source.blame(clash));
        }
        for name in findings.unknown_attributes {
            *self.tally.unknown_attributes.entry(name).or_default() += 1;
        }
    }

    fn report(&mut self, problem: &Diagnostic) {
        self.tally.report(problem, self.args.message_format);
    }
}

fn binary_file(text: &Passage) -> Diagnostic {
    let message = format!("{} was not checked: it is binary", text.file());
    Diagnostic::new("not-text", message)
        .with_hint("name only text files; UTF-16 needs a byte order mark")
}

fn nothing_read(text: &Passage) -> Diagnostic {
    let message = format!(
        "{} was not checked: no diagram was found in it",
        text.file()
    );
    Diagnostic::new("no-diagram", message).with_hint(
        "if it is a page, give its language with --syntax; otherwise it needs a tag, a game record or a link",
    )
}

/// What is kept of a diagram that has no error.
struct Findings {
    /// Its place among the file's diagrams, from 0.
    index: usize,
    warnings: Vec<Diagnostic>,
    id: Option<String>,
    unknown_attributes: Vec<String>,
}

/// The warnings that reading `source` does not give.
fn warnings_beside(
    source: &DiagramText,
    was_read: bool,
    wiki: Option<&WikiPreview<'_>>,
) -> Vec<Diagnostic> {
    let DiagramText::Found(found) = source else {
        return Vec::new();
    };
    let mut problems = wiki.map_or_else(Vec::new, |wiki| wiki.differences(found));
    // A diagram that is read has these among its own warnings.
    if !was_read {
        problems.extend(
            found
                .slips
                .iter()
                .map(|slip| slip.kind.problem(&slip.place)),
        );
    }
    problems.into_iter().map(Diagnostic::into_warning).collect()
}

fn examine(index: usize, source: &DiagramText, options: &Options) -> Result<Findings> {
    let diagram = source.read(options)?;
    // An exact width can be too small for any format to draw.
    if let Zoom::Width(_) = diagram.settled.look.zoom {
        diagram
            .vector_drawing()
            .map_err(|problem| source.blame(problem))?;
    }
    Ok(Findings {
        index,
        warnings: diagram.warnings().to_vec(),
        id: diagram.id().map(String::from),
        unknown_attributes: diagram.reading.description.unknown_attributes.clone(),
    })
}
