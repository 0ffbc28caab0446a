//! The module `hexboard._native`. What Python's users see is the thin layer round it in `hexboard/`.

mod board;
mod diagram;
mod game;
mod page;
mod problems;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        board::Grid,
        diagram::{Diagram, steps_html},
        game::Game,
        page::answer_page,
    };

    /// The text of a file's bytes.
    #[pyfunction]
    fn decode(bytes: &[u8]) -> String {
        hexboard::decode(bytes.to_vec())
    }

    #[pyfunction]
    fn run_hexboard(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| hexboard::cli::run_hexboard(arguments))
    }

    #[pyfunction]
    fn run_pandoc_filter(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| hexboard::cli::run_pandoc_filter(arguments))
    }
}
