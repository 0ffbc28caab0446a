//! A board's cells, by their names.

use std::str::FromStr;

use hexboard::{BoardShape, Diagnostic, Player, Spot};
use pyo3::prelude::*;

use crate::problems::{Error, OrRaise};

#[pyclass(eq, module = "hexboard._native")]
#[derive(PartialEq)]
pub struct Grid(pub hexboard::Board);

impl Grid {
    /// The spot of the cell with that name. Getters use this too, since only `get_mut` says why a cell is off the
    /// board.
    fn spot(&mut self, cell: &str) -> PyResult<&mut Spot> {
        self.0.get_mut(cell.parse().or_raise()?).or_raise()
    }
}

fn parsed<T: FromStr<Err = Diagnostic>>(text: Option<&str>) -> PyResult<Option<T>> {
    text.map(str::parse).transpose().or_raise()
}

pub fn name_of(player: Player) -> &'static str {
    match player {
        Player::Red => "red",
        Player::Blue => "blue",
    }
}

#[pymethods]
impl Grid {
    #[new]
    fn new(rows: u32, cols: u32, shape: &str) -> PyResult<Self> {
        let board = match shape {
            "rhombus" => hexboard::Board::new(rows, cols),
            "y" if rows == cols => hexboard::Board::with_shape(BoardShape::Y, rows),
            "hexagon" if rows == cols => hexboard::Board::with_shape(BoardShape::Hexagon, rows),
            _ => {
                let message = format!("there is no {rows}x{cols} board of the shape `{shape}`");
                let hint = "the shapes are rhombus, y and hexagon, and the last two take one size";
                return Err(Error::new_err((message, hint)));
            }
        };
        board.map(Self).or_raise()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn rows(&self) -> u32 {
        self.0.rows()
    }

    fn cols(&self) -> u32 {
        self.0.cols()
    }

    fn shape(&self) -> String {
        self.0.shape().to_string()
    }

    fn cells(&self) -> Vec<String> {
        let all = self.0.cells().map(|(cell, _)| cell);
        let on_board = all.filter(|cell| self.0.get(*cell).is_some());
        on_board.map(|cell| cell.to_string()).collect()
    }

    fn stone(&mut self, cell: &str) -> PyResult<Option<&'static str>> {
        Ok(self.spot(cell)?.stone.map(name_of))
    }

    fn set_stone(&mut self, cell: &str, player: Option<&str>) -> PyResult<()> {
        self.spot(cell)?.stone = match player {
            None => None,
            Some("red") => Some(Player::Red),
            Some("blue") => Some(Player::Blue),
            Some(other) => {
                let message = format!("`{other}` is not a player");
                return Err(Error::new_err((
                    message,
                    "a stone is \"red\", \"blue\" or None",
                )));
            }
        };
        Ok(())
    }

    fn label(&mut self, cell: &str) -> PyResult<Option<String>> {
        Ok(self.spot(cell)?.label.map(|label| label.to_string()))
    }

    fn set_label(&mut self, cell: &str, label: Option<&str>) -> PyResult<()> {
        self.spot(cell)?.label = parsed(label)?;
        Ok(())
    }

    fn shade(&mut self, cell: &str) -> PyResult<Option<String>> {
        Ok(self.spot(cell)?.shade.map(|shade| shade.to_string()))
    }

    fn set_shade(&mut self, cell: &str, shade: Option<&str>) -> PyResult<()> {
        self.spot(cell)?.shade = parsed(shade)?;
        Ok(())
    }

    fn is_hidden(&mut self, cell: &str) -> PyResult<bool> {
        Ok(self.spot(cell)?.hidden)
    }

    fn set_hidden(&mut self, cell: &str, is_hidden: bool) -> PyResult<()> {
        self.spot(cell)?.hidden = is_hidden;
        Ok(())
    }

    fn value(&self, cell: &str) -> PyResult<Option<f64>> {
        Ok(self.0.value(cell.parse().or_raise()?))
    }

    fn set_value(&mut self, cell: &str, number: f64) -> PyResult<()> {
        self.0
            .set_value(cell.parse().or_raise()?, number)
            .or_raise()
    }
}
