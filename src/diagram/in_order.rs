//! Reads an input's diagrams in order, so that each can extend those before it.

use super::input::{DiagramText, Input};
use super::series::Series;
use crate::notation::markup::written_value;
use crate::notation::record::RecordText;
use crate::options::{Level, OptionId, Options};
use crate::scan::{Form, Found};
use crate::source::Result;

impl Input {
    /// As [`Input::pick`], with what the diagram takes from those before it.
    pub fn pick_resolved(
        &self,
        number: Option<usize>,
        how_to_choose: &str,
        mut series: Series,
        options: &Options,
    ) -> Result<DiagramText> {
        let picked = self.pick(number, how_to_choose)?;
        if !picked.may_extend(options) {
            return Ok(picked.clone());
        }
        // A flag's `extends` is meant for the picked diagram alone.
        let for_earlier = options.for_base();
        for earlier in &self.sources[..number.unwrap_or(1) - 1] {
            earlier.resolved(&mut series, &for_earlier);
        }
        Ok(picked.resolved(&mut series, options))
    }
}

impl DiagramText {
    /// All of a document's diagrams, each of which can then be read by itself.
    #[cfg(feature = "cli")]
    pub fn all_resolved<'a>(
        sources: &'a [Self],
        options: &Options,
    ) -> std::borrow::Cow<'a, [Self]> {
        if !sources.iter().any(|source| source.may_extend(options)) {
            return sources.into();
        }
        let mut series = Series::default();
        let resolve = |source: &Self| source.resolved(&mut series, options);
        sources.iter().map(resolve).collect()
    }

    /// This diagram as the next one of `series`, which keeps it if it has an id.
    pub fn resolved(&self, series: &mut Series, options: &Options) -> Self {
        series.move_to(self.text());
        let description = self.describe_in(series, options);
        let id = match &description {
            Ok(description) => description.tag.text_of(OptionId::ID).map(|id| &**id),
            Err(_) => self.written_id(),
        };
        if let Some(id) = id {
            series.remember(id, description.clone());
        }
        Self::Resolved {
            text: self.text().clone(),
            description: Box::new(description),
        }
    }

    /// A quick look, which spares most documents the reading of their diagrams in order.
    pub(super) fn may_extend(&self, options: &Options) -> bool {
        let is_in_text = match self {
            Self::Found(found) => found
                .whole
                .to_ascii_lowercase()
                .contains(OptionId::EXTENDS.name),
            Self::Attributes(_) | Self::Resolved { .. } => false,
            // Their options stand beside their text.
            Self::Record(RecordText { options, .. }) | Self::Link { options, .. } => {
                !options.is_empty()
            }
        };
        is_in_text || options.extended_name(Level::EMPTY).is_some()
    }

    /// For a diagram that cannot be read.
    fn written_id(&self) -> Option<&str> {
        if let Some(id) = self
            .header()
            .and_then(|header| header.value_of(OptionId::ID))
        {
            return Some(id);
        }
        let attributes = match self {
            Self::Found(Found {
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
        let label = || self.header()?.label.as_deref();
        written_value(attributes, OptionId::ID).or_else(label)
    }
}
