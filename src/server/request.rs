//! What a request wants drawn, whichever route it came by.

use std::hash::{Hash, Hasher};

use headers::ETag;
use xxhash_rust::xxh3::Xxh3Default;

use super::cost::Cost;
use super::page::editor_link;
use super::schedule::{Output, Task};
use crate::diagram::Diagram;
use crate::notation::link::Address;
use crate::options::Options;
use crate::output::Format;
use crate::source::Result;

#[derive(Hash)]
pub(super) struct DrawRequest {
    pub format: Format,
    pub address: Address,
    /// The way from its route to the editor, for a web page to link to.
    pub editor: Option<&'static str>,
}

impl DrawRequest {
    /// Weak, since the compressed and the plain body share it. `edition` stands for the program and its settings.
    pub fn etag(&self, edition: u64) -> ETag {
        let mut hasher = Xxh3Default::new();
        hasher.write_u64(edition);
        self.hash(&mut hasher);
        let tag = format!("W/\"{:032x}\"", hasher.digest128());
        tag.parse().expect("hexadecimal digits make a valid tag")
    }
}

impl Task for DrawRequest {
    type Read = Diagram;

    fn read(&self, options: &Options) -> Result<(Diagram, Cost)> {
        let diagram = Diagram::at_address(&self.address, options)?;
        let cost = Cost::of(&diagram, self.format)?;
        Ok((diagram, cost))
    }

    fn finish(&self, diagram: Diagram, cost: Cost, _: &Options) -> Result<Output> {
        let picture = match (self.format, self.editor) {
            (Format::Html, Some(editor)) => {
                diagram.to_page(Some(&editor_link(editor, &diagram)))?
            }
            _ => cost.render(&diagram, self.format)?,
        };
        Ok(Output {
            data: picture.data,
            warnings: picture.warnings.len(),
        })
    }
}
