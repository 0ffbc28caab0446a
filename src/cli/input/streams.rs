//! The standard streams, and inputs that may be either one or a file.

use std::io::{self, Read, Write};
use std::path::Path;

use crate::files::{Files, LARGEST_DOCUMENT, io_failure, within_limit};
use crate::notation::file_text::decoded;
use crate::source::{Passage, Result};

/// What messages call standard input.
const STANDARD_INPUT: &str = "<stdin>";

pub(in crate::cli) fn read_standard_input() -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = io::stdin()
        .lock()
        .take(LARGEST_DOCUMENT + 1)
        .read_to_end(&mut bytes);
    within_limit(
        read.map(|_| bytes),
        Path::new("standard input"),
        LARGEST_DOCUMENT,
    )
}

/// The bytes of a file that the user named, or of standard input for `-`.
pub(in crate::cli) fn read(path: &Path, files: &Files) -> Result<Vec<u8>> {
    if path != "-" {
        return files.bytes(path, LARGEST_DOCUMENT);
    }
    // The shell may have opened a file as standard input, which must not be overwritten either.
    let redirected = Path::new("/dev/stdin");
    if redirected.is_file() {
        files.note(redirected);
    }
    read_standard_input()
}

/// As [`read`], for an input that may be too large to hold.
pub(in crate::cli) fn open(path: &Path, files: &Files) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(files.open_on_disk(path)?))
}

/// What messages call an input.
pub(in crate::cli) fn name_of(path: &Path) -> String {
    if path == "-" {
        return STANDARD_INPUT.into();
    }
    path.display().to_string()
}

/// The text of a file that the user named, or of standard input for `-`.
pub(in crate::cli) fn read_text(path: &Path, files: &Files) -> Result<Passage> {
    Ok(files.named(name_of(path), decoded(read(path, files)?)))
}

/// Writes `bytes` to standard output. A closed pipe is no failure: the reader has what it wanted.
pub(in crate::cli) fn write_standard_output(bytes: &[u8]) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(io_failure("write", Path::new("standard output"), &error))
        }
        _ => Ok(()),
    }
}
