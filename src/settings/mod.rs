//! Settings, and the files that they name.

mod addresses;
mod keys;
mod theme_file;

pub use keys::Settings;
pub(crate) use keys::Writer;
#[cfg(feature = "cli")]
pub(crate) use {addresses::web_address, keys::ImageKind, theme_file::ThemeFile};
