//! Settings: `hexboard.toml`, and the same keys from a documentation build's own configuration.

use std::io;
use std::path::{Path, PathBuf};

use super::addresses::{folder_address, web_address};
use super::theme_file::{ThemeFile, is_theme_path};
use crate::files::{Files, Project, ReadFunction, Root, WorkFolder, folder_of, shortened};
use crate::limits::{Audience, Limits};
use crate::options::{Entry, Level, OPTIONS, OptionId, Options, ValueKind};
use crate::output::Format;
use crate::page::Images;
use crate::source::{
    Diagnostic, Passage, Result, bad_value, choices, named, number, quoted, toml_entries,
};

// The keys that are not options of a diagram.
const SITE_KEYS: [&str; 5] = ["base", "images", "image-dir", "image-url", "root"];
const LIMIT_KEYS: [&str; 3] = ["max-side", "max-pixels", "max-source"];

/// The values of `images`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ImageKind {
    Inline,
    Files,
    Links,
}

impl ImageKind {
    pub const NAMES: [(&str, Self); 3] = [
        ("inline", Self::Inline),
        ("files", Self::Files),
        ("links", Self::Links),
    ];
}

/// Who wrote a setting, which decides the files that it can name.
#[derive(Clone, Copy)]
pub(crate) enum Author<'a> {
    /// The user, whose paths start from this folder and may lead anywhere.
    User(&'a Path),
    /// A page, as in Pandoc's metadata.
    Page(&'a Root),
    /// A visitor to the service, who can name no file and raise no limit.
    Visitor,
}

/// The keys of `hexboard.toml`, with the themes, fonts and sources that they name.
///
/// Unlike [`Options`], these read files. So give them what an author configured, and never what a visitor sent.
///
/// ```
/// let here = std::path::Path::new(".");
/// let mut settings = hexboard::Settings::nearest(here)?;
/// settings.set("orientation", "diamond", here)?;
/// let picture = hexboard::to_svg("size=3", settings.options())?;
/// # Ok::<(), hexboard::Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct Settings {
    pub(crate) options: Options,
    /// The defaults that were set since the last file. Together they beat the earlier ones, so that `scale` can beat `width`.
    latest: Level,
    pub(crate) base: Option<String>,
    pub(crate) images: Option<ImageKind>,
    /// The format of picture files and links, where a host has chosen one.
    pub(crate) format: Option<Format>,
    pub(crate) image_dir: Option<PathBuf>,
    /// The address of the picture files' folder, with a closing slash.
    pub(crate) image_url: Option<String>,
    pub(crate) root: Option<PathBuf>,
    /// What to tell the user of how the settings were found.
    pub(crate) notes: Vec<Diagnostic>,
    /// The files that these settings were made from.
    paths: Vec<PathBuf>,
    files: Files,
}

impl Default for Settings {
    fn default() -> Self {
        Self::empty(&Files::on_disk())
    }
}

impl Settings {
    pub(crate) fn empty(files: &Files) -> Self {
        let limits = Limits {
            audience: Audience::Settings,
            ..Limits::DEFAULT
        };
        Self {
            options: Options::new().with_limits(limits),
            latest: Level::default(),
            base: None,
            images: None,
            format: None,
            image_dir: None,
            image_url: None,
            root: None,
            notes: Vec::new(),
            paths: Vec::new(),
            files: files.clone(),
        }
    }

    /// Empty settings that get each file from `read`, for a host where there is no disk.
    pub fn reading_with(
        read: impl Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self::empty(&Files::of(ReadFunction(read)))
    }

    /// The settings of the nearest `hexboard.toml` in or above `folder`, if there is one. The search stops at the top
    /// of a repository, and passes over another user's file.
    pub fn nearest(folder: &Path) -> Result<Self> {
        Self::for_pages_in(folder, WorkFolder::Given(folder), &Files::on_disk())
    }

    /// The settings of the nearest `hexboard.toml`, for a tool that works on `work`.
    pub(crate) fn for_pages_in(folder: &Path, work: WorkFolder<'_>, files: &Files) -> Result<Self> {
        Self::of_project(Project::holding(folder, work, files), files)
    }

    pub(crate) fn of_project(project: Project, files: &Files) -> Result<Self> {
        let mut settings = Self::empty(files);
        settings.root = project.root;
        settings.notes = project.passed_over;
        if let Some(path) = &project.settings_file {
            settings.add_file(path)?;
        }
        Ok(settings)
    }

    /// What a page can name, where its names start from `folder`.
    pub(crate) fn root_from(&self, folder: &Path, work: WorkFolder<'_>) -> Result<Root> {
        let site = match work {
            WorkFolder::Given(site) => Some(site),
            WorkFolder::Current => None,
        };
        Root::new(
            &self.files,
            self.root.as_deref().unwrap_or(folder),
            folder,
            site,
        )
    }

    /// Sets each key of a settings file.
    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        let author = Author::User(folder_of(path));
        for entry in toml_entries(&self.files.text(path)?)? {
            self.set_at(&entry.key_place, &entry.key, &entry.value, author)?;
        }
        self.paths.push(path.to_owned());
        self.latest = Level::default();
        Ok(())
    }

    /// Sets one key, such as `scale`, `max_side` or `sources.final`. A path in its value starts from `folder`.
    /// An option is then a default, which a diagram's source beats.
    pub fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        self.set_from("settings", key, value, Author::User(folder))
    }

    /// Sets a limit, or an option that beats a diagram's source. A theme file's path starts from `folder`.
    pub fn insist(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        let name = key.replace('_', "-");
        if LIMIT_KEYS.contains(&name.as_str()) {
            return self.set(key, value, folder);
        }
        let option = OptionId::named(&name)?;
        let entry = self.entry(option, &Passage::new(key, value), Author::User(folder))?;
        self.options.overrides.insert(entry);
        Ok(())
    }

    /// The options to read and draw with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How pictures get into a web page. A `format` asks for files, unless `images` says otherwise.
    /// The page reaches the files by `folder_url`, unless `image-url` gives another address.
    pub fn images(&self, format: Option<Format>, folder_url: &str) -> Result<Images> {
        let kind = self.image_kind(format.is_some());
        let base = || self.base.clone().ok_or_else(no_base);
        self.images_of_kind(kind, format, folder_url, base)
    }

    /// What `images` says, if it is set.
    pub(crate) fn image_kind(&self, are_files_usual: bool) -> ImageKind {
        self.images.unwrap_or(if are_files_usual {
            ImageKind::Files
        } else {
            ImageKind::Inline
        })
    }

    /// How pictures of that `kind` get into a page. Only links ask for the service's `base`.
    pub(crate) fn images_of_kind(
        &self,
        kind: ImageKind,
        format: Option<Format>,
        folder_url: &str,
        base: impl FnOnce() -> Result<String>,
    ) -> Result<Images> {
        Ok(match kind {
            ImageKind::Inline => Images::Inline,
            ImageKind::Files => Images::Files {
                format: format.unwrap_or(Format::Svg),
                url: self.image_url.as_deref().unwrap_or(folder_url).into(),
            },
            ImageKind::Links => Images::Links {
                format: format.unwrap_or(Format::FOR_LINKS),
                base: base()?,
            },
        })
    }

    /// The folder that `image-dir` names.
    pub fn image_dir(&self) -> Option<&Path> {
        self.image_dir.as_deref()
    }

    /// Every file that was read, so that a build can tell when to draw again.
    pub fn files(&self) -> &[PathBuf] {
        &self.paths
    }

    /// Parses an option's value, which may be a theme file's path.
    fn entry(&mut self, option: OptionId, value: &Passage, author: Author<'_>) -> Result<Entry> {
        self.load_theme(option, value, author)?;
        self.options.entry(option, value)
    }

    /// If `value` is a theme file's path, makes that a name which the options know. Tags never get here.
    pub(crate) fn load_theme(
        &mut self,
        option: OptionId,
        value: &Passage,
        author: Author<'_>,
    ) -> Result<()> {
        let name = value.trim();
        if option.kind != ValueKind::Theme || !is_theme_path(name) {
            return Ok(());
        }
        let file = match author {
            Author::User(folder) => ThemeFile::read(&path_from(folder, name), &self.files),
            Author::Page(root) => ThemeFile::named_by_page(&value.part(name), root, &self.files),
            Author::Visitor => return Ok(()),
        };
        let file = file.map_err(|problem| problem.at(value))?;
        self.options.themes.add(name, file.theme);
        self.paths.extend(file.paths);
        Ok(())
    }

    /// Sets one key as [`Settings::set`] does, with the places that messages point at.
    pub(crate) fn set_at(
        &mut self,
        key_place: &Passage,
        key: &str,
        value: &Passage,
        author: Author<'_>,
    ) -> Result<()> {
        if let Some(name) = key.strip_prefix("sources.") {
            return self.add_source(name, value, author);
        }
        let key = key.replace('_', "-");
        if let Some(word) = key.strip_prefix("words.") {
            let outcome = self.options.words.set(word, value);
            return outcome.map_err(|problem| problem.at(key_place));
        }
        if let Some(option) = OptionId::find(&key) {
            let entry = self.entry(option, value, author)?;
            self.latest.insert(entry);
            self.options.defaults.add_stronger(&self.latest);
            return Ok(());
        }
        let invalid = |hint: String| bad_value(&key, value, hint);
        // TOML allows `1_000`.
        let digits = value.replace('_', "");
        let mut limits = self.options.limits();
        match (key.as_str(), author) {
            ("base", _) => self.base = Some(web_address(value).map_err(invalid)?),
            ("images", _) => self.images = Some(named(value, &ImageKind::NAMES).map_err(invalid)?),
            ("image-url", _) => self.image_url = Some(folder_address(value).map_err(invalid)?),
            ("image-dir", Author::User(folder)) => self.image_dir = Some(path_from(folder, value)),
            ("image-dir", Author::Page(root)) => {
                let place = root.place_of(value).map_err(|problem| problem.at(value))?;
                self.image_dir = Some(shortened(&place).to_owned());
            }
            ("root", Author::User(folder)) => self.root = Some(folder.join(&**value)),
            ("image-dir" | "root", _) => return Err(not_theirs(&key).at(key_place)),
            (key, Author::Visitor) if LIMIT_KEYS.contains(&key) => {
                return Err(not_theirs(key).at(key_place));
            }
            ("max-side", _) => limits.max_side = number(&digits, 0..=u32::MAX).map_err(invalid)?,
            ("max-pixels", _) => {
                limits.max_pixels = number(&digits, 0..=u64::MAX).map_err(invalid)?
            }
            ("max-source", _) => {
                limits.max_source = number(&digits, 0..=usize::MAX).map_err(invalid)?
            }
            _ => return Err(unknown_key(&key).at(key_place)),
        }
        self.options = std::mem::take(&mut self.options).with_limits(limits);
        Ok(())
    }

    /// Adds a source for `extends`. Its file is read now, so that `extends` names only text and never a file.
    fn add_source(&mut self, name: &str, file_name: &Passage, author: Author<'_>) -> Result<()> {
        let opened = match author {
            Author::User(folder) => {
                let path = path_from(folder, file_name);
                self.files.text(&path).map(|text| (path, text))
            }
            Author::Page(root) => root.open(file_name),
            Author::Visitor => Err(not_theirs("sources")),
        };
        let (path, text) = opened.map_err(|problem| problem.at(file_name))?;
        self.options.add_source(name, text);
        self.paths.push(path);
        Ok(())
    }

    /// Sets one key as [`Settings::set`] does. Messages show a line that is made up for the value, in the file
    /// `origin`.
    pub(crate) fn set_from(
        &mut self,
        origin: &str,
        key: &str,
        value: &str,
        author: Author<'_>,
    ) -> Result<()> {
        let line = Passage::new(origin, format!("{key} = {value}"));
        let key_place = line.slice(0..key.len());
        let value = line.slice(line.len() - value.len()..line.len());
        self.set_at(&key_place, key, &value, author)
    }
}

fn not_theirs(key: &str) -> Diagnostic {
    Diagnostic::new("usage", format!("`{key}` cannot be set from here"))
        .with_hint("only whoever runs hexboard can set it, as in hexboard.toml")
}

fn no_base() -> Diagnostic {
    Diagnostic::new("usage", "a link needs the address of a service")
        .with_hint("set `base` in hexboard.toml or the build's own settings")
}

fn unknown_key(key: &str) -> Diagnostic {
    let known = OPTIONS
        .iter()
        .map(|spec| spec.name)
        .chain(SITE_KEYS)
        .chain(LIMIT_KEYS);
    Diagnostic::new(
        "unknown-key",
        format!("there is no setting {}", quoted(key)),
    )
    .with_hint(choices(key, known))
}

/// Joins `folder` and `path`, but puts no `./` in front.
fn path_from(folder: &Path, path: &str) -> PathBuf {
    if folder == "." {
        path.into()
    } else {
        folder.join(path)
    }
}
