//! The Pandoc filter: `diagrams` and `blocks` recognise them among the nodes, `filter` replaces them, and `writer` makes
//! what stands in their place.

mod attributed;
mod blocks;
mod diagrams;
mod filter;
mod html;
mod nodes;
mod rows;
mod target;
mod writer;

use std::path::Path;

use serde_json::Value;

use self::filter::Filter;
use self::nodes::{kind, source_text};
use self::target::Target;
use self::writer::Writer;
use super::json::read_json;
use crate::cli::files;
use crate::cli::pictures::{PictureSetup, picture_folder};
use crate::cli::report::Failure;
use crate::cli::settings::Settings;
use crate::source::Result;

/// `format` is the one that Pandoc writes.
pub(in crate::cli) fn run(format: &str) -> Result<(), Failure> {
    let mut document = read_json("Pandoc")?;
    let settings = read_settings(&document)?;
    let target = Target::named(format);
    // The target decides what kind of picture it takes, so the settings give only the folder.
    let folder = picture_folder(&settings, Path::new(""));
    let setup = PictureSetup {
        images: target.images(format!("{}/", folder.display())),
        sharpness: target.sharpness(),
        folder,
    };
    let writer = Writer {
        target,
        has_figure_nodes: has_figure_nodes(&document),
    };
    setup.with_maker(|maker| Filter::new(maker, &settings.options, writer).apply(&mut document))?;
    files::write_standard_output(document.to_string().as_bytes())?;
    Ok(())
}

/// The document's `hexboard` metadata, over any `hexboard.toml`.
fn read_settings(document: &Value) -> Result<Settings> {
    let mut settings = Settings::nearest(Path::new("."))?;
    set_from_map(&mut settings, "", &document["meta"]["hexboard"])?;
    Ok(settings)
}

/// A key in an inner map, such as `sources`, has that map's name and a dot as its `prefix`.
fn set_from_map(settings: &mut Settings, prefix: &str, map: &Value) -> Result<()> {
    for (name, value) in map["c"].as_object().into_iter().flatten() {
        let key = format!("{prefix}{name}");
        if kind(value) == "MetaMap" {
            set_from_map(settings, &format!("{key}."), value)?;
        } else {
            settings.set_from("metadata", &key, source_text(value).trim(), Path::new("."))?;
        }
    }
    Ok(())
}

/// `Figure` came with version 1.23 of Pandoc's API.
fn has_figure_nodes(document: &Value) -> bool {
    let minor_version = document["pandoc-api-version"][1].as_u64();
    minor_version >= Some(23)
}
