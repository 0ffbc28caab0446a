//! Where a path really leads, so that two spellings of one place compare equal.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

/// As many as Linux follows, before it takes them for a loop.
const MOST_LINKS: usize = 40;

/// The absolute path with no link, `.` or `..` in it. Unlike `canonicalize`, it also answers for a place that
/// does not exist yet, and for a link to one.
pub(super) fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let (place, rest) = existing_start(path);
        let mut links_left = MOST_LINKS;
        follow(place, rest, &mut links_left)
    })
}

/// Where the longest start of `path` that exists leads, and the rest of the path.
fn existing_start(path: &Path) -> (PathBuf, &Path) {
    let mut starts = path.ancestors().skip(1);
    let existing =
        starts.find_map(|start| Some((start.canonicalize().ok()?, path.strip_prefix(start).ok()?)));
    existing.unwrap_or_else(|| (Path::new(".").canonicalize().unwrap_or_default(), path))
}

fn follow(mut place: PathBuf, path: &Path, links_left: &mut usize) -> PathBuf {
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = place.pop(),
            Component::Prefix(_) | Component::RootDir => place.push(part),
            Component::Normal(name) => {
                let next = place.join(name);
                place = match fs::read_link(&next) {
                    Ok(destination) if *links_left > 0 => {
                        *links_left -= 1;
                        follow(place, &destination, links_left)
                    }
                    Err(error) if error.kind() == ErrorKind::NotFound => next,
                    // This mends the name's case, on file systems that ignore it.
                    _ => next.canonicalize().unwrap_or(next),
                };
            }
        }
    }
    place
}

/// The files that a command reads, and so must not write.
///
/// A hard link to one is no danger, since a file is replaced by a new one and never changed.
#[derive(Default)]
pub(super) struct Inputs(HashSet<PathBuf>);

impl Inputs {
    /// For `-`, adds the file that the shell has opened as standard input, if any.
    pub fn add(&mut self, path: &Path) {
        if path != "-" {
            self.0.insert(resolve(path));
            return;
        }
        let redirected = resolve(Path::new("/dev/stdin"));
        if redirected.is_file() {
            self.0.insert(redirected);
        }
    }

    /// `place` has been through [`resolve`].
    pub fn contains(&self, place: &Path) -> bool {
        self.0.contains(place)
    }
}
