//! What an address at the service asks for, whichever route it names.

use std::collections::{BTreeMap, BTreeSet};

use crate::notation::markup::{meant_as_an_option, meant_as_one_of};
use crate::options::OptionId;
use crate::source::Diagnostic;

#[derive(Hash)]
pub(crate) struct Address {
    pub source: AddressSource,
    /// Each option's value, as it was written.
    pub options: BTreeMap<OptionId, String>,
    /// The number of the diagram that is wanted, as it was written.
    pub index: Option<String>,
    /// The names that may be misspelt parameters.
    pub unknown: BTreeSet<String>,
}

#[derive(Hash)]
pub(crate) enum AddressSource {
    /// The address has no source, and its options say it all.
    None,
    Text(String),
    Code(String),
}

impl Address {
    /// Reads an address's query. `source=` in the query counts where there is no other source.
    pub fn new(source: AddressSource, query: &str) -> Self {
        let mut address = Self {
            source,
            options: BTreeMap::new(),
            index: None,
            unknown: BTreeSet::new(),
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

    /// A warning, if `name` was most likely meant as `source`, as `index`, or as an option that `is_given` does not have.
    pub fn misspelling(name: &str, is_given: impl Fn(OptionId) -> bool) -> Option<Diagnostic> {
        meant_as_one_of(name, &["source", "index"]).or_else(|| meant_as_an_option(name, is_given))
    }

    /// Sets one parameter of the query. A later value wins. A name that is like no option's, such as `utm_source`, is
    /// ignored.
    pub fn set(&mut self, name: &str, value: String) {
        if let Some(option) = OptionId::find(name) {
            self.options.insert(option, value);
        } else if name == "index" {
            self.index = Some(value);
        } else if Self::misspelling(name, |_| false).is_some() {
            self.unknown.insert(name.into());
        }
    }
}
