//! Settings: `hexboard.toml`, and the same keys from a documentation build's own configuration.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{folder_of, read_text};
use super::flags::{BaseArg, ImageKind, OptionArgs, PictureArgs};
use super::report::Failure;
use super::theme_file::ThemeFile;
use super::values_file;

use crate::limits::{Audience, Limits};
use crate::options::{Level, OPTIONS, OptionId, Options, ValueKind};
use crate::output::Format;
use crate::scan::Syntax;
use crate::source::{
    Diagnostic, Passage, Result, bad_value, choices, named, number, quoted, toml_entries,
};

const FILE_NAME: &str = "hexboard.toml";
/// The keys that are not options of a diagram.
const OWN_KEYS: [&str; 7] = [
    "base",
    "images",
    "image-dir",
    "image-url",
    "max-side",
    "max-pixels",
    "max-source",
];

#[derive(Clone, Default)]
pub(super) struct Settings {
    /// Defaults, which a tag beats.
    pub options: Options,
    /// The options that were given as flags.
    pub flags: Level,
    /// The options from the file or table that is being read. Together they beat the earlier ones.
    latest: Level,
    base: Option<String>,
    images: Option<ImageKind>,
    format: Option<Format>,
    pub image_dir: Option<PathBuf>,
    /// With a closing slash.
    pub image_url: Option<String>,
    /// The settings file, and the theme, font, source and values files that were read.
    pub files: Vec<PathBuf>,
}

impl Settings {
    /// From the nearest settings file in or above `folder`.
    pub fn nearest(folder: &Path) -> Result<Self> {
        let limits = Limits {
            audience: Audience::CommandLine,
            ..Limits::DEFAULT
        };
        let mut settings = Self {
            options: Options::new().with_limits(limits),
            ..Self::default()
        };
        if let Some(path) = nearest_file(folder) {
            for entry in toml_entries(&read_text(&path)?)? {
                settings.set(&entry.key_place, &entry.key, &entry.value, folder_of(&path))?;
            }
            settings.files.push(path);
        }
        Ok(settings)
    }

    /// The settings that hold in `folder`, with the flags on top.
    pub fn with_flags(folder: &Path, flags: &OptionArgs) -> Result<Self, Failure> {
        let mut settings = Self::nearest(folder)?;
        let limits = flags.limits.over(settings.options.limits());
        settings.options = settings.options.with_limits(limits);
        let options = &mut settings.options;
        for flag in flags.given.iter() {
            let value = Passage::new(format!("--{}", flag.option.name), &flag.value);
            let theme_files = load_theme(options, flag.option, &value, Path::new("."))?;
            settings.files.extend(theme_files);
            let entry = options.entry(flag.option, &value).map_err(Failure::Usage)?;
            settings.flags.insert(entry);
        }
        if let Some(path) = &flags.values_file {
            settings.flags.insert(values_file::entry(path, options)?);
            settings.files.push(path.clone());
        }
        if flags.defaults {
            options.defaults.add_stronger(&settings.flags);
        } else {
            options.overrides.add_stronger(&settings.flags);
        }
        Ok(settings)
    }

    /// Keys set from now on beat the earlier ones as a whole, so that `scale` can beat `width`.
    pub fn start_stronger_level(&mut self) {
        self.latest = Level::default();
    }

    pub fn set_picture_flags(&mut self, flags: &PictureArgs) -> Result<()> {
        for (key, value) in [
            ("images", &flags.images),
            ("image-dir", &flags.image_dir),
            ("image-url", &flags.image_url),
        ] {
            if let Some(value) = value {
                self.set_from(&format!("--{key}"), key, value, Path::new("."))?;
            }
        }
        self.format = flags.format;
        Ok(())
    }

    /// How pictures get into a document of that syntax, and in which format.
    pub fn images_for(&self, syntax: Syntax) -> (ImageKind, Format) {
        if syntax == Syntax::Latex {
            return (ImageKind::Files, Format::Pdf);
        }
        // A format can only be meant for files.
        let usual = if syntax == Syntax::Wikitext || self.format.is_some() {
            ImageKind::Files
        } else {
            ImageKind::Inline
        };
        match self.images.unwrap_or(usual) {
            ImageKind::Inline => (ImageKind::Inline, Format::Svg),
            ImageKind::Files => (ImageKind::Files, self.format.unwrap_or(Format::Svg)),
            ImageKind::Links => (ImageKind::Links, self.format.unwrap_or(Format::Png)),
        }
    }

    /// The service that links point at.
    pub fn base(&self, flag: &BaseArg) -> Result<String> {
        if let Some(base) = flag.base.as_ref().filter(|base| !base.is_empty()) {
            return web_address(base)
                .map_err(|hint| bad_value("base", &Passage::new("--base", base), hint));
        }
        let hint = "give --base URL, or set HEXBOARD_BASE, or `base` in hexboard.toml or the build's own settings";
        self.base.clone().ok_or_else(|| {
            Diagnostic::new("usage", "a link needs the address of a service").with_hint(hint)
        })
    }

    /// Sets one key. A path in its value starts from `folder`.
    pub fn set(
        &mut self,
        key_place: &Passage,
        key: &str,
        value: &Passage,
        folder: &Path,
    ) -> Result<()> {
        if let Some(name) = key.strip_prefix("sources.") {
            return self.add_source(name, value, folder);
        }
        let key = key.replace('_', "-");
        if let Some(option) = OptionId::find(&key) {
            let theme_files = load_theme(&mut self.options, option, value, folder)?;
            self.files.extend(theme_files);
            self.latest.insert(self.options.entry(option, value)?);
            self.options.defaults.add_stronger(&self.latest);
            return Ok(());
        }
        let invalid = |hint: String| bad_value(&key, value, hint);
        // TOML allows `1_000`.
        let digits = value.replace('_', "");
        let mut limits = self.options.limits();
        match key.as_str() {
            "base" => self.base = Some(web_address(value).map_err(invalid)?),
            "images" => self.images = Some(named(value, &ImageKind::NAMES).map_err(invalid)?),
            "image-url" => self.image_url = Some(folder_address(value).map_err(invalid)?),
            "image-dir" => self.image_dir = Some(path_from(folder, value)),
            "max-side" => limits.max_side = number(&digits, 0..=u32::MAX).map_err(invalid)?,
            "max-pixels" => limits.max_pixels = number(&digits, 0..=u64::MAX).map_err(invalid)?,
            "max-source" => limits.max_source = number(&digits, 0..=usize::MAX).map_err(invalid)?,
            _ => return Err(unknown_key(&key).at(key_place)),
        }
        self.options = std::mem::take(&mut self.options).with_limits(limits);
        Ok(())
    }

    /// Reads the file now, so that `extends` names only text and never a file.
    fn add_source(&mut self, name: &str, file_name: &Passage, folder: &Path) -> Result<()> {
        // Joined, so that `-` is a file like any other and not standard input.
        let path = match &**file_name {
            "-" => folder.join("-"),
            other => path_from(folder, other),
        };
        let text = read_text(&path).map_err(|problem| problem.at(file_name))?;
        Arc::make_mut(&mut self.options.sources).insert(name.to_ascii_lowercase(), text);
        self.files.push(path);
        Ok(())
    }

    /// As [`Settings::set`], for a value with no file to point into. Messages show a line made up for it.
    pub fn set_from(&mut self, origin: &str, key: &str, value: &str, folder: &Path) -> Result<()> {
        let line = Passage::new(origin, format!("{key} = {value}"));
        let key_place = line.slice(0..key.len());
        let value = line.slice(line.len() - value.len()..line.len());
        self.set(&key_place, key, &value, folder)
    }
}

fn unknown_key(key: &str) -> Diagnostic {
    let known = OPTIONS.iter().map(|spec| spec.name).chain(OWN_KEYS);
    Diagnostic::new(
        "unknown-key",
        format!("there is no setting {}", quoted(key)),
    )
    .with_hint(choices(key, known))
}

/// The error is a hint.
fn web_address(text: &str) -> Result<String, String> {
    let is_plain = text
        .chars()
        .all(|letter| letter.is_alphanumeric() || "/:.-_~%[]@+".contains(letter));
    let has_start = ["http://", "https://", "/"]
        .iter()
        .any(|start| text.starts_with(start));
    if !is_plain || !has_start || text.ends_with("://") {
        return Err(
            "give an address with no query, such as https://hex.example.org or /hex".into(),
        );
    }
    Ok(text.into())
}

/// As [`web_address`], with one closing slash.
fn folder_address(text: &str) -> Result<String, String> {
    let address = web_address(text)?;
    Ok(format!("{}/", address.trim_end_matches('/')))
}

/// Joins the two, but puts no `./` in front.
fn path_from(folder: &Path, path: &str) -> PathBuf {
    if folder == "." {
        path.into()
    } else {
        folder.join(path)
    }
}

fn nearest_file(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let file = folder
        .ancestors()
        .map(|folder| folder.join(FILE_NAME))
        .find(|file| file.is_file())?;
    // Messages read better with a short name.
    let here = std::env::current_dir().unwrap_or_default();
    Some(file.strip_prefix(here).unwrap_or(&file).to_owned())
}

/// If `value` is a theme file's path, makes that a name which `options` knows, and gives the files read.
/// Tags and requests never get here.
fn load_theme(
    options: &mut Options,
    option: OptionId,
    value: &Passage,
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let name = value.trim();
    let is_path =
        name.to_ascii_lowercase().ends_with(".toml") || name.contains(std::path::is_separator);
    if option.kind == ValueKind::Theme && is_path {
        let file =
            ThemeFile::read(&path_from(folder, name)).map_err(|problem| problem.at(value))?;
        options.themes.add(name, file.theme);
        return Ok(file.paths);
    }
    Ok(Vec::new())
}
