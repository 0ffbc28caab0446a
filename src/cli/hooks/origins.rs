//! Finds where an author wrote a diagram that a hook was handed without its place: Pandoc tells none, and
//! mdBook's includes shift the lines.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use crate::cli::files::{self, folder_of, read_text, without_leading_dot};
use crate::cli::syntax::syntax_of;
use crate::cli::{named_files, report};
use crate::diagram::{DiagramText, Series};
use crate::options::{OptionId, Options};
use crate::scan::{self, Form, Syntax};
use crate::source::Diagnostic;

/// What messages call a document whose file the host does not tell.
pub(super) const NO_FILE: &str = "<pandoc>";
/// A hook may run in a home folder, and a warning is not worth searching all of that.
const MOST_FILES: usize = 5000;
const LARGEST_FILE: u64 = 8 << 20;

pub(super) struct Origins {
    folder: PathBuf,
    /// The diagrams under the folder, by their [`fingerprints`]. Made at the first problem.
    sources: OnceCell<HashMap<String, Copies>>,
}

/// The diagrams that share a fingerprint. There may be thousands, so they are looked up and never searched.
#[derive(Default)]
struct Copies {
    by_file: HashMap<String, ByLine>,
    in_any_file: ByLine,
}

/// The first diagram on each line.
type ByLine = BTreeMap<usize, DiagramText>;

impl Copies {
    fn add(&mut self, source: DiagramText) {
        let line = source.text().line();
        let in_file = self.by_file.entry(source.text().file().into()).or_default();
        in_file.entry(line).or_insert_with(|| source.clone());
        self.in_any_file.entry(line).or_insert(source);
    }

    /// The one nearest to `line`; in `likely_file`, if that has any.
    fn nearest(&self, likely_file: &str, line: usize) -> Option<&DiagramText> {
        let by_line = self.by_file.get(likely_file).unwrap_or(&self.in_any_file);
        let before = by_line.range(..line).next_back();
        let after = by_line.range(line..).next();
        let neighbours = before.into_iter().chain(after);
        let (_, nearest) = neighbours.min_by_key(|(other, _)| other.abs_diff(line))?;
        Some(nearest)
    }
}

/// The letters and digits of a diagram's text, which no program on the way changes. The first has those of its header
/// too, and the second serves where a program has dropped some of that.
fn fingerprints(source: &DiagramText) -> [String; 2] {
    let text = match source {
        DiagramText::Found(found) => match &found.form {
            Form::Tag { attributes, .. } => attributes,
            Form::OldTag { body, .. } | Form::Block(body) => body,
            Form::File { name, .. } => name,
            Form::Unclosed(_) | Form::Slip(_) => &found.whole,
        },
        other => other.text(),
    };
    let mut words: Vec<&str> = Vec::new();
    if let DiagramText::Found(found) = source
        && let Some(header) = &found.header
    {
        // An image's words have lost their markup on the way.
        let attributes = header
            .attributes
            .iter()
            .filter(|given| !given.is_for(OptionId::ALT));
        words.extend(attributes.map(|given| &*given.value));
        words.extend(header.strays.iter().map(|stray| &**stray));
    }
    // Pandoc puts the id and the classes first.
    words.sort_unstable();
    let text = letters_and_digits(text);
    [
        format!("{} {text}", letters_and_digits(&words.concat())),
        text,
    ]
}

fn letters_and_digits(text: &str) -> String {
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
        let original = self.original(source, likely_file, options);
        let mut in_original = original.map_or_else(Vec::new, |found| problems_of(found, options));
        for problem in problems {
            let is_same = |other: &Diagnostic| other.message() == problem.message();
            let place = match in_original.iter().position(is_same) {
                Some(index) => Some(in_original.remove(index)),
                // The diagram's line is better than none.
                None if problem.file() == Some(NO_FILE) => {
                    original.map(|found| found.blame(Diagnostic::new("", "")))
                }
                None => None,
            };
            match place {
                Some(place) => report::print(&problem.clone().placed_like(&place)),
                None => report::print(problem),
            }
        }
    }

    /// The same diagram in the author's files.
    fn original(
        &self,
        source: &DiagramText,
        likely_file: &str,
        options: &Options,
    ) -> Option<&DiagramText> {
        let sources = self.sources.get_or_init(|| self.search(options));
        let copies = fingerprints(source)
            .iter()
            .find_map(|key| sources.get(key))?;
        copies.nearest(likely_file, source.text().line())
    }

    fn search(&self, options: &Options) -> HashMap<String, Copies> {
        let mut sources = HashMap::<String, Copies>::new();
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
            let mut series = Series::default();
            for mut found in scan::plain(&text, syntax) {
                named_files::read_into(&mut found, &[folder_of(&path), &self.folder]);
                let source = DiagramText::Found(found);
                let resolved = source.resolved(&mut series, options);
                for key in fingerprints(&source) {
                    sources.entry(key).or_default().add(resolved.clone());
                }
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
