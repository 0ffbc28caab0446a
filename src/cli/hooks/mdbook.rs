//! The mdBook preprocessor. It edits the JSON untyped, so that one path serves 0.4 and 0.5.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::json::read_json;
use super::origins::Origins;
use crate::cli::files::{self, folder_of, read_text, without_leading_dot};
use crate::cli::flags::BaseArg;
use crate::cli::named_files;
use crate::cli::pictures::PictureSetup;
use crate::cli::report::Failure;
use crate::cli::settings::Settings;
use crate::document::{Dialect, Images, PageEdits};
use crate::options::Options;
use crate::scan::{self, Syntax};
use crate::source::{Diagnostic, Passage, Result, toml_entries};

/// Keys of mdBook's own, in our table.
const NOT_OURS: [&str; 5] = ["command", "before", "after", "renderers", "optional"];

pub(in crate::cli) fn run(base: &BaseArg) -> Result<(), Failure> {
    // mdBook sends `[context, book]`, and takes the book back.
    let mut input = read_json("mdBook")?;
    let context = input.get(0).cloned().unwrap_or_default();
    let mut book = input.get_mut(1).map(Value::take).unwrap_or_default();
    let root = book_root(&context);
    let config = &context["config"];

    let table = &config["preprocessor"]["hexboard"];
    let settings = read_settings(table, &Path::new(".").join(root))?;
    let setup = PictureSetup::for_hook(&settings, base, Syntax::Markdown)?;
    if matches!(setup.images, Images::Files { .. }) {
        let problem = Diagnostic::new("bad-value", "mdBook takes no picture files");
        return Err(problem.with_hint("set `images` to inline or links").into());
    }

    let source_folder = root.join(config["book"]["src"].as_str().unwrap_or("src"));
    let mut preprocessor = Preprocessor {
        setup,
        options: settings.options,
        origins: Origins::under(&source_folder),
        source_folder,
        has_failed: false,
    };
    each_chapter(&mut book, &mut |chapter| preprocessor.chapter(chapter))?;
    if preprocessor.has_failed {
        return Err(Failure::Reported);
    }
    files::write_standard_output(book.to_string().as_bytes())?;
    Ok(())
}

struct Preprocessor {
    setup: PictureSetup,
    options: Options,
    origins: Origins,
    source_folder: PathBuf,
    has_failed: bool,
}

impl Preprocessor {
    /// Puts pictures in place of the chapter's diagrams, and reports their problems.
    fn chapter(&mut self, chapter: &mut Value) -> Result<()> {
        let path = chapter["source_path"].as_str().unwrap_or_default();
        let file = self.source_folder.join(path);
        let name = without_leading_dot(&file).display().to_string();
        let text = Passage::new(&name, chapter["content"].as_str().unwrap_or_default());
        let mut diagrams = scan::plain(&text, Syntax::Markdown);
        for found in &mut diagrams {
            named_files::read_into(found, &[folder_of(&file)]);
        }
        let rewritten = self.setup.with_maker(|maker| {
            PageEdits::new(
                &text,
                diagrams,
                Syntax::Markdown,
                Dialect::Html,
                &self.options,
                maker,
            )
        })?;
        for (source, problems) in &rewritten.problems {
            self.origins.report(source, problems, &name, &self.options);
        }
        self.has_failed |= rewritten.has_failed();
        chapter["content"] = rewritten.applied_to(&text).into();
        Ok(())
    }
}

/// From the current folder if it lies there, since messages read better with short names.
fn book_root(context: &Value) -> &Path {
    let root = Path::new(context["root"].as_str().unwrap_or("."));
    match std::env::current_dir() {
        Ok(here) => root.strip_prefix(here).unwrap_or(root),
        Err(_) => root,
    }
}

/// The table in `book.toml`, over any `hexboard.toml`.
fn read_settings(table: &Value, root: &Path) -> Result<Settings> {
    let mut settings = Settings::nearest(root)?;
    let Some(table) = table.as_object() else {
        return Ok(settings);
    };
    // The file is read only to give messages a line to show.
    let file = read_text(without_leading_dot(&root.join("book.toml")));
    let entries = file
        .and_then(|file| toml_entries(&file))
        .unwrap_or_default();
    for (key, value) in our_keys(table) {
        let given = match value {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let full_key = format!("preprocessor.hexboard.{key}");
        // The environment may have changed the value, and then the file's line is not its place.
        let written = entries
            .iter()
            .find(|entry| entry.key == full_key && (value.is_array() || *entry.value == given));
        match written {
            Some(entry) => settings.set_at(&entry.key_place, &key, &entry.value, root)?,
            None => settings.set_from("book.toml", &key, &given, root)?,
        }
    }
    Ok(settings)
}

/// A key in an inner table, such as `sources`, has that table's name and a dot before it.
fn our_keys(table: &Map<String, Value>) -> Vec<(String, &Value)> {
    let mut keys = Vec::new();
    for (key, value) in table {
        match value {
            _ if NOT_OURS.contains(&key.as_str()) => {}
            Value::Object(inner) => {
                keys.extend(
                    inner
                        .iter()
                        .map(|(name, value)| (format!("{key}.{name}"), value)),
                );
            }
            _ => keys.push((key.clone(), value)),
        }
    }
    keys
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
