//! `hexboard render`.

use std::collections::HashMap;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::args::RenderArgs;
use super::names::Names;
use super::report::{self, Failure};
use super::{batch, files};
use crate::diagram::{Diagram, DiagramText, no_diagram};
use crate::options::Options;
use crate::render::Format;
use crate::source::{Diagnostic, Result, count};

pub(super) fn run(args: &RenderArgs) -> Result<(), Failure> {
    let output = args.output.as_deref().filter(|path| *path != "-");
    let job = Job {
        options: args.options.settings(args.input.folder())?.options,
        format: format(args.format, output)?,
        output,
        input: args.input.file(),
    };
    let document = args.input.document(&args.options)?;

    let [has_number, has_id] = ["{n}", "{id}"]
        .map(|field| output.is_some_and(|path| path.to_string_lossy().contains(field)));
    if args.input.index.is_some() || !(has_number || has_id) {
        let hint = "choose one with --index N, or write them all with {n} or {id} in the output's name, as in -o 'out/{n}.png'";
        let source = document.pick(args.input.index, hint)?;
        job.draw(source, args.input.index.unwrap_or(1))?
            .iter()
            .for_each(report::print);
        return Ok(());
    }
    let total = document.sources.len();
    let clashes = if has_number {
        HashMap::new()
    } else {
        job.name_clashes(&document.sources)
    };
    let mut failed = 0;
    batch::run(
        &document.sources,
        |index, source| {
            clashes
                .get(&index)
                .map_or_else(|| job.draw(source, index + 1), |clash| Err(clash.clone()))
        },
        |outcome| {
            failed += usize::from(outcome.is_err());
            outcome
                .unwrap_or_else(|error| vec![error])
                .iter()
                .for_each(report::print);
        },
    );
    match (total, failed) {
        (0, _) => Err(no_diagram().into()),
        (_, 0) => Ok(()),
        (1, _) => Err(Failure::Reported),
        _ => Err(Diagnostic::new(
            "failed",
            format!(
                "{failed} of {} could not be written",
                count(total, "diagram")
            ),
        )
        .into()),
    }
}

fn format(asked: Option<Format>, output: Option<&Path>) -> Result<Format, Failure> {
    let format = match (asked, output.and_then(Path::extension)) {
        (Some(format), _) => format,
        (None, None) => Format::Svg,
        (None, Some(extension)) => {
            extension
                .to_string_lossy()
                .parse()
                .map_err(|problem: Diagnostic| {
                    let hint = format!(
                        "{}; --format overrides the extension",
                        problem.hint().unwrap_or_default()
                    );
                    Failure::Usage(problem.with_hint(hint))
                })?
        }
    };
    if output.is_none() && !format.is_text() && std::io::stdout().is_terminal() {
        let problem = Diagnostic::new("usage", "a binary picture is not written to a terminal");
        return Err(Failure::Usage(problem.with_hint(format!(
            "add -o board.{}, or redirect the output",
            format.extension()
        ))));
    }
    Ok(format)
}

struct Job<'a> {
    options: Options,
    format: Format,
    output: Option<&'a Path>,
    input: Option<&'a Path>,
}

fn name_of(diagram: &Diagram, number: usize) -> String {
    diagram
        .id()
        .map_or_else(|| number.to_string(), String::from)
}

impl Job<'_> {
    /// The diagrams whose `{id}` an earlier one has, found beforehand so that no file is written twice.
    fn name_clashes(&self, sources: &[DiagramText]) -> HashMap<usize, Diagnostic> {
        let (mut names, mut clashes) = (Names::default(), HashMap::new());
        let name = |index: usize, source: &DiagramText| {
            Some((index, name_of(&source.read(&self.options).ok()?, index + 1)))
        };
        batch::run(sources, name, |named| {
            clashes.extend(named.and_then(|(index, name)| {
                Some((
                    index,
                    sources[index].blame(names.claim(&name, index + 1).err()?),
                ))
            }));
        });
        clashes
    }

    /// Writes one diagram, and gives its warnings.
    fn draw(&self, source: &DiagramText, number: usize) -> Result<Vec<Diagnostic>> {
        let diagram = source.read(&self.options)?;
        let mut picture = diagram
            .render(self.format, &Options::new())
            .map_err(|problem| source.blame(problem))?;
        picture.warnings = picture
            .warnings
            .into_iter()
            .map(|warning| source.blame(warning))
            .collect();
        let Some(pattern) = self.output else {
            if self.format.is_text() && std::io::stdout().is_terminal() {
                picture.data.push(b'\n');
            }
            return files::write_standard_output(&picture.data).map(|()| picture.warnings);
        };
        let path = pattern.to_str().map_or(pattern.into(), |name| {
            PathBuf::from(
                name.replace("{n}", &number.to_string())
                    .replace("{id}", &name_of(&diagram, number)),
            )
        });
        if self
            .input
            .is_some_and(|input| files::is_same_file(input, &path))
        {
            return Err(
                Diagnostic::new("io", format!("{} is the input", path.display()))
                    .with_hint("choose another output"),
            );
        }
        files::write(&path, &picture.data).map(|()| picture.warnings)
    }
}
