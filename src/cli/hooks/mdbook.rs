//! The mdBook preprocessor. It edits the JSON untyped, so that one path serves 0.4 and 0.5.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::json::read_json;
use super::origins::Origins;
use crate::cli::arguments::flags::BaseArg;
use crate::cli::input::settings::Settings;
use crate::cli::input::streams;
use crate::cli::report::{self, Failure};
use crate::files::{Files, WorkFolder, folder_of, shortened, without_leading_dot};
use crate::page::{Edits, Images, Page, Pictures};
use crate::scan::Syntax;
use crate::settings::Author;
use crate::source::{Diagnostic, Passage, Result, toml_entries};

/// The keys in our table that are mdBook's own.
const NOT_OURS: [&str; 5] = ["command", "before", "after", "renderers", "optional"];

/// mdBook stays dark on paper. A picture in Markdown's own syntax has no class, so this takes in every image.
const LIGHT_IN_PRINT: &str =
    "\n\n<style media=\"print\">img,[class*=hexboard]{color-scheme:light}</style>\n";

pub(in crate::cli) fn run(base: &BaseArg) -> Result<(), Failure> {
    // mdBook sends `[context, book]`, and takes the book back.
    let mut input: Value = read_json("mdBook")?;
    let context = input.get(0).cloned().unwrap_or_default();
    let mut book = input.get_mut(1).map(Value::take).unwrap_or_default();
    let top = Path::new(".").join(shortened(Path::new(
        context["root"].as_str().unwrap_or("."),
    )));
    let config = &context["config"];
    let source_folder = top.join(config["book"]["src"].as_str().unwrap_or("src"));

    let files = Files::on_disk();
    let table = &config["preprocessor"]["hexboard"];
    let settings = read_settings(table, &top, &top, &files)?;
    settings.tell_notes();
    let mut preprocessor = Preprocessor {
        table,
        base,
        origins: Origins::under(&source_folder, &top, settings, &files),
        top,
        source_folder,
        files,
        settings: HashMap::new(),
        is_for_the_web: context["renderer"] != "epub",
        has_failed: false,
    };
    each_chapter(&mut book, &mut |chapter| preprocessor.chapter(chapter))?;
    report::print_encodings(&preprocessor.files);
    if preprocessor.has_failed {
        return Err(Failure::Reported);
    }
    streams::write_standard_output(book.to_string().as_bytes())?;
    Ok(())
}

struct Preprocessor<'a> {
    /// Our table in `book.toml`.
    table: &'a Value,
    base: &'a BaseArg,
    /// The book's folder.
    top: PathBuf,
    source_folder: PathBuf,
    files: Files,
    /// The settings of each folder, since each may have its own.
    settings: HashMap<PathBuf, Settings>,
    origins: Origins,
    is_for_the_web: bool,
    has_failed: bool,
}

impl Preprocessor<'_> {
    /// Puts pictures in place of the chapter's diagrams, and reports their problems.
    fn chapter(&mut self, chapter: &mut Value) -> Result<()> {
        let file = self
            .source_folder
            .join(chapter["source_path"].as_str().unwrap_or_default());
        // Another preprocessor may have made the chapter up.
        let folder = Some(folder_of(&file))
            .filter(|folder| folder.is_dir())
            .unwrap_or(&self.top);
        let settings = match self.settings.entry(folder.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(read_settings(self.table, &self.top, folder, &self.files)?)
            }
        };
        let images = settings.images_for(Syntax::Markdown, self.base, "")?;
        if matches!(images, Images::Files { .. }) {
            let problem = Diagnostic::new("bad-value", "mdBook takes no picture files");
            return Err(problem.with_hint("set `images` to inline or links"));
        }
        let root = settings.root_from(folder, WorkFolder::Given(&self.top))?;
        let mut pictures = Pictures::of(images);
        pictures.has_steps &= self.is_for_the_web;
        let mut page = Page::new(&settings.options, pictures).within(Some(root));

        let name = without_leading_dot(&file).display().to_string();
        let text = Passage::new(&name, chapter["content"].as_str().unwrap_or_default());
        let edits = Edits::new(&mut page, &text, Syntax::Markdown);
        for (source, problems) in &edits.problems {
            self.origins.report(source, problems, &name);
            self.has_failed |= problems.iter().any(Diagnostic::is_error);
        }
        let mut content = edits.applied_to(&text);
        if self.is_for_the_web && !edits.replacements.is_empty() {
            content += LIGHT_IN_PRINT;
        }
        chapter["content"] = content.into();
        Ok(())
    }
}

/// The table in the `book.toml` of `top`, over any `hexboard.toml` that holds in `folder`.
fn read_settings(table: &Value, top: &Path, folder: &Path, files: &Files) -> Result<Settings> {
    let mut settings = Settings::for_pages_in(folder, WorkFolder::Given(top), files)?;
    let Some(table) = table.as_object() else {
        return Ok(settings);
    };
    // The file is read only to give messages a line to show.
    let file = files.text(without_leading_dot(&top.join("book.toml")));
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
            Some(entry) => {
                settings.set_at(&entry.key_place, &key, &entry.value, Author::User(top))?
            }
            None => settings.set_from("book.toml", &key, &given, Author::User(top))?,
        }
    }
    Ok(settings)
}

/// The keys and values of our settings. A key in an inner table, such as `sources`, has that table's name and a dot
/// before it.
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
