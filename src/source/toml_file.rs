//! Reads a TOML file as a flat list of dotted keys, each with its place for diagnostics.

use toml::de::{DeTable, DeValue};

use super::diagnostic::{Diagnostic, Result};
use super::passage::Passage;

pub(crate) struct TomlEntry {
    /// The dotted key in lower case, such as `red.stone`.
    pub key: String,
    pub key_place: Passage,
    /// A string's content, or any other value as written.
    pub value: Passage,
}

pub(crate) fn entries(file: &Passage) -> Result<Vec<TomlEntry>> {
    let table = DeTable::parse(file).map_err(|error| {
        Diagnostic::new(
            "bad-toml",
            format!("this is not valid TOML: {}", error.message()),
        )
        .with_hint("each line is `name = \"value\"`")
        .at(&file.slice(error.span().unwrap_or(0..0)))
    })?;
    let mut entries = Vec::new();
    flatten(file, "", table.get_ref(), &mut entries);
    Ok(entries)
}

fn flatten(file: &Passage, prefix: &str, table: &DeTable<'_>, entries: &mut Vec<TomlEntry>) {
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref().to_ascii_lowercase());
        let written = file.slice(value.span());
        let value = match value.get_ref() {
            DeValue::Table(inner) => {
                flatten(file, &format!("{key}."), inner, entries);
                continue;
            }
            DeValue::String(text) => match written.find(&**text) {
                Some(start) => written.slice(start..start + text.len()),
                None => written.edited([(0..written.len(), text.clone())]),
            },
            // A list of sides, say.
            DeValue::Array(items) => {
                let items = items
                    .iter()
                    .map(|item| item.get_ref().as_str().unwrap_or(&file[item.span()]));
                written.edited([(0..written.len(), items.collect::<Vec<_>>().join(" ").into())])
            }
            _ => written,
        };
        entries.push(TomlEntry {
            key,
            key_place: file.slice(name.span()),
            value,
        });
    }
}
