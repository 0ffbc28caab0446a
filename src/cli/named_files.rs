//! Reads the files that a page names in its host's own way. A tag cannot name one, and no service reads any.

use std::path::Path;

use crate::diagram::DiagramText;
use crate::scan::{Form, Found};
use crate::settings::Reader;

/// Gives `found` the text of the file that it names, if any. The name starts from the first of `folders` that has it.
pub(super) fn read_into(found: &mut Found, folders: &[&Path]) {
    let Form::File { name, contents, .. } = &mut found.form else {
        return;
    };
    let in_folder = |folder: &&Path| folder.join(&**name);
    let existing = folders.iter().map(in_folder).find(|path| path.exists());
    let path = existing.or_else(|| folders.first().map(in_folder));
    let path = path.unwrap_or_default();
    let read = Reader::Disk.text(path.strip_prefix(".").unwrap_or(&path));
    *contents = Some(read.map_err(|problem| problem.at(name)));
}

/// As [`read_into`], for a page in `folder` whose host is not known.
/// LaTeX and Pandoc start from the folder that they run in, which is often one above the page's.
pub(super) fn read_into_all(sources: &mut [DiagramText], folder: &Path) {
    let folders: Vec<&Path> = folder.ancestors().collect();
    for source in sources {
        if let DiagramText::Found(found) = source {
            read_into(found, &folders);
        }
    }
}
