//! The files that the host has read for us. The module can open none, so it names one that it lacks and is called again.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Deserialize;

/// A file as a request lists it.
#[derive(Deserialize)]
pub struct Listed {
    path: PathBuf,
    /// Of its part of the contents.
    length: usize,
    /// Why the host could not read it.
    error: Option<String>,
}

#[derive(Default)]
pub struct Files {
    known: BTreeMap<PathBuf, Result<Vec<u8>, String>>,
    needed: OnceLock<PathBuf>,
}

impl Files {
    pub fn new(list: &[Listed], mut contents: &[u8]) -> Self {
        let mut files = Self::default();
        for listed in list {
            let bytes = contents.split_off(..listed.length).unwrap_or_default();
            let outcome = match &listed.error {
                Some(error) => Err(error.clone()),
                None => Ok(bytes.to_vec()),
            };
            files.known.insert(listed.path.clone(), outcome);
        }
        files
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.known.get(path) {
            Some(outcome) => outcome.clone().map_err(io::Error::other),
            None => {
                self.needed.get_or_init(|| path.to_owned());
                Err(io::ErrorKind::NotFound.into())
            }
        }
    }

    /// The first file that was asked for and is not listed.
    pub fn needed(&self) -> Option<&Path> {
        self.needed.get().map(PathBuf::as_path)
    }
}
