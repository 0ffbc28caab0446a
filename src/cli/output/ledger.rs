//! The list that `build` keeps of what it wrote in a folder, to tell that from what a person wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::access::Access;
use super::places::{resolve, without_parent_steps};
use super::writing::Writer;
use crate::files::io_failure;
use crate::source::{Diagnostic, Result};

pub(in crate::cli) const FILE_NAME: &str = ".hexboard-output.json";
/// The name that stands for both the source and the build of a page that went to standard output.
const UNKNOWN: &str = "-";

/// The files that were made from each source.
type BySource = BTreeMap<String, BTreeSet<String>>;

/// The list of one folder. Every path in it starts from that folder, so it stays true when a project moves.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ledger {
    /// The checksum of each file that may be replaced.
    written: BTreeMap<String, String>,
    /// The files that are deleted once no source makes them. They are listed by the build that made them, since
    /// several can share a folder. Version 2 of the format lacks this.
    made: Option<BTreeMap<String, BySource>>,
    #[serde(skip)]
    folder: PathBuf,
}

/// One run of `build`, which stands in for all earlier ones of the same input and output.
pub(in crate::cli) struct Rebuild {
    /// The real paths of the file or folder that is built, and of the output.
    pub input: PathBuf,
    pub output: PathBuf,
    /// The sources that could not be built, and so keep their earlier files.
    pub failed: BTreeSet<PathBuf>,
}

impl Ledger {
    /// The list in `folder`, which is a real path, or an empty one.
    pub fn of(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let stored = match fs::symlink_metadata(&path) {
            Err(_) => Some(Self::default()),
            Ok(entry) if entry.is_file() => {
                let bytes = fs::read(&path).map_err(|error| io_failure("read", &path, &error))?;
                serde_json::from_slice(&bytes).ok()
            }
            Ok(_) => None,
        };
        let Some(stored) = stored else {
            let message = format!("{} is not a list that `build` wrote", path.display());
            return Err(Diagnostic::new("io", message).with_hint("move or delete it"));
        };
        Ok(Self {
            folder: folder.to_owned(),
            ..stored
        })
    }

    pub fn exists(&self) -> bool {
        self.folder.join(FILE_NAME).exists()
    }

    /// Whether the file at `place` is listed with that checksum.
    pub fn lists(&self, place: &Path, checksum: &str) -> bool {
        self.written
            .get(&self.key(place))
            .is_some_and(|listed| listed == checksum)
    }

    /// Whether each file under the folder `place` is listed.
    pub fn lists_all_in(&self, place: &Path) -> bool {
        walkdir::WalkDir::new(place).into_iter().all(|entry| {
            entry.is_ok_and(|entry| {
                entry.file_type().is_dir() || self.written.contains_key(&self.key(entry.path()))
            })
        })
    }

    /// Forgets the files of the last run of `rebuild`, and gives them.
    pub fn start(&mut self, rebuild: &Rebuild) -> BTreeSet<PathBuf> {
        let own_name = self.name_of(rebuild);
        if self.made.is_none() {
            self.made = Some(BTreeMap::from([(
                own_name.clone(),
                self.made_by_version_2(rebuild),
            )]));
        }
        let folder = &self.folder;
        let mut earlier = BTreeSet::new();
        for (name, by_source) in self
            .made
            .iter_mut()
            .flatten()
            .filter(|(name, _)| *name != UNKNOWN)
        {
            let is_superseded = |source: &String, _: &mut BTreeSet<String>| {
                let source = without_parent_steps(&folder.join(source));
                let is_own = *name == own_name && source.starts_with(&rebuild.input);
                // The folder that is built may have had another name.
                let has_gone = rebuild.input.is_dir() && !source.exists();
                (is_own || has_gone) && !rebuild.failed.contains(&source)
            };
            let files = by_source
                .extract_if(.., is_superseded)
                .flat_map(|(_, files)| files);
            earlier.extend(files.map(|file| folder.join(file)));
        }
        earlier
    }

    fn name_of(&self, rebuild: &Rebuild) -> String {
        format!(
            "{} -o {}",
            self.key(&rebuild.input),
            self.key(&rebuild.output)
        )
    }

    /// The files of each source, in a list of version 2. That version listed only pages, each under the path of its
    /// source.
    fn made_by_version_2(&self, rebuild: &Rebuild) -> BySource {
        let input = if rebuild.input.is_dir() {
            &*rebuild.input
        } else {
            rebuild.input.parent().unwrap_or(&rebuild.input)
        };
        let with_source =
            |file: &String| (self.key(&input.join(file)), BTreeSet::from([file.clone()]));
        self.written.keys().map(with_source).collect()
    }

    pub fn add(&mut self, place: &Path, checksum: String) {
        self.written.insert(self.key(place), checksum);
    }

    /// Notes that `source` makes the file at `place`. Without a `rebuild`, nobody knows who needs it, so it stays for good.
    pub fn claim(&mut self, place: &Path, source: &Path, rebuild: Option<&Rebuild>) {
        let (build, source) = match rebuild {
            Some(rebuild) => (self.name_of(rebuild), self.key(source)),
            None => (UNKNOWN.into(), UNKNOWN.into()),
        };
        let file = self.key(place);
        let by_source = self.made.get_or_insert_default().entry(build).or_default();
        by_source.entry(source).or_default().insert(file);
    }

    /// The files that some source makes.
    pub fn claimed(&self) -> BTreeSet<PathBuf> {
        let by_source = self.made.iter().flat_map(BTreeMap::values);
        let files = by_source.flat_map(BTreeMap::values).flatten();
        files.map(|file| self.folder.join(file)).collect()
    }

    /// Deletes a file that no source makes any more, if it is still as a build left it.
    pub fn retire(&mut self, place: &Path, writer: &Writer) -> Result<()> {
        // The list is a file like any other, so it is not trusted to stay inside its folder.
        let is_inside = place.starts_with(&self.folder) && resolve(place) == place;
        if is_inside && checksum_of(place).is_ok_and(|checksum| self.lists(place, &checksum)) {
            writer.delete(place, &self.folder)?;
        }
        self.written.remove(&self.key(place));
        Ok(())
    }

    pub fn save(mut self, writer: &Writer) -> Result<()> {
        if self.written.is_empty() && !self.exists() {
            return Ok(());
        }
        self.made
            .get_or_insert_default()
            .retain(|_, by_source| !by_source.is_empty());
        // A checksum lets a reader guess a short secret, so the list is private if any of its files is.
        let mut files = self.written.keys();
        let is_private =
            files.any(|file| Access::is_private(&self.folder.join(file), &self.folder));
        let text = format!("{:#}\n", serde_json::json!(self));
        let path = self.folder.join(FILE_NAME);
        if !is_private && fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            return Ok(());
        }
        writer.write_with(
            &path,
            text.as_bytes(),
            is_private.then(Access::private).flatten(),
        )
    }

    fn key(&self, place: &Path) -> String {
        let relative = pathdiff::diff_paths(place, &self.folder).unwrap_or_else(|| place.into());
        let names: Vec<_> = relative.iter().map(|name| name.to_string_lossy()).collect();
        if names.is_empty() {
            ".".into()
        } else {
            names.join("/")
        }
    }
}

pub(super) fn checksum(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes))
}

/// A file's checksum. It fails for a pipe or a device too, since reading one could wait for ever.
pub(in crate::cli) fn checksum_of(path: &Path) -> io::Result<String> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut hasher = Xxh3::new();
    io::copy(&mut BufReader::new(File::open(path)?), &mut hasher)?;
    Ok(format!("{:016x}", hasher.digest()))
}
