//! The files of a LaTeX paper, and the package files that it needs beside it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::places::resolve;
use super::{files, writing};
use crate::document::md5;
use crate::scan::{self, Syntax, latex_arguments};
use crate::source::{Passage, Result};

const PACKAGE: &str = include_str!("../../integrations/latex/hexdiagram.sty");
/// Loads ours under its first name.
const FIRST_NAME: &str = include_str!("../../integrations/latex/hexboard.sty");
/// TeX finds a package by the folder that it is installed in too, and so reaches the one that ours hides.
const LOAD_CTANS: &str =
    "% This document uses CTAN's package too.\n\\input{hexboard/hexboard.sty}\n";
/// Of the `hexboard.sty` that release 0.1.0 wrote.
const RELEASED_MD5: &str = "D36A79F2CB6606EBC4EDB82B3F85D8C2";
const CTAN_ENVIRONMENTS: [&str; 3] = ["hexpicture", "hexgame", "hexgamelabels"];

/// The files that `main` brings in with `\input` and the like, and those that they bring in.
/// As in TeX, each name starts from `top`.
pub(super) fn included_files(main: &Path, top: &Path) -> Vec<PathBuf> {
    let mut included = Vec::new();
    let mut seen = HashSet::from([resolve(main)]);
    let mut unread = vec![main.to_owned()];
    while let Some(file) = unread.pop() {
        // A file that cannot be read is reported when it is built.
        let Ok(text) = files::read_text(&file) else {
            continue;
        };
        for name in latex_arguments(&text, &["input", "include", "subfile"]) {
            let path = top.join(format!("{}.tex", name.strip_suffix(".tex").unwrap_or(name)));
            if path.is_file() && seen.insert(resolve(&path)) {
                included.push(path.clone());
                unread.push(path);
            }
        }
    }
    included
}

/// What the LaTeX files of one build ask of the packages.
#[derive(Default)]
pub(super) struct PackageUse {
    has_diagram: bool,
    loads_ours: bool,
    loads_hexboard: bool,
    /// Whether a file loads `hexboard`, and not `hexdiagram`.
    loads_first_name: bool,
    uses_ctans: bool,
}

impl PackageUse {
    pub fn note(&mut self, text: &Passage) {
        let lists = latex_arguments(text, &["usepackage", "RequirePackage"]);
        let names = lists.iter().flat_map(|list| list.split(','));
        let packages: Vec<&str> = names.map(str::trim).collect();
        let loads_ours = packages.contains(&"hexdiagram");
        let loads_hexboard = packages.contains(&"hexboard");
        let environments = latex_arguments(text, &["begin"]);

        self.has_diagram |= !scan::plain(text, Syntax::Latex).is_empty();
        self.loads_ours |= loads_ours;
        self.loads_hexboard |= loads_hexboard;
        self.loads_first_name |= loads_hexboard && !loads_ours;
        self.uses_ctans |= loads_hexboard && loads_ours;
        self.uses_ctans |= CTAN_ENVIRONMENTS
            .iter()
            .any(|name| environments.contains(name));
        self.uses_ctans |= !latex_arguments(text, &["hexboard"]).is_empty();
    }

    /// Writes the packages that are needed to `output`. A copy that the author may have changed stays, and so does any
    /// in `input`, which the build copies.
    pub fn supply(&self, input: &Path, output: &Path) -> Result<()> {
        let is_there = |name: &str| {
            let path = output.join(name);
            path.exists() || path.is_symlink() || input.join(name).exists()
        };
        let first_name = output.join("hexboard.sty");
        let needs_first_name = self.loads_first_name && self.has_diagram;
        let writes_first_name = if is_there("hexboard.sty") {
            let is_copied =
                input.join("hexboard.sty").exists() && resolve(input) != resolve(output);
            self.loads_hexboard && !is_copied && self.is_outdated(&first_name)
        } else {
            needs_first_name
        };
        if writes_first_name {
            let ending = if self.uses_ctans { LOAD_CTANS } else { "" };
            writing::write(&first_name, [FIRST_NAME, ending].concat().as_bytes())?;
        }
        let needs_package = self.loads_ours || needs_first_name || writes_first_name;
        if needs_package && !is_there("hexdiagram.sty") {
            writing::write(&output.join("hexdiagram.sty"), PACKAGE.as_bytes())?;
        }
        Ok(())
    }

    /// Whether `file` is a `hexboard.sty` just as a build wrote it, which no longer serves.
    fn is_outdated(&self, file: &Path) -> bool {
        let Ok(text) = std::fs::read_to_string(file) else {
            return false;
        };
        let hides_ctans = self.uses_ctans && text == FIRST_NAME;
        !file.is_symlink() && (hides_ctans || md5(&text) == RELEASED_MD5)
    }
}
