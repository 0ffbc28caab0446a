//! A page's figures, for the Sphinx extension and the MkDocs plugin.

use std::collections::BTreeMap;

use hexboard::{Format, Images, PageFigure, Syntax};
use pyo3::prelude::*;

use crate::problems::{OrRaise, Problem, exception, problems};
use crate::settings::Settings;

#[pyclass(module = "hexboard._native")]
pub struct Figures(hexboard::Figures);

/// Where a diagram starts and ends in a text, in characters.
type Span = (usize, usize);

#[pymethods]
impl Figures {
    /// With pictures as the settings ask for them on a web page.
    #[new]
    fn new(settings: &Settings, format: Option<&str>, folder_url: &str) -> PyResult<Self> {
        let format = format.map(str::parse::<Format>).transpose().or_raise()?;
        let images = settings.0.images(format, folder_url).or_raise()?;
        Ok(Self(hexboard::Figures::new(&images, settings.0.options())))
    }

    /// With pictures as files of that format, whatever the settings ask for.
    #[staticmethod]
    fn in_files(settings: &Settings, format: &str, folder_url: String) -> PyResult<Self> {
        let images = Images::Files {
            format: format.parse().or_raise()?,
            url: folder_url,
        };
        Ok(Self(hexboard::Figures::new(&images, settings.0.options())))
    }

    fn draw(&mut self, py: Python<'_>, source: &str, attributes: Vec<(String, String)>) -> Figure {
        let attributes: Vec<(&str, &str)> = attributes
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .collect();
        Figure(py.detach(|| self.0.draw(source, &attributes)))
    }

    fn draw_all(
        &mut self,
        py: Python<'_>,
        text: &str,
        is_markdown: bool,
    ) -> Vec<(Option<Span>, Figure)> {
        let syntax = if is_markdown {
            Syntax::Markdown
        } else {
            Syntax::Html
        };
        // The spans come in order, so each is counted on from the one before.
        let mut bytes_before = 0;
        let mut characters_before = 0;
        let mut in_characters = |offset: usize| {
            characters_before += text[bytes_before..offset].chars().count();
            bytes_before = offset;
            characters_before
        };
        let mut drawn = Vec::new();
        for (span, figure) in py.detach(|| self.0.draw_all(text, syntax)) {
            let span = span.map(|bytes| (in_characters(bytes.start), in_characters(bytes.end)));
            drawn.push((span, Figure(figure)));
        }
        drawn
    }

    fn script(&mut self) -> String {
        self.0.script()
    }

    fn take_files(&mut self) -> BTreeMap<String, Vec<u8>> {
        self.0.take_files()
    }
}

#[pyclass(frozen, module = "hexboard._native")]
pub struct Figure(PageFigure);

impl Figure {
    /// Raises the error of a bad diagram, which has no picture to tell of.
    fn picture(&self) -> PyResult<&hexboard::Figure> {
        self.0.figure().map_err(exception)
    }
}

#[pymethods]
impl Figure {
    #[getter]
    fn error(&self, py: Python<'_>) -> Option<Problem> {
        self.picture().err().map(|error| error.into_value(py))
    }

    #[getter]
    fn problems(&self, py: Python<'_>) -> Vec<Problem> {
        problems(py, self.0.problems())
    }

    #[getter]
    fn width(&self) -> PyResult<u32> {
        Ok(self.picture()?.width)
    }

    #[getter]
    fn height(&self) -> PyResult<u32> {
        Ok(self.picture()?.height)
    }

    #[getter]
    fn alt(&self) -> PyResult<&str> {
        Ok(&self.picture()?.alt)
    }

    #[getter]
    fn id(&self) -> PyResult<Option<&str>> {
        Ok(self.picture()?.id.as_deref())
    }

    #[getter]
    fn caption(&self) -> PyResult<Option<&str>> {
        Ok(self.picture()?.caption.as_deref())
    }

    #[getter]
    fn float(&self) -> PyResult<Option<&str>> {
        Ok(self.picture()?.float())
    }

    #[getter]
    fn file(&self) -> PyResult<Option<&str>> {
        Ok(self.picture()?.file())
    }

    #[getter]
    fn has_steps(&self) -> bool {
        self.0.figure().is_ok_and(hexboard::Figure::has_steps)
    }

    fn block_html(&self) -> String {
        self.0.block_html()
    }

    fn inline_html(&self) -> String {
        self.0.inline_html()
    }

    fn picture_html(&self) -> String {
        self.0.picture_html()
    }

    fn stretched_picture_html(&self) -> String {
        self.0.stretched_picture_html()
    }
}
