//! The mdBook preprocessor. It edits the JSON untyped, so that one path serves 0.4 and 0.5.

use std::path::Path;

use serde_json::Value;

use super::origins::Origins;
use super::read_json;
use crate::cli::args::BaseArg;
use crate::cli::files;
use crate::cli::report::Failure;
use crate::cli::settings::Settings;
use crate::document::{Dialect, Images, Pictures, rewrite};
use crate::scan::Syntax;
use crate::source::{Diagnostic, Passage, Result};

/// Keys of mdBook's own, in our table.
const NOT_OURS: [&str; 5] = ["command", "before", "after", "renderers", "optional"];

pub(in crate::cli) fn run(base: &BaseArg) -> Result<(), Failure> {
    let mut input = read_json("mdBook")?;
    let context = input.get(0).cloned().unwrap_or_default();
    let mut book = input.get_mut(1).map(Value::take).unwrap_or_default();
    let root = Path::new(context["root"].as_str().unwrap_or("."));
    let root = std::env::current_dir()
        .ok()
        .and_then(|here| root.strip_prefix(here).ok())
        .unwrap_or(root);
    let source_folder = root.join(context["config"]["book"]["src"].as_str().unwrap_or("src"));

    let settings = settings(
        &context["config"]["preprocessor"]["hexboard"],
        Path::new(".").join(root).as_path(),
    )?;
    let (images, format) = settings.images_for(Syntax::Markdown);
    let url = match images {
        Images::Inline => String::new(),
        Images::Links => settings.base(base)?,
        Images::Files => {
            return Err(
                Diagnostic::new("bad-value", "mdBook takes no picture files")
                    .with_hint("set `images` to inline or links")
                    .into(),
            );
        }
    };
    let pictures = Pictures {
        images,
        format,
        url,
        sharpness: 1,
        store: &|_, _| Ok(()),
    };
    let (origins, mut has_failed) = (Origins::under(&source_folder), false);
    each_chapter(&mut book, &mut |chapter| {
        let name = source_folder
            .join(chapter["source_path"].as_str().unwrap_or_default())
            .display()
            .to_string();
        let text = Passage::new(&name, chapter["content"].as_str().unwrap_or_default());
        let rewritten = rewrite(
            &text,
            Syntax::Markdown,
            Dialect::Html,
            &settings.options,
            &pictures,
        )?;
        rewritten.problems.iter().for_each(|(source, problems)| {
            origins.report(source, problems, &name, &settings.options)
        });
        has_failed |= rewritten.has_failed();
        chapter["content"] = rewritten.applied_to(&text).into();
        Ok(())
    })?;
    if has_failed {
        Err(Failure::Reported)
    } else {
        Ok(files::write_standard_output(book.to_string().as_bytes())?)
    }
}

/// The table in `book.toml`, over any `hexboard.toml`.
fn settings(table: &Value, root: &Path) -> Result<Settings> {
    let mut settings = Settings::nearest(root)?;
    let file = crate::cli::input::read_text(
        root.join("book.toml")
            .strip_prefix(".")
            .unwrap_or(&root.join("book.toml")),
    );
    let lines = file
        .and_then(|file| crate::source::toml_entries(&file))
        .unwrap_or_default();
    settings.options.start_stronger_defaults();
    for (key, value) in table
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !NOT_OURS.contains(&key.as_str()))
    {
        let given = value
            .as_str()
            .map_or_else(|| value.to_string(), String::from);
        // The file's own line has a place to show, unless the environment has changed the value.
        match lines.iter().find(|line| {
            line.key == format!("preprocessor.hexboard.{key}")
                && (value.is_array() || *line.value == given)
        }) {
            Some(line) => settings.set(&line.key_place, key, &line.value, root)?,
            None => settings.set_from("book.toml", key, &given, root)?,
        }
    }
    Ok(settings)
}

fn each_chapter(value: &mut Value, visit: &mut dyn FnMut(&mut Value) -> Result<()>) -> Result<()> {
    if let Some(chapter) = value
        .get_mut("Chapter")
        .filter(|chapter| chapter.is_object())
    {
        visit(chapter)?;
    }
    match value {
        Value::Array(items) => items
            .iter_mut()
            .try_for_each(|item| each_chapter(item, visit)),
        Value::Object(fields) => fields
            .values_mut()
            .try_for_each(|field| each_chapter(field, visit)),
        _ => Ok(()),
    }
}
