//! The files under a folder that may be published: none that is hidden, and none that a link brings in from outside the root.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::files::{Root, io_failure};
use crate::source::Diagnostic;

pub(in crate::cli) enum Reached {
    File(PathBuf),
    /// A file or a whole folder that may not be published.
    LeftOut(PathBuf),
    Unreadable(Diagnostic),
}

/// Visits what is under `folder` in order, and passes in silence over what `is_wanted` turns down.
/// `root` is seen from that folder.
pub(in crate::cli) fn walk(
    folder: &Path,
    root: &Root,
    is_wanted: impl Fn(&Path) -> bool,
) -> impl Iterator<Item = Reached> {
    let mut entries = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    std::iter::from_fn(move || {
        loop {
            let entry = match entries.next()? {
                Ok(entry) => entry,
                Err(error) if error.path().is_some_and(|path| !is_wanted(path)) => continue,
                Err(error) => return Some(failure(error, folder)),
            };
            let is_folder = entry.file_type().is_dir();
            let reached = match (is_wanted(entry.path()), is_public(&entry, root)) {
                (true, true) if is_folder => continue,
                (true, true) => return Some(Reached::File(entry.into_path())),
                (true, false) => Some(Reached::LeftOut(entry.into_path())),
                (false, _) => None,
            };
            if is_folder {
                entries.skip_current_dir();
            }
            if reached.is_some() {
                return reached;
            }
        }
    })
}

fn is_public(entry: &DirEntry, root: &Root) -> bool {
    let kind = entry.file_type();
    let is_npms = kind.is_dir() && entry.file_name() == "node_modules";
    let leads_astray = || !dunce::canonicalize(entry.path()).is_ok_and(|real| root.allows(&real));
    (kind.is_dir() || kind.is_file())
        && !Root::is_hidden(entry.file_name())
        && !is_npms
        && !(entry.path_is_symlink() && leads_astray())
}

/// What an error of the walk comes to. A link that leads nowhere, or round in a circle, is only left out.
fn failure(error: walkdir::Error, folder: &Path) -> Reached {
    let path = error.path().unwrap_or(folder).to_owned();
    let is_missing = error
        .io_error()
        .is_some_and(|error| error.kind() == ErrorKind::NotFound);
    if is_missing || path.is_symlink() || path.file_name().is_some_and(Root::is_hidden) {
        return Reached::LeftOut(path);
    }
    Reached::Unreadable(io_failure("read", &path, &error.into()))
}
