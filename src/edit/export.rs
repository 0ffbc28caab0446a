//! The files that the editor saves.

use serde::Deserialize;

use super::carried;
use super::diagrams::Diagrams;
use super::request::from_json;
use crate::diagram::Diagram;
use crate::options::Options;
use crate::output::Format;
use crate::source::Result;

/// A text, one of its diagrams, and the format that it is wanted in.
#[derive(Deserialize)]
pub(crate) struct Export {
    source: String,
    /// From 0.
    #[serde(default)]
    index: usize,
    format: String,
}

impl Export {
    pub fn format(&self) -> Result<Format> {
        self.format.parse()
    }

    pub fn diagram(&self, options: &Options) -> Result<Diagram> {
        Diagrams::new(&self.source).read(self.index, options)
    }

    /// The diagram to draw, with its source where the format can carry that.
    pub fn to_save(&self, mut diagram: Diagram) -> Result<Diagram> {
        carried::add_source(&mut diagram, self.format()?);
        Ok(diagram)
    }
}

/// The file that `json` asks for, as in `{"source": "size=5", "index": 0, "format": "png"}`.
pub fn save(json: &str, options: &Options) -> Result<Vec<u8>> {
    let export: Export = from_json(json)?;
    let diagram = export.to_save(export.diagram(options)?)?;
    let drawn = diagram.render(export.format()?, &Options::new())?;
    Ok(drawn.data)
}
