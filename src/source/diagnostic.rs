//! Warnings and errors as values.

use std::fmt::{self, Write};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use serde::{Deserialize, Serialize};

use super::file::Location;
use super::passage::Passage;
use super::wording::{count, printable};

/// The codes of the problems whose words are all our own.
const QUOTING_NOTHING: [&str; 4] = ["encoding", "guessed-size", "no-diagram", "no-size"];
const PRIVATE_TEXT_HINT: &str = "a page shows no text of such a file; to see it, give the file itself to `hexboard check`, or a theme to --theme";

/// A result whose error says what is wrong, where, and how to mend it.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// A warning or an error, with its place in the source and a hint.
///
/// `Display` gives one line; [`Diagnostic::report`] adds the underlined source.
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The problem stopped the work.
    Error,
    /// The work went on without something that was written. `strict` makes it an error.
    Warning,
    /// The problem is worth knowing, and fails nothing.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

#[derive(Clone, PartialEq, Eq)]
struct Details {
    severity: Severity,
    /// Whether only `strict` made it an error.
    is_strict: bool,
    code: &'static str,
    message: String,
    hint: Option<String>,
    location: Option<Location>,
    related: Vec<Diagnostic>,
}

impl Diagnostic {
    /// An error. [`Warnings::push`] turns it into a warning.
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            severity: Severity::Error,
            is_strict: false,
            code,
            message,
            hint: None,
            location: None,
            related: Vec::new(),
        }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        if !self.is_in_private_text() {
            self.0.hint = Some(hint.into());
        }
        self
    }

    pub(crate) fn with_related(mut self, related: Vec<Self>) -> Self {
        self.0.related = related;
        self
    }

    /// Points at `place`, unless a more exact place is known already.
    pub(crate) fn at(mut self, place: &Passage) -> Self {
        if self.0.location.is_some() {
            return self;
        }
        let location = place.locate();
        // A message or a hint can quote the text, so neither stays.
        if location.is_private && !QUOTING_NOTHING.contains(&self.0.code) {
            self.0.message = format!("this file has a mistake of the kind `{}`", self.0.code);
            self.0.hint = Some(PRIVATE_TEXT_HINT.into());
        }
        self.0.location = Some(location);
        self
    }

    pub(crate) fn is_in_private_text(&self) -> bool {
        self.0
            .location
            .as_ref()
            .is_some_and(|place| place.is_private)
    }

    /// Whether this stopped the diagram from being drawn.
    pub fn is_error(&self) -> bool {
        self.0.severity == Severity::Error
    }

    /// How many characters are underlined.
    pub(crate) fn length(&self) -> usize {
        self.0.location.as_ref().map_or(0, |place| {
            place.excerpt[place.underline.clone()].chars().count()
        })
    }

    pub(crate) fn and_related(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.related())
    }

    /// Each of `problems` and of their related ones, by itself.
    pub(crate) fn flattened(problems: &[Self]) -> Vec<Self> {
        let all = problems.iter().flat_map(Self::and_related);
        all.map(|problem| problem.clone().with_related(Vec::new()))
            .collect()
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.0.is_strict
    }

    /// The message and the hint, with no place.
    pub(crate) fn sentence(&self) -> String {
        self.hint().map_or_else(
            || self.message().into(),
            |hint| format!("{} ({hint})", self.message()),
        )
    }

    pub(crate) fn placed_like(mut self, other: &Self) -> Self {
        self.0.location = other.0.location.clone();
        self.0.related = other.0.related.clone();
        self
    }

    /// Whether it is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The bytes of the source that it is about.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0
            .location
            .as_ref()
            .map(|location| location.span.clone())
    }

    /// The name of the source, which [`Options::with_file_name`](crate::Options::with_file_name) gives.
    pub fn file(&self) -> Option<&str> {
        self.0
            .location
            .as_ref()
            .map(|location| location.file.as_str())
    }

    /// The kind of problem, such as `off-board` or `limit`.
    pub fn code(&self) -> &str {
        self.0.code
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The line of the source, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.location.as_ref().map(|location| location.line)
    }

    /// The column of the source, from 1, in characters.
    pub fn column(&self) -> Option<usize> {
        self.0.location.as_ref().map(|location| location.column)
    }

    /// The title of the page, if the source is a wiki's export or feed.
    pub fn page(&self) -> Option<&str> {
        self.0.location.as_ref()?.page.as_deref()
    }

    /// The diagram's further mistakes, as when `strict` made an error of its first.
    pub fn related(&self) -> &[Diagnostic] {
        &self.0.related
    }

    /// The long form: the message, the source line underlined, and the hint.
    pub fn report(&self) -> String {
        self.render(&Renderer::plain())
    }

    pub(crate) fn render(&self, renderer: &Renderer) -> String {
        let level = match self.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(for_a_terminal(self.message())));
        if let Some(place) = &self.0.location {
            let snippet = Snippet::source(place.excerpt.as_str())
                .path(for_a_terminal(&place.file))
                .line_start(place.line);
            group = group
                .element(snippet.annotation(AnnotationKind::Primary.span(place.underline.clone())));
        }
        if let Some(page) = self.page() {
            group = group.element(Level::NOTE.message(format!("on the page \"{page}\"")));
        }
        if let Some(hint) = self.hint() {
            group = group.element(Level::HELP.message(for_a_terminal(hint)));
        }
        let mut report = renderer.render(&[group]);
        if let Some(Location {
            file,
            line,
            column,
            excerpt,
            underline,
            ..
        }) = &self.0.location
        {
            // The renderer counts columns in the excerpt, which on a long line does not start at column 1.
            let counted = excerpt[..underline.start].chars().count() + 1;
            let file = for_a_terminal(file);
            report = report.replacen(
                &format!("{file}:{line}:{counted}"),
                &format!("{file}:{line}:{column}"),
                1,
            );
        }
        self.related().iter().fold(report, |report, other| {
            report + "\n\n" + &other.render(renderer)
        })
    }

    /// The error that `strict` makes of `warnings`, if there are any.
    pub(crate) fn from_warnings(warnings: &[Diagnostic]) -> Option<Self> {
        let counted = warnings
            .iter()
            .filter(|told| told.severity() != Severity::Note);
        let mut errors = counted.cloned().map(|mut warning| {
            warning.0.severity = Severity::Error;
            warning.0.is_strict = true;
            warning
        });
        Some(errors.next()?.with_related(errors.collect()))
    }

    /// Makes an error a warning. A note stays a note.
    pub(crate) fn into_warning(mut self) -> Self {
        if self.is_error() {
            self.0.severity = Severity::Warning;
        }
        self
    }

    pub(crate) fn into_note(mut self) -> Self {
        self.0.severity = Severity::Note;
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::new();
        if let Some(place) = &self.0.location {
            write!(line, "{}:{}:{}: ", place.file, place.line, place.column)?;
        }
        write!(line, "{}: {}", self.severity(), self.message())?;
        if let Some(page) = self.page() {
            write!(line, ", on the page \"{page}\"")?;
        }
        if let Some(hint) = self.hint() {
            write!(line, " ({hint})")?;
        }
        f.write_str(&for_a_terminal(&line))
    }
}

/// A file's name can hold line ends, and sequences that a terminal obeys.
fn for_a_terminal(text: &str) -> String {
    text.chars().map(printable).collect()
}

// `unwrap` and `main() -> Result` print `Debug`, so it is the readable form too.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report())
    }
}

impl std::error::Error for Diagnostic {}

/// One diagram's warnings: the first hundred, then a count.
#[derive(Clone, Default)]
pub(crate) struct Warnings {
    kept: Vec<Diagnostic>,
    omitted: usize,
    /// Labels that the built-in font cannot draw. A theme, which is chosen later, may have a font that can.
    unusual_labels: Vec<Passage>,
    /// The warnings of another reading, some of which this one may find again.
    adopted: Vec<Diagnostic>,
}

impl Warnings {
    const KEPT: usize = 100;

    /// Warns about `part`, a slice of `passage`. `problem` is lazy, since most of a flood is only counted.
    pub(crate) fn push(
        &mut self,
        passage: &Passage,
        part: &str,
        problem: impl FnOnce() -> Diagnostic,
    ) {
        if self.kept.len() < Self::KEPT {
            self.kept
                .push(problem().at(&passage.part(part)).into_warning());
        } else {
            self.omitted += 1;
        }
    }

    pub(crate) fn adopt(&mut self, warning: Diagnostic) {
        self.adopted.push(warning);
    }

    pub(crate) fn note_unusual_label(&mut self, label: Passage) {
        self.unusual_labels.push(label);
    }

    /// Warns about each noted label that has a `problem`.
    pub(crate) fn check_unusual_labels(&mut self, problem: impl Fn(&str) -> Option<Diagnostic>) {
        for label in std::mem::take(&mut self.unusual_labels) {
            if let Some(problem) = problem(&label) {
                self.push(&label, &label, || problem);
            }
        }
    }

    pub(crate) fn has(&self, code: &str) -> bool {
        self.kept.iter().any(|warning| warning.code() == code)
    }

    /// Replaces the hint of each warning with that code.
    pub(crate) fn set_hint(&mut self, code: &str, hint: &str) {
        for warning in &mut self.kept {
            if warning.code() == code && !warning.is_in_private_text() {
                warning.0.hint = Some(hint.into());
            }
        }
    }

    /// The warnings in the order of the source.
    pub(crate) fn finish(mut self) -> Vec<Diagnostic> {
        for warning in self.adopted {
            let is_same = |own: &Diagnostic| {
                own.span() == warning.span() && own.message() == warning.message()
            };
            if !self.kept.iter().any(is_same) {
                self.kept.push(warning);
            }
        }
        self.kept
            .sort_by_key(|warning| (warning.line(), warning.column()));
        if self.omitted > 0 {
            let message = format!("{} not shown", count(self.omitted, "more warning"));
            let summary =
                Diagnostic::new("more-warnings", message).with_hint("mend the ones above first");
            self.kept.push(summary.into_warning());
        }
        self.kept
    }
}
