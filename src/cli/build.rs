//! `hexboard build`: copies documents, with pictures in place of their diagrams.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use super::args::BuildArgs;
use super::batch;
use super::files::{self, folder_of};
use super::report::{self, Failure};
use super::settings::Settings;
use crate::document::{Dialect, Images, Pictures, latex, rewrite};
use crate::render::Format;
use crate::scan::Syntax;
use crate::source::{Diagnostic, Passage, Result, count, decode, splice};

/// Where pictures go, under the output folder.
pub(super) const PICTURE_FOLDER: &str = "hexboard";

struct Page {
    source: PathBuf,
    /// From the top of the input, and so of the output.
    relative: PathBuf,
    syntax: Syntax,
}

pub(super) fn run(args: &BuildArgs) -> Result<(), Failure> {
    let pages = pages(args)?;
    let is_latex_alone = || {
        pages.iter().any(|page| page.syntax == Syntax::Latex)
            && pages.iter().all(|page| !is_rewritten(page.syntax))
    };
    if args.output.is_none() && args.path.is_dir() && !is_latex_alone() {
        let problem = Diagnostic::new("usage", "a folder is built into another")
            .with_hint("name it with -o DIR");
        return Err(Failure::Usage(problem));
    }
    let mut settings = HashMap::new();
    for folder in pages.iter().map(|page| folder_of(&page.source)) {
        if !settings.contains_key(folder) {
            settings.insert(
                folder,
                args.options
                    .settings(folder)?
                    .with_pictures(&args.pictures)?,
            );
        }
    }
    let sources = pages
        .iter()
        .filter_map(|page| page.source.canonicalize().ok())
        .collect();
    let build = Build {
        args,
        settings,
        sources,
    };

    let mut failed = 0;
    batch::run(
        &pages,
        |_, page| build.page(page),
        |outcome| {
            let problems = outcome.unwrap_or_else(|error| vec![error]);
            failed += usize::from(problems.iter().any(Diagnostic::is_error));
            problems
                .iter()
                .for_each(|problem| report::print_as(problem, args.message_format));
        },
    );
    match (failed, pages.len()) {
        (0, _) => Ok(()),
        (_, 1) => Err(Failure::Reported),
        _ => Err(Diagnostic::new(
            "failed",
            format!("{} could not be built", count(failed, "file")),
        )
        .into()),
    }
}

fn is_rewritten(syntax: Syntax) -> bool {
    !matches!(syntax, Syntax::Unknown | Syntax::Latex)
}

fn pages(args: &BuildArgs) -> Result<Vec<Page>> {
    if !args.path.is_dir() {
        // A file that is named is a document, whatever it is called.
        let syntax = Some(args.syntax.of(&args.path))
            .filter(|syntax| *syntax != Syntax::Unknown)
            .unwrap_or(Syntax::Markdown);
        return Ok(vec![Page {
            source: args.path.clone(),
            relative: args.path.file_name().unwrap_or_default().into(),
            syntax,
        }]);
    }
    // An output folder inside the input is no source.
    let (top, output) = (
        args.path.canonicalize().unwrap_or_default(),
        args.output
            .as_ref()
            .and_then(|output| output.canonicalize().ok()),
    );
    let inner_output = output
        .and_then(|output| Some(output.strip_prefix(&top).ok()?.to_owned()))
        .filter(|inner| inner != "");
    let mut pages = Vec::new();
    for source in files::walk(&args.path) {
        let source = source?;
        let relative = source
            .strip_prefix(&args.path)
            .unwrap_or(&source)
            .to_owned();
        // In a folder, --syntax is for text files, and must not make documents of pictures.
        let is_text = super::check::is_document(&source);
        let syntax = if is_text {
            args.syntax.of(&source)
        } else {
            Syntax::Unknown
        };
        if inner_output
            .as_ref()
            .is_none_or(|output| !relative.starts_with(output))
        {
            pages.push(Page {
                source,
                relative,
                syntax,
            });
        }
    }
    Ok(pages)
}

struct Build<'a> {
    args: &'a BuildArgs,
    settings: HashMap<&'a Path, Settings>,
    sources: HashSet<PathBuf>,
}

impl Build<'_> {
    /// Gives the page's problems. With an error among them, the page is not written.
    fn page(&self, page: &Page) -> Result<Vec<Diagnostic>> {
        let (is_piped, output) = (page.source == Path::new("-"), self.args.output.as_deref());
        let target = output
            .filter(|_| !is_piped)
            .map(|folder| folder.join(&page.relative));
        if target
            .as_ref()
            .and_then(|target| target.canonicalize().ok())
            .is_some_and(|target| self.sources.contains(&target))
        {
            let message = format!(
                "building {} would overwrite a source",
                page.source.display()
            );
            return Err(Diagnostic::new("io", message).with_hint("choose another folder with -o"));
        }
        if page.syntax == Syntax::Unknown {
            return target
                .map_or(Ok(()), |target| files::copy(&page.source, &target))
                .map(|()| Vec::new());
        }
        let bytes = if is_piped {
            files::read_standard_input()?
        } else {
            files::read(&page.source)?
        };
        let name = if is_piped {
            self.args.stdin_name.clone()
        } else {
            page.source.display().to_string()
        };
        let text = Passage::new(name, decode(bytes.clone()));

        let settings = &self.settings[folder_of(&page.source)];
        let own_folder = if self.args.path.is_dir() {
            &self.args.path
        } else {
            folder_of(&self.args.path)
        };
        let top = output.unwrap_or(if page.syntax == Syntax::Latex {
            own_folder
        } else {
            Path::new(".")
        });
        let picture_folder = settings
            .image_dir
            .clone()
            .unwrap_or_else(|| top.join(PICTURE_FOLDER));
        let store = |name: &str, data: &[u8]| files::update(&picture_folder.join(name), data);
        let (images, format) = settings.images_for(page.syntax);
        let url = match images {
            Images::Links => settings.base(&self.args.pictures.base)?,
            _ => settings
                .image_url
                .clone()
                .unwrap_or_else(|| relative_url(&top.join(&page.relative), &picture_folder)),
        };
        let dialect = if page
            .source
            .extension()
            .is_some_and(|extension| extension == "mdx")
        {
            Dialect::Jsx
        } else {
            Dialect::Html
        };
        let rewritten = rewrite(
            &text,
            page.syntax,
            dialect,
            &settings.options,
            &Pictures {
                images,
                format,
                url,
                sharpness: 1,
                store: &store,
            },
        )?;

        if !rewritten.has_failed() {
            let built = splice(&bytes, &text, &rewritten.edits);
            match (target, page.syntax) {
                (Some(target), _) => files::update(&target, &built)?,
                (None, Syntax::Latex) => {}
                (None, _) => files::write_standard_output(&built)?,
            }
            let package = top.join("hexboard.sty");
            if format == Format::Pdf
                && text.contains("{hexboard}")
                && !package.exists()
                && !own_folder.join("hexboard.sty").exists()
            {
                files::write(&package, latex::PACKAGE.as_bytes())?;
            }
        }
        Ok(rewritten
            .problems
            .into_iter()
            .flat_map(|(_, problems)| problems)
            .collect())
    }
}

/// From the page at `page` to `folder`, with a closing slash.
fn relative_url(page: &Path, folder: &Path) -> String {
    let [from, to] =
        [folder_of(page), folder].map(|path| std::path::absolute(path).unwrap_or_default());
    let path = pathdiff::diff_paths(to, from).unwrap_or_else(|| folder.into());
    let part = |part: Component<'_>| {
        const UNSAFE: &percent_encoding::AsciiSet = &percent_encoding::NON_ALPHANUMERIC
            .remove(b'.')
            .remove(b'-')
            .remove(b'_');
        format!(
            "{}/",
            percent_encoding::utf8_percent_encode(&part.as_os_str().to_string_lossy(), UNSAFE)
        )
    };
    path.components().map(part).collect()
}
