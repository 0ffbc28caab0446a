//! `hexboard build`: copies documents, with pictures in place of their diagrams.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::args::BuildArgs;
use super::batch;
use super::files::{self, folder_of};
use super::pages::{self, Page};
use super::pictures::{PictureSetup, picture_folder};
use super::report::{self, Failure};
use super::settings::Settings;
use crate::document::PageEdits;

use crate::scan::Syntax;
use crate::source::{Diagnostic, Passage, Result, count, decode, splice};

const LATEX_PACKAGE: &str = include_str!("../../integrations/latex/hexboard.sty");
const LATEX_PACKAGE_FILE: &str = "hexboard.sty";

pub(super) fn run(args: &BuildArgs) -> Result<(), Failure> {
    let pages = pages::find(args)?;
    if args.output.is_none() && args.path.is_dir() && !is_latex_alone(&pages) {
        let problem = Diagnostic::new("usage", "a folder is built into another")
            .with_hint("name it with -o DIR");
        return Err(Failure::Usage(problem));
    }
    let build = Build::new(args, &pages)?;

    let mut failed = 0;
    batch::run(
        &pages,
        |_, page| build.page(page),
        |outcome| {
            let problems = outcome.unwrap_or_else(|error| vec![error]);
            failed += usize::from(problems.iter().any(Diagnostic::is_error));
            for problem in &problems {
                report::print_as(problem, args.message_format);
            }
        },
    );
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
    let is_rewritten = |page: &Page| !matches!(page.syntax, Syntax::Unknown | Syntax::Latex);
    has_latex && !pages.iter().any(is_rewritten)
}

struct Build<'a> {
    args: &'a BuildArgs,
    /// By folder, since each may have its own.
    settings: HashMap<&'a Path, Settings>,
    /// The canonical path of every page, so that none is overwritten.
    sources: HashSet<PathBuf>,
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
        let sources = pages
            .iter()
            .filter_map(|page| page.source.canonicalize().ok())
            .collect();
        Ok(Self {
            args,
            settings: by_folder,
            sources,
        })
    }

    /// Gives the page's problems. With an error among them, the page is not written.
    fn page(&self, page: &Page) -> Result<Vec<Diagnostic>> {
        let target = self.target(page)?;
        if page.syntax != Syntax::Unknown {
            return self.document(page, target.as_deref());
        }
        if let Some(target) = target {
            files::copy(&page.source, &target)?;
        }
        Ok(Vec::new())
    }

    /// The file that the page is written to, if any.
    fn target(&self, page: &Page) -> Result<Option<PathBuf>> {
        let target = match &self.args.output {
            Some(folder) if !page.is_piped() => folder.join(&page.relative),
            _ => return Ok(None),
        };
        if target
            .canonicalize()
            .is_ok_and(|target| self.sources.contains(&target))
        {
            let message = format!(
                "building {} would overwrite a source",
                page.source.display()
            );
            return Err(Diagnostic::new("io", message).with_hint("choose another folder with -o"));
        }
        Ok(Some(target))
    }

    /// As [`Build::page`], for one that may hold diagrams.
    fn document(&self, page: &Page, target: Option<&Path>) -> Result<Vec<Diagnostic>> {
        let bytes = page.read()?;
        let text = Passage::new(self.name_in_messages(page), decode(bytes.clone()));
        let settings = &self.settings[folder_of(&page.source)];
        let setup = self.picture_setup(page, settings)?;
        let rewritten = setup.with_maker(|maker| {
            PageEdits::new(&text, page.syntax, page.dialect(), &settings.options, maker)
        })?;

        if !rewritten.has_failed() {
            let built = splice(&bytes, &text, &rewritten.replacements);
            match target {
                Some(target) => files::update(target, &built)?,
                None if page.syntax == Syntax::Latex => {}
                None => files::write_standard_output(&built)?,
            }
            if page.syntax == Syntax::Latex && text.contains("{hexboard}") {
                self.supply_latex_package(page)?;
            }
        }
        let by_diagram = rewritten.problems.into_iter();
        Ok(by_diagram.flat_map(|(_, problems)| problems).collect())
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

    /// A copy that is there already stays, since the author may have changed it.
    fn supply_latex_package(&self, page: &Page) -> Result<()> {
        let in_output = self.top_of_output(page).join(LATEX_PACKAGE_FILE);
        let in_input = self.top_of_input().join(LATEX_PACKAGE_FILE);
        if in_output.exists() || in_input.exists() {
            return Ok(());
        }
        files::write(&in_output, LATEX_PACKAGE.as_bytes())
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

/// From the page at `page` to `folder`, with a closing slash.
fn relative_url(page: &Path, folder: &Path) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    let from = std::path::absolute(folder_of(page)).unwrap_or_default();
    let to = std::path::absolute(folder).unwrap_or_default();
    let path = pathdiff::diff_paths(to, from).unwrap_or_else(|| folder.into());
    let mut url = String::new();
    for part in path.components() {
        url.extend(utf8_percent_encode(
            &part.as_os_str().to_string_lossy(),
            ESCAPED,
        ));
        url.push('/');
    }
    url
}
