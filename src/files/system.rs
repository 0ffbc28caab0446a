//! Where files come from: the disk, or a host that stands in for it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// What [`Files`](crate::Files) needs from a disk, or from whatever stands in for one.
pub trait FileSystem: Send + Sync + 'static {
    /// What is at `path`, without reading it.
    fn look(&self, path: &Path) -> io::Result<FileFacts>;

    /// A file's bytes. For a file of more than `most`, it may stop early or fail with `FileTooLarge`.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// The number of the user who runs the program, where there are users.
    fn user(&self) -> Option<u32>;
}

/// What is known of a file or a folder before it is read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FileFacts {
    /// Its absolute path, once every link has been followed.
    pub real: PathBuf,
    /// Whether it is an ordinary file, and no folder, pipe or device.
    pub is_file: bool,
    /// The number of the user who owns it. A link has an owner of its own, who counts here.
    pub owner: Option<u32>,
    /// Whether every user may write to it.
    pub is_open_to_all: bool,
}

pub(super) struct Disk;

impl FileSystem for Disk {
    fn look(&self, path: &Path) -> io::Result<FileFacts> {
        let metadata = fs::metadata(path)?;
        #[cfg(unix)]
        let (owner, is_open_to_all) = {
            use std::os::unix::fs::MetadataExt;
            const OTHERS_WRITE: u32 = 0o002;
            let owner = fs::symlink_metadata(path)?.uid();
            (Some(owner), metadata.mode() & OTHERS_WRITE != 0)
        };
        #[cfg(not(unix))]
        let (owner, is_open_to_all) = (None, false);
        Ok(FileFacts {
            real: dunce::canonicalize(path)?,
            is_file: metadata.is_file(),
            owner,
            is_open_to_all,
        })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > most {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(most + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn user(&self) -> Option<u32> {
        #[cfg(unix)]
        return Some(rustix::process::geteuid().as_raw());
        #[cfg(not(unix))]
        None
    }
}

/// Files that can be read by name and not searched for.
pub(crate) struct ReadFunction<F>(pub F);

impl<F: Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync + 'static> FileSystem for ReadFunction<F> {
    fn look(&self, _: &Path) -> io::Result<FileFacts> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        self.0(path)
    }

    fn user(&self) -> Option<u32> {
        None
    }
}
