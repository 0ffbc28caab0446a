//! A game along one of its lines. Its parts go to Python as the dataclasses of `hexboard._moves`.

use hexboard::{Action, Move, Quality, Swap};
use pyo3::prelude::*;

use crate::board::{Grid, name_of};

/// An object of the dataclass called `class`, with its fields in order.
fn dataclass<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl pyo3::call::PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("hexboard._moves")?.call_method1(class, fields)
}

fn python_move<'py>(py: Python<'py>, played: &Move) -> PyResult<Bound<'py, PyAny>> {
    let action = match played.action {
        Action::Swap(Swap::Sides) => "swap-sides".into(),
        action => action.to_string(),
    };
    let fields = (
        name_of(played.player),
        action,
        played.number,
        played.comment.as_deref(),
        played.quality.map(Quality::sign),
    );
    dataclass(py, "Move", fields)
}

#[pyclass(frozen, module = "hexboard._native")]
pub struct Game(pub hexboard::Game);

#[pymethods]
impl Game {
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let moves = self.0.moves().iter();
        moves.map(|played| python_move(py, played)).collect()
    }

    fn forks<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let mut forks = Vec::new();
        for fork in self.0.forks() {
            let mut choices = Vec::new();
            for first_move in &fork.choices {
                let choice = first_move.as_ref().map(|played| python_move(py, played));
                choices.push(choice.transpose()?);
            }
            let fields = (fork.moves_before, choices, fork.chosen);
            forks.push(dataclass(py, "Fork", fields)?);
        }
        Ok(forks)
    }

    fn details<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let details = self.0.details();
        let fields = (
            &details.red,
            &details.blue,
            &details.result,
            &details.event,
            &details.date,
            &details.comment,
        );
        dataclass(py, "Details", fields)
    }

    fn with_variation(&self, branches: Vec<usize>) -> Self {
        Self(self.0.with_variation(&branches))
    }

    fn position(&self, moves: usize) -> Grid {
        Grid(self.0.position(moves))
    }
}
