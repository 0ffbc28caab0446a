//! How a command's pictures get into a page, and where their files go.

use std::path::{Path, PathBuf};

use super::files;
use super::flags::BaseArg;
use super::settings::Settings;
use crate::document::{Images, Pictures};
use crate::render::Format;
use crate::scan::Syntax;
use crate::source::Result;

/// Where picture files go, unless the settings name a folder.
const USUAL_FOLDER: &str = "hexboard";

/// The folder for picture files, where `top` is the top of the output.
pub(super) fn picture_folder(settings: &Settings, top: &Path) -> PathBuf {
    settings
        .image_dir
        .clone()
        .unwrap_or_else(|| top.join(USUAL_FOLDER))
}

/// What [`Pictures`] is made from.
pub(super) struct PictureSetup {
    pub images: Images,
    pub format: Format,
    /// The service's address, or what goes before a file's name.
    pub url: String,
    /// Pixels of a PNG to one of the page.
    pub sharpness: u32,
    pub folder: PathBuf,
}

impl PictureSetup {
    /// As the settings ask for a page in `syntax`.
    /// The page reaches `folder` by `folder_url`, unless the settings give another address.
    pub fn new(
        settings: &Settings,
        base: &BaseArg,
        syntax: Syntax,
        folder: PathBuf,
        folder_url: String,
    ) -> Result<Self> {
        let (images, format) = settings.images_for(syntax);
        let url = match images {
            Images::Links => settings.base(base)?,
            Images::Inline | Images::Files => settings.image_url.clone().unwrap_or(folder_url),
        };
        Ok(Self {
            images,
            format,
            url,
            sharpness: 1,
            folder,
        })
    }

    /// As [`PictureSetup::new`], for a page whose place only the calling program knows.
    pub fn for_hook(settings: &Settings, base: &BaseArg, syntax: Syntax) -> Result<Self> {
        let folder = picture_folder(settings, Path::new(""));
        Self::new(settings, base, syntax, folder, String::new())
    }

    /// Lends `work` a [`Pictures`] that keeps its files in the folder.
    pub fn with_pictures<T>(&self, work: impl FnOnce(&Pictures<'_>) -> T) -> T {
        let store = |name: &str, data: &[u8]| files::update(&self.folder.join(name), data);
        work(&Pictures {
            images: self.images,
            format: self.format,
            url: self.url.clone(),
            sharpness: self.sharpness,
            store: &store,
        })
    }
}
