//! What a request wants drawn, whichever route it came by.

use std::hash::{Hash, Hasher};

use headers::ETag;
use xxhash_rust::xxh3::Xxh3Default;

use super::page::editor_link;
use crate::notation::link::Address;
use crate::{Diagram, Format, Options, Picture, Result};

#[derive(Hash)]
pub(super) struct DrawRequest {
    pub format: Format,
    pub address: Address,
    /// The way from its route to the editor, for a web page to link to.
    pub editor: Option<&'static str>,
}

impl DrawRequest {
    /// The tag is weak, since the compressed and the plain body share it. `edition` stands for the program and its settings.
    pub fn etag(&self, edition: u64) -> ETag {
        let mut hasher = Xxh3Default::new();
        hasher.write_u64(edition);
        self.hash(&mut hasher);
        let tag = format!("W/\"{:032x}\"", hasher.digest128());
        tag.parse().expect("hexadecimal digits make a valid tag")
    }

    pub fn draw(&self, options: &Options) -> Result<Picture<Vec<u8>>> {
        // An `<img>` cannot show the header that counts the warnings, so the picture has to tell.
        let is_picture = self.format == Format::Svg || !self.format.is_text();
        let with_warnings = is_picture
            .then(|| options.clone().with_default("warnings", "on"))
            .transpose()?;
        let diagram =
            Diagram::at_address(&self.address, with_warnings.as_ref().unwrap_or(options))?;
        match (self.format, self.editor) {
            (Format::Html, Some(editor)) => diagram.to_page(Some(&editor_link(editor, &diagram))),
            _ => diagram.render(self.format, &Options::new()),
        }
    }
}
