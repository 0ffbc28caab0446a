//! How a command's pictures get into a page, and where their files go.

use std::path::{Component, Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::files::folder_of;
use super::flags::BaseArg;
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
        let (kind, format) = settings.images_for(syntax);
        let images = settings.images_of_kind(kind, format, &folder_url, || settings.base(base))?;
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
        let folder = writing::Folder::new(&self.folder);
        let store = |name: &str, data: &[u8]| folder.update(name, data);
        work(&FigureMaker {
            images: self.images.clone(),
            sharpness: self.sharpness,
            store: &store,
        })
    }
}

/// Absolute, and with each `..` taken as an address takes it. Links stay, since a site shows them as folders.
fn without_parent_steps(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

/// From the page at `page` to `folder`, with a closing slash.
pub(super) fn relative_url(page: &Path, folder: &Path) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    let from = without_parent_steps(folder_of(page));
    let to = without_parent_steps(folder);
    let path = pathdiff::diff_paths(to, from).unwrap_or_else(|| folder.into());
    let mut url = String::new();
    for part in path.components() {
        url.extend(utf8_percent_encode(
            &part.as_os_str().to_string_lossy(),
            ESCAPED,
        ));
        url.push('/');
    }
    url
}
