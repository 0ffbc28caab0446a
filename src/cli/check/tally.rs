//! What `hexboard check` has found: each problem as it comes, and a summary at the end.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;
use serde_json::json;

use super::file::Findings;
use crate::cli::input::streams;
use crate::cli::report::{self, MessageFormat};
use crate::files::Files;
use crate::scan::NOT_JUDGED;
use crate::source::{Diagnostic, Problem, Severity, count};

#[derive(Default, Serialize)]
pub(super) struct Tally {
    pub files: usize,
    diagrams: usize,
    errors: usize,
    warnings: usize,
    kinds: BTreeMap<String, usize>,
    /// How many diagrams only their host can read.
    not_judged: usize,
    unknown_attributes: BTreeMap<String, usize>,
    /// The problems with settings, which many folders may share.
    #[serde(skip)]
    told_once: Vec<Diagnostic>,
    #[serde(skip)]
    format: MessageFormat,
}

impl Tally {
    pub fn new(format: MessageFormat) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    /// Reports the notes on the files that have been read since the last call.
    pub fn report_encodings(&mut self, files: &Files) {
        files.take_notes().iter().for_each(|note| self.report(note));
    }

    pub fn add(&mut self, findings: Findings) {
        self.diagrams += findings.diagrams;
        for problem in &findings.problems {
            self.report(problem);
        }
        for name in findings.unknown_attributes {
            *self.unknown_attributes.entry(name).or_default() += 1;
        }
    }

    pub fn report_once(&mut self, problem: &Diagnostic) {
        if !self.told_once.contains(problem) {
            self.told_once.push(problem.clone());
            self.report(problem);
        }
    }

    /// Counts and prints a problem, and those related to it.
    pub fn report(&mut self, problem: &Diagnostic) {
        for problem in problem.and_related() {
            self.count(problem);
        }
        match self.format {
            MessageFormat::Json => problem.and_related().for_each(print_json),
            _ => report::print_as(problem, self.format),
        }
    }

    fn count(&mut self, problem: &Diagnostic) {
        match problem.severity() {
            Severity::Error => self.errors += 1,
            Severity::Warning => self.warnings += 1,
            Severity::Note => return self.not_judged += usize::from(problem.code() == NOT_JUDGED),
        }
        *self.kinds.entry(problem.code().into()).or_default() += 1;
    }

    pub fn has_problems(&self) -> bool {
        self.errors + self.warnings > 0
    }

    pub fn summary(&self) -> String {
        if self.format == MessageFormat::Json {
            return format!("{}\n", json!({ "summary": self }));
        }
        let mut text = format!(
            "{} in {}: {}, {}",
            count(self.diagrams, "diagram"),
            count(self.files, "file"),
            count(self.errors, "error"),
            count(self.warnings, "warning")
        );
        if self.not_judged > 0 {
            _ = write!(text, ", {} not judged", self.not_judged);
        }
        text.push('\n');
        write_counts(&mut text, "problems by kind", &self.kinds);
        write_counts(
            &mut text,
            "unknown attributes, which are ignored",
            &self.unknown_attributes,
        );
        text
    }
}

/// Writes `counts` as a table, with the most frequent first.
fn write_counts(text: &mut String, heading: &str, counts: &BTreeMap<String, usize>) {
    if counts.is_empty() {
        return;
    }
    let mut rows: Vec<_> = counts.iter().collect();
    rows.sort_by_key(|(_, number)| Reverse(**number));
    _ = writeln!(text, "\n{heading}:");
    for (name, number) in rows {
        _ = writeln!(text, "{number:>8}  {}", name.escape_debug());
    }
}

fn print_json(problem: &Diagnostic) {
    let message = json!(Problem::from(problem));
    // The summary's write reports a broken output.
    _ = streams::write_standard_output(format!("{message}\n").as_bytes());
}
