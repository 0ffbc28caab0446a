//! What an address at the service asks for, whichever route it names.

use std::collections::BTreeMap;

use crate::options::OptionId;

#[derive(Hash)]
pub(crate) struct Address {
    pub source: AddressSource,
    /// Each value as it was written.
    pub options: BTreeMap<OptionId, String>,
    /// Which of the source's diagrams, as it was written.
    pub index: Option<String>,
}

#[derive(Hash)]
pub(crate) enum AddressSource {
    /// The options say it all.
    None,
    Text(String),
    Code(String),
}

impl Address {
    /// `source=` in the query counts where there is no other source.
    pub fn new(source: AddressSource, query: &str) -> Self {
        let mut address = Self {
            source,
            options: BTreeMap::new(),
            index: None,
        };
        // A raw `+` is a space, except directly before a raw `:`, where it is the plus label.
        let query = query.replace("+:", "%2B:");
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            // `&amp;` is what a link copied out of HTML has for `&`.
            let name = name.trim_start_matches("amp;").to_ascii_lowercase();
            match address.source {
                AddressSource::None if name == "source" => {
                    address.source = AddressSource::Text(value.into())
                }
                _ => address.set(&name, value.into()),
            }
        }
        address
    }

    /// A later value wins. Unknown names, such as `utm_source`, are ignored.
    pub fn set(&mut self, name: &str, value: String) {
        if let Some(option) = OptionId::find(name) {
            self.options.insert(option, value);
        } else if name == "index" {
            self.index = Some(value);
        }
    }
}
