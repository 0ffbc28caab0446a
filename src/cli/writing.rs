//! Writing files whole or not at all.

use std::cell::OnceCell;
use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{folder_of, io_failure};
use super::interrupts;
use super::places::resolve;
use crate::source::Result;

/// Makes the folders, and replaces any old file only once the new one is complete.
/// Through a link, it writes the link's destination.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_through_links(path, bytes, None)
}

/// As [`write`], but leaves a file untouched that is right already.
/// Without `permissions`, the file keeps its own, or gets the usual ones.
pub(super) fn update(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> Result<()> {
    let place = resolve(path);
    if has_permissions(&place, permissions.as_ref()) && holds(&place, bytes.len() as u64, bytes) {
        return Ok(());
    }
    write_through_links(path, bytes, permissions)
}

/// A folder for files whose names the user did not choose.
pub(super) struct Folder<'a> {
    path: &'a Path,
    /// Where that leads. Finding out takes a system call for each part of the path, so it is done once.
    place: OnceCell<PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self {
            path,
            place: OnceCell::new(),
        }
    }

    /// As [`update`], but a link of that name is replaced, not followed.
    pub fn update(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let place = self.place.get_or_init(|| resolve(self.path)).join(name);
        if holds(&place, bytes.len() as u64, bytes) {
            return Ok(());
        }
        replace(&place, bytes, None)
            .map_err(|error| io_failure("write", &self.path.join(name), &error))
    }
}

/// As [`update`], for a file of any size and with its permissions.
pub(super) fn copy(from: &Path, to: &Path) -> Result<()> {
    let permissions = permissions_for_copy(from)?;
    let place = resolve(to);
    if has_permissions(&place, Some(&permissions)) && is_copy(from, &place) {
        return Ok(());
    }
    let content = File::open(from).map_err(|error| io_failure("read", from, &error))?;
    write_through_links(to, content, Some(permissions))
}

/// Whether the two files have the same content.
pub(super) fn is_copy(original: &Path, copy: &Path) -> bool {
    let length = original.metadata().map_or(0, |file| file.len());
    File::open(original).is_ok_and(|content| holds(copy, length, content))
}

/// Those of `source`, but for set-user-ID and its like, since the copy may have another owner.
pub(super) fn permissions_for_copy(source: &Path) -> Result<Permissions> {
    let metadata = fs::metadata(source).map_err(|error| io_failure("read", source, &error))?;
    let permissions = metadata.permissions();
    #[cfg(unix)]
    let permissions = {
        use std::os::unix::fs::PermissionsExt;
        const SPECIAL_BITS: u32 = 0o7000;
        Permissions::from_mode(permissions.mode() & !SPECIAL_BITS)
    };
    Ok(permissions)
}

fn has_permissions(path: &Path, wanted: Option<&Permissions>) -> bool {
    wanted.is_none_or(|wanted| fs::metadata(path).is_ok_and(|file| file.permissions() == *wanted))
}

/// Whether the file at `path` has just this content.
fn holds(path: &Path, length: u64, mut content: impl Read) -> bool {
    const CHUNK: usize = 1 << 14;
    if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == length) {
        return false;
    }
    let Ok(mut file) = File::open(path) else {
        return false;
    };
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

fn write_through_links(
    path: &Path,
    mut content: impl Read,
    permissions: Option<Permissions>,
) -> Result<()> {
    let outcome = if is_spelled_as_folder(path) {
        Err(io::ErrorKind::IsADirectory.into())
    } else if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        // A device or a pipe cannot be replaced.
        File::create(path).and_then(|mut device| io::copy(&mut content, &mut device).map(drop))
    } else {
        replace(&resolve(path), content, permissions)
    };
    outcome.map_err(|error| io_failure("write", path, &error))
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
