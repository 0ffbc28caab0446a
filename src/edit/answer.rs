//! All that the page is told about a text. A test keeps `templates/editor/answer.d.ts` in step with these types.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::source::Problem;

/// The text after an edit, and what it comes to. A text with an error has nothing from `title` on.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Answer {
    pub source: String,
    /// Each diagram in the text has a name, to choose it by.
    pub diagrams: Vec<String>,
    pub index: usize,
    pub themes: Vec<String>,
    pub problems: Vec<Problem>,
    /// Why the edit was not made, or the file not opened.
    pub refusal: Option<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub settings: Option<Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub palette: Option<Palette>,
    pub stops: Option<Stops>,
    pub moves: Vec<ListedMove>,
    pub shares: Option<Shares>,
}

/// The answer for a file that holds no diagram.
#[cfg(any(feature = "files", test))]
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RefusedFile {
    pub refusal: Problem,
}

/// A point is its x and its y, in the units of the picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Point(pub i32, pub i32);

/// A frame is its x, its y, its width and its height.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Frame(pub i32, pub i32, pub i32, pub i32);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Cell {
    pub name: String,
    pub at: Point,
    pub hidden: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Picture {
    pub svg: String,
    pub alt: String,
    pub frame: Frame,
    /// This frame has room for the hidden cells too.
    pub whole_frame: Frame,
    /// The corners of a cell, from its centre.
    pub corners: Vec<Point>,
    pub cells: Vec<Cell>,
    pub ground: Ground,
    /// The words of the `transform` that it shows.
    pub transform: Vec<String>,
}

/// The page that a theme is made for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Ground {
    Dark,
    Light,
    Any,
}

/// What the controls show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Settings {
    pub rows: u32,
    pub cols: u32,
    pub shape: String,
    pub orientation: String,
    pub colors: String,
    pub theme: String,
    /// The words that are on, for each option that has check boxes.
    pub switches: BTreeMap<String, Vec<String>>,
    /// The value of each option that has a field or a menu among the further controls. It is empty where none is given.
    pub texts: BTreeMap<String, String>,
    pub has_record: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Player {
    pub name: String,
    pub color: String,
}

/// The colours that the tools put down.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Palette {
    pub red: Player,
    pub blue: Player,
    pub shades: BTreeMap<String, String>,
}

/// The positions that the slider stops at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Stops {
    /// The `upto` of each stop.
    pub numbers: Vec<usize>,
    /// The index of the stop that is shown.
    pub shown: usize,
}

/// One move in the list of a game's lines.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct ListedMove {
    pub name: String,
    pub sign: String,
    pub comment: String,
    /// How many side lines lead to it.
    pub depth: usize,
    pub starts_row: bool,
    pub is_shown: bool,
    /// This and `upto` show it.
    pub variation: String,
    pub upto: usize,
}

/// What can be copied.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Shares {
    /// The markup that the picture needs, and no more.
    pub source: String,
    pub link: String,
    pub page: String,
    pub tag: WikiTag,
    /// A tag with all of the diagram, for any host of ours.
    pub full_tag: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WikiTag {
    /// There is no text where the diagram cannot be written as a tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<String>,
    pub losses: Vec<Problem>,
}

pub(super) fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("the keys of its maps are strings")
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::*;
    use crate::source::Severity;

    const HEADER: &str = "// A test in src/edit/answer.rs writes this file from the types there. Only the type checker loads it.\n";

    fn declaration<T: TS>() -> String {
        let docs = T::docs().unwrap_or_default();
        let text = format!("\n{docs}export {}", T::decl(&Config::default()));
        let lines = text.lines().map(|line| line.trim_end().to_owned() + "\n");
        lines.collect()
    }

    #[test]
    fn the_script_has_the_same_types() {
        let expected = [
            HEADER.into(),
            declaration::<Answer>(),
            declaration::<RefusedFile>(),
            declaration::<Problem>(),
            declaration::<Severity>(),
            declaration::<Point>(),
            declaration::<Frame>(),
            declaration::<Cell>(),
            declaration::<Picture>(),
            declaration::<Ground>(),
            declaration::<Settings>(),
            declaration::<Player>(),
            declaration::<Palette>(),
            declaration::<Stops>(),
            declaration::<ListedMove>(),
            declaration::<Shares>(),
            declaration::<WikiTag>(),
        ]
        .concat();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/templates/editor/answer.d.ts");
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(path, &expected).unwrap();
        }
        let written = std::fs::read_to_string(path).unwrap();
        assert_eq!(written, expected, "UPDATE_TYPES=1 rewrites {path}");
    }
}
