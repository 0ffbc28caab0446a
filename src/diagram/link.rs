//! A diagram as one self-contained tag, with its settings and flags as attributes. Links hold this.

use std::fmt::Write;
use std::path::Path;

use super::description::Base;
use super::resolved::Diagram;
use crate::notation::markup::write::{Attribute, board_attributes, escaped};
use crate::options::{Entry, Group, Level, ValueKind};

/// A service knows a theme file by its name without the extension.
pub(crate) fn theme_name(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn attribute(entry: &Entry) -> Attribute {
    let value = match entry.option.kind {
        ValueKind::Theme => escaped(&theme_name(Path::new(&*entry.text))),
        _ => escaped(&entry.text),
    };
    (entry.option.name, value)
}

impl Diagram {
    /// The options that are in effect, from its tag and from outside, as they were written.
    fn options_in_effect(&self) -> Level {
        self.options.flattened(&self.reading.description.tag)
    }

    /// The name or the path that its theme was chosen by, if one was.
    pub(crate) fn chosen_theme(&self) -> Option<String> {
        let options = self.options_in_effect();
        let entry = options
            .entries()
            .iter()
            .find(|entry| entry.option.kind == ValueKind::Theme)?;
        Some(entry.text.to_string())
    }

    pub(crate) fn self_contained_source(&self) -> String {
        let options = self.options_in_effect();
        let entries = options
            .entries()
            .iter()
            .filter(|entry| entry.option.is_in_links);
        let base = &self.reading.description.base;
        // The option `game` replaces any base.
        let base = if self.settled.game.record.is_some() {
            &Base::Blank
        } else {
            base
        };
        let attributes: Vec<Attribute> = match base {
            Base::Blank | Base::OldTag { .. } => entries.map(attribute).collect(),
            // Of two `game` attributes the last counts, so this one beats an empty one.
            Base::Record(record) => entries
                .map(attribute)
                .chain([("game", escaped(&record.text))])
                .collect(),
            Base::Board(_) => {
                let others = entries.filter(|entry| entry.option.group != Group::Board);
                board_attributes(self.board())
                    .into_iter()
                    .chain(others.map(attribute))
                    .collect()
            }
        };
        let mut written = String::new();
        for (name, value) in attributes {
            _ = write!(written, " {name}=\"{value}\"");
        }
        match base {
            Base::OldTag { body, .. } => format!("<hex{written}>{}</hex>", escaped(body)),
            _ => format!("<hexboard{written}/>"),
        }
    }
}
