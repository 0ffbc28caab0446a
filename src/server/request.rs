//! What a request wants drawn, whichever route it came by.

use std::hash::{Hash, Hasher};

use headers::{ETag, Host};
use xxhash_rust::xxh3::Xxh3Default;

use super::page;
use super::state::Site;
use crate::notation::link::Address;
use crate::options::OptionId;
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

    pub fn draw(&self, site: &Site, host: Option<&Host>) -> Result<Picture<Vec<u8>>> {
        let mut options = site.options.clone();
        // An `<img>` cannot show the header that counts the warnings, so the picture has to tell.
        let is_picture = self.format == Format::Svg || !self.format.is_text();
        if is_picture && !options.defaults.has(OptionId::WARNINGS) {
            options = options.with_default("warnings", "on")?;
        }
        let diagram = Diagram::at_address(&self.address, &options)?;
        if self.format != Format::Html {
            return diagram.render(self.format, &Options::new());
        }
        diagram.to_page(&page::links(&diagram, self.editor, site, host))
    }
}
