//! Where a path really leads, so that two spellings of one place compare equal.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use dunce::canonicalize;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::files::folder_of;

/// The most links that are followed. Linux too takes any more for a loop.
const MOST_LINKS: usize = 40;

/// The absolute path with no link, `.` or `..` in it. Unlike `canonicalize`, it also answers for a place that
/// does not exist yet, and for a link to one.
///
/// The crate `soft-canonicalize` (0.5.6) will not do: it follows neither a link into a missing folder nor the link in
/// `missing/../link`, so a path that leads out of the output would seem to stay inside.
pub(in crate::cli) fn resolve(path: &Path) -> PathBuf {
    canonicalize(path).unwrap_or_else(|_| {
        let (place, rest) = existing_start(path);
        let mut links_left = MOST_LINKS;
        follow(place, rest, &mut links_left)
    })
}

/// Where the longest start of `path` that exists leads, and the rest of the path.
fn existing_start(path: &Path) -> (PathBuf, &Path) {
    let mut starts = path.ancestors().skip(1);
    let existing =
        starts.find_map(|start| Some((canonicalize(start).ok()?, path.strip_prefix(start).ok()?)));
    existing.unwrap_or_else(|| (canonicalize(".").unwrap_or_default(), path))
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
                    _ => canonicalize(&next).unwrap_or(next),
                };
            }
        }
    }
    place
}

/// `path` made absolute, with each `..` taken as a web address takes it. Links stay, since a site shows them as
/// folders.
pub(super) fn without_parent_steps(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

/// The address from the page at `page` to `folder`, with a closing slash.
pub(in crate::cli) fn relative_url(page: &Path, folder: &Path) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    let from = without_parent_steps(folder_of(page));
    let to = without_parent_steps(folder);
    let path = pathdiff::diff_paths(to, from).unwrap_or_else(|| folder.into());
    let mut url = String::new();
    for part in path.components() {
        url.extend(utf8_percent_encode(
            &part.as_os_str().to_string_lossy(),
            ESCAPED,
        ));
        url.push('/');
    }
    url
}
