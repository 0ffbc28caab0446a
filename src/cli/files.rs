//! Finding and reading documents, and the standard streams.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::notation::file_text::decode;
use crate::settings::{Reader, read_from};
pub(super) use crate::settings::{folder_of, io_failure, read, without_leading_dot};
use crate::source::{Passage, Result};

/// What messages call standard input.
pub(super) const STANDARD_INPUT: &str = "<stdin>";

pub(super) fn read_standard_input() -> Result<Vec<u8>> {
    read_from(io::stdin().lock(), Path::new("standard input"), 0)
}

/// The text of a file, or of standard input for `-`.
pub(super) fn read_text(path: &Path) -> Result<Passage> {
    if path == "-" {
        return Ok(Passage::new(STANDARD_INPUT, decode(read_standard_input()?)));
    }
    Reader::Disk.text(path)
}

/// A closed pipe is no failure: the reader has what it wanted.
pub(super) fn write_standard_output(bytes: &[u8]) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(io_failure("write", Path::new("standard output"), &error))
        }
        _ => Ok(()),
    }
}

/// The files under `folder`, in order, without hidden folders and packages from npm.
pub(super) fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf>> {
    walk_where(folder, |_| true)
}

/// As [`walk`], and without the files and folders that `is_wanted` turns down.
pub(super) fn walk_where(
    folder: &Path,
    mut is_wanted: impl FnMut(&Path) -> bool,
) -> impl Iterator<Item = Result<PathBuf>> {
    let is_skipped = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0
            && entry.file_type().is_dir()
            && (name.starts_with('.') || name == "node_modules")
    };
    let entries = walkdir::WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    entries
        .filter_entry(move |entry| !is_skipped(entry) && is_wanted(entry.path()))
        .filter_map(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
            // A link to nothing is left for whoever needs the file to complain of.
            Err(error)
                if error
                    .io_error()
                    .is_some_and(|error| error.kind() == io::ErrorKind::NotFound) =>
            {
                error.path().map(|path| Ok(path.into()))
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                Some(Err(io_failure("read", &path, &error.into())))
            }
        })
}
