//! Reading and drawing one diagram. Both let other threads run.

use std::path::Path;

use hexboard::{Figures, Format, Images, Options};
use pyo3::prelude::*;

use crate::board::Grid;
use crate::game::Game;
use crate::problems::{OrRaise, Problem, problems};

/// Options by name.
type Written = Vec<(String, Value)>;

#[derive(FromPyObject)]
pub enum Value {
    /// The value as it is written in a tag.
    Text(String),
    /// The name and the text of a file of values.
    File(String, String),
}

/// Parses the options. They come from the program's author, so a theme may be a file.
fn options_of(written: &Written) -> hexboard::Result<Options> {
    let mut settings = hexboard::Settings::default();
    let mut values_file = None;
    for (name, value) in written {
        match value {
            Value::Text(text) => settings.insist(name, text, Path::new("."))?,
            Value::File(file_name, text) => values_file = Some((file_name, text)),
        }
    }
    let options = settings.options().clone();
    match values_file {
        Some((name, text)) => options.with_values_file(name, text),
        None => Ok(options),
    }
}

/// The HTML of the diagram's steps and of their script, or `None` if it has no steps.
///
/// The still picture is an `<img>`, since a notebook that is not trusted drops `<svg>` as it does scripts.
#[pyfunction]
pub fn steps_html(py: Python<'_>, source: &str, options: Written) -> PyResult<Option<String>> {
    let draw = || {
        let format = Format::Svg;
        let mut figures = Figures::new(&Images::Data { format }, &options_of(&options)?);
        let drawn = figures.draw(source, &[]);
        let has_steps = drawn.figure().is_ok_and(|figure| figure.has_steps());
        Ok(has_steps.then(|| drawn.block_html() + &figures.script()))
    };
    py.detach(draw).or_raise()
}

#[pyclass(frozen, module = "hexboard._native")]
pub struct Diagram(hexboard::Diagram);

#[pymethods]
impl Diagram {
    #[new]
    fn new(
        py: Python<'_>,
        source: &str,
        file_name: Option<&str>,
        options: Written,
    ) -> PyResult<Self> {
        let read = || {
            let mut options = options_of(&options)?;
            if let Some(name) = file_name {
                options = options.with_file_name(name);
            }
            hexboard::parse_with(source, &options)
        };
        py.detach(read).map(Self).or_raise()
    }

    #[staticmethod]
    fn of_grid(grid: &Grid) -> Self {
        Self(grid.0.clone().into())
    }

    fn render(
        &self,
        py: Python<'_>,
        format: &str,
        options: Written,
    ) -> PyResult<(Vec<u8>, Vec<Problem>)> {
        let draw = || {
            let later = if options.is_empty() {
                Options::new()
            } else {
                options_of(&options)?
            };
            self.0.render(format.parse()?, &later)
        };
        let picture = py.detach(draw).or_raise()?;
        Ok((picture.data, problems(py, &picture.warnings)))
    }

    fn link(&self, base: &str, format: &str) -> PyResult<String> {
        Ok(self.0.link(base, format.parse().or_raise()?))
    }

    fn grid(&self) -> Grid {
        Grid(self.0.board().clone())
    }

    fn game(&self) -> Option<Game> {
        self.0.game().cloned().map(Game)
    }

    fn warnings(&self, py: Python<'_>) -> Vec<Problem> {
        problems(py, self.0.warnings())
    }

    fn id(&self) -> Option<&str> {
        self.0.id()
    }

    fn caption(&self) -> Option<&str> {
        self.0.caption()
    }

    fn alt(&self) -> String {
        self.0.alt()
    }
}
