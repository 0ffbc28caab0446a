//! The files that the editor saves.

use serde::Deserialize;

use super::carried;
use super::diagrams::Diagrams;
use super::request::from_json;
use crate::options::Options;
use crate::output::Format;
use crate::source::Result;

/// A text, one of its diagrams, and the format that it is wanted in.
#[derive(Deserialize)]
struct Export {
    source: String,
    /// The diagrams are counted from 0.
    #[serde(default)]
    index: usize,
    format: String,
}

/// The file that `json` asks for, as in `{"source": "size=5", "index": 0, "format": "png"}`.
pub fn save(json: &str, options: &Options) -> Result<Vec<u8>> {
    let export: Export = from_json(json)?;
    let mut diagram = Diagrams::new(&export.source).read(export.index, options)?;
    let format: Format = export.format.parse()?;
    carried::add_source(&mut diagram, format);
    Ok(diagram.render(format, &Options::new())?.data)
}
