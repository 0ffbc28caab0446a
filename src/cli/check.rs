//! `hexboard check`: reads every diagram and draws none.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::{CheckArgs, MessageFormat};
use super::files::folder_of;
use super::input::{read_text, syntax_named};
use super::names::Names;
use super::report::{self, Failure};
use super::{batch, files};
use crate::diagram::{DiagramText, Input};
use crate::options::Options;
use crate::output::json::ProblemRecord;
use crate::scan::Syntax;
use crate::source::{Diagnostic, Result, count};

#[derive(Default, Serialize)]
struct Tally {
    files: usize,
    diagrams: usize,
    errors: usize,
    warnings: usize,
    kinds: BTreeMap<String, usize>,
    unknown_attributes: BTreeMap<String, usize>,
}

pub(super) fn run(args: &CheckArgs) -> Result<(), Failure> {
    let mut checker = Checker {
        args,
        tally: Tally::default(),
        options: HashMap::new(),
    };
    for path in &args.paths {
        if !path.is_dir() {
            checker.file(path, true)?;
            continue;
        }
        for file in files::walk(path) {
            match file {
                Ok(file) if is_document(&file) => checker.file(&file, false)?,
                Ok(_) => {}
                Err(problem) => checker.tally.report(&problem, args.message_format),
            }
        }
    }
    let tally = checker.tally;
    let summary = match args.message_format {
        MessageFormat::Json => format!("{}\n", serde_json::json!({ "summary": tally })),
        _ => tally.summary(),
    };
    files::write_standard_output(summary.as_bytes())?;
    if tally.errors + tally.warnings == 0 {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

pub(super) fn is_document(path: &Path) -> bool {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase();
    syntax_named(&extension) != Syntax::Unknown
        || ["txt", "xml", "atom", "rss", "sgf", "hsgf"].contains(&extension.as_str())
}

struct Checker<'a> {
    args: &'a CheckArgs,
    tally: Tally,
    /// By folder, since each may have its own settings. `None` where those are bad.
    options: HashMap<PathBuf, Option<Options>>,
}

impl Checker<'_> {
    /// In a file that was only come across, text with no tag is not taken for a diagram.
    fn file(&mut self, path: &Path, was_named: bool) -> Result<(), Failure> {
        let (format, tally) = (self.args.message_format, &mut self.tally);
        let folder = folder_of(path);
        if !self.options.contains_key(folder) {
            let options = match self.args.options.settings(folder) {
                Ok(settings) => Some(settings.options),
                Err(Failure::Input(problem)) => {
                    tally.report(&problem, format);
                    None
                }
                Err(misuse) => return Err(misuse),
            };
            self.options.insert(folder.into(), options);
        }
        let Some(options) = &self.options[folder] else {
            return Ok(());
        };
        let text = match read_text(path) {
            Ok(text) => text,
            Err(problem) => {
                tally.report(&problem, format);
                return Ok(());
            }
        };
        let mut sources = Input::new(&text, self.args.syntax.of(path)).sources;
        let is_a_record = path
            .extension()
            .is_some_and(|extension| extension.to_string_lossy().to_lowercase().ends_with("sgf"));
        sources
            .retain(|source| was_named || is_a_record || matches!(source, DiagramText::Found(_)));
        tally.files += 1;
        tally.diagrams += sources.len();

        let mut names = Names::default();
        let check = |index: usize, source: &DiagramText| -> Result<_> {
            let diagram = source.read(options)?;
            diagram
                .check_size()
                .map_err(|problem| source.blame(problem))?;
            Ok((
                index,
                diagram.warnings().to_vec(),
                diagram.values.id,
                diagram.recipe.unknown_attributes,
            ))
        };
        batch::run(&sources, check, |outcome| match outcome {
            Ok((index, warnings, id, unknown_attributes)) => {
                // An export's pages are documents of their own, and may share ids.
                let claim = id
                    .filter(|_| !sources[index].text().is_on_a_page())
                    .map(|id| names.claim(&id, index + 1));
                let clash = claim
                    .and_then(Result::err)
                    .map(|problem| sources[index].blame(problem));
                warnings
                    .iter()
                    .chain(&clash)
                    .for_each(|problem| tally.report(problem, format));
                unknown_attributes
                    .into_iter()
                    .for_each(|name| *tally.unknown_attributes.entry(name).or_default() += 1);
            }
            Err(error) => tally.report(&error, format),
        });
        Ok(())
    }
}

#[derive(Serialize)]
struct Message<'a> {
    severity: &'a str,
    code: &'a str,
    file: Option<&'a str>,
    page: Option<&'a str>,
    #[serde(flatten)]
    problem: ProblemRecord<'a>,
}

impl Tally {
    fn report(&mut self, problem: &Diagnostic, format: MessageFormat) {
        for problem in problem.and_related() {
            *if problem.is_error() {
                &mut self.errors
            } else {
                &mut self.warnings
            } += 1;
            *self.kinds.entry(problem.code().into()).or_default() += 1;
            if format == MessageFormat::Json {
                let (severity, code, file, page) = (
                    problem.severity(),
                    problem.code(),
                    problem.file(),
                    problem.page(),
                );
                let message = serde_json::json!(Message {
                    severity,
                    code,
                    file,
                    page,
                    problem: problem.into()
                });
                // The summary's write reports a broken output.
                _ = files::write_standard_output(format!("{message}\n").as_bytes());
            }
        }
        if format != MessageFormat::Json {
            report::print_as(problem, format);
        }
    }

    fn summary(&self) -> String {
        let [diagrams, files] = [count(self.diagrams, "diagram"), count(self.files, "file")];
        let mut text = format!(
            "{diagrams} in {files}: {}, {}\n",
            count(self.errors, "error"),
            count(self.warnings, "warning")
        );
        for (heading, counts) in [
            ("problems by kind", &self.kinds),
            (
                "unknown attributes, which are ignored",
                &self.unknown_attributes,
            ),
        ] {
            let mut counts: Vec<(&String, &usize)> = counts.iter().collect();
            counts.sort_by_key(|(_, number)| std::cmp::Reverse(**number));
            if !counts.is_empty() {
                _ = writeln!(text, "\n{heading}:");
            }
            counts.iter().for_each(|(name, number)| {
                _ = writeln!(text, "{number:>8}  {}", name.escape_debug())
            });
        }
        text
    }
}
