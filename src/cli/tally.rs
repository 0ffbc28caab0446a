//! What `hexboard check` has found: each problem as it comes, and a summary at the end.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;
use serde_json::json;

use super::files;
use super::report::{self, MessageFormat};

use crate::source::{Diagnostic, count};

#[derive(Default, Serialize)]
pub(super) struct Tally {
    pub files: usize,
    pub diagrams: usize,
    errors: usize,
    warnings: usize,
    kinds: BTreeMap<String, usize>,
    pub unknown_attributes: BTreeMap<String, usize>,
}

impl Tally {
    /// Counts and prints a problem, and those related to it.
    pub fn report(&mut self, problem: &Diagnostic, format: MessageFormat) {
        for problem in problem.and_related() {
            self.count(problem);
        }
        match format {
            MessageFormat::Json => problem.and_related().for_each(print_json),
            _ => report::print_as(problem, format),
        }
    }

    fn count(&mut self, problem: &Diagnostic) {
        if problem.is_error() {
            self.errors += 1;
        } else {
            self.warnings += 1;
        }
        *self.kinds.entry(problem.code().into()).or_default() += 1;
    }

    pub fn has_problems(&self) -> bool {
        self.errors + self.warnings > 0
    }

    pub fn summary(&self, format: MessageFormat) -> String {
        if format == MessageFormat::Json {
            return format!("{}\n", json!({ "summary": self }));
        }
        let mut text = format!(
            "{} in {}: {}, {}\n",
            count(self.diagrams, "diagram"),
            count(self.files, "file"),
            count(self.errors, "error"),
            count(self.warnings, "warning")
        );
        write_counts(&mut text, "problems by kind", &self.kinds);
        write_counts(
            &mut text,
            "unknown attributes, which are ignored",
            &self.unknown_attributes,
        );
        text
    }
}

/// A table, with the most frequent first.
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
    const KEYS: &[&str] = &[
        "severity", "code", "message", "hint", "file", "page", "line", "column",
    ];
    let message = json!(problem.json(KEYS));
    // The summary's write reports a broken output.
    _ = files::write_standard_output(format!("{message}\n").as_bytes());
}
