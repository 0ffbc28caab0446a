//! The files that `hexboard build` takes as its input.

use std::path::{Path, PathBuf};

use super::args::BuildArgs;
use super::files;
use super::syntax::is_document;
use crate::document::Dialect;
use crate::scan::Syntax;
use crate::source::Result;

pub(super) struct Page {
    pub source: PathBuf,
    /// From the top of the input, and so of the output.
    pub relative: PathBuf,
    /// `Unknown` for a file that is only copied.
    pub syntax: Syntax,
}

impl Page {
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

    pub fn dialect(&self) -> Dialect {
        match self.source.extension() {
            Some(extension) if extension == "mdx" => Dialect::Jsx,
            _ => Dialect::Html,
        }
    }
}

pub(super) fn find(args: &BuildArgs) -> Result<Vec<Page>> {
    if args.path.is_dir() {
        pages_in_folder(args)
    } else {
        Ok(vec![named_page(args)])
    }
}

/// A file that is named is a document, whatever it is called.
fn named_page(args: &BuildArgs) -> Page {
    let syntax = match args.syntax.of(&args.path) {
        Syntax::Unknown => Syntax::Markdown,
        known => known,
    };
    Page {
        source: args.path.clone(),
        relative: args.path.file_name().unwrap_or_default().into(),
        syntax,
    }
}

fn pages_in_folder(args: &BuildArgs) -> Result<Vec<Page>> {
    let output = output_inside_input(args);
    let mut pages = Vec::new();
    for source in files::walk(&args.path) {
        let source = source?;
        let relative = source
            .strip_prefix(&args.path)
            .unwrap_or(&source)
            .to_owned();
        let is_output = output
            .as_ref()
            .is_some_and(|output| relative.starts_with(output));
        if is_output {
            continue;
        }
        // In a folder, --syntax is for text files, and must not make documents of pictures.
        let syntax = if is_document(&source) {
            args.syntax.of(&source)
        } else {
            Syntax::Unknown
        };
        pages.push(Page {
            source,
            relative,
            syntax,
        });
    }
    Ok(pages)
}

/// The path from the input folder to the output folder, if that lies inside it.
fn output_inside_input(args: &BuildArgs) -> Option<PathBuf> {
    let input = args.path.canonicalize().unwrap_or_default();
    let output = args.output.as_ref()?.canonicalize().ok()?;
    let relative = output.strip_prefix(input).ok()?;
    (relative != "").then(|| relative.to_owned())
}
