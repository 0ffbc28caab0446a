//! The Pandoc filter: `diagrams` recognises them among the nodes, `filter` replaces them, and `writer` makes
//! what stands in their place.

mod diagrams;
mod filter;
mod html;
mod nodes;
mod rows;
mod writer;

use std::path::Path;

use serde_json::Value;

use self::filter::Filter;
use self::nodes::source_text;
use self::writer::Writer;
use super::json::read_json;
use crate::cli::files;
use crate::cli::pictures::{PictureSetup, picture_folder};
use crate::cli::report::Failure;
use crate::cli::settings::Settings;
use crate::document::Images;
use crate::output::Format;
use crate::source::Result;

const HTML_FORMATS: [&str; 9] = [
    "html",
    "html4",
    "html5",
    "chunkedhtml",
    "revealjs",
    "slidy",
    "slideous",
    "dzslides",
    "s5",
];
/// The starts of the names of other formats that pass raw HTML through.
const RAW_HTML_FORMATS: [&str; 4] = ["epub", "markdown", "commonmark", "gfm"];
/// A PNG may be printed, so it has this many pixels to one of the page.
const PNG_SHARPNESS: u32 = 3;

/// `target` is the format that Pandoc writes.
pub(in crate::cli) fn run(target: &str) -> Result<(), Failure> {
    let mut document = read_json("Pandoc")?;
    let settings = read_settings(&document)?;
    let setup = picture_setup(target, &settings);
    let is_html = HTML_FORMATS.contains(&target);
    let writer = Writer {
        is_html,
        is_latex: matches!(target, "latex" | "beamer"),
        keeps_raw_html: is_html || RAW_HTML_FORMATS.iter().any(|name| target.starts_with(name)),
        has_figure_nodes: has_figure_nodes(&document),
    };
    setup.with_maker(|maker| Filter::new(maker, &settings.options, writer).apply(&mut document))?;
    files::write_standard_output(document.to_string().as_bytes())?;
    Ok(())
}

/// The document's `hexboard` metadata, over any `hexboard.toml`.
fn read_settings(document: &Value) -> Result<Settings> {
    let here = Path::new(".");
    let mut settings = Settings::nearest(here)?;
    if let Some(metadata) = document["meta"]["hexboard"]["c"].as_object() {
        for (key, value) in metadata {
            settings.set_from("metadata", key, source_text(value).trim(), here)?;
        }
    }
    Ok(settings)
}

/// The target decides what kind of picture it takes, so the settings give only the folder.
fn picture_setup(target: &str, settings: &Settings) -> PictureSetup {
    let folder = picture_folder(settings, Path::new(""));
    let (images, sharpness) = match target {
        _ if HTML_FORMATS.contains(&target) => (Images::Inline, 1),
        "epub" | "epub2" | "epub3" | "typst" => (
            Images::Data {
                format: Format::Svg,
            },
            1,
        ),
        "latex" | "beamer" | "context" => (
            Images::Files {
                format: Format::Pdf,
                url: format!("{}/", folder.display()),
            },
            1,
        ),
        _ => (
            Images::Data {
                format: Format::Png,
            },
            PNG_SHARPNESS,
        ),
    };
    PictureSetup {
        images,
        sharpness,
        folder,
    }
}

/// `Figure` came with version 1.23 of Pandoc's API.
fn has_figure_nodes(document: &Value) -> bool {
    let minor_version = document["pandoc-api-version"][1].as_u64();
    minor_version >= Some(23)
}
