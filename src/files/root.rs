//! The files that a page may name: those inside the root, and no hidden one.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use super::{Files, io_failure, shortened};
use crate::limits::over_fixed_limit;
use crate::source::{Diagnostic, Passage, Result};

/// The hidden names that are meant to be published, since web servers need them.
const PUBLIC_DOT_NAMES: [&str; 3] = [".htaccess", ".nojekyll", ".well-known"];
/// The most bytes in a file's name. Each part of a name costs a look at the disk.
const LONGEST_NAME: usize = 1024;

/// The root, as seen from the folder of one page. All that a page names is opened through this.
#[derive(Clone)]
pub(crate) struct Root {
    files: Files,
    /// The real paths of the root, and of the folder that names start from.
    top: PathBuf,
    folder: PathBuf,
    /// Where a name that starts with `/` starts from, as in Sphinx.
    site: Option<PathBuf>,
}

/// Why a page may not have a file.
enum Refusal {
    Outside,
    Hidden,
}

impl Root {
    pub fn new(files: &Files, top: &Path, folder: &Path, site: Option<&Path>) -> Result<Self> {
        let real = |path: &Path| match files.look(path) {
            Ok(facts) => Ok(facts.real),
            Err(error) => Err(io_failure("open the folder", path, &error)),
        };
        Ok(Self {
            files: files.clone(),
            top: real(top)?,
            folder: real(folder)?,
            site: site.map(real).transpose()?,
        })
    }

    /// Whether a page may have what is at `real`, a path with no link in it.
    pub fn allows(&self, real: &Path) -> bool {
        self.refusal(real).is_none()
    }

    /// Why a page may not have what is at `real`, if it may not. A hidden folder that holds the page itself hides
    /// nothing from it.
    fn refusal(&self, real: &Path) -> Option<Refusal> {
        if !real.starts_with(&self.top) {
            return Some(Refusal::Outside);
        }
        let shared = real.iter().zip(&self.folder);
        let shared = shared.take_while(|(one, other)| one == other).count();
        let mut own_names = real.iter().skip(shared.max(self.top.iter().count()));
        own_names.any(Self::is_hidden).then_some(Refusal::Hidden)
    }

    pub fn is_hidden(name: &OsStr) -> bool {
        let name = name.to_string_lossy();
        name.starts_with('.') && !PUBLIC_DOT_NAMES.contains(&&*name)
    }

    /// The real path of what a page calls `name`, which need not exist.
    pub fn place_of(&self, name: &str) -> Result<PathBuf> {
        if name.len() > LONGEST_NAME {
            return Err(over_fixed_limit(
                &format!("a file's name has {} bytes", name.len()),
                LONGEST_NAME as u64,
            ));
        }
        let path = self.path_of(Path::new(name));
        // A missing file is judged by its folder, so that no message tells what exists outside the root.
        let real = path.ancestors().find_map(|existing| {
            let rest = path.strip_prefix(existing).ok()?;
            let real = self.files.look(existing).ok()?.real;
            Some(real.iter().chain(rest).collect::<PathBuf>())
        });
        // A name that is not there yet could still lead anywhere through `..`.
        let real = real.filter(|real| !real.iter().any(|name| name == ".."));
        let Some(real) = real else {
            return Err(io_failure(
                "read",
                Path::new(name),
                &io::ErrorKind::NotFound.into(),
            ));
        };
        let (cause, hint) = match self.refusal(&real) {
            None => return Ok(real),
            Some(Refusal::Outside) => (
                "it lies outside the root",
                "move it into the project, or name a folder that holds it with --root, or `root` in hexboard.toml",
            ),
            Some(Refusal::Hidden) => (
                "it is hidden",
                "a page can name no file or folder whose name starts with a dot",
            ),
        };
        Err(Diagnostic::new("outside-root", format!("cannot use {name}: {cause}")).with_hint(hint))
    }

    /// The real path of what a page calls `name`, which must be an ordinary file that exists. A pipe could keep a
    /// reader waiting for ever.
    pub fn file_of(&self, name: &str) -> Result<PathBuf> {
        // Even a file that is refused must not be overwritten.
        self.files.note(shortened(&self.path_of(Path::new(name))));
        let real = self.place_of(name)?;
        match self.files.look(&real) {
            Ok(facts) if facts.is_file => Ok(shortened(&real).to_owned()),
            Ok(_) => Err(Diagnostic::new(
                "io",
                format!("cannot read {name}: it is no file"),
            )),
            Err(error) => Err(io_failure("read", Path::new(name), &error)),
        }
    }

    /// The path and the text of the file that a page calls `name`.
    pub fn open(&self, name: &Passage) -> Result<(PathBuf, Passage)> {
        let read = |path: PathBuf| Ok((self.files.text(&path)?, path));
        let (text, path) = self
            .file_of(name)
            .and_then(read)
            .map_err(|problem| problem.at(name))?;
        Ok((path, text))
    }

    /// The path that `name` stands for. Hosts start from the page's folder or from one above it, so the nearest folder
    /// that has the name counts.
    fn path_of(&self, name: &Path) -> PathBuf {
        let starts: Vec<PathBuf> = match name.strip_prefix("/") {
            Ok(in_site) => self.site.iter().map(|site| site.join(in_site)).collect(),
            Err(_) => {
                let above = self.folder.ancestors();
                let inside = above.take_while(|folder| folder.starts_with(&self.top));
                inside.map(|folder| folder.join(name)).collect()
            }
        };
        let is_usable = |path: &PathBuf| {
            let facts = self.files.look(path);
            facts.is_ok_and(|facts| facts.real.starts_with(&self.top))
        };
        let found = starts.into_iter().find(is_usable);
        found.unwrap_or_else(|| self.folder.join(name))
    }
}
