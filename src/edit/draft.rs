//! A text in the course of an edit, with one diagram whose attributes can be changed.

use std::ops::Range;

use super::diagrams::Diagrams;
use crate::diagram::{Base, Diagram, DiagramText, Input, Series};
use crate::notation::markup::amend::with_attribute;
use crate::notation::markup::write::{self, Attribute, escaped, escaped_on_one_line};
use crate::notation::markup::written_value;
use crate::notation::record::is_a_tags_game;
use crate::notation::values::{is_markup, rows_on_one_line};
use crate::options::{OptionId, Options, ValueKind};
use crate::scan::Form;
use crate::source::{Diagnostic, Passage, Result, is_blank};

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub text: String,
    /// The diagram's place among those of the text.
    pub index: usize,
    /// Where the diagram's attributes stand in the text.
    attributes: Range<usize>,
    options: &'a Options,
}

impl<'a> Draft<'a> {
    /// A diagram that has no attributes to change, such as a game, first becomes a `<hexboard>` tag.
    pub fn new(diagrams: &Diagrams, index: usize, options: &'a Options) -> Result<Self> {
        if let Some(draft) = Self::as_it_stands(diagrams, index, options) {
            return Ok(draft);
        }
        let text = &diagrams.text;
        let source = diagrams.get(index)?;
        if !stands_in(text, source.text()) {
            return Err(escaped_tag());
        }
        let tag = write::tag(&attributes_of(&diagrams.read(index, options)?));
        let tag_at = |offset: usize, text: &str| {
            let diagrams = Diagrams::new(text);
            let index = diagrams.index_at(offset)?;
            Self::as_it_stands(&diagrams, index, options)
        };

        let place = with_markdown_image(text, source);
        let in_place = text.edited([(place.clone(), tag.trim_end().into())]);
        // A game or a link counts inside code, a comment or a longer word, where a tag would not. It then goes on top.
        let stands_apart = matches!(source, DiagramText::Found(_))
            || text[..place.start].chars().next_back().is_none_or(is_blank);
        tag_at(place.start, &in_place)
            .filter(|_| stands_apart)
            .or_else(|| tag_at(0, &(tag + text)))
            .ok_or_else(escaped_tag)
    }

    fn as_it_stands(diagrams: &Diagrams, index: usize, options: &'a Options) -> Option<Self> {
        let source = diagrams.get(index).ok()?;
        let attributes = attributes_in(source, options)?;
        stands_in(&diagrams.text, &attributes).then(|| Self {
            text: diagrams.text.to_string(),
            index,
            attributes: diagrams.text.range_of(&attributes),
            options,
        })
    }

    /// What the text comes to now.
    pub fn diagram(&self) -> Result<Diagram> {
        Diagrams::new(&self.text).read(self.index, self.options)
    }

    /// The attribute's own value, as it is written.
    pub fn get(&self, option: OptionId) -> Option<&str> {
        written_value(&self.text[self.attributes.clone()], option)
    }

    /// `value` is markup already. `None` removes the attribute.
    pub fn set(&mut self, option: OptionId, value: Option<&str>) {
        let old = Passage::new("source", &self.text[self.attributes.clone()]);
        let new = with_attribute(&old, option, value);
        self.text.replace_range(self.attributes.clone(), &new);
        self.attributes.end = self.attributes.start + new.len();
    }

    /// The markup that an attribute has, even if it takes it from another diagram. `in_effect` is what that is.
    pub fn markup(&self, option: OptionId, in_effect: Option<&Passage>) -> String {
        match (self.get(option), in_effect) {
            (Some(own), _) => own.into(),
            (None, Some(inherited)) => escaped_on_one_line(inherited),
            (None, None) => String::new(),
        }
    }

    /// Changes an attribute's [markup](Self::markup). One that is left empty goes.
    pub fn amend(&mut self, option: OptionId, old: &str, new: &str) {
        if new == old {
            return;
        }
        self.set(option, Some(new));
        // An empty one may be all that keeps an inherited value, or an earlier one of the same name, from counting.
        let attributes = self.text[self.attributes.clone()].to_ascii_lowercase();
        let overrules =
            self.get(OptionId::EXTENDS).is_some() || attributes.matches(option.name).count() > 1;
        if new.trim().is_empty() && !overrules {
            self.set(option, None);
        }
    }
}

fn escaped_tag() -> Diagnostic {
    Diagnostic::new("escaped", "an HTML-escaped tag cannot be edited in place")
        .with_hint("copy it as a wiki tag, and paste that")
}

/// Whether `part` is a slice of `text` itself, and not of an unescaped copy.
fn stands_in(text: &Passage, part: &Passage) -> bool {
    text.range_of(part).len() == part.len()
}

fn attributes_in(source: &DiagramText, options: &Options) -> Option<Passage> {
    let found = match source {
        DiagramText::Attributes(attributes) => return Some(attributes.clone()),
        DiagramText::Found(found) => found,
        _ => return None,
    };
    let has_header_attributes = found
        .header
        .iter()
        .any(|header| !header.attributes.is_empty());
    match &found.form {
        // Its game becomes an attribute, so that it can be changed too.
        Form::Tag {
            body: Some(body), ..
        } if is_a_tags_game(&body.unescaped()) => None,
        Form::Tag { attributes, .. } => Some(attributes.clone()),
        // The newer tag could not hold its mistakes, nor the stones that its own `size` cuts off.
        Form::OldTag { attributes, .. } => {
            let is_sound = || {
                Series::default()
                    .add(source, options)
                    .read(options)
                    .is_ok_and(|old| old.warnings().is_empty())
            };
            (!attributes.trim().is_empty() || !is_sound()).then(|| attributes.clone())
        }
        // Its attributes stand in two places, which a tag brings together.
        Form::Block(_) if has_header_attributes => None,
        Form::Block(body) => match &Input::of_any_text(body).sources[..] {
            [DiagramText::Found(inner)] if matches!(inner.form, Form::Block(_)) => None,
            [only] => attributes_in(only, options),
            _ => None,
        },
        Form::File { .. }
        | Form::Reference { .. }
        | Form::Include(_)
        | Form::Unclosed(_)
        | Form::Mistake(_) => None,
    }
}

/// The place of `source`. For a link in a Markdown image that is the whole image, which shows the same diagram.
fn with_markdown_image(text: &Passage, source: &DiagramText) -> Range<usize> {
    let place = text.range_of(source.text());
    let line_start = text[..place.start].rfind('\n').map_or(0, |end| end + 1);
    let before = &text[line_start..place.start];
    let is_image = matches!(source, DiagramText::Link { .. })
        && before.starts_with("![")
        && before.ends_with("](")
        && before.matches("](").count() == 1
        && text[place.end..].starts_with(')');
    if is_image {
        line_start..place.end + ")".len()
    } else {
        place
    }
}

/// The option's value as markup.
pub(super) fn on_one_line(option: OptionId, value: &str) -> String {
    match option.kind {
        ValueKind::Grid if is_markup(value) => escaped_on_one_line(&rows_on_one_line(value)),
        // The line ends of a record or a table can mean something.
        ValueKind::Record | ValueKind::Grid => escaped(value),
        _ => escaped_on_one_line(value),
    }
}

/// The attributes of a `<hexboard>` tag that draws as `diagram` does.
pub(super) fn attributes_of(diagram: &Diagram) -> Vec<Attribute> {
    let description = &diagram.reading.description;
    let mut attributes = match &description.base {
        Base::Record(record) if diagram.settled.game.record.is_none() => {
            let escape = if record.can_be_folded() {
                escaped_on_one_line
            } else {
                escaped
            };
            vec![(OptionId::GAME, escape(&record.text))]
        }
        Base::OldTag { board, .. } if diagram.reading.record.is_none() => {
            let mut attributes = write::board_attributes(board);
            // The old tag's own `contents` follows, and lies over its body.
            for (option, _) in &mut attributes {
                if *option == OptionId::CONTENTS && description.tag.has(*option) {
                    *option = OptionId::BASE_CONTENTS;
                }
            }
            attributes.retain(|(option, _)| !description.tag.has(*option));
            attributes
        }
        _ => Vec::new(),
    };
    for entry in diagram.tag_in_full().entries() {
        attributes.push((entry.option, on_one_line(entry.option, &entry.text)));
    }
    attributes
}
