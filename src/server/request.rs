//! An order: what a request wants drawn, whichever route it came by.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3Default;

use super::query;
use crate::diagram::{Diagram, Input};
use crate::limits::Limits;
use crate::notation::link;
use crate::options::{Options, Spec};
use crate::render::Format;
use crate::scan::Syntax;
use crate::source::{Passage, Result, bad_value, number};

#[derive(Hash)]
pub(crate) enum RequestSource {
    /// The options say it all.
    None,
    Text(String),
    Code(String),
}

#[derive(Hash)]
pub(crate) struct DrawRequest {
    pub format: Format,
    pub input: RequestSource,
    /// Known names only, in order; a later value wins.
    parameters: Vec<(&'static str, String)>,
}

impl DrawRequest {
    /// `source=` in the query counts where there is no other input.
    pub fn new(format: Format, input: RequestSource, query: Option<&str>) -> Self {
        let mut order = Self {
            format,
            input,
            parameters: Vec::new(),
        };
        for (name, value) in query::parameters(query.unwrap_or_default()) {
            match order.input {
                RequestSource::None if name == "source" => order.input = RequestSource::Text(value),
                _ => order.set(&name, value),
            }
        }
        order
    }

    /// Unknown names, such as `utm_source`, are ignored.
    pub fn set(&mut self, name: &str, value: String) {
        let Some(name) = Spec::named(name)
            .map(|spec| spec.name)
            .or((name == "index").then_some("index"))
        else {
            return;
        };
        match self
            .parameters
            .binary_search_by_key(&name, |(name, _)| name)
        {
            Ok(place) => self.parameters[place].1 = value,
            Err(place) => self.parameters.insert(place, (name, value)),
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
        let (mut options, mut index) = (options.clone().with_limits(limits), None);
        limits.check_source(self.parameters.iter().map(|(_, value)| value.len()).sum())?;
        for (name, value) in &self.parameters {
            let value = Passage::new(*name, value);
            match Spec::named(name) {
                Some(spec) => options.set(spec, &value)?,
                None => {
                    index = Some(
                        number(&value, 1..=1_000_000)
                            .map_err(|hint| bad_value(name, &value, hint))?,
                    )
                }
            }
        }
        let document = |text: String| Input::new(&Passage::new("source", text), Syntax::Unknown);
        let document = match &self.input {
            RequestSource::None => Input::without_text(),
            RequestSource::Text(text) => limits
                .check_source(text.len())
                .map(|()| document(text.clone()))?,
            RequestSource::Code(code) => document(link::decode(code, limits.max_source)?),
        };
        document
            .pick(index, "choose one with index=N, from 1")?
            .read(&options)
    }
}
