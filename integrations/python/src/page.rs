//! A page's figures, for the Sphinx extension and the MkDocs plugin.

use hexboard::Files;
use hexboard::page::Request;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The reply to a request for a page. Both are JSON.
#[pyfunction]
pub fn answer_page(py: Python<'_>, request: &str) -> PyResult<String> {
    let answer = || {
        let request: Request = serde_json::from_str(request)?;
        let reply = request.answer(&Files::on_disk());
        serde_json::to_string(&reply)
    };
    py.detach(answer)
        .map_err(|error| PyValueError::new_err(error.to_string()))
}
