//! Finds where an author wrote a diagram that a hook was handed without its place: Pandoc tells none, and
//! mdBook's includes shift the lines.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::cli::input::{read_text, syntax_of};
use crate::cli::{files, report};
use crate::diagram::DiagramText;
use crate::options::Options;
use crate::scan::{self, Form, Found, Syntax};
use crate::source::Diagnostic;

/// A hook may run in a home folder, and a warning is not worth searching all of that.
const MOST_FILES: usize = 5000;
const LARGEST_FILE: u64 = 8 << 20;

pub(super) struct Origins {
    folder: PathBuf,
    /// Made at the first problem.
    sources: OnceCell<HashMap<String, Vec<DiagramText>>>,
}

/// What is left of a diagram's text after any reader.
fn key(source: &DiagramText) -> String {
    let text = match source {
        DiagramText::Found(Found {
            form:
                Form::Tag {
                    attributes: text, ..
                }
                | Form::OldTag { body: text, .. }
                | Form::Block(text),
            ..
        }) => text,
        other => other.text(),
    };
    text.chars()
        .filter(|character| character.is_alphanumeric())
        .collect()
}

impl Origins {
    pub fn under(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            sources: OnceCell::new(),
        }
    }

    /// Prints `problems`, at the place in the author's files if that is found; of several, the one in `likely_file`.
    pub fn report(
        &self,
        source: &DiagramText,
        problems: &[Diagnostic],
        likely_file: &str,
        options: &Options,
    ) {
        let candidates = self
            .sources
            .get_or_init(|| self.search())
            .get(&key(source))
            .map_or(&[][..], Vec::as_slice);
        let own_line = source.text().line();
        let original = candidates.iter().min_by_key(|found| {
            (
                found.text().file() != likely_file,
                found.text().line().abs_diff(own_line),
            )
        });
        let again = original.map(|original| {
            original
                .read(options)
                .map_or_else(|error| vec![error], |diagram| diagram.warnings().to_vec())
        });
        for (index, problem) in problems.iter().enumerate() {
            let same = again
                .as_ref()
                .and_then(|again| again.get(index))
                .filter(|same| same.message() == problem.message());
            report::print(
                &same.map_or_else(|| problem.clone(), |same| problem.clone().placed_like(same)),
            );
        }
    }

    fn search(&self) -> HashMap<String, Vec<DiagramText>> {
        let mut sources = HashMap::<String, Vec<DiagramText>>::new();
        let is_small =
            |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() <= LARGEST_FILE);
        for path in files::walk(&self.folder)
            .take(MOST_FILES)
            .flatten()
            .filter(is_small)
        {
            // HTML here is mostly what an earlier build made.
            let syntax = syntax_of(&path);
            let Some(text) = matches!(syntax, Syntax::Markdown | Syntax::Wikitext)
                .then(|| read_text(path.strip_prefix(".").unwrap_or(&path)).ok())
                .flatten()
            else {
                continue;
            };
            scan::plain(&text, syntax)
                .into_iter()
                .map(DiagramText::Found)
                .for_each(|source| sources.entry(key(&source)).or_default().push(source));
        }
        sources
    }
}
