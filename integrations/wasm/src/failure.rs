//! Why a call has failed, as the host gets it.

use std::fmt;
use std::str::Utf8Error;

use hexboard::{Diagnostic, Problem};
use serde::Serialize;

/// One of the library's errors, or a fault in a request.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Failure {
    Library {
        #[serde(flatten)]
        problem: Box<Problem>,
        related: Vec<Problem>,
    },
    Request {
        code: &'static str,
        message: String,
    },
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Library {
            problem: Box::new(Problem::from(&error)),
            related: error.related().iter().map(Problem::from).collect(),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Request {
            code: "usage",
            message: format!("the request cannot be read: {error}"),
        }
    }
}

impl From<Utf8Error> for Failure {
    fn from(_: Utf8Error) -> Self {
        Self::Request {
            code: "usage",
            message: "the text is not UTF-8".into(),
        }
    }
}

/// The protocol sends an error as its `Display`.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = serde_json::to_vec(self).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&json))
    }
}
