//! A board in ASCII, which `notation/record/printed.rs` reads back.

use std::fmt::Write;
use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};

use crate::board::{Board, Cell, Player, column_letters, extent};
use crate::limits::over_fixed_limit;
use crate::notation::markup::write;
use crate::options::OptionId;
use crate::source::Result;
use crate::theme::Colors;

/// Each row is indented further than the last, so a very tall board's text grows with the square of its rows.
const MOST_CHARACTERS: u64 = 50_000_000;

/// With `colors`, it has a terminal's codes for them.
pub(crate) fn write(board: &Board, colors: Option<Colors>) -> Result<String> {
    let mut text = String::new();
    if let Some((first, last)) = extent(board.visible().map(|(cell, _)| cell)) {
        let grid = Grid::between(first, last, board, colors);
        grid.check_length()?;
        grid.write_letters(&mut text);
        for row in grid.rows.clone() {
            grid.write_row(row, &mut text);
        }
    }
    for (option, value) in what_the_grid_lacks(board) {
        text += &write::attribute(option.name, &value);
        text.push('\n');
    }
    Ok(text)
}

/// The rows and columns that hold the visible cells.
struct Grid<'a> {
    board: &'a Board,
    colors: Option<Colors>,
    rows: RangeInclusive<u32>,
    cols: RangeInclusive<u32>,
    /// The characters for each cell. It is even, since each row starts half a cell further right.
    pitch: usize,
    number_width: usize,
}

impl<'a> Grid<'a> {
    fn between(first: Cell, last: Cell, board: &'a Board, colors: Option<Colors>) -> Self {
        let most_letters = column_letters(last.col()).count();
        Self {
            board,
            colors,
            rows: first.row()..=last.row(),
            cols: first.col()..=last.col(),
            pitch: (most_letters + 1).next_multiple_of(2),
            number_width: (last.row() + 1).to_string().len(),
        }
    }

    fn check_length(&self) -> Result<()> {
        let rows = self.rows.clone().count() as u64;
        let cols = self.cols.clone().count() as u64;
        let mean_indent = rows / 4;
        let characters = rows * (mean_indent + cols) * self.pitch as u64;
        if characters > MOST_CHARACTERS {
            let asked = format!("the text has about {characters} characters");
            return Err(over_fixed_limit(&asked, MOST_CHARACTERS));
        }
        Ok(())
    }

    /// The letters stand where a row above the first would, so each is in line with its slanting column.
    fn write_letters(&self, text: &mut String) {
        let style = self.coordinate_style(Player::Red);
        let pitch = self.pitch;
        _ = write!(text, "{}{style}", " ".repeat(self.number_width));
        for col in self.cols.clone() {
            let letters: String = column_letters(col).collect();
            _ = write!(text, "{letters:>pitch$}");
        }
        _ = writeln!(text, "{style:#}");
    }

    /// The number stands on both sides, so that a reader can tell which cells are hidden.
    fn write_row(&self, row: u32, text: &mut String) {
        let style = self.coordinate_style(Player::Blue);
        let number = row + 1;
        let width = self.number_width;
        let rows_from_letters = (row - self.rows.start() + 1) as usize;
        let indent = " ".repeat(rows_from_letters * self.pitch / 2);
        _ = write!(text, "{indent}{style}{number:>width$}{style:#}");
        let gap = " ".repeat(self.pitch - 1);
        for col in self.cols.clone() {
            *text += &gap;
            self.write_cell(Cell::new(col, row), text);
        }
        _ = writeln!(text, " {style}{number}{style:#}");
    }

    fn write_cell(&self, cell: Cell, text: &mut String) {
        let spot = self.board.spot(cell);
        match spot.stone {
            _ if spot.hidden => text.push(' '),
            None => text.push('.'),
            Some(player) => {
                let symbol = if player == Player::Red { 'X' } else { 'O' };
                let style = self.stone_style(player);
                _ = write!(text, "{style}{symbol}{style:#}");
            }
        }
    }

    /// Coordinates stand for the edges, and so take the colour of the player who owns their side.
    fn coordinate_style(&self, owner: Player) -> Style {
        // Black or white would vanish on some terminals.
        let color = match (self.colors, owner) {
            (Some(Colors::RedBlue), Player::Red) | (Some(Colors::BlueRed), Player::Blue) => {
                AnsiColor::BrightRed
            }
            (Some(Colors::RedBlue | Colors::BlueRed), _) => AnsiColor::BrightBlue,
            _ => return Style::new(),
        };
        color.on_default()
    }

    fn stone_style(&self, player: Player) -> Style {
        match self.colors {
            Some(_) => self.coordinate_style(player).bold(),
            None => Style::new(),
        }
    }
}

/// The labels and whatever else the grid cannot show, as options, which count beside a printed board.
fn what_the_grid_lacks(board: &Board) -> Vec<write::Attribute> {
    let mut rest = board.clone();
    for (cell, spot) in board.cells() {
        if spot.hidden || spot.label.is_none() {
            rest.put(cell, None, None);
        }
        if spot.hidden {
            rest.spot_mut(cell).shade = None;
        }
    }

    let visible = board.visible().count();
    let last = extent(board.visible().map(|(cell, _)| cell)).map(|(_, last)| last);
    let reaches_far_corner =
        last.is_some_and(|last| last.col() + 1 == board.cols() && last.row() + 1 == board.rows());
    // A full block from a1 passes for a whole board, and so does no grid at all.
    let shows_crop =
        last.is_some_and(|last| visible < (last.col() as usize + 1) * (last.row() as usize + 1));

    let mut attributes = write::board_attributes(&rest);
    attributes.retain(|(option, value)| match *option {
        OptionId::COORDS => false,
        OptionId::VISIBLE => !shows_crop,
        _ => !value.is_empty(),
    });
    attributes.extend(
        board
            .turn
            .map(|player| (OptionId::TURN, player.name().into())),
    );
    let has_shape = attributes
        .iter()
        .any(|(option, _)| *option == OptionId::SHAPE);
    if reaches_far_corner && !has_shape {
        attributes.retain(|(option, _)| *option != OptionId::SIZE);
    }
    attributes
}
