//! The list that `build` keeps of what it wrote among the sources, to tell that from what a person wrote.

use std::collections::BTreeMap;
use std::fs::{File, Permissions};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::places::resolve;
use super::{files, writing};
use crate::source::{Diagnostic, Result};

pub(super) const FILE_NAME: &str = ".hexboard-output.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ledger {
    /// The checksum of each file, by its path from the output folder.
    written: BTreeMap<String, String>,
    #[serde(skip)]
    output: PathBuf,
}

impl Ledger {
    /// That of the output folder, or an empty one.
    pub fn of(output: &Path) -> Result<Self> {
        let output = resolve(output);
        let path = output.join(FILE_NAME);
        let stored = if path.is_symlink() {
            None
        } else if path.exists() {
            serde_json::from_slice(&files::read(&path)?).ok()
        } else {
            Some(Self::default())
        };
        let Some(stored) = stored else {
            let message = format!("{} is not a list that `build` wrote", path.display());
            return Err(Diagnostic::new("io", message).with_hint("move or delete it"));
        };
        Ok(Self { output, ..stored })
    }

    /// Whether the file is still as a build left it.
    pub fn has(&self, relative: &Path) -> bool {
        let Some(listed) = self.written.get(&*relative.to_string_lossy()) else {
            return false;
        };
        checksum(&self.output.join(relative)).is_ok_and(|actual| actual == *listed)
    }

    /// Lists the files that have just been built, beside those of earlier builds.
    pub fn record(mut self, built: &[&Path]) -> Result<()> {
        if built.is_empty() {
            return Ok(());
        }
        for relative in built {
            let path = self.output.join(relative);
            let sum = checksum(&path).map_err(|error| files::io_failure("read", &path, &error))?;
            self.written.insert(relative.to_string_lossy().into(), sum);
        }
        let text = format!("{:#}\n", serde_json::json!(self));
        let path = self.output.join(FILE_NAME);
        writing::update(&path, text.as_bytes(), self.permissions())
    }

    /// A checksum lets a reader guess a short secret, so the list is private if any of its files is.
    #[cfg(unix)]
    fn permissions(&self) -> Option<Permissions> {
        use std::os::unix::fs::PermissionsExt;
        const OTHERS_READ: u32 = 0o004;
        const PRIVATE_FILE: u32 = 0o100_600;
        let is_private = |relative: &String| {
            let file = self.output.join(relative).metadata();
            file.is_ok_and(|file| file.permissions().mode() & OTHERS_READ == 0)
        };
        let has_private_file = self.written.keys().any(is_private);
        has_private_file.then(|| Permissions::from_mode(PRIVATE_FILE))
    }

    #[cfg(not(unix))]
    fn permissions(&self) -> Option<Permissions> {
        None
    }
}

fn checksum(path: &Path) -> io::Result<String> {
    let mut hasher = Xxh3::new();
    // A pipe or a device has no content to list, and reading it could wait for ever.
    if path.is_file() {
        let mut file = BufReader::new(File::open(path)?);
        while let chunk @ [_, ..] = file.fill_buf()? {
            hasher.update(chunk);
            let length = chunk.len();
            file.consume(length);
        }
    }
    Ok(format!("{:016x}", hasher.digest()))
}
