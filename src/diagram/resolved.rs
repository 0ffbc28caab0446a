//! Takes an input's diagrams in order, so that each can extend those before it.

use super::description::Description;
use super::input::{DiagramText, Input, blame};
use super::series::Series;
use super::shown::Diagram;
use crate::notation::markup::written_value;
use crate::options::{OptionId, Options};
use crate::scan::{Form, Found};
use crate::source::{Diagnostic, Passage, Result};

/// A diagram's description with all that it inherits, so that it can be read by itself.
pub(crate) struct Resolved {
    /// Where the diagram stands in its input.
    pub text: Passage,
    pub description: Result<Description>,
    /// Its id, which even a bad diagram may have.
    pub id: Option<String>,
}

impl Resolved {
    pub fn read(&self, options: &Options) -> Result<Diagram> {
        let description = self.description.clone();
        description
            .and_then(|description| Diagram::read(description, options.clone()))
            .map_err(|problem| self.blame(problem))
    }

    /// Points a problem that has no place yet at this diagram.
    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        blame(&self.text, problem)
    }
}

impl Input {
    /// Each diagram in turn.
    pub fn resolved(self, options: &Options) -> Resolving {
        Resolving {
            sources: self.sources.into_iter(),
            series: Series::default(),
            options: options.clone(),
        }
    }

    /// The diagram that [`Input::pick`] gives, as the next of `series`.
    pub fn pick_resolved(
        &self,
        number: Option<usize>,
        how_to_choose: &str,
        mut series: Series,
        options: &Options,
    ) -> Result<Resolved> {
        let picked = self.pick(number, how_to_choose)?;
        let own = picked.describe(options);
        let extends = |own: &Description| options.extended_name(&own.tag).is_some();
        if own.as_ref().is_ok_and(extends) {
            // A flag's `extends` is meant for the picked diagram alone.
            let for_earlier = options.for_base();
            for earlier in &self.sources[..number.unwrap_or(1) - 1] {
                series.add(earlier, &for_earlier);
            }
        }
        Ok(series.add_described(picked, own, options))
    }
}

/// The diagrams of an input, each resolved when its turn comes.
pub(crate) struct Resolving {
    sources: std::vec::IntoIter<DiagramText>,
    series: Series,
    pub options: Options,
}

impl Iterator for Resolving {
    type Item = Resolved;

    fn next(&mut self) -> Option<Resolved> {
        let source = self.sources.next()?;
        Some(self.series.add(&source, &self.options))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.sources.size_hint()
    }
}

impl ExactSizeIterator for Resolving {}

impl Series {
    /// Takes `source` as the next diagram, and keeps it if it has an id.
    pub fn add(&mut self, source: &DiagramText, options: &Options) -> Resolved {
        self.add_described(source, source.describe(options), options)
    }

    fn add_described(
        &mut self,
        source: &DiagramText,
        own: Result<Description>,
        options: &Options,
    ) -> Resolved {
        self.move_to(source.text());
        let description = own.and_then(|own| self.resolve(own, options));
        let id = match &description {
            Ok(description) => description.tag.text_of(OptionId::ID).map(|id| &**id),
            Err(_) => written_id(source),
        };
        if let Some(id) = id {
            self.remember(id, description.clone());
        }
        Resolved {
            id: id.map(String::from),
            text: source.text().clone(),
            description,
        }
    }
}

/// The id of a diagram that cannot be read.
fn written_id(source: &DiagramText) -> Option<&str> {
    let header = source.header();
    if let Some(id) = header.and_then(|header| header.value_of(OptionId::ID)) {
        return Some(id);
    }
    let attributes = match source {
        DiagramText::Found(Found {
            form:
                Form::Tag { attributes, .. }
                | Form::OldTag { attributes, .. }
                | Form::File {
                    options: attributes,
                    ..
                }
                | Form::Block(attributes),
            ..
        }) => attributes,
        other => other.text(),
    };
    written_value(attributes, OptionId::ID).or_else(|| header?.label.as_deref())
}
