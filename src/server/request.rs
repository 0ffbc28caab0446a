//! What a request wants drawn, whichever route it came by.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3Default;

use crate::diagram::{Diagram, open_address};
use crate::limits::Limits;
use crate::notation::link::{Address, AddressSource};
use crate::options::Options;
use crate::output::Format;
use crate::source::Result;

#[derive(Hash)]
pub(crate) struct DrawRequest {
    pub format: Format,
    pub address: Address,
}

impl DrawRequest {
    pub fn new(format: Format, source: AddressSource, query: Option<&str>) -> Self {
        Self {
            format,
            address: Address::new(source, query.unwrap_or_default()),
        }
    }

    /// Weak, since the compressed and the plain body share it. `edition` stands for the program and its settings.
    pub fn etag(&self, edition: u64) -> String {
        let mut hasher = Xxh3Default::new();
        hasher.write_u64(edition);
        self.hash(&mut hasher);
        format!("W/\"{:032x}\"", hasher.digest128())
    }

    /// `options` holds the service's themes.
    pub fn diagram(&self, options: &Options, limits: Limits) -> Result<Diagram> {
        let mut options = options.clone().with_limits(limits);
        let (source, query) = open_address(&self.address, &options)?;
        options.overrides = query;
        source.read(&options)
    }
}
