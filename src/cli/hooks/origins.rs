//! Finds where an author wrote a diagram that a hook was handed without its place: Pandoc tells none, and
//! mdBook's includes shift the lines.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::cli::arguments::syntax::syntax_of;
use crate::cli::input::settings::Settings;
use crate::cli::input::walk::{Reached, walk};
use crate::cli::report;
use crate::diagram::DiagramText;
use crate::files::{Files, WorkFolder, folder_of, without_leading_dot};
use crate::notation::file_text::decode;
use crate::options::OptionId;
use crate::page::{Page, PageFigure, Pictures};
use crate::scan::{self, Form, Syntax};
use crate::source::Diagnostic;
use crate::source::Passage;

/// What messages call a document whose file the host does not tell.
pub(super) const NO_FILE: &str = "<pandoc>";
/// The most files that are searched. A hook may run in a home folder, and a warning is not worth searching all of that.
const MOST_FILES: usize = 5000;
const LARGEST_FILE: u64 = 8 << 20;

pub(super) struct Origins {
    folder: PathBuf,
    /// The folder that the host works on.
    top: PathBuf,
    settings: Settings,
    files: Files,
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
type ByLine = BTreeMap<usize, Rc<PageFigure>>;

impl Copies {
    fn add(&mut self, read: &Rc<PageFigure>) {
        let text = read.source.text();
        let in_file = self.by_file.entry(text.file().into()).or_default();
        for by_line in [in_file, &mut self.in_any_file] {
            by_line
                .entry(text.line())
                .or_insert_with(|| Rc::clone(read));
        }
    }

    /// The copy nearest to `line`, in `likely_file` if that has any.
    fn nearest(&self, likely_file: &str, line: usize) -> Option<&PageFigure> {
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
            Form::Reference { .. } | Form::Include(_) | Form::Unclosed(_) | Form::Mistake(_) => {
                &found.whole
            }
        },
        other => other.text(),
    };
    let mut words: Vec<&str> = Vec::new();
    if let DiagramText::Found(found) = source
        && let Some(header) = &found.header
    {
        if let Form::File { options, .. } = &found.form {
            words.push(options);
        }
        // An image's words have lost their markup on the way.
        let attributes = header
            .attributes
            .iter()
            .filter(|given| !given.is_for(OptionId::ALT));
        words.extend(attributes.flat_map(|given| [&*given.name, &*given.value]));
        words.extend(
            header
                .strays
                .iter()
                .chain(&header.classes)
                .map(|word| &**word),
        );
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
    pub fn under(folder: &Path, top: &Path, settings: Settings, files: &Files) -> Self {
        Self {
            folder: folder.into(),
            top: top.into(),
            settings,
            files: files.clone(),
            sources: OnceCell::new(),
        }
    }

    /// Prints `problems`, at the place in the author's files if that is found; of several, the one in `likely_file`.
    pub fn report(&self, source: &DiagramText, problems: &[Diagnostic], likely_file: &str) {
        let original = self.original(source, likely_file);
        let mut in_original = original.map_or_else(Vec::new, |read| read.problems.clone());
        for problem in problems {
            let is_same = |other: &Diagnostic| other.message() == problem.message();
            let place = match in_original.iter().position(is_same) {
                Some(index) => Some(in_original.remove(index)),
                // The diagram's line is better than none.
                None if problem.file() == Some(NO_FILE) => {
                    original.map(|read| read.source.blame(Diagnostic::new("", "")))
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
    fn original(&self, source: &DiagramText, likely_file: &str) -> Option<&PageFigure> {
        let sources = self
            .sources
            .get_or_init(|| self.search().unwrap_or_default());
        let copies = fingerprints(source)
            .iter()
            .find_map(|key| sources.get(key))?;
        copies.nearest(likely_file, source.text().line())
    }

    fn search(&self) -> Option<HashMap<String, Copies>> {
        let root_from = |folder: &Path| {
            self.settings
                .root_from(folder, WorkFolder::Given(&self.top))
                .ok()
        };
        let mut sources = HashMap::<String, Copies>::new();
        for reached in walk(&self.folder, &root_from(&self.folder)?, |_| true).take(MOST_FILES) {
            let Reached::File(path) = reached else {
                continue;
            };
            let syntax = syntax_of(&path);
            // HTML here is mostly what an earlier build made.
            let is_authored = syntax.is_markdown() || syntax == Syntax::Wikitext;
            let is_small = path.metadata().is_ok_and(|file| file.len() <= LARGEST_FILE);
            if !is_authored || !is_small {
                continue;
            }
            let name = without_leading_dot(&path);
            let Ok(bytes) = self.files.bytes(name, LARGEST_FILE) else {
                continue;
            };
            // The file is only searched, so its encoding is worth no note.
            let text = Passage::new(name.display().to_string(), decode(bytes));
            let mut page = Page::new(&self.settings.options, Pictures::NONE)
                .within(root_from(folder_of(&path)));
            for found in scan::plain(&text, syntax) {
                let read = Rc::new(page.add(DiagramText::Found(found)));
                for key in fingerprints(&read.source) {
                    sources.entry(key).or_default().add(&read);
                }
            }
        }
        Some(sources)
    }
}
