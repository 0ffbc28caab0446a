//! The themes that come with the program.

use std::sync::{Arc, LazyLock};

use super::data::ThemeData;
use super::{Theme, keys};
use crate::source::{Passage, toml_entries};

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
    let entries = toml_entries(&Passage::new("theme", text));
    let data = entries.and_then(|entries| keys::changed(base.clone(), &entries));
    // `expect` would link the long form of a report into every program.
    let data = data.unwrap_or_else(|problem| panic!("an embedded theme is bad: {problem}"));
    Theme(Arc::new(data))
}
