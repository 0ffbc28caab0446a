//! Reads a theme file, and the font that it names.

use std::path::{Path, PathBuf};

use crate::files::{Files, Root, folder_of};
use crate::limits::MAX_FONT_BYTES;
use crate::source::{Passage, Result};
use crate::theme::Theme;

pub(crate) struct ThemeFile {
    pub theme: Theme,
    /// The theme's path, and that of its font.
    pub paths: Vec<PathBuf>,
}

impl ThemeFile {
    /// A theme that the user chose, which may lie anywhere.
    pub fn read(path: &Path, files: &Files) -> Result<Self> {
        Self::of_text(path, &files.text(path)?, files, Ok)
    }

    /// A theme that a page names. Its font must lie in the root too.
    pub fn named_by_page(name: &Passage, root: &Root, files: &Files) -> Result<Self> {
        let (path, text) = root.open(name)?;
        Self::of_text(&path, &text.private(), files, |font| {
            root.file_of(&font.to_string_lossy())
        })
    }

    fn of_text(
        path: &Path,
        text: &Passage,
        files: &Files,
        allow: impl FnOnce(PathBuf) -> Result<PathBuf>,
    ) -> Result<Self> {
        let mut paths = vec![path.to_owned()];
        let theme = Theme::read(text, |name| {
            let font = allow(folder_of(path).join(name))?;
            let bytes = files.bytes(&font, MAX_FONT_BYTES);
            paths.push(font);
            bytes
        })?;
        Ok(Self { theme, paths })
    }
}

/// Whether the value of `theme` is a file's path, and no theme's name.
pub(crate) fn is_theme_path(value: &str) -> bool {
    value.to_ascii_lowercase().ends_with(".toml") || value.contains(std::path::is_separator)
}
