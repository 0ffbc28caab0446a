//! `hexboard build`: copies documents, with pictures in place of their diagrams.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::args::BuildArgs;
use super::batch;
use super::docusaurus;
use super::files::{self, folder_of};
use super::flags::ImageKind;
use super::latex_paper::{PackageUse, included_files};
use super::ledger::Ledger;
use super::named_files;
use super::pages::{Page, SourceTree};
use super::pictures::{PictureSetup, picture_folder, relative_url};
use super::places::Inputs;
use super::report::{self, Failure};
use super::safeguard::Safeguard;
use super::settings::Settings;
use super::wiki_preview::advice_on_pictures;
use super::writing;
use crate::document::PageEdits;

use crate::scan::{Found, Syntax};
use crate::source::{Diagnostic, Passage, Result, count, decode, splice};

pub(super) fn run(args: &BuildArgs) -> Result<(), Failure> {
    let tree = SourceTree::find(args)?;
    let pages = &tree.pages;
    if args.output.is_none() && args.path.is_dir() && !is_latex_alone(pages) {
        let problem = Diagnostic::new("usage", "a folder is built into another")
            .with_hint("name it with -o DIR");
        return Err(Failure::Usage(problem));
    }
    let build = Build::new(args, pages)?;
    let ledger = build.safeguard(&tree).map_err(|refusal| {
        report::print_as(&refusal, args.message_format);
        Failure::Reported
    })?;

    let mut built = Vec::new();
    batch::run(
        pages,
        |index, page| (index, build.page(page)),
        |(index, outcome)| {
            let problems = outcome.unwrap_or_else(|error| vec![error]);
            if !problems.iter().any(Diagnostic::is_error) {
                built.push(pages[index].relative.as_path());
            }
            for problem in &problems {
                report::print_as(problem, args.message_format);
            }
        },
    );
    if let Some(ledger) = ledger {
        ledger.record(&built)?;
    }
    build.finish()?;
    let failed = pages.len() - built.len();
    if failed == 0 {
        return Ok(());
    }
    if pages.len() == 1 {
        return Err(Failure::Reported);
    }
    let message = format!("{} could not be built", count(failed, "file"));
    Err(Diagnostic::new("failed", message).into())
}

/// LaTeX is not rewritten: it only needs pictures beside it, and so no output folder.
fn is_latex_alone(pages: &[Page]) -> bool {
    let has_latex = pages.iter().any(|page| page.syntax == Syntax::Latex);
    has_latex && !pages.iter().any(Page::is_rewritten)
}

struct Build<'a> {
    args: &'a BuildArgs,
    /// By folder, since each may have its own.
    settings: HashMap<&'a Path, Settings>,
    packages: Mutex<PackageUse>,
    /// It is about the flags and not a page, so it is given once, and `strict` does not make it an error.
    wiki_advice: OnceLock<Diagnostic>,
}

impl<'a> Build<'a> {
    fn new(args: &'a BuildArgs, pages: &'a [Page]) -> Result<Self, Failure> {
        let mut by_folder = HashMap::new();
        for page in pages {
            let folder = folder_of(&page.source);
            if !by_folder.contains_key(folder) {
                let mut settings = Settings::with_flags(folder, &args.options)?;
                settings.set_picture_flags(&args.pictures)?;
                by_folder.insert(folder, settings);
            }
        }
        Ok(Self {
            args,
            settings: by_folder,
            packages: Mutex::default(),
            wiki_advice: OnceLock::new(),
        })
    }

    /// Fails if the build could destroy a file. Gives the ledger to keep, if it needs one.
    fn safeguard(&self, tree: &SourceTree) -> Result<Option<Ledger>> {
        let mut inputs = Inputs::default();
        for file in self.settings.values().flat_map(|settings| &settings.files) {
            inputs.add(file);
        }
        let mut safeguard = Safeguard::new(tree, inputs);
        let ledger = match &self.args.output {
            Some(output) => safeguard.examine_pages(output)?,
            None => None,
        };
        for folder in self.picture_folders(&tree.pages) {
            safeguard.examine_pictures(&folder);
        }
        safeguard.verdict()?;
        Ok(ledger)
    }

    fn picture_folders(&self, pages: &[Page]) -> BTreeSet<PathBuf> {
        let mut folders = BTreeSet::new();
        for page in pages.iter().filter(|page| page.syntax != Syntax::Unknown) {
            let settings = &self.settings[folder_of(&page.source)];
            if let (ImageKind::Files, _) = settings.images_for(page.syntax) {
                folders.insert(picture_folder(settings, self.top_of_output(page)));
            }
        }
        folders
    }

    /// Gives the page's problems. With an error among them, the page is not written.
    fn page(&self, page: &Page) -> Result<Vec<Diagnostic>> {
        let target = self.target(page);
        if page.syntax != Syntax::Unknown {
            return self.document(page, target.as_deref());
        }
        if let Some(target) = target {
            writing::copy(&page.source, &target)?;
        }
        Ok(Vec::new())
    }

    /// The file that the page is written to, if any.
    fn target(&self, page: &Page) -> Option<PathBuf> {
        let folder = self.args.output.as_ref()?;
        (!page.is_piped()).then(|| folder.join(&page.relative))
    }

    /// As [`Build::page`], for one that may hold diagrams.
    fn document(&self, page: &Page, target: Option<&Path>) -> Result<Vec<Diagnostic>> {
        let bytes = page.read()?;
        let text = Passage::new(self.name_in_messages(page), decode(bytes.clone()));
        let settings = &self.settings[folder_of(&page.source)];
        let setup = self.picture_setup(page, settings)?;
        let diagrams = self.diagrams(page, &text);
        let mut rewritten = setup.with_maker(|maker| {
            PageEdits::new(
                &text,
                diagrams,
                page.syntax,
                page.dialect,
                &settings.options,
                maker,
            )
        })?;
        if page.lists_anchors && !rewritten.ids.is_empty() {
            let list = docusaurus::anchor_list(&rewritten.ids);
            rewritten.replacements.push((text.len()..text.len(), list));
        }

        if !rewritten.has_failed() {
            let built = splice(&bytes, &text, &rewritten.replacements);
            match target {
                Some(target) => {
                    let permissions = writing::permissions_for_copy(&page.source)?;
                    writing::update(target, &built, Some(permissions))?;
                }
                None if page.syntax == Syntax::Latex => {}
                None => files::write_standard_output(&built)?,
            }
            if page.syntax == Syntax::Latex {
                self.note_packages(page, &text);
            }
            if page.syntax == Syntax::Wikitext
                && !rewritten.replacements.is_empty()
                && let Some(advice) = advice_on_pictures(&setup.images)
            {
                self.wiki_advice.get_or_init(|| advice);
            }
        }
        let by_diagram = rewritten.problems.into_iter();
        Ok(by_diagram.flat_map(|(_, problems)| problems).collect())
    }

    /// With the files that they name.
    fn diagrams(&self, page: &Page, text: &Passage) -> Vec<Found> {
        let mut diagrams = page.diagrams(text);
        // What is piped in may be anyone's text, so only a page on the disk can name a file.
        if page.is_piped() {
            return diagrams;
        }
        let top = self.top_of_input();
        let folders = match page.syntax {
            Syntax::Latex => &[top][..],
            _ => &[folder_of(&page.source), top],
        };
        for found in &mut diagrams {
            named_files::read_into(found, folders);
        }
        diagrams
    }

    fn name_in_messages(&self, page: &Page) -> String {
        if page.is_piped() {
            self.args.stdin_name.clone()
        } else {
            page.source.display().to_string()
        }
    }

    fn picture_setup(&self, page: &Page, settings: &Settings) -> Result<PictureSetup> {
        let top = self.top_of_output(page);
        let folder = picture_folder(settings, top);
        let folder_url = relative_url(&top.join(&page.relative), &folder);
        PictureSetup::new(
            settings,
            &self.args.pictures.base,
            page.syntax,
            folder,
            folder_url,
        )
    }

    /// Those of a paper's chapters count too, though only its main file is built.
    fn note_packages(&self, page: &Page, text: &Passage) {
        let mut texts = vec![text.clone()];
        if self.args.output.is_some() && !page.is_piped() {
            let chapters = included_files(&page.source, self.top_of_input());
            texts.extend(chapters.iter().flat_map(|file| files::read_text(file)));
        }
        let mut packages = self.packages.lock().unwrap_or_else(PoisonError::into_inner);
        for text in &texts {
            packages.note(text);
        }
    }

    /// What is left to do and to say once the pages are built.
    fn finish(&self) -> Result<()> {
        if let Some(advice) = self.wiki_advice.get() {
            report::print_as(advice, self.args.message_format);
        }
        let packages = self.packages.lock().unwrap_or_else(PoisonError::into_inner);
        let input = self.top_of_input();
        packages.supply(input, self.args.output.as_deref().unwrap_or(input))
    }

    fn top_of_input(&self) -> &Path {
        let path = &self.args.path;
        if path.is_dir() { path } else { folder_of(path) }
    }

    fn top_of_output(&self, page: &Page) -> &Path {
        match &self.args.output {
            Some(folder) => folder,
            None if page.syntax == Syntax::Latex => self.top_of_input(),
            None => Path::new("."),
        }
    }
}
