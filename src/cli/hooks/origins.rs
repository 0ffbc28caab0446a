//! Finds where an author wrote a diagram that a hook was handed without its place: Pandoc tells none, and
//! mdBook's includes shift the lines.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::cli::files::{self, read_text, without_leading_dot};
use crate::cli::report;
use crate::cli::syntax::syntax_of;
use crate::diagram::DiagramText;
use crate::options::Options;
use crate::scan::{self, Form, Found, Syntax};
use crate::source::Diagnostic;

/// A hook may run in a home folder, and a warning is not worth searching all of that.
const MOST_FILES: usize = 5000;
const LARGEST_FILE: u64 = 8 << 20;

pub(super) struct Origins {
    folder: PathBuf,
    /// The diagrams under the folder, by their [`fingerprint`]. Made at the first problem.
    sources: OnceCell<HashMap<String, Vec<DiagramText>>>,
}

/// The letters and digits of a diagram's text, which no program on the way changes.
fn fingerprint(source: &DiagramText) -> String {
    let text = match source {
        DiagramText::Found(Found {
            form: Form::Tag { attributes, .. },
            ..
        }) => attributes,
        DiagramText::Found(Found {
            form: Form::OldTag { body, .. } | Form::Block(body),
            ..
        }) => body,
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
        let in_original = match self.original(source, likely_file) {
            Some(original) => problems_of(original, options),
            None => Vec::new(),
        };
        for (index, problem) in problems.iter().enumerate() {
            match in_original.get(index) {
                Some(same) if same.message() == problem.message() => {
                    report::print(&problem.clone().placed_like(same))
                }
                _ => report::print(problem),
            }
        }
    }

    /// The same diagram in the author's files.
    fn original(&self, source: &DiagramText, likely_file: &str) -> Option<&DiagramText> {
        let sources = self.sources.get_or_init(|| self.search());
        let candidates = sources.get(&fingerprint(source))?;
        let line = source.text().line();
        candidates.iter().min_by_key(|candidate| {
            let is_elsewhere = candidate.text().file() != likely_file;
            let distance = candidate.text().line().abs_diff(line);
            (is_elsewhere, distance)
        })
    }

    fn search(&self) -> HashMap<String, Vec<DiagramText>> {
        let mut sources = HashMap::<String, Vec<DiagramText>>::new();
        for path in files::walk(&self.folder).take(MOST_FILES).flatten() {
            let syntax = syntax_of(&path);
            // HTML here is mostly what an earlier build made.
            let is_authored = matches!(syntax, Syntax::Markdown | Syntax::Wikitext);
            let is_small = path.metadata().is_ok_and(|file| file.len() <= LARGEST_FILE);
            if !is_authored || !is_small {
                continue;
            }
            let Ok(text) = read_text(without_leading_dot(&path)) else {
                continue;
            };
            for found in scan::plain(&text, syntax) {
                let source = DiagramText::Found(found);
                sources
                    .entry(fingerprint(&source))
                    .or_default()
                    .push(source);
            }
        }
        sources
    }
}

fn problems_of(source: &DiagramText, options: &Options) -> Vec<Diagnostic> {
    match source.read(options) {
        Ok(diagram) => diagram.warnings().to_vec(),
        Err(error) => vec![error],
    }
}
