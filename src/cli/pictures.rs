//! How a command's pictures get into a page, and where their files go.

use std::path::{Path, PathBuf};

use super::flags::{BaseArg, ImageKind};
use super::settings::Settings;
use super::writing;
use crate::document::{FigureMaker, Images};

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

/// What [`FigureMaker`] is made from.
pub(super) struct PictureSetup {
    pub images: Images,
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
        let images = match settings.images_for(syntax) {
            (ImageKind::Inline, _) => Images::Inline,
            (ImageKind::Files, format) => Images::Files {
                format,
                url: settings.image_url.clone().unwrap_or(folder_url),
            },
            (ImageKind::Links, format) => Images::Links {
                format,
                base: settings.base(base)?,
            },
        };
        Ok(Self {
            images,
            sharpness: 1,
            folder,
        })
    }

    /// As [`PictureSetup::new`], for a page whose place only the calling program knows.
    pub fn for_hook(settings: &Settings, base: &BaseArg, syntax: Syntax) -> Result<Self> {
        let folder = picture_folder(settings, Path::new(""));
        Self::new(settings, base, syntax, folder, String::new())
    }

    /// Lends `work` a [`FigureMaker`] that keeps its files in the folder.
    pub fn with_maker<T>(&self, work: impl FnOnce(&FigureMaker<'_>) -> T) -> T {
        let store = |name: &str, data: &[u8]| writing::update_in(&self.folder, name, data);
        work(&FigureMaker {
            images: self.images.clone(),
            sharpness: self.sharpness,
            store: &store,
        })
    }
}
