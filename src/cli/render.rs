//! `hexboard render`.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use crate::cli::arguments::RenderArgs;
use crate::cli::batch;
use crate::cli::input::streams;
use crate::cli::output::Writer;
use crate::cli::report::{self, Failure};
use crate::diagram::{Diagram, Resolved, Resolving, Series, no_diagram};
use crate::files::Files;
use crate::options::Options;
use crate::output::{Format, pdf, text};
use crate::source::{Diagnostic, Result, count, quoted};

pub(super) fn run(args: &RenderArgs) -> Result<(), Failure> {
    let output = args.output.as_deref().filter(|path| *path != "-");
    let files = Files::on_disk();
    let settings = args.input.settings(&args.options, &files)?;
    let format = choose_format(args.format, output)?;
    let document = args.input.document(&args.options, &settings, &files)?;
    let job = Job {
        options: settings.options,
        format,
        output,
        writer: Writer::sparing(&files),
    };

    if let Some(unknown) = output.and_then(unknown_placeholder) {
        report::print(&unknown);
    }
    if let Some(length) = args.split {
        let hint = "choose the one to split with --index N";
        let source =
            document.pick_resolved(args.input.index, hint, Series::default(), &job.options)?;
        return job.draw_parts(&source, length);
    }

    let names_each_diagram = job.output_has("{n}") || job.output_has("{id}");
    if names_each_diagram && args.input.index.is_none() {
        return job.draw_all(&Vec::from_iter(document.resolved(&job.options)));
    }
    if format == Format::Pdf && args.input.index.is_none() && document.sources.len() > 1 {
        return job.draw_book(document.resolved(&job.options));
    }
    let hint = "choose one with --index N, or write them all with {n} or {id} in the output's name, as in -o 'out/{n}.png'";
    let source =
        &document.pick_resolved(args.input.index, hint, Series::default(), &job.options)?;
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
    let is_for_terminal = output.is_none() && std::io::stdout().is_terminal();
    let format = match (asked, output.and_then(Path::extension)) {
        (Some(format), _) => format,
        (None, Some(extension)) => format_of_extension(extension)?,
        (None, None) if is_for_terminal => Format::Text,
        (None, None) => Format::Svg,
    };
    if is_for_terminal && !format.is_text() {
        let problem = Diagnostic::new("usage", "a binary picture is not written to a terminal");
        return Err(Failure::Usage(problem.with_hint(format!(
            "add -o board.{}, or redirect the output",
            format.extension()
        ))));
    }
    Ok(format)
}

/// Whether standard output is a terminal with colours, as far as `NO_COLOR` and its like allow.
fn output_takes_color() -> bool {
    AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}

struct Job<'a> {
    options: Options,
    format: Format,
    /// The output's name, with any `{n}` or `{id}` still in it. `None` for standard output.
    output: Option<&'a Path>,
    writer: Writer,
}

/// What `{id}` stands for in the name of the diagram's file. Windows takes no colon in a file's name.
fn name_of(diagram: &Diagram, number: usize) -> String {
    diagram
        .id()
        .map_or_else(|| number.to_string(), |id| id.replace(':', "-"))
}

/// `pattern`, with `{n}` and `{id}` filled in.
fn output_path(pattern: &Path, name: &str, number: usize) -> PathBuf {
    let Some(pattern) = pattern.to_str() else {
        return pattern.into();
    };
    let numbered = pattern.replace("{n}", &number.to_string());
    numbered.replace("{id}", name).into()
}

/// A warning, if `pattern` has a word in braces that is not filled in.
fn unknown_placeholder(pattern: &Path) -> Option<Diagnostic> {
    let pattern = pattern.to_string_lossy();
    let mut words = pattern
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    let unknown = words.find(|word| !["n", "id"].contains(word))?;
    let message =
        format!("`{{{unknown}}}` in the output's name is no placeholder, and stays as it is");
    Some(
        Diagnostic::new("unknown-placeholder", message)
            .with_hint("the placeholders are {n} and {id}")
            .into_warning(),
    )
}

impl Job<'_> {
    fn output_has(&self, field: &str) -> bool {
        self.output
            .is_some_and(|path| path.to_string_lossy().contains(field))
    }

    /// Writes each diagram to a file of its own. A bad one does not stop the others.
    fn draw_all(&self, sources: &[Resolved]) -> Result<(), Failure> {
        if sources.is_empty() {
            return Err(no_diagram().into());
        }
        let clashes = self.plan(sources)?;
        let draw = |index: usize, source: &Resolved| match clashes.get(&index) {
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

    /// Fails, before any file is written, if one would be an input or would be written twice.
    /// Gives, by index, the diagrams that are left out because an earlier one has their `{id}`.
    fn plan(&self, sources: &[Resolved]) -> Result<HashMap<usize, Diagnostic>> {
        let pattern = self.output.unwrap_or(Path::new(""));
        // Case does not count, since on many file systems it does not.
        let mut numbers_by_name = HashMap::new();
        let mut clashes = HashMap::new();
        let mut taken = HashMap::new();
        for (index, name) in self.names(sources).into_iter().enumerate() {
            let Some(name) = name else {
                continue;
            };
            let number = index + 1;
            let first = *numbers_by_name.entry(name.to_lowercase()).or_insert(number);
            if first != number && !self.output_has("{n}") {
                let message = format!(
                    "diagrams {first} and {number} are both called {}",
                    quoted(&name)
                );
                let clash = Diagnostic::new("duplicate-id", message)
                    .with_hint("give each diagram an `id` of its own");
                clashes.insert(index, sources[index].blame(clash));
                continue;
            }
            let path = output_path(pattern, &name, number);
            let place = self.writer.place_for(&path)?;
            let is_device = place.exists() && !place.is_file();
            if let Some(other) = taken.insert(place, number)
                && !is_device
            {
                let message = format!(
                    "diagrams {other} and {number} would both be written to {}",
                    path.display()
                );
                return Err(Diagnostic::new("io", message).with_hint("choose another output"));
            }
        }
        Ok(clashes)
    }

    /// What `{id}` stands for in each diagram's file name. A bad diagram may have `None`, as it gets no file.
    fn names(&self, sources: &[Resolved]) -> Vec<Option<String>> {
        if !self.output_has("{id}") {
            return vec![Some(String::new()); sources.len()];
        }
        let read_name = |index: usize, source: &Resolved| {
            let diagram = source.read(&self.options).ok()?;
            Some(name_of(&diagram, index + 1))
        };
        let mut names = Vec::new();
        batch::run(sources, read_name, |name| names.push(name));
        names
    }

    /// Writes one diagram, and gives its warnings.
    fn draw(&self, source: &Resolved, number: usize) -> Result<Vec<Diagnostic>> {
        let blame = |problem| source.blame(problem);
        let diagram = source.read(&self.options)?;
        let picture = diagram
            .render(self.format, &Options::new())
            .map_err(blame)?;
        match self.output {
            Some(pattern) => {
                let path = output_path(pattern, &name_of(&diagram, number), number);
                self.writer.write(&path, &picture.data)?;
            }
            None if self.format == Format::Text && output_takes_color() => {
                let colors = diagram.settled.look.colors();
                self.print(text::write(diagram.board(), Some(colors))?.into_bytes())?;
            }
            None => self.print(picture.data)?,
        }
        Ok(picture.warnings.into_iter().map(blame).collect())
    }

    /// Writes one PDF with a page for each diagram. With a bad one it writes nothing, since the pages would shift.
    fn draw_book(&self, sources: Resolving) -> Result<(), Failure> {
        let mut book = pdf::Document::new();
        let mut has_failed = false;
        for source in sources {
            let drawn = source
                .read(&self.options)
                .and_then(|diagram| Ok(diagram.add_page_to(&mut book)?.warnings));
            has_failed |= drawn.is_err();
            for problem in drawn.unwrap_or_else(|error| vec![error]) {
                report::print(&source.blame(problem));
            }
        }
        if has_failed {
            return Err(Failure::Reported);
        }
        Ok(self.write_book(book)?)
    }

    fn write_book(&self, book: pdf::Document) -> Result<()> {
        let data = book.finish("Hex diagrams");
        match self.output {
            Some(path) => self.writer.write(path, &data),
            None => self.print(data),
        }
    }

    /// Writes a figure for every `length` moves of one diagram.
    fn draw_parts(&self, source: &Resolved, length: NonZeroUsize) -> Result<(), Failure> {
        let pattern = self.output.filter(|_| self.output_has("{n}"));
        if pattern.is_none() && (self.format != Format::Pdf || self.output_has("{id}")) {
            let problem = Diagnostic::new("usage", "--split writes several files, or one PDF");
            return Err(Failure::Usage(problem.with_hint(
                "put {n} in the output's name, as in -o 'figure-{n}.png'",
            )));
        }
        let blame = |problem| source.blame(problem);
        // The whole diagram's warnings count. A part would add some, such as that nobody has won yet.
        let lenient = Options::new().with("strict", "off")?;
        let whole = source.read(&self.options)?;
        for warning in whole.warnings() {
            report::print(&blame(warning.clone()));
        }
        let is_strict = whole.settled.figure.strict;
        let whole = whole.with(&lenient)?;
        let parts = whole.split(length).map_err(blame)?;
        let mut book = pdf::Document::new();
        let mut losses = Vec::new();
        for (part, number) in parts.zip(1..) {
            let part = part.map_err(blame)?;
            let warnings = if let Some(pattern) = pattern {
                let picture = part.render(self.format, &Options::new()).map_err(blame)?;
                let path = output_path(pattern, &name_of(&part, number), number);
                self.writer.write(&path, &picture.data)?;
                picture.warnings
            } else {
                part.add_page_to(&mut book).map_err(blame)?.warnings
            };
            for loss in warnings.into_iter().skip(part.warnings().len()) {
                if !losses.contains(&loss) {
                    losses.push(loss);
                }
            }
        }
        if let Some(error) = Diagnostic::from_warnings(&losses).filter(|_| is_strict) {
            return Err(blame(error).into());
        }
        losses
            .into_iter()
            .for_each(|loss| report::print(&blame(loss)));
        if pattern.is_none() {
            self.write_book(book)?;
        }
        Ok(())
    }

    fn print(&self, mut data: Vec<u8>) -> Result<()> {
        if self.format.is_text() && std::io::stdout().is_terminal() && !data.ends_with(b"\n") {
            data.push(b'\n');
        }
        streams::write_standard_output(&data)
    }
}
