//! Settings: `hexboard.toml`, and the same keys from a documentation build's own configuration.

use std::path::{Path, PathBuf};

use super::args::{BaseArg, PictureArgs};
use super::files::folder_of;
use super::input::read_text;
use crate::document::Images;
use crate::limits::Limits;
use crate::options::{OPTIONS, Options, Spec};
use crate::render::Format;
use crate::scan::Syntax;
use crate::source::{
    Diagnostic, Passage, Result, bad_value, choices, named, number, quoted, toml_entries,
};
use crate::theme::Theme;

const FILE_NAME: &str = "hexboard.toml";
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
    base: Option<String>,
    images: Option<Images>,
    format: Option<Format>,
    pub image_dir: Option<PathBuf>,
    /// With a closing slash.
    pub image_url: Option<String>,
}

impl Settings {
    /// From the nearest settings file in or above `folder`.
    pub fn nearest(folder: &Path) -> Result<Self> {
        let mut settings = Self::default();
        if let Some(path) = nearest_file(folder) {
            let mut lines = toml_entries(&read_text(&path)?)?.into_iter();
            lines.try_for_each(|line| {
                settings.set(&line.key_place, &line.key, &line.value, folder_of(&path))
            })?;
        }
        Ok(settings)
    }

    /// As [`Settings::set`], for a value with no file to point into.
    pub fn set_from(&mut self, origin: &str, key: &str, value: &str, folder: &Path) -> Result<()> {
        let line = Passage::new(origin, format!("{key} = {value}"));
        self.set(
            &line.slice(0..key.len()),
            key,
            &line.slice(line.len() - value.len()..line.len()),
            folder,
        )
    }

    pub fn with_pictures(mut self, flags: &PictureArgs) -> Result<Self> {
        for (key, value) in [
            ("images", &flags.images),
            ("image-dir", &flags.image_dir),
            ("image-url", &flags.image_url),
        ] {
            value.iter().try_for_each(|value| {
                self.set_from(&format!("--{key}"), key, value, Path::new("."))
            })?;
        }
        Ok(Self {
            format: flags.format,
            ..self
        })
    }

    /// How pictures get into a document of that syntax, and in which format.
    pub fn images_for(&self, syntax: Syntax) -> (Images, Format) {
        // A format can only be meant for files.
        let usual = if syntax == Syntax::Wikitext || self.format.is_some() {
            Images::Files
        } else {
            Images::Inline
        };
        match self.images.unwrap_or(usual) {
            _ if syntax == Syntax::Latex => (Images::Files, Format::Pdf),
            Images::Inline => (Images::Inline, Format::Svg),
            Images::Files => (Images::Files, self.format.unwrap_or(Format::Svg)),
            Images::Links => (Images::Links, self.format.unwrap_or(Format::Png)),
        }
    }

    /// The service that links point at.
    pub fn base(&self, flag: &BaseArg) -> Result<String> {
        match flag.base.as_ref().filter(|base| !base.is_empty()) {
            Some(base) => {
                service_address(base).map_err(|hint| bad_value("base", &Passage::new("--base", base), hint))
            }
            None => self.base.clone().ok_or_else(|| {
                Diagnostic::new("usage", "a link needs the address of a service")
                    .with_hint("give --base URL, or set HEXBOARD_BASE, or `base` in hexboard.toml or the build's own settings")
            }),
        }
    }

    /// A theme's path is taken from `folder`.
    pub fn set(
        &mut self,
        key_place: &Passage,
        key: &str,
        value: &Passage,
        folder: &Path,
    ) -> Result<()> {
        let key = key.replace('_', "-");
        if let Some(spec) = Spec::named(&key) {
            load_theme(&mut self.options, spec, value, folder)?;
            return self.options.set_default(spec, value);
        }
        let (mut limits, digits): (Limits, _) = (self.options.limits(), value.replace('_', ""));
        let outcome = match key.as_str() {
            "base" => service_address(value).map(|base| self.base = Some(base)),
            "images" => named(value, &Images::NAMES).map(|images| self.images = Some(images)),
            "image-url" => service_address(value)
                .map(|url| self.image_url = Some(format!("{}/", url.trim_end_matches('/')))),
            "image-dir" => {
                self.image_dir = Some(if folder == "." {
                    PathBuf::from(&**value)
                } else {
                    folder.join(&**value)
                });
                Ok(())
            }
            "max-side" => number(&digits, 0..=u32::MAX).map(|side| limits.max_side = side),
            "max-pixels" => number(&digits, 0..=u64::MAX).map(|pixels| limits.max_pixels = pixels),
            "max-source" => number(&digits, 0..=usize::MAX).map(|bytes| limits.max_source = bytes),
            _ => {
                let keys = OPTIONS.iter().map(|spec| spec.name).chain(OWN_KEYS);
                let problem = Diagnostic::new(
                    "unknown-key",
                    format!("there is no setting {}", quoted(&key)),
                );
                return Err(problem.with_hint(choices(&key, keys)).at(key_place));
            }
        };
        self.options = std::mem::take(&mut self.options).with_limits(limits);
        outcome.map_err(|hint| bad_value(&key, value, hint))
    }
}

fn service_address(text: &str) -> Result<String, String> {
    let is_plain = text
        .chars()
        .all(|letter| letter.is_alphanumeric() || "/:.-_~%[]@+".contains(letter));
    let is_address = is_plain
        && !text.ends_with("://")
        && ["http://", "https://", "/"]
            .iter()
            .any(|start| text.starts_with(start));
    is_address.then(|| text.into()).ok_or_else(|| {
        "give an address with no query, such as https://hex.example.org or /hex".into()
    })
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

/// If `value` is a theme file's path, makes that a name which `options` knows. Tags and requests never get here.
pub(super) fn load_theme(
    options: &mut Options,
    spec: &Spec,
    value: &Passage,
    folder: &Path,
) -> Result<()> {
    let name = value.trim();
    if spec.name == "theme"
        && (name.to_ascii_lowercase().ends_with(".toml") || name.contains(std::path::is_separator))
    {
        let path = if folder == "." {
            name.into()
        } else {
            folder.join(name)
        };
        let theme = read_text(&path).and_then(|file| Theme::read(&file));
        options.add_theme(name, theme.map_err(|problem| problem.at(value))?);
    }
    Ok(())
}
