//! A diagram as one self-contained tag, with its settings and flags as attributes. Links hold this.

use std::fmt::Write;
use std::path::Path;

use super::Diagram;
use super::diagram::Base;
use crate::options::{Entry, Level, Topic};

/// Whether `weaker`, from a weaker level, would wrongly win over `stronger` once both stand in one tag.
fn is_replaced(weaker: &Entry, stronger: &Entry) -> bool {
    let is_zoom = |name: &str| matches!(name, "scale" | "cell" | "width");
    match (weaker.spec.name, stronger.spec.name) {
        ("colors" | "orientation", "convention") => true,
        (weaker, stronger) => weaker == stronger || is_zoom(weaker) && is_zoom(stronger),
    }
}

/// A service knows a theme file by its name without the extension.
pub(crate) fn theme_name(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

impl Diagram {
    /// The strongest value of an option, as it was written.
    pub(crate) fn given(&self, name: &str) -> Option<&str> {
        let entries = self
            .recipe
            .options
            .levels(&self.recipe.tag)
            .flat_map(Level::entries);
        entries
            .filter(|entry| entry.spec.name == name)
            .last()
            .map(|entry| &*entry.value)
    }

    /// The name of its theme, if that came from a file.
    pub(crate) fn theme_file(&self) -> Option<String> {
        let given = self.given("theme")?;
        Some(theme_name(Path::new(given))).filter(|name| name != given)
    }

    pub(crate) fn portable_source(&self) -> String {
        let mut entries: Vec<&Entry> = Vec::new();
        for entry in self
            .recipe
            .options
            .levels(&self.recipe.tag)
            .flat_map(Level::entries)
        {
            entries.retain(|weaker| !is_replaced(weaker, entry));
            entries.push(entry);
        }
        let mut attributes = String::new();
        for Entry { spec, value } in entries
            .into_iter()
            .filter(|entry| entry.spec.topic != Topic::Document || entry.spec.name == "float")
        {
            let value = if spec.name == "theme" {
                theme_name(Path::new(&**value))
            } else {
                value.to_string()
            };
            _ = write!(attributes, " {}=\"{}\"", spec.name, escaped(&value));
        }
        match &self.recipe.base {
            Base::Old(_, text) => format!("<hex{attributes}>{}</hex>", escaped(text)),
            Base::Game(record) if self.values.game.is_none() => {
                format!("<hexboard game=\"{}\"{attributes}/>", escaped(&record.text))
            }
            _ => format!("<hexboard{attributes}/>"),
        }
    }
}

/// Text that reads back as itself between double quotes.
fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' | '<' | '>' | '"' | '“' | '”' | '„' | '″' | '\n' | '\r' => {
                _ = write!(escaped, "&#{};", u32::from(character))
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// As [`escaped`], with each run of white space as one space, for a tag that people read.
pub(crate) fn attribute_value(text: &str) -> String {
    escaped(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}
