//! Reads a theme file, and the font that it names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{folder_of, io_failure, read_text, without_leading_dot};
use crate::limits::MAX_FONT_BYTES;
use crate::source::Result;
use crate::theme::Theme;

pub(super) struct ThemeFile {
    pub theme: Theme,
    /// Its own, and its font's.
    pub paths: Vec<PathBuf>,
}

impl ThemeFile {
    pub fn read(path: &Path) -> Result<Self> {
        let mut paths = vec![path.to_owned()];
        let theme = Theme::read(&read_text(path)?, |name| {
            let font = folder_of(path).join(name);
            let bytes = font_bytes(&font)
                .map_err(|error| io_failure("read", without_leading_dot(&font), &error));
            paths.push(font);
            bytes
        })?;
        Ok(Self { theme, paths })
    }
}

/// Of a file that is too large, just enough to show that it is.
fn font_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut start = File::open(path)?.take(MAX_FONT_BYTES + 1);
    start.read_to_end(&mut bytes)?;
    Ok(bytes)
}
