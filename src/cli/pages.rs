//! The files that `hexboard build` takes as its input.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::args::BuildArgs;
use super::docusaurus;
use super::files::{self, folder_of};
use super::latex_paper::included_files;
use super::ledger;
use super::places::resolve;
use super::syntax::{has_mdx_extension, is_document};
use crate::document::Dialect;
use crate::scan::{self, Found, Syntax};
use crate::source::{Passage, Result};

pub(super) struct Page {
    pub source: PathBuf,
    /// From the top of the input, and so of the output.
    pub relative: PathBuf,
    /// `Unknown` for a file that is only copied.
    pub syntax: Syntax,
    pub dialect: Dialect,
    /// Whether its site has to be told the ids of its figures.
    pub lists_anchors: bool,
}

impl Page {
    fn new(args: &BuildArgs, source: PathBuf, relative: PathBuf, syntax: Syntax) -> Self {
        let is_markdown = syntax == Syntax::Markdown;
        let is_for_docusaurus =
            is_markdown && args.output.as_deref().is_some_and(docusaurus::is_in_a_site);
        let is_mdx = is_for_docusaurus || has_mdx_extension(&source);
        let is_jsx = is_markdown && args.mdx.unwrap_or(is_mdx);
        Self {
            source,
            relative,
            syntax,
            lists_anchors: is_for_docusaurus && is_jsx,
            dialect: if is_jsx { Dialect::Jsx } else { Dialect::Html },
        }
    }

    pub fn is_piped(&self) -> bool {
        self.source == Path::new("-")
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        if self.is_piped() {
            files::read_standard_input()
        } else {
            files::read(&self.source)
        }
    }

    /// LaTeX is not: it only needs pictures beside it.
    pub fn is_rewritten(&self) -> bool {
        !matches!(self.syntax, Syntax::Unknown | Syntax::Latex)
    }

    /// The plain diagrams of its `text`, and the slips between them.
    pub fn diagrams(&self, text: &Passage) -> Vec<Found> {
        match self.dialect {
            Dialect::Jsx => scan::plain_in_mdx(text),
            Dialect::Html => scan::plain(text, self.syntax),
        }
    }
}

/// The pages, and the places where their author keeps files. All places have been through [`resolve`].
pub(super) struct SourceTree {
    pub pages: Vec<Page>,
    /// The folder that is built, or that holds the file that is.
    top: PathBuf,
    is_whole_folder: bool,
    /// Where the links in the folder lead.
    linked: HashSet<PathBuf>,
}

impl SourceTree {
    pub fn find(args: &BuildArgs) -> Result<Self> {
        if args.path.is_dir() {
            return tree_of_folder(args);
        }
        Ok(Self {
            pages: named_pages(args),
            top: resolve(folder_of(&args.path)),
            is_whole_folder: false,
            linked: HashSet::new(),
        })
    }

    pub fn contains(&self, place: &Path) -> bool {
        place.starts_with(&self.top) || place.ancestors().any(|folder| self.linked.contains(folder))
    }

    /// Whether the next build would take a file at `place` for a page.
    pub fn would_read_back(&self, place: &Path, output: &Path) -> bool {
        let is_set_apart = output.starts_with(&self.top) && place.starts_with(output);
        self.is_whole_folder && place.starts_with(&self.top) && !is_set_apart
    }
}

/// A file that is named is a document, whatever it is called. A paper that is built where it stands brings its chapters.
fn named_pages(args: &BuildArgs) -> Vec<Page> {
    let syntax = match args.syntax.of(&args.path) {
        Syntax::Unknown => Syntax::Markdown,
        known => known,
    };
    let mut sources = vec![args.path.clone()];
    if syntax == Syntax::Latex && args.output.is_none() && args.path != Path::new("-") {
        sources.extend(included_files(
            &args.path,
            args.path.parent().unwrap_or(Path::new("")),
        ));
    }
    let page = |source: PathBuf| {
        let name = source.file_name().unwrap_or_default().into();
        Page::new(args, source, name, syntax)
    };
    sources.into_iter().map(page).collect()
}

fn tree_of_folder(args: &BuildArgs) -> Result<SourceTree> {
    let top = resolve(&args.path);
    let output = args.output.as_deref().map(resolve);
    let relative_to_top = |path: &Path| path.strip_prefix(&args.path).unwrap_or(path).to_owned();
    let mut linked = HashSet::new();
    let mut is_source = |path: &Path| {
        let Some(output) = &output else {
            return true;
        };
        let place = resolve(path);
        if path.is_symlink() {
            linked.insert(place.clone());
        }
        !is_output(&place, &relative_to_top(path), &top, output)
    };
    let mut sources = files::walk_where(&args.path, &mut is_source).collect::<Result<Vec<_>>>()?;
    // The walk does not ask about a link to nothing, as one to the output is before the first build.
    sources.retain(|source| source.exists() || is_source(source));
    sources.retain(|source| !source.ends_with(ledger::FILE_NAME));

    let mut pages = Vec::new();
    for source in sources {
        let relative = relative_to_top(&source);
        // In a folder, --syntax is for text files, and must not make documents of pictures.
        let syntax = if is_document(&source) {
            args.syntax.of(&source)
        } else {
            Syntax::Unknown
        };
        pages.push(Page::new(args, source, relative, syntax));
    }
    Ok(SourceTree {
        pages,
        top,
        is_whole_folder: true,
        linked,
    })
}

/// Whether the build itself makes `place`, to which the path `relative` leads from `top`.
fn is_output(place: &Path, relative: &Path, top: &Path, output: &Path) -> bool {
    let Ok(in_output) = place.strip_prefix(output) else {
        // A folder that will be made on the way to the output.
        return output.starts_with(place) && !place.exists();
    };
    let is_source_in_output = top.starts_with(output) && place.starts_with(top);
    if is_source_in_output {
        return false;
    }
    // A link to a page's own place in the output is a source, which the build must refuse to overwrite.
    in_output != relative && (top.join(in_output).exists() || !place.exists())
}
