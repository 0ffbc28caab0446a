//! Settings, and the files that they name.

mod addresses;
mod keys;
mod theme_file;

pub(crate) use keys::Author;
pub use keys::Settings;
pub(crate) use {
    addresses::web_address,
    keys::ImageKind,
    theme_file::{ThemeFile, is_theme_path},
};
