//! Diagnostics as Python's exceptions and warnings.

use hexboard::Diagnostic;
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;

pyo3::import_exception!(hexboard._problems, Error);
pyo3::import_exception!(hexboard._problems, DiagramWarning);

/// An `Error` or a `DiagramWarning` that has not been raised.
pub type Problem = Py<PyBaseException>;

pub fn exception(problem: &Diagnostic) -> PyErr {
    let related: Vec<String> = problem.related().iter().map(ToString::to_string).collect();
    let arguments = (
        problem.message().to_owned(),
        problem.hint().map(String::from),
        problem.line(),
        problem.column(),
        problem.file().map(String::from),
        problem.code().to_owned(),
        related,
    );
    if problem.is_error() {
        Error::new_err(arguments)
    } else {
        DiagramWarning::new_err(arguments)
    }
}

pub fn problems(py: Python<'_>, all: &[Diagnostic]) -> Vec<Problem> {
    let value = |problem| exception(problem).into_value(py);
    all.iter().map(value).collect()
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for hexboard::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|problem| exception(&problem))
    }
}
