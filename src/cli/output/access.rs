//! Who may read what is written: nobody who could not read what it was made from.

use std::fs::{self, Permissions};
use std::io;
use std::path::Path;

/// Each class of other users, and the bit that lets it into a folder.
const CLASSES: [(u32, u32); 2] = [(0o070, 0o010), (0o007, 0o001)];
const EVERYONE: u32 = 0o777;
const OWNER: u32 = 0o700;
const READ_AND_WRITE: u32 = 0o666;

/// The permissions of a source.
#[derive(Clone, Copy)]
pub(in crate::cli) struct Access {
    /// The source's own mode, without set-user-ID and its like, since a copy may have another owner.
    mode: u32,
    /// The permission bits of the users whom the folders round the source let in.
    audience: u32,
}

impl Access {
    /// The access to `source`. The folder `surroundings`, and those above it, do not count: a home folder is private
    /// whatever is published from it.
    pub fn of(source: &Path, surroundings: &Path) -> Self {
        let real = dunce::canonicalize(source).unwrap_or_default();
        Self {
            mode: mode_of(&real),
            audience: audience(&real, surroundings),
        }
    }

    /// The access to a file that shows a part of `other` too.
    pub fn and(self, other: Self) -> Self {
        Self {
            mode: self.mode & (other.mode | OWNER | !READ_AND_WRITE),
            audience: self.audience & other.audience,
        }
    }

    /// The access for a picture that the readers of either page must see.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            mode: self.effective_mode() | other.effective_mode(),
            audience: EVERYONE,
        }
    }

    /// The access for a picture of this source, which is no program.
    pub fn for_picture(self) -> Self {
        Self {
            mode: (self.mode | OWNER) & READ_AND_WRITE,
            ..self
        }
    }

    fn effective_mode(self) -> u32 {
        self.mode & self.audience
    }

    /// The permissions of a file at `place`. It shuts out whoever the folders from `output` down would wrongly let in.
    pub(super) fn permissions(self, place: &Path, output: &Path) -> Option<Permissions> {
        let let_in = audience(place, output.parent().unwrap_or(output));
        with_mode(self.mode & (self.audience | !let_in))
    }

    /// Makes the folder `place` for a source folder with this access. An old one is narrowed to it only if `is_ours`.
    pub(super) fn make_folder(
        self,
        place: &Path,
        is_ours: impl FnOnce() -> bool,
    ) -> io::Result<()> {
        let is_new = !place.exists();
        fs::create_dir_all(place)?;
        let mode = mode_of(place);
        let narrowed = mode & (self.mode | OWNER);
        match with_mode(narrowed) {
            Some(permissions) if narrowed != mode && (is_new || is_ours()) => {
                fs::set_permissions(place, permissions)
            }
            _ => Ok(()),
        }
    }

    /// The permissions of a file that only its owner may read.
    pub(super) fn private() -> Option<Permissions> {
        with_mode(OWNER & READ_AND_WRITE)
    }

    /// Whether some other user cannot read the file at `place`, in the folder `output`.
    pub(super) fn is_private(place: &Path, output: &Path) -> bool {
        const OTHERS_READ: u32 = 0o004;
        place.exists() && mode_of(place) & audience(place, output) & OTHERS_READ == 0
    }
}

fn audience(real: &Path, surroundings: &Path) -> u32 {
    let folders = real.ancestors().skip(1);
    let mut audience = EVERYONE;
    for folder in folders.take_while(|folder| !surroundings.starts_with(folder)) {
        let mode = mode_of(folder);
        for (class, _) in CLASSES
            .iter()
            .filter(|(_, may_enter)| mode & may_enter == 0)
        {
            audience &= !class;
        }
    }
    audience
}

#[cfg(unix)]
fn mode_of(path: &Path) -> u32 {
    use std::os::unix::fs::PermissionsExt;
    fs::metadata(path).map_or(EVERYONE, |metadata| {
        metadata.permissions().mode() & EVERYONE
    })
}

#[cfg(unix)]
fn with_mode(mode: u32) -> Option<Permissions> {
    Some(std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn mode_of(_: &Path) -> u32 {
    EVERYONE
}

/// Outside Unix, a file takes its permissions from its folder.
#[cfg(not(unix))]
fn with_mode(_: u32) -> Option<Permissions> {
    None
}

/// Whether the file at `place` has those permissions already.
pub(super) fn has_permissions(place: &Path, wanted: Option<&Permissions>) -> bool {
    wanted.is_none_or(|wanted| with_mode(mode_of(place)).as_ref() == Some(wanted))
}
