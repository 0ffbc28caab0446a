//! The files that `hexboard build` takes as its input.

use std::path::{Path, PathBuf};

use super::earlier_output::is_a_figures_latex;
use crate::cli::arguments::BuildArgs;
use crate::cli::arguments::syntax::{is_document, syntax_of};
use crate::cli::input::latex_paper::included_files;
use crate::cli::input::walk::{Reached, walk};
use crate::cli::output::{LEDGER_NAME, checksum_of, resolve};
use crate::files::{Files, Root};
use crate::scan::Syntax;
use crate::source::{Diagnostic, Result};

pub(super) struct Source {
    pub path: PathBuf,
    /// The file's path from the top of the input, and so of the output.
    pub relative: PathBuf,
    /// The file's language, or `Unknown` for a file that is only copied.
    pub syntax: Syntax,
}

impl Source {
    pub fn is_piped(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether the build puts figures into the file's text. LaTeX only needs pictures beside it.
    pub fn is_rewritten(&self) -> bool {
        !matches!(self.syntax, Syntax::Unknown | Syntax::Latex)
    }
}

pub(super) struct Sources {
    pub all: Vec<Source>,
    /// Notes for the user, such as which files were left out.
    pub notes: Vec<Diagnostic>,
}

impl Sources {
    /// Finds the files to build. `root` is seen from the top of the input. `is_for_mdx` says whether the output's site
    /// reads Markdown as MDX.
    pub fn find(args: &BuildArgs, root: &Root, files: &Files, is_for_mdx: bool) -> Result<Self> {
        let mut sources = if args.path.is_dir() {
            Self::in_folder(args, root)?
        } else {
            Self::named(args, root, files)
        };
        for source in sources
            .all
            .iter_mut()
            .filter(|source| source.syntax.is_markdown())
        {
            let is_mdx = is_for_mdx || syntax_of(&source.path) == Syntax::Mdx;
            source.syntax = if args.mdx.unwrap_or(is_mdx) {
                Syntax::Mdx
            } else {
                Syntax::Markdown
            };
        }
        Ok(sources)
    }

    /// The sources where the input is one file. It is a document, whatever it is called. A paper that is built where it
    /// stands brings its chapters.
    fn named(args: &BuildArgs, root: &Root, files: &Files) -> Self {
        let syntax = match args.syntax.of(&args.path) {
            Syntax::Unknown | Syntax::Rst => Syntax::Markdown,
            known => known,
        };
        let mut paths = vec![(
            args.path.clone(),
            args.path.file_name().unwrap_or_default().into(),
        )];
        let mut notes = Vec::new();
        if syntax == Syntax::Latex && args.output.is_none() && args.path != Path::new("-") {
            paths.extend(included_files(&args.path, root, files, &mut notes));
        }
        let source = |(path, relative)| Source {
            path,
            relative,
            syntax,
        };
        Self {
            all: paths.into_iter().map(source).collect(),
            notes,
        }
    }

    fn in_folder(args: &BuildArgs, root: &Root) -> Result<Self> {
        // An output that holds the sources is no reason to pass over them.
        let output = args.output.as_deref().map(resolve);
        let output = output.filter(|output| !resolve(&args.path).starts_with(output));
        let is_wanted = |path: &Path| {
            let is_in_output = output
                .as_ref()
                .is_some_and(|output| resolve(path).starts_with(output));
            !is_in_output && !path.ends_with(LEDGER_NAME) && !is_a_figures_latex(path)
        };
        let relative = |path: &Path| path.strip_prefix(&args.path).unwrap_or(path).to_owned();
        let mut all = Vec::new();
        let mut left_out = Vec::new();
        for reached in walk(&args.path, root, is_wanted) {
            match reached {
                Reached::File(path) => all.push(Source {
                    relative: relative(&path),
                    // In a folder, --syntax is for text files, and must not make documents of pictures.
                    syntax: if is_document(&path) {
                        args.syntax.of(&path)
                    } else {
                        Syntax::Unknown
                    },
                    path,
                }),
                Reached::LeftOut(path) => left_out.push(relative(&path)),
                Reached::Unreadable(problem) => return Err(problem),
            }
        }
        let mut notes = Vec::new();
        if let Some(output) = args.output.as_deref().filter(|_| !left_out.is_empty()) {
            notes.push(left_out_note(&left_out));
            notes.extend(
                left_out
                    .iter()
                    .filter_map(|file| still_published(&args.path.join(file), &output.join(file))),
            );
        }
        Ok(Self { all, notes })
    }
}

fn left_out_note(paths: &[PathBuf]) -> Diagnostic {
    const MOST_NAMED: usize = 10;
    let named = paths.iter().take(MOST_NAMED);
    let mut names: Vec<String> = named
        .map(|path| path.to_string_lossy().escape_debug().to_string())
        .collect();
    if paths.len() > MOST_NAMED {
        names.push(format!("and {} more", paths.len() - MOST_NAMED));
    }
    let message = format!(
        "not copied, since hidden files, node_modules and links that leave the root are left out: {}",
        names.join(", ")
    );
    Diagnostic::new("left-out", message).into_note()
}

/// A note, if a file that is left out has a copy in the output all the same.
fn still_published(source: &Path, copy: &Path) -> Option<Diagnostic> {
    let is_copy =
        checksum_of(copy).ok()? == checksum_of(source).ok()? && resolve(source) != resolve(copy);
    let message = format!("the output still has {}", copy.display());
    is_copy.then(|| {
        Diagnostic::new("left-out", message)
            .with_hint("delete that, unless it is meant to be published")
            .into_note()
    })
}
