//! From an address at the service, or one of our links, to the diagram that it holds.

use super::description::Description;
use super::input::{DiagramText, Input, no_diagram};
use super::resolved::Resolved;
use super::series::Series;
use super::shown::Diagram;
use crate::notation::link::{self, Address, AddressSource};
use crate::options::{Level, Options};
use crate::scan::{Form, Found};
use crate::source::{Diagnostic, Passage, Result, bad_value, number};

const CHOOSE_BY_INDEX: &str = "choose one with index=N, from 1";

impl Diagram {
    /// The diagram that `address` asks for. Its query wins over its source.
    pub(crate) fn at_address(address: &Address, options: &Options) -> Result<Self> {
        let opened = OpenedAddress::new(address, options)?;
        let mut options = options.clone();
        options.overrides.add_stronger(&opened.query);
        opened.resolved(&options)?.read(&options)
    }
}

pub(super) fn describe_link(link: &Passage, options: &Options) -> Result<Description> {
    let address = link::address_of(link).ok_or_else(no_diagram)?;
    let mut opened = OpenedAddress::new(&address, options)?;
    // Links in links could go on without end, so none is followed.
    let links_inside = || {
        Diagnostic::new("bad-link", "this link holds another link").with_hint("use that one itself")
    };
    if holds_a_link(opened.input.pick(opened.index, CHOOSE_BY_INDEX)?) {
        return Err(links_inside());
    }
    for source in &mut opened.input.sources {
        if holds_a_link(source) {
            *source = DiagramText::Attributes(source.text().slice(0..0));
        }
    }
    let mut description = opened.resolved(&options.without_extends())?.description?;
    description.tag.add_stronger(&opened.query);
    Ok(description)
}

fn holds_a_link(source: &DiagramText) -> bool {
    let is_link = |source: &DiagramText| matches!(source, DiagramText::Link { .. });
    match source {
        DiagramText::Found(Found {
            form: Form::Block(body),
            ..
        }) => Input::of_any_text(body).sources.iter().any(is_link),
        other => is_link(other),
    }
}

struct OpenedAddress {
    input: Input,
    index: Option<usize>,
    query: Level,
    /// A warning for each parameter that was meant as an option.
    misspelt: Vec<Diagnostic>,
}

impl OpenedAddress {
    fn new(address: &Address, options: &Options) -> Result<Self> {
        const MOST_WARNINGS: usize = 100;
        let limits = options.limits();
        limits.check_source(address.options.values().map(String::len).sum())?;
        let mut query = Level::default();
        for (option, value) in &address.options {
            query.insert(options.entry(*option, &Passage::new(option.name, value))?);
        }
        let index = address.index.as_ref().map(|text| {
            number(text, 1..=1_000_000)
                .map_err(|hint| bad_value("index", &Passage::new("index", text), hint))
        });
        let index = index.transpose()?;
        let input = match &address.source {
            AddressSource::None => Input::without_text(),
            AddressSource::Text(text) => {
                limits.check_source(text.len())?;
                Input::of_any_text(&Passage::new("source", text))
            }
            AddressSource::Code(code) => {
                let text = link::code::decode(code, &limits)?;
                Input::of_any_text(&Passage::new("source", text))
            }
        };
        let warning = |name: &String| {
            let problem = Address::misspelling(name, |option| query.has(option))?;
            Some(problem.at(&Passage::new("query", name)).into_warning())
        };
        let misspelt = address.unknown.iter().filter_map(warning);
        Ok(Self {
            misspelt: misspelt.take(MOST_WARNINGS).collect(),
            input,
            index,
            query,
        })
    }

    fn resolved(&self, options: &Options) -> Result<Resolved> {
        let series = Series::with_shared_work(options);
        let mut resolved =
            self.input
                .pick_resolved(self.index, CHOOSE_BY_INDEX, series, options)?;
        if let Ok(description) = &mut resolved.description {
            for warning in &self.misspelt {
                description.warnings.adopt(warning.clone());
            }
        }
        Ok(resolved)
    }
}
