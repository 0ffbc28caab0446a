//! `--values-file`.

use std::path::Path;

use super::streams::{name_of, read};
use crate::files::Files;
use crate::notation::spreadsheet::values_markup;
use crate::options::{Entry, OptionId, Options};
use crate::source::{Passage, Result, decode};

/// The option `values`, with the grid of the file at `path`. It keeps the numbers and not the path, as a link needs.
pub(super) fn entry(path: &Path, options: &Options, files: &Files) -> Result<Entry> {
    let file = Passage::new(name_of(path), decode(read(path, files)?));
    let within_limit = options.limits().check_source(file.len());
    within_limit.map_err(|problem| problem.at(&file))?;
    options.entry(OptionId::VALUES, &values_markup(&file)?)
}
