//! The files of a LaTeX paper, and the package that it needs beside it.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use crate::cli::output::resolve;
use crate::files::{Files, Root, folder_of, without_leading_dot};
use crate::scan::{latex_arguments, latex_inputs};
use crate::source::Diagnostic;

pub(in crate::cli) const PACKAGE_NAME: &str = "hexdiagram.sty";
pub(in crate::cli) const PACKAGE: &str = include_str!("../../../integrations/latex/hexdiagram.sty");

/// The files that `main` brings in with `\input` and the like, and those that they bring in. Each comes with its path from
/// the paper's folder, where TeX starts a name. One that the root refuses gives a note.
pub(in crate::cli) fn included_files(
    main: &Path,
    root: &Root,
    files: &Files,
    notes: &mut Vec<Diagnostic>,
) -> Vec<(PathBuf, PathBuf)> {
    let mut included = Vec::new();
    let mut seen = HashSet::from([resolve(main)]);
    let mut unread = vec![main.to_owned()];
    while let Some(file) = unread.pop() {
        // A file that cannot be read is reported when it is built.
        let Ok(text) = files.text(&file) else {
            continue;
        };
        for (folder, name) in latex_inputs(&text) {
            let relative = Path::new(folder)
                .join(format!("{}.tex", name.strip_suffix(".tex").unwrap_or(name)));
            let path = without_leading_dot(&folder_of(main).join(&relative)).to_owned();
            // A chapter that is not written yet is watched for.
            files.note(&path);
            // TeX has folders of its own to search too.
            if !path.is_file() || !seen.insert(resolve(&path)) {
                continue;
            }
            match root.file_of(&relative.to_string_lossy()) {
                Ok(_) => {
                    unread.push(path.clone());
                    included.push((path, relative));
                }
                Err(refusal) => notes.push(refusal.at(&text.part(name)).into_warning()),
            }
        }
    }
    included
}

pub(in crate::cli) fn loads_the_package(text: &str) -> bool {
    let lists = latex_arguments(text, &["usepackage", "RequirePackage"]);
    lists
        .iter()
        .flat_map(|list| list.split(','))
        .any(|name| name.trim() == "hexdiagram")
}

/// A file's path from the paper's folder, as the package spells it.
pub(in crate::cli) fn as_tex_names(relative: &Path) -> String {
    let parts = relative
        .components()
        .filter(|part| *part != Component::CurDir);
    let names: Vec<_> = parts
        .map(|part| part.as_os_str().to_string_lossy())
        .collect();
    names.join("/")
}
