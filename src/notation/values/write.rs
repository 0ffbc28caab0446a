//! Writes values as markup.

use super::markup::{GAP, rows};
use crate::board::{Cell, Values};
use crate::source::Quantity;

/// The same markup, in a text whose line ends can be turned into spaces.
pub(crate) fn rows_on_one_line(text: &str) -> String {
    let text = text.trim();
    if text.contains(':') {
        return text.into();
    }
    let rows: Vec<&str> = rows(text).filter(|row| !row.trim().is_empty()).collect();
    rows.join(" / ")
}

/// A grid with a line for each row, or a list where most cells have no value.
pub(crate) fn values_markup(values: &Values) -> String {
    if values.iter().count() * 2 < values.size().area() {
        let pairs: Vec<String> = values
            .iter()
            .map(|(cell, number)| format!("{cell}:{}", word(number, values)))
            .collect();
        return pairs.join(" ");
    }
    grid_markup(values)
}

/// A grid with a line for each row. Unlike a list, it gives the board's size too.
pub(crate) fn grid_markup(values: &Values) -> String {
    let size = values.size();
    let mut rows = Vec::new();
    for row in 0..size.rows {
        let words: Vec<String> = (0..size.cols)
            .map(|col| {
                values
                    .get(Cell::new(col, row))
                    .map_or(GAP.into(), |number| word(number, values))
            })
            .collect();
        rows.push(words.join(" "));
    }
    // A wiki turns the line ends in an attribute into spaces.
    rows.join(" /\n")
}

fn word(number: f64, values: &Values) -> String {
    let is_percentage = values.are_percentages;
    Quantity {
        number,
        is_percentage,
    }
    .to_string()
}
