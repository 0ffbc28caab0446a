//! A diagnostic as JSON.

use serde::{Deserialize, Serialize};

use super::diagnostic::{Diagnostic, Severity};

/// A [`Diagnostic`] as data, in the one form that all our JSON has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// Its kind, such as `off-board`.
    pub code: String,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub hint: Option<String>,
    /// The name of the source.
    pub file: Option<String>,
    /// The title of the page, in a wiki's export or feed.
    pub page: Option<String>,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The column, from 1, in characters.
    pub column: Option<usize>,
    /// How many characters it is about.
    pub length: usize,
}

impl From<&Diagnostic> for Problem {
    fn from(problem: &Diagnostic) -> Self {
        Self {
            severity: problem.severity(),
            code: problem.code().into(),
            message: problem.message().into(),
            hint: problem.hint().map(String::from),
            file: problem.file().map(String::from),
            page: problem.page().map(String::from),
            line: problem.line(),
            column: problem.column(),
            length: problem.length(),
        }
    }
}
