//! The one way to a file. It keeps a record of each, from which a command knows what it must not overwrite, and a
//! host when to draw a page again.

mod project;
mod root;
mod system;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) use self::project::{Project, WorkFolder};
pub(crate) use self::root::Root;
use self::system::Disk;
pub(crate) use self::system::ReadFunction;
pub use self::system::{FileFacts, FileSystem};
use crate::limits::over_fixed_limit;
use crate::notation::file_text::decoded;
use crate::source::{Decoded, Diagnostic, Passage, Result, Start};

pub(crate) const LARGEST_DOCUMENT: u64 = 512 << 20;

/// Opens files, and remembers which. Its clones share that record.
#[derive(Clone)]
pub struct Files {
    system: Arc<dyn FileSystem>,
    record: Arc<Mutex<BTreeSet<PathBuf>>>,
    encoding_notes: Arc<Mutex<EncodingNotes>>,
}

#[derive(Default)]
struct EncodingNotes {
    /// The files that have had a note. A file that is read again gets no second one.
    noted: BTreeSet<PathBuf>,
    untold: Vec<Diagnostic>,
}

impl Files {
    /// The files of this machine.
    pub fn on_disk() -> Self {
        Self::of(Disk)
    }

    /// The files of `system`, for a host that has its own way to them.
    pub fn of(system: impl FileSystem) -> Self {
        Self {
            system: Arc::new(system),
            record: Arc::default(),
            encoding_notes: Arc::default(),
        }
    }

    /// Every file that has been read, or asked for in vain.
    pub fn record(&self) -> Vec<PathBuf> {
        let record = self.record.lock().unwrap_or_else(PoisonError::into_inner);
        record.iter().cloned().collect()
    }

    /// Adds a file to the record without reading it.
    pub(crate) fn note(&self, path: &Path) {
        let mut record = self.record.lock().unwrap_or_else(PoisonError::into_inner);
        record.insert(path.to_owned());
    }

    /// A file's bytes. It fails for a file of more than `most`.
    pub(crate) fn bytes(&self, path: &Path, most: u64) -> Result<Vec<u8>> {
        self.note(path);
        let read = self.system.read(path, most);
        within_limit(read, without_leading_dot(path), most)
    }

    /// A file on this machine, to be read in parts.
    pub(crate) fn open_on_disk(&self, path: &Path) -> Result<std::fs::File> {
        self.note(path);
        std::fs::File::open(path)
            .map_err(|error| io_failure("read", without_leading_dot(path), &error))
    }

    pub(crate) fn text(&self, path: &Path) -> Result<Passage> {
        let bytes = self.bytes(path, LARGEST_DOCUMENT)?;
        Ok(self.named(path.display().to_string(), decoded(bytes)))
    }

    /// The text of the file `name`. Any note on its encoding is kept for [`Files::take_notes`].
    pub(crate) fn named(&self, name: String, decoded: Decoded) -> Passage {
        self.named_at(None, name, decoded)
    }

    /// As [`Files::named`], where the text may be only a part, which stood at `start` in its file.
    pub(crate) fn named_at(&self, start: Option<Start>, name: String, decoded: Decoded) -> Passage {
        let (text, note) = decoded.named(start, name);
        if let Some(note) = note {
            let path = Path::new(text.file());
            let real = self.look(path).map_or(path.into(), |facts| facts.real);
            let mut notes = self
                .encoding_notes
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            if notes.noted.insert(real) {
                notes.untold.push(note);
            }
        }
        text
    }

    /// A note for each file that was not Unicode. Each is given only once.
    pub(crate) fn take_notes(&self) -> Vec<Diagnostic> {
        let mut notes = self
            .encoding_notes
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let mut untold = std::mem::take(&mut notes.untold);
        // Threads read files in any order.
        untold.sort_by(|one, other| one.file().cmp(&other.file()));
        untold
    }

    pub(crate) fn look(&self, path: &Path) -> io::Result<FileFacts> {
        self.system.look(path)
    }
}

/// The bytes that were `read` from `path`, unless there are more than `most`.
pub(crate) fn within_limit(read: io::Result<Vec<u8>>, path: &Path, most: u64) -> Result<Vec<u8>> {
    match read {
        Ok(bytes) if bytes.len() as u64 <= most => Ok(bytes),
        Err(error) if error.kind() != io::ErrorKind::FileTooLarge => {
            Err(io_failure("read", path, &error))
        }
        _ => {
            let asked = format!("{} has too many bytes", path.display());
            Err(over_fixed_limit(&asked, most).with_hint("split it, or make it smaller"))
        }
    }
}

pub(crate) fn io_failure(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "no such file".into(),
        io::ErrorKind::IsADirectory => "it is a folder, and a file is needed".into(),
        _ => error.to_string(),
    };
    // tempfile adds the temporary name, which means nothing to the user.
    let cause = cause.split(" at path ").next().unwrap_or_default();
    Diagnostic::new("io", format!("cannot {action} {}: {cause}", path.display()))
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// `path` without its `./`, since messages read better so.
pub(crate) fn without_leading_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// The path from the current folder if it lies there, since messages read better with short names.
pub(crate) fn shortened(path: &Path) -> &Path {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path)
}
