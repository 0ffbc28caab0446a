//! Writing files whole or not at all, and never over one that was read.

use std::collections::HashSet;
use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::interrupts;
use super::places::resolve;
use crate::files::{Files, folder_of, io_failure, shortened};
use crate::source::{Diagnostic, Result};

/// The only way to change a file. It is made from the record of what was read, so no command can forget an input.
pub(in crate::cli) struct Writer {
    /// The real paths of the inputs. A hard link to one is no danger, since a file is replaced by a new one and never changed.
    inputs: HashSet<PathBuf>,
}

impl Writer {
    /// A writer for a command that has read all that it needs through `files`.
    pub fn sparing(files: &Files) -> Self {
        Self {
            inputs: files.record().iter().map(|path| resolve(path)).collect(),
        }
    }

    /// Whether the real path `place` is that of an input. A file that was asked for and is not there has nothing to
    /// lose.
    pub(super) fn is_input(&self, place: &Path) -> bool {
        self.inputs.contains(place) && place.exists()
    }

    /// Where `path` leads, unless that is a file which was read.
    pub fn place_for(&self, path: &Path) -> Result<PathBuf> {
        let place = resolve(path);
        if self.is_input(&place) {
            let message = format!(
                "{} is the input, or a file that it or its settings name",
                path.display()
            );
            return Err(Diagnostic::new("io", message).with_hint("choose another output"));
        }
        Ok(place)
    }

    /// Makes the folders, and replaces any old file only once the new one is complete.
    /// Through a link, it writes the link's destination.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_with(path, bytes, None)
    }

    /// Writes as [`Writer::write`] does. Without `permissions`, the file keeps its own, or gets the usual ones.
    pub(super) fn write_with(
        &self,
        path: &Path,
        mut content: impl Read,
        permissions: Option<Permissions>,
    ) -> Result<()> {
        let place = self.place_for(path)?;
        let outcome = if is_spelled_as_folder(path) {
            Err(io::ErrorKind::IsADirectory.into())
        } else if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
            // A device or a pipe cannot be replaced.
            File::create(path).and_then(|mut device| io::copy(&mut content, &mut device).map(drop))
        } else {
            replace(&place, content, permissions)
        };
        outcome.map_err(|error| io_failure("write", shortened(path), &error))
    }

    /// Deletes the file at `place` unless it is an input, and then each folder below `top` that this leaves empty.
    pub(super) fn delete(&self, place: &Path, top: &Path) -> Result<()> {
        if self.is_input(place) {
            return Ok(());
        }
        fs::remove_file(place).map_err(|error| io_failure("delete", shortened(place), &error))?;
        let mut folders = place
            .ancestors()
            .skip(1)
            .take_while(|folder| *folder != top);
        // The first that holds anything else ends it.
        _ = folders.try_for_each(fs::remove_dir);
        Ok(())
    }
}

fn is_spelled_as_folder(path: &Path) -> bool {
    let spelling = path.to_string_lossy();
    let last_part = spelling.rsplit(std::path::is_separator).next();
    matches!(last_part, Some("" | "." | ".."))
}

fn replace(place: &Path, mut content: impl Read, wanted: Option<Permissions>) -> io::Result<()> {
    let old = fs::metadata(place).ok();
    let permissions = wanted.or(old.map(|old| old.permissions()));
    let folder = folder_of(place);
    let _writing = interrupts::postponed();
    let create = || {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".hexboard-");
        match permissions {
            // Only its owner can open this draft, until it gets its permissions.
            Some(_) => builder.tempfile_in(folder),
            // This one has the usual permissions from the start.
            None => builder.make_in(folder, |path| File::create_new(path)),
        }
    };
    let mut draft = create().or_else(|_| fs::create_dir_all(folder).and_then(|()| create()))?;
    io::copy(&mut content, draft.as_file_mut())?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.persist(place).map_err(|failure| failure.error)?;
    Ok(())
}
