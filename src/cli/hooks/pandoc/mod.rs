//! The Pandoc filter: `diagrams` and `blocks` recognise them among the nodes, `filter` replaces them, and `writer` makes
//! what stands in their place.

mod attributed;
mod blocks;
mod diagrams;
mod filter;
mod html;
mod nodes;
mod rows;
mod slides;
mod target;
mod title;
mod wikitext;
mod writer;

use std::path::Path;

use serde_json::Value;

use self::filter::Filter;
use self::nodes::{kind, source_text};
use self::target::Target;
use self::writer::Writer;
use super::json::read_json;
use super::origins::Origins;
use crate::cli::input::settings::Settings;
use crate::cli::input::streams;
use crate::cli::report::{self, Failure};
use crate::files::{Files, Root, WorkFolder};
use crate::page::{Page, Pictures};
use crate::settings;
use crate::source::Result;

/// Filters the document on standard input. `format` is the one that Pandoc writes.
pub(in crate::cli) fn run(format: &str) -> Result<(), Failure> {
    let mut document: Value = read_json("Pandoc")?;
    // Pandoc tells a filter of no file. As with its own images, names start from the folder that it runs in.
    let here = Path::new(".");
    let files = Files::on_disk();
    let mut settings = Settings::for_pages_in(here, WorkFolder::Current, &files)?;
    settings.tell_notes();
    let root = settings.root_from(here, WorkFolder::Current)?;
    set_from_map(&mut settings, "", &document["meta"]["hexboard"], &root)?;

    let target = Target::named(format);
    let pictures = Pictures {
        sharpness: target.sharpness(),
        has_steps: target == Target::Html,
        ..Pictures::of(target.images(&settings)?)
    };
    let mut page = Page::new(&settings.options, pictures).within(Some(root));
    let writer = Writer {
        target,
        has_figure_nodes: has_figure_nodes(&document),
    };
    let origins = Origins::under(here, here, settings.clone(), &files);
    let filtered = Filter::new(&mut page, writer, origins).apply(&mut document);
    report::print_encodings(&files);
    filtered?;
    super::write_pictures(page.files, &settings, &files)?;
    streams::write_standard_output(document.to_string().as_bytes())?;
    Ok(())
}

/// Sets each key of a map in the metadata. The document's metadata is a part of the page, so it names only files inside
/// the root. A key in an inner map, such as `sources`, has that map's name and a dot as its `prefix`.
fn set_from_map(settings: &mut Settings, prefix: &str, map: &Value, root: &Root) -> Result<()> {
    for (name, value) in map["c"].as_object().into_iter().flatten() {
        let key = format!("{prefix}{name}");
        if kind(value) == "MetaMap" {
            set_from_map(settings, &format!("{key}."), value, root)?;
        } else {
            settings.set_from(
                "metadata",
                &key,
                source_text(value).trim(),
                settings::Author::Page(root),
            )?;
        }
    }
    Ok(())
}

/// Whether the document can have `Figure` nodes, which came with version 1.23 of Pandoc's API.
fn has_figure_nodes(document: &Value) -> bool {
    let minor_version = document["pandoc-api-version"][1].as_u64();
    minor_version >= Some(23)
}
