//! Warnings and errors as the host gets them.

use std::fmt;
use std::str::Utf8Error;

use hexboard::Diagnostic;
use serde::Serialize;

/// One of the library's diagnostics, or a fault in a request.
#[derive(Default, Serialize)]
pub struct Problem {
    code: String,
    message: String,
    hint: Option<String>,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<Problem>,
}

impl Problem {
    pub fn new(code: &str, message: String) -> Self {
        Self {
            code: code.into(),
            message,
            ..Self::default()
        }
    }
}

impl From<&Diagnostic> for Problem {
    fn from(problem: &Diagnostic) -> Self {
        Self {
            code: problem.code().into(),
            message: problem.message().into(),
            hint: problem.hint().map(String::from),
            file: problem.file().map(String::from),
            line: problem.line(),
            column: problem.column(),
            related: problem.related().iter().map(Self::from).collect(),
        }
    }
}

impl From<Diagnostic> for Problem {
    fn from(problem: Diagnostic) -> Self {
        Self::from(&problem)
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::new("usage", format!("the request cannot be read: {error}"))
    }
}

impl From<Utf8Error> for Problem {
    fn from(_: Utf8Error) -> Self {
        Self::new("usage", "the text is not UTF-8".into())
    }
}

/// The protocol sends an error as its `Display`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = serde_json::to_vec(self).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&json))
    }
}
