//! `hexboard check`: reads every diagram as its page's host would, and draws none.

mod file;
mod tally;
mod wiki_preview;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use self::file::File;
use self::tally::Tally;
use super::arguments::CheckArgs;
use super::arguments::syntax::{is_checked, is_game_record};
use super::batch;
use super::input::latex_paper::included_files;
use super::input::settings::Settings;
use super::input::site::Site;
use super::input::streams::{self, read_text};
use super::input::walk::{Reached, walk};
use super::output::resolve;
use super::report::Failure;
use crate::diagram::{DiagramText, Input};
use crate::files::{Files, Root, WorkFolder, folder_of};
use crate::options::Options;
use crate::scan::{self, Syntax};
use crate::source::{Diagnostic, Passage, Result};

pub(super) fn run(args: &CheckArgs) -> Result<(), Failure> {
    let mut checker = Checker {
        args,
        files: Files::on_disk(),
        tally: Tally::default(),
        folders: HashMap::new(),
        chapters: HashSet::new(),
    };
    for path in &args.paths {
        if path.is_dir() {
            checker.folder(path)?;
        } else {
            checker.named_file(path)?;
        }
    }
    checker.report_encodings();
    let summary = checker.tally.summary(args.message_format);
    streams::write_standard_output(summary.as_bytes())?;
    if checker.tally.has_problems() {
        return Err(Failure::Reported);
    }
    Ok(())
}

struct Checker<'a> {
    args: &'a CheckArgs,
    files: Files,
    tally: Tally,
    /// The settings of each folder so far, or `None` where they are bad.
    folders: HashMap<PathBuf, Option<Folder>>,
    /// The real paths of the LaTeX files so far, since one may be named and be brought in too.
    chapters: HashSet<PathBuf>,
}

/// What the pages of one folder share.
struct Folder {
    options: Options,
    root: Root,
    site: Option<Site>,
}

impl Checker<'_> {
    fn folder(&mut self, folder: &Path) -> Result<(), Failure> {
        let work = WorkFolder::Given(folder);
        let root = match self.settings_in(folder, work)? {
            Some(known) => known.root.clone(),
            // The folders below may have better settings.
            None => Root::new(&self.files, folder, folder, None)?,
        };
        for reached in walk(folder, &root, |_| true) {
            match reached {
                Reached::File(file) if is_checked(&file) => self.file(&file, work)?,
                Reached::File(_) | Reached::LeftOut(_) => {}
                Reached::Unreadable(problem) => self.report(&problem),
            }
        }
        Ok(())
    }

    /// Checks a file that the user named. A paper brings its chapters, as it does in a build.
    fn named_file(&mut self, path: &Path) -> Result<(), Failure> {
        if self.args.syntax.of(path) != Syntax::Latex || !path.is_file() {
            return self.file(path, WorkFolder::Current);
        }
        let work = WorkFolder::Given(folder_of(path));
        let mut paths = vec![path.to_owned()];
        if let Some(root) = self
            .settings_in(folder_of(path), work)?
            .map(|folder| folder.root.clone())
        {
            let mut refusals = Vec::new();
            let included = included_files(path, &root, &self.files, &mut refusals);
            paths.extend(included.into_iter().map(|(path, _)| path));
            refusals.iter().for_each(|refusal| self.report(refusal));
        }
        paths.retain(|path| self.chapters.insert(resolve(path)));
        paths.iter().try_for_each(|path| self.file(path, work))
    }

    /// Checks one file. It fails only on bad flags: any other problem is reported, and the check goes on.
    fn file(&mut self, path: &Path, work: WorkFolder<'_>) -> Result<(), Failure> {
        let text = match read_text(path, &self.files) {
            Ok(text) => text,
            Err(problem) => {
                self.report(&problem);
                return Ok(());
            }
        };
        self.report_encodings();
        self.settings_in(folder_of(path), work)?;
        let Some(folder) = &self.folders[folder_of(path)] else {
            return Ok(());
        };
        let syntax = match (self.args.syntax.of(path), &folder.site) {
            (Syntax::Markdown, Some(site)) => site.markdown,
            (syntax, _) => syntax,
        };
        let was_named = matches!(work, WorkFolder::Current);
        let format = self.args.message_format;
        match sources_in(&text, path, syntax, was_named) {
            Ok(sources) => {
                let file = File::new(&text, syntax, folder, path != "-");
                self.tally.files += 1;
                // An export's pages are documents of their own.
                let pages: Vec<_> = sources
                    .chunk_by(|one, next| one.text().page() == next.text().page())
                    .collect();
                batch::run(
                    &pages,
                    |_, page| file.check(page),
                    |found| self.tally.add(found, format),
                );
            }
            Err(problem) => self.report(&problem),
        }
        Ok(())
    }

    /// The folder's settings, or `None` if they are bad, which is reported the first time.
    fn settings_in(
        &mut self,
        folder: &Path,
        work: WorkFolder<'_>,
    ) -> Result<Option<&Folder>, Failure> {
        if !self.folders.contains_key(folder) {
            let read = match self.read_settings(folder, work) {
                Ok(read) => Some(read),
                Err(Failure::Input(problem)) => {
                    self.tally.report_once(&problem, self.args.message_format);
                    None
                }
                Err(misuse) => return Err(misuse),
            };
            self.folders.insert(folder.into(), read);
        }
        Ok(self.folders[folder].as_ref())
    }

    fn read_settings(&mut self, folder: &Path, work: WorkFolder<'_>) -> Result<Folder, Failure> {
        let site = Site::holding(folder, &self.files);
        let work = site
            .as_ref()
            .map_or(work, |site| WorkFolder::Given(&site.top));
        let settings = Settings::with_flags(folder, work, &self.args.options, &self.files)?;
        for note in &settings.notes {
            self.tally.report_once(note, self.args.message_format);
        }
        Ok(Folder {
            root: settings.root_from(folder, work)?,
            options: settings.options,
            site,
        })
    }

    fn report_encodings(&mut self) {
        for note in self.files.take_notes() {
            self.report(&note);
        }
    }

    fn report(&mut self, problem: &Diagnostic) {
        self.tally.report(problem, self.args.message_format);
    }
}

/// The diagrams to check in a file. `was_named` is false for a file that was only come across in a folder.
fn sources_in(
    text: &Passage,
    path: &Path,
    syntax: Syntax,
    was_named: bool,
) -> Result<Vec<DiagramText>> {
    let not_checked = |code, cause: &str| {
        Diagnostic::new(code, format!("{} was not checked: {cause}", text.file()))
    };
    if was_named && text.contains('\0') {
        return Err(not_checked("not-text", "it is binary")
            .with_hint("name only text files; UTF-16 needs a byte order mark"));
    }
    if syntax.is_markdown() || syntax == Syntax::Rst {
        return Ok(scan::plain(text, syntax)
            .into_iter()
            .map(DiagramText::Found)
            .collect());
    }
    let mut sources = Input::with_references(text, syntax).sources;
    // A page may well have no diagram. Of any other file, finding none may mean that it was not understood.
    let is_page = syntax != Syntax::Unknown && !is_game_record(path);
    if was_named && sources.is_empty() && !is_page {
        return Err(not_checked("no-diagram", "no diagram was found in it")
            .with_hint("if it is a page, give its language with --syntax; otherwise it needs a tag, a game record or a link"));
    }
    // In a file that was only come across, text with no tag is not taken for a diagram.
    if !was_named && !is_game_record(path) {
        sources.retain(|source| matches!(source, DiagramText::Found(_)));
    }
    Ok(sources)
}
