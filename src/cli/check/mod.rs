//! `hexboard check`: reads every diagram as its page's host would, and draws none.

mod export_parts;
mod file;
mod job;
mod tally;
mod wiki_preview;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use self::job::Job;
use self::tally::Tally;
use super::arguments::CheckArgs;
use super::arguments::syntax::is_checked;
use super::input::latex_paper::included_files;
use super::input::settings::Settings;
use super::input::site::Site;
use super::input::streams;
use super::input::walk::{Reached, walk};
use super::output::resolve;
use super::report::Failure;
use crate::files::{Files, Root, WorkFolder, folder_of};
use crate::options::Options;
use crate::scan::Syntax;

pub(super) fn run(args: &CheckArgs) -> Result<(), Failure> {
    let mut checker = Checker {
        args,
        files: Files::on_disk(),
        tally: Tally::new(args.message_format),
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
    checker.tally.report_encodings(&checker.files);
    let summary = checker.tally.summary();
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
                Reached::Unreadable(problem) => self.tally.report(&problem),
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
            refusals
                .iter()
                .for_each(|refusal| self.tally.report(refusal));
        }
        paths.retain(|path| self.chapters.insert(resolve(path)));
        paths.iter().try_for_each(|path| self.file(path, work))
    }

    /// Checks one file. It fails only on bad flags: any other problem is reported, and the check goes on.
    fn file(&mut self, path: &Path, work: WorkFolder<'_>) -> Result<(), Failure> {
        self.settings_in(folder_of(path), work)?;
        let Some(folder) = &self.folders[folder_of(path)] else {
            return Ok(());
        };
        let syntax = match (self.args.syntax.of(path), &folder.site) {
            (Syntax::Markdown, Some(site)) => site.markdown,
            (syntax, _) => syntax,
        };
        let job = Job {
            path,
            syntax,
            was_named: matches!(work, WorkFolder::Current),
            folder,
            files: &self.files,
            tally: &mut self.tally,
        };
        if let Err(problem) = job.run() {
            self.tally.report(&problem);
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
                    self.tally.report_once(&problem);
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
            self.tally.report_once(note);
        }
        Ok(Folder {
            root: settings.root_from(folder, work)?,
            options: settings.options,
            site,
        })
    }
}
