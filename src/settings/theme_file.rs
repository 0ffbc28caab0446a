//! Reads a theme file, and the font that it names.

use std::path::{Path, PathBuf};

use super::reading::{Reader, folder_of, io_failure, without_leading_dot};
use crate::limits::MAX_FONT_BYTES;
use crate::source::Result;
use crate::theme::Theme;

pub(crate) struct ThemeFile {
    pub theme: Theme,
    /// Its own, and its font's.
    pub paths: Vec<PathBuf>,
}

impl ThemeFile {
    pub fn read(path: &Path, reader: &Reader) -> Result<Self> {
        let mut paths = vec![path.to_owned()];
        let theme = Theme::read(&reader.text(path)?, |name| {
            let font = folder_of(path).join(name);
            let bytes = reader
                .bytes(&font, MAX_FONT_BYTES)
                .map_err(|error| io_failure("read", without_leading_dot(&font), &error));
            paths.push(font);
            bytes
        })?;
        Ok(Self { theme, paths })
    }
}
