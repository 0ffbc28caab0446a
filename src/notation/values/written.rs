//! Tells which kind of text `values` holds, and hands it to the reader of that kind.

use std::borrow::Cow;

use super::{analysis, array, markup};
use crate::board::Size;
use crate::limits::Limits;
use crate::notation::spreadsheet;
use crate::notation::value_list::{GridSize, ValueList, WrittenValue};
use crate::source::{Passage, Result, Warnings};

/// The marks that stand round a file's text. They tell that a first row or column may be a heading, which in markup it
/// never is, and they keep the tabs at either end from being trimmed.
const FILE_START: &str = "table(";
const FILE_END: &str = ")";

pub(crate) struct WrittenValues {
    pub text: Passage,
    /// The part of the text that holds the values, without any title.
    pub(super) whole: Passage,
    /// The size of the grid. A list has none.
    pub grid_size: Option<GridSize>,
    /// The values that are finite.
    pub(super) values: Vec<WrittenValue>,
    /// The values that are NaN or infinite.
    pub(super) non_finite: Vec<WrittenValue>,
}

impl WrittenValues {
    /// Reads the option `values`. `board` is the board's size, unless the values have to give it.
    pub fn read(
        text: &Passage,
        board: Option<Size>,
        limits: &Limits,
        warnings: &mut Warnings,
    ) -> Result<Self> {
        let file = file_within(text);
        let is_file = file.is_some();
        let text = text.part(file.unwrap_or(text));
        // Values from a flag or a file are no part of the source that was measured.
        let within_limit = limits.check_source(text.len());
        within_limit.map_err(|problem| problem.at(&text))?;

        let board = board.map(GridSize::from);
        let ValueList {
            grid_size,
            values,
            span,
        } = match Kind::of(&text, is_file, board) {
            Kind::Analysis => analysis::read(&text, warnings)?,
            Kind::Array if is_file => array::read(&text, limits, warnings)?,
            Kind::Array => read_array_or_markup(&text, board, limits, warnings)?,
            Kind::Table => spreadsheet::read(&text, board, limits, warnings)?,
            Kind::Markup => markup::read(&text, limits, warnings)?,
        };
        let is_finite = |value: &WrittenValue| value.quantity.number.is_finite();
        let (values, non_finite) = values.into_iter().partition(is_finite);
        Ok(Self {
            whole: text.slice(span.unwrap_or(0..text.len())),
            text,
            grid_size,
            values,
            non_finite,
        })
    }
}

/// Reads an array in the option. Markup may have brackets too, so a faulty array that is still a grid of markup is read
/// as that, and its fault is a warning.
fn read_array_or_markup(
    text: &Passage,
    board: Option<GridSize>,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<ValueList> {
    let fits = |size: Option<GridSize>| size.is_some() && (board.is_none() || size == board);
    if !fits(markup::grid_size(text)) {
        return array::read(text, limits, warnings);
    }
    match array::read(text, limits, &mut Warnings::default()) {
        Ok(list) if fits(list.grid_size) => return array::read(text, limits, warnings),
        Ok(_) => {}
        // Markup warns of each `...` itself.
        Err(fault) if fault.code() == "elided-grid" => {}
        Err(fault) => warnings.push(text, text, || fault),
    }
    markup::read(text, limits, warnings)
}

/// The text of the option `values` that stands for `file`. It is read only once the board's size is known.
pub(crate) fn values_of_file(file: &Passage) -> Passage {
    let end = file.len();
    file.edited([
        (0..0, Cow::Borrowed(FILE_START)),
        (end..end, Cow::Borrowed(FILE_END)),
    ])
}

/// Whether the text of `values` is in one of our own two forms, and not another program's.
pub(crate) fn is_markup(text: &str) -> bool {
    file_within(text).is_none() && matches!(Kind::of(text, false, None), Kind::Markup)
}

fn file_within(text: &str) -> Option<&str> {
    text.strip_prefix(FILE_START)?.strip_suffix(FILE_END)
}

enum Kind {
    Analysis,
    Array,
    Table,
    Markup,
}

impl Kind {
    fn of(text: &str, is_file: bool, board: Option<GridSize>) -> Self {
        if analysis::is_analysis(text) {
            Self::Analysis
        } else if markup::starts_as_list(text)
            || markup::is_grid_with_slashes(text)
            || !is_file && markup::has_cell_with_value(text)
        {
            Self::Markup
        } else if array::is_array(text) {
            Self::Array
        } else if is_file || spreadsheet::is_table(text, markup::grid_size(text), board) {
            Self::Table
        } else {
            Self::Markup
        }
    }
}
