//! What the host has told us of its disk. The module can open nothing, so it notes what it lacks and is called again.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hexboard::{FileFacts, FileSystem};
use serde::Deserialize;

/// The host's answers so far.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Known {
    user: Option<u32>,
    looks: BTreeMap<PathBuf, Result<FileFacts, DiskError>>,
    /// Where each file's bytes lie in the contents.
    reads: BTreeMap<PathBuf, Result<Range<usize>, DiskError>>,
}

/// Why the host could not look at a file or read it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DiskError {
    is_missing: bool,
    message: String,
}

impl From<&DiskError> for io::Error {
    fn from(error: &DiskError) -> Self {
        if error.is_missing {
            return io::ErrorKind::NotFound.into();
        }
        Self::other(error.message.clone())
    }
}

/// The paths that the library asked about, and for which the host has given no answer yet.
#[derive(Default)]
pub struct Lacking {
    pub looks: BTreeSet<PathBuf>,
    /// The files to read, each with the most bytes to read of it.
    pub reads: BTreeMap<PathBuf, u64>,
}

/// The host's disk, as far as it is known. Its clones share one record of what is lacking.
#[derive(Clone)]
pub struct HostFiles {
    known: Arc<Known>,
    contents: Arc<[u8]>,
    lacking: Arc<Mutex<Lacking>>,
}

impl HostFiles {
    pub fn new(known: Known, contents: &[u8]) -> Self {
        Self {
            known: Arc::new(known),
            contents: contents.into(),
            lacking: Arc::default(),
        }
    }

    pub fn lacking(&self) -> MutexGuard<'_, Lacking> {
        self.lacking.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FileSystem for HostFiles {
    fn look(&self, path: &Path) -> io::Result<FileFacts> {
        let Some(outcome) = self.known.looks.get(path) else {
            self.lacking().looks.insert(path.to_owned());
            return Err(io::ErrorKind::NotFound.into());
        };
        Ok(outcome.as_ref()?.clone())
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let Some(outcome) = self.known.reads.get(path) else {
            self.lacking().reads.insert(path.to_owned(), most);
            return Err(io::ErrorKind::NotFound.into());
        };
        let range = outcome.as_ref()?.clone();
        let bytes = self.contents.get(range).ok_or(io::ErrorKind::InvalidData)?;
        Ok(bytes.to_vec())
    }

    fn user(&self) -> Option<u32> {
        self.known.user
    }
}
