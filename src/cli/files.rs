//! Finding and reading documents, and the standard streams.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::limits::over_fixed_limit;
use crate::notation::record::declared_encoding;
use crate::source::{Diagnostic, Passage, Result, decode_declared};

/// What messages call standard input.
pub(super) const STANDARD_INPUT: &str = "<stdin>";
const LARGEST_DOCUMENT: u64 = 512 << 20;

pub(super) fn io_failure(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "no such file".into(),
        io::ErrorKind::IsADirectory => "it is a folder, and a file is needed".into(),
        _ => error.to_string(),
    };
    // tempfile adds the temporary name, which means nothing to the user.
    let cause = cause.split(" at path ").next().unwrap_or_default();
    Diagnostic::new("io", format!("cannot {action} {}: {cause}", path.display()))
}

fn check_length(path: &Path, bytes: u64, amount: &str) -> Result<()> {
    if bytes > LARGEST_DOCUMENT {
        return Err(over_fixed_limit(
            &format!("{} has {amount}{bytes} bytes", path.display()),
            LARGEST_DOCUMENT,
        )
        .with_hint("split it into documents of at most 512 MiB"));
    }
    Ok(())
}

fn read_from(reader: impl Read, path: &Path, expected_length: u64) -> Result<Vec<u8>> {
    check_length(path, expected_length, "")?;
    let mut bytes = Vec::with_capacity(expected_length as usize);
    reader
        .take(LARGEST_DOCUMENT + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| io_failure("read", path, &error))?;
    check_length(path, bytes.len() as u64, "at least ")?;
    Ok(bytes)
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|error| io_failure("read", path, &error))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_from(file, path, length)
}

pub(super) fn read_standard_input() -> Result<Vec<u8>> {
    read_from(io::stdin().lock(), Path::new("standard input"), 0)
}

/// The text of a file, or of standard input for `-`.
pub(super) fn read_text(path: &Path) -> Result<Passage> {
    if path == "-" {
        return Ok(Passage::new(
            STANDARD_INPUT,
            decode_declared(read_standard_input()?, declared_encoding),
        ));
    }
    Ok(Passage::new(
        path.display().to_string(),
        decode_declared(read(path)?, declared_encoding),
    ))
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

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Messages read better without the `./`.
pub(super) fn without_leading_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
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
