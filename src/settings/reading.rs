//! Reading a file, from the disk or through a function that stands in for it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::limits::over_fixed_limit;
use crate::notation::file_text::decode;
use crate::source::{Diagnostic, Passage, Result};

const LARGEST_DOCUMENT: u64 = 512 << 20;

type ReadFunction = dyn Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync;

/// Where files come from.
#[derive(Clone, Default)]
pub(crate) enum Reader {
    #[default]
    Disk,
    Function(Arc<ReadFunction>),
}

impl Reader {
    pub fn text(&self, path: &Path) -> Result<Passage> {
        let bytes = match self {
            Self::Disk => read(path)?,
            Self::Function(read) => read(path).map_err(|error| io_failure("read", path, &error))?,
        };
        Ok(Passage::new(path.display().to_string(), decode(bytes)))
    }

    /// Of a file with more than `most` bytes, perhaps only enough to show that it has.
    pub fn bytes(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        match self {
            Self::Disk => {
                let mut bytes = Vec::new();
                File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
                Ok(bytes)
            }
            Self::Function(read) => read(path),
        }
    }
}

pub(crate) fn io_failure(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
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

pub(crate) fn read_from(reader: impl Read, path: &Path, expected_length: u64) -> Result<Vec<u8>> {
    check_length(path, expected_length, "")?;
    let mut bytes = Vec::with_capacity(expected_length as usize);
    reader
        .take(LARGEST_DOCUMENT + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| io_failure("read", path, &error))?;
    check_length(path, bytes.len() as u64, "at least ")?;
    Ok(bytes)
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|error| io_failure("read", path, &error))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_from(file, path, length)
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Messages read better without the `./`.
pub(crate) fn without_leading_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}
