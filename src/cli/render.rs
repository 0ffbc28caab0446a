//! `hexboard render`.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::args::RenderArgs;
use super::names::Names;
use super::report::{self, Failure};
use super::settings::Settings;
use super::{batch, files};
use crate::diagram::{Diagram, DiagramText, no_diagram};
use crate::options::Options;
use crate::output::Format;
use crate::source::{Diagnostic, Result, count};

pub(super) fn run(args: &RenderArgs) -> Result<(), Failure> {
    let output = args.output.as_deref().filter(|path| *path != "-");
    let settings = Settings::with_flags(args.input.folder(), &args.options)?;
    let job = Job {
        options: settings.options.clone(),
        format: choose_format(args.format, output)?,
        output,
        input: args.input.file(),
    };
    let document = args.input.document(&settings)?;

    let names_each_diagram = job.output_has("{n}") || job.output_has("{id}");
    if names_each_diagram && args.input.index.is_none() {
        return job.draw_all(&document.sources);
    }
    let hint = "choose one with --index N, or write them all with {n} or {id} in the output's name, as in -o 'out/{n}.png'";
    let source = document.pick(args.input.index, hint)?;
    let warnings = job.draw(source, args.input.index.unwrap_or(1))?;
    warnings.iter().for_each(report::print);
    Ok(())
}

fn format_of_extension(extension: &OsStr) -> Result<Format, Failure> {
    let parsed: Result<Format> = extension.to_string_lossy().parse();
    parsed.map_err(|problem| {
        let known_formats = problem.hint().unwrap_or_default();
        let hint = format!("{known_formats}; --format overrides the extension");
        Failure::Usage(problem.with_hint(hint))
    })
}

fn choose_format(asked: Option<Format>, output: Option<&Path>) -> Result<Format, Failure> {
    let format = match (asked, output.and_then(Path::extension)) {
        (Some(format), _) => format,
        (None, Some(extension)) => format_of_extension(extension)?,
        (None, None) => Format::Svg,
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
    /// The output's name, with any `{n}` or `{id}` still in it. `None` for standard output.
    output: Option<&'a Path>,
    /// The file that is read, which must not be overwritten.
    input: Option<&'a Path>,
}

fn name_of(diagram: &Diagram, number: usize) -> String {
    diagram
        .id()
        .map_or_else(|| number.to_string(), String::from)
}

/// `pattern`, with `{n}` and `{id}` filled in.
fn output_path(pattern: &Path, diagram: &Diagram, number: usize) -> PathBuf {
    let Some(pattern) = pattern.to_str() else {
        return pattern.into();
    };
    let numbered = pattern.replace("{n}", &number.to_string());
    numbered.replace("{id}", &name_of(diagram, number)).into()
}

impl Job<'_> {
    fn output_has(&self, field: &str) -> bool {
        self.output
            .is_some_and(|path| path.to_string_lossy().contains(field))
    }

    /// Writes each diagram to a file of its own. A bad one does not stop the others.
    fn draw_all(&self, sources: &[DiagramText]) -> Result<(), Failure> {
        if sources.is_empty() {
            return Err(no_diagram().into());
        }
        let clashes = if self.output_has("{n}") {
            HashMap::new()
        } else {
            self.name_clashes(sources)
        };
        let draw = |index: usize, source: &DiagramText| match clashes.get(&index) {
            Some(clash) => Err(clash.clone()),
            None => self.draw(source, index + 1),
        };
        let mut failed = 0;
        batch::run(sources, draw, |outcome| match outcome {
            Ok(warnings) => warnings.iter().for_each(report::print),
            Err(error) => {
                failed += 1;
                report::print(&error);
            }
        });
        if failed == 0 {
            return Ok(());
        }
        if sources.len() == 1 {
            return Err(Failure::Reported);
        }
        let total = count(sources.len(), "diagram");
        let message = format!("{failed} of {total} could not be written");
        Err(Diagnostic::new("failed", message).into())
    }

    /// By index, the diagrams whose `{id}` an earlier one has. Found beforehand, so that no file is written twice.
    fn name_clashes(&self, sources: &[DiagramText]) -> HashMap<usize, Diagnostic> {
        let read_name = |index: usize, source: &DiagramText| {
            let diagram = source.read(&self.options).ok()?;
            Some((index, name_of(&diagram, index + 1)))
        };
        let mut names = Names::default();
        let mut clashes = HashMap::new();
        batch::run(sources, read_name, |named| {
            if let Some((index, name)) = named
                && let Err(clash) = names.claim(&name, index + 1)
            {
                clashes.insert(index, sources[index].blame(clash));
            }
        });
        clashes
    }

    /// Writes one diagram, and gives its warnings.
    fn draw(&self, source: &DiagramText, number: usize) -> Result<Vec<Diagnostic>> {
        let blame = |problem| source.blame(problem);
        let diagram = source.read(&self.options)?;
        let picture = diagram
            .render(self.format, &Options::new())
            .map_err(blame)?;
        match self.output {
            Some(pattern) => self.save(&output_path(pattern, &diagram, number), &picture.data)?,
            None => self.print(picture.data)?,
        }
        Ok(picture.warnings.into_iter().map(blame).collect())
    }

    fn save(&self, path: &Path, data: &[u8]) -> Result<()> {
        if self
            .input
            .is_some_and(|input| files::is_same_file(input, path))
        {
            let message = format!("{} is the input", path.display());
            return Err(Diagnostic::new("io", message).with_hint("choose another output"));
        }
        files::write(path, data)
    }

    fn print(&self, mut data: Vec<u8>) -> Result<()> {
        if self.format.is_text() && std::io::stdout().is_terminal() {
            data.push(b'\n');
        }
        files::write_standard_output(&data)
    }
}
