//! `hexboard build`: copies documents, with pictures in place of their diagrams.
//!
//! Every page is drawn first. Only then are all the inputs known, and so is whether the output is safe to write.

mod docusaurus;
mod drawing;
mod earlier_output;
mod pages;
mod planning;
mod watching;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use self::pages::{Source, Sources};
use super::arguments::BuildArgs;
use super::batch;
use super::input::settings::Settings;
use super::input::site::Site;
use super::report::{self, Failure};
use crate::files::{Files, WorkFolder, folder_of};
use crate::scan::Syntax;
use crate::source::{Diagnostic, count};

pub(super) fn run(args: &BuildArgs) -> Result<(), Failure> {
    if args.watch {
        return watching::run(args);
    }
    build_once(args, Files::on_disk())
}

fn build_once(args: &BuildArgs, files: Files) -> Result<(), Failure> {
    let (build, sources) = Build::new(args, files)?;
    let tell = |problem: &Diagnostic| report::print_as(problem, args.message_format);

    let mut drawn = Vec::new();
    batch::run(
        &sources,
        |_, source| build.draw(source),
        |page| {
            page.problems.iter().for_each(tell);
            drawn.push(page);
        },
    );
    build.files.take_notes().iter().for_each(tell);
    // It is about the flags and not a page, so it is given once, and `strict` does not make it an error.
    drawn
        .iter()
        .find_map(|page| page.advice.as_ref())
        .inspect(|advice| tell(advice));
    let failed = drawn.iter().filter(|page| page.has_failed()).count();
    build.write(&sources, drawn).map_err(|refusal| {
        tell(&refusal);
        Failure::Reported
    })?;
    match (failed, sources.len()) {
        (0, _) => Ok(()),
        (_, 1) => Err(Failure::Reported),
        _ => Err(Diagnostic::new(
            "failed",
            format!("{} could not be built", count(failed, "file")),
        )
        .into()),
    }
}

struct Build<'a> {
    args: &'a BuildArgs,
    files: Files,
    /// The settings of each folder, since each may have its own.
    settings: HashMap<PathBuf, Settings>,
    /// Whether the output is in a Docusaurus site, which has to be told the ids of a page's figures.
    is_for_docusaurus: bool,
}

impl<'a> Build<'a> {
    fn new(args: &'a BuildArgs, files: Files) -> Result<(Self, Vec<Source>), Failure> {
        let site = args
            .output
            .as_deref()
            .and_then(|output| Site::holding(output, &files));
        let mut build = Self {
            args,
            files,
            settings: HashMap::new(),
            is_for_docusaurus: site.is_some_and(|site| site.markdown == Syntax::Mdx),
        };
        let top = build.top_of_input();
        build.read_settings(top)?;
        let root = build.settings[top].root_from(top, build.work_folder())?;
        let Sources { mut all, mut notes } =
            Sources::find(args, &root, &build.files, build.is_for_docusaurus)?;
        let is_latex_alone = all.iter().any(|source| source.syntax == Syntax::Latex)
            && !all.iter().any(Source::is_rewritten);
        if args.output.is_none() && args.path.is_dir() && !is_latex_alone {
            let problem = Diagnostic::new("usage", "a folder is built into another")
                .with_hint("name it with -o DIR");
            return Err(Failure::Usage(problem));
        }
        if args.output.is_none() && is_latex_alone {
            all.retain(|source| source.syntax == Syntax::Latex);
        }
        for source in all.iter().filter(|source| source.syntax != Syntax::Unknown) {
            build.read_settings(folder_of(&source.path))?;
        }
        for note in build.settings.values().flat_map(|settings| &settings.notes) {
            if !notes.contains(note) {
                notes.push(note.clone());
            }
        }
        notes
            .iter()
            .for_each(|note| report::print_as(note, args.message_format));
        Ok((build, all))
    }

    fn read_settings(&mut self, folder: &Path) -> Result<(), Failure> {
        if !self.settings.contains_key(folder) {
            let mut settings =
                Settings::with_flags(folder, self.work_folder(), &self.args.options, &self.files)?;
            settings.set_picture_flags(&self.args.pictures)?;
            self.settings.insert(folder.to_owned(), settings);
        }
        Ok(())
    }

    fn settings_of(&self, source: &Source) -> &Settings {
        &self.settings[folder_of(&source.path)]
    }

    /// The folder that the build works on. A paper's main file stands for its folder.
    fn work_folder(&self) -> WorkFolder<'a> {
        let path = &self.args.path;
        if path.is_dir() || self.args.syntax.of(path) == Syntax::Latex {
            return WorkFolder::Given(self.top_of_input());
        }
        WorkFolder::Current
    }

    fn top_of_input(&self) -> &'a Path {
        let path = &self.args.path;
        if path.is_dir() { path } else { folder_of(path) }
    }

    /// Where a page's pictures go by default.
    fn top_of_output(&self, source: &Source) -> &'a Path {
        match &self.args.output {
            Some(folder) => folder,
            None if source.syntax == Syntax::Latex => self.top_of_input(),
            None => Path::new("."),
        }
    }
}
