//! Reading documents, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::interrupts;
use crate::limits::over_fixed_limit;
use crate::source::{Diagnostic, Passage, Result, decode};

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
        return Ok(Passage::new(STANDARD_INPUT, decode(read_standard_input()?)));
    }
    Ok(Passage::new(
        path.display().to_string(),
        decode(read(path)?),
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

/// Makes the folders, and replaces any old file only once the new one is complete.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| io_failure("write", path, &error))
}

/// As [`write`], but leaves a file that holds `bytes` already untouched.
pub(super) fn update(path: &Path, bytes: &[u8]) -> Result<()> {
    if holds(path, bytes.len() as u64, bytes) {
        Ok(())
    } else {
        write(path, bytes)
    }
}

/// As [`update`], for a file of any size.
pub(super) fn copy(from: &Path, to: &Path) -> Result<()> {
    let open = || File::open(from).map_err(|error| io_failure("read", from, &error));
    if holds(to, from.metadata().map_or(0, |file| file.len()), open()?) {
        return Ok(());
    }
    replace(to, open()?).map_err(|error| io_failure("write", to, &error))
}

/// Whether the file at `path` has just this content.
fn holds(path: &Path, length: u64, mut content: impl Read) -> bool {
    const CHUNK: usize = 1 << 14;
    let Ok(mut file) = File::open(path) else {
        return false;
    };
    if !file.metadata().is_ok_and(|file| file.len() == length) {
        return false;
    }
    let mut new = [0; CHUNK];
    let mut old = [0; CHUNK];
    while let Ok(count) = content.read(&mut new) {
        if count == 0 {
            return true;
        }
        if file.read_exact(&mut old[..count]).is_err() || new[..count] != old[..count] {
            return false;
        }
    }
    false
}

fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let path = match &old {
        // A device or a pipe cannot be replaced.
        Some(old) if !old.is_file() => {
            return io::copy(&mut content, &mut File::create(path)?).map(drop);
        }
        // Through a link, its target is.
        Some(_) => fs::canonicalize(path)?,
        None => path.to_owned(),
    };
    let folder = folder_of(&path);
    let _writing = interrupts::postponed();
    // `make_in` gives the file the usual permissions, not a temporary file's private ones.
    let create = || {
        tempfile::Builder::new()
            .prefix(".hexboard-")
            .make_in(folder, |path| File::create_new(path))
    };
    let mut draft = create().or_else(|_| fs::create_dir_all(folder).and_then(|()| create()))?;
    io::copy(&mut content, draft.as_file_mut())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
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
        .filter_entry(move |entry| !is_skipped(entry))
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
