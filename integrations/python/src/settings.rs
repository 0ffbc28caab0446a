//! A documentation build's settings.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;

use crate::problems::OrRaise;

#[pyclass(frozen, module = "hexboard._native")]
pub struct Settings(pub hexboard::Settings);

#[pymethods]
impl Settings {
    /// Those of the nearest `hexboard.toml`, with `keys` on top.
    #[new]
    fn new(folder: PathBuf, keys: Vec<(String, String)>) -> PyResult<Self> {
        let mut settings = hexboard::Settings::nearest(&folder).or_raise()?;
        for (key, value) in &keys {
            settings.set(key, value, &folder).or_raise()?;
        }
        Ok(Self(settings))
    }

    #[getter]
    fn files(&self) -> &[PathBuf] {
        self.0.files()
    }

    #[getter]
    fn image_dir(&self) -> Option<&Path> {
        self.0.image_dir()
    }
}
