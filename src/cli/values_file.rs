//! `--values-file`.

use std::path::Path;

use super::files::{STANDARD_INPUT, read, read_standard_input};
use crate::notation::spreadsheet::values_markup;
use crate::options::{Entry, OptionId, Options};
use crate::source::{Passage, Result, decode};

/// The option `values`, with the grid of the file at `path`. It keeps the numbers and not the path, as a link needs.
pub(super) fn entry(path: &Path, options: &Options) -> Result<Entry> {
    let file = if path == "-" {
        Passage::new(STANDARD_INPUT, decode(read_standard_input()?))
    } else {
        Passage::new(path.display().to_string(), decode(read(path)?))
    };
    let within_limit = options.limits().check_source(file.len());
    within_limit.map_err(|problem| problem.at(&file))?;
    options.entry(OptionId::VALUES, &values_markup(&file)?)
}
