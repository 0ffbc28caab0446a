//! Settings, and the files that they name. Only this and the programs read files.

mod addresses;
mod keys;
mod reading;
mod theme_file;

pub use keys::Settings;
#[cfg(feature = "cli")]
pub(crate) use {
    addresses::web_address,
    keys::ImageKind,
    reading::{Reader, folder_of, io_failure, read, read_from, without_leading_dot},
    theme_file::ThemeFile,
};
