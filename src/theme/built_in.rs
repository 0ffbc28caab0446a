//! The themes that come with the program.

use std::sync::{Arc, LazyLock};

use super::data::ThemeData;
use super::{Theme, keys};
use crate::source::{Passage, TomlEntry};

pub(super) static CLASSIC: LazyLock<Theme> = LazyLock::new(|| {
    read(
        include_str!("../../templates/themes/classic.toml"),
        &ThemeData::blank(),
    )
});
static DARK: LazyLock<Theme> =
    LazyLock::new(|| read(include_str!("../../templates/themes/dark.toml"), &CLASSIC.0));
static AUTO: LazyLock<Theme> = LazyLock::new(|| Theme(Arc::new(CLASSIC.0.or_on_dark(&DARK.0))));
static WOOD: LazyLock<Theme> =
    LazyLock::new(|| read(include_str!("../../templates/themes/wood.toml"), &CLASSIC.0));
static PRINT: LazyLock<Theme> = LazyLock::new(|| {
    read(
        include_str!("../../templates/themes/print.toml"),
        &CLASSIC.0,
    )
});
static PRINT_GRAY: LazyLock<Theme> = LazyLock::new(|| {
    read(
        include_str!("../../templates/themes/print-gray.toml"),
        &PRINT.0,
    )
});

pub(super) static BUILT_IN: [(&str, &LazyLock<Theme>); 6] = [
    ("classic", &CLASSIC),
    ("dark", &DARK),
    ("auto", &AUTO),
    ("wood", &WOOD),
    ("print", &PRINT),
    ("print-gray", &PRINT_GRAY),
];

fn read(text: &str, base: &ThemeData) -> Theme {
    let data = keys::changed(base.clone(), &entries(&Passage::new("theme", text)));
    // `expect` would link the long form of a report into every program.
    let data = data.unwrap_or_else(|problem| panic!("an embedded theme is bad: {problem}"));
    Theme(Arc::new(data))
}

/// These files have one plain entry a line. So a program that reads no other theme needs no parser for TOML.
fn entries(file: &Passage) -> Vec<TomlEntry> {
    let mut entries = Vec::new();
    let mut table = String::new();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if let Some((key, value)) = line.split_once(" = ") {
            entries.push(TomlEntry {
                key: format!("{table}{key}"),
                key_place: file.part(key),
                value: file.part(value.trim_matches('"')),
            });
        } else if line.starts_with('[') {
            table = format!("{}.", line.trim_matches(['[', ']']));
        }
    }
    entries
}

#[test]
fn each_file_reads_as_toml_does() {
    let sorted = |entries: Vec<TomlEntry>| {
        let pairs = entries
            .into_iter()
            .map(|entry| (entry.key, entry.value.to_string()));
        pairs.collect::<std::collections::BTreeSet<_>>()
    };
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/themes")).unwrap()
    {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let file = Passage::new("theme", text);
        let as_toml = crate::source::toml_entries(&file).unwrap();
        assert_eq!(sorted(entries(&file)), sorted(as_toml));
    }
}
