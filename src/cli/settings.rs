//! The settings of a command: those of `hexboard.toml`, with the flags on top.

use std::path::Path;

use super::flags::{BaseArg, OptionArgs, PictureArgs};
use super::report::Failure;
use super::values_file;
use crate::limits::{Audience, Limits};
use crate::options::Level;
use crate::output::Format;
use crate::scan::Syntax;
pub(super) use crate::settings::Settings;
use crate::settings::{ImageKind, web_address};
use crate::source::{Diagnostic, Passage, Result, bad_value};

impl Settings {
    /// The settings that hold in `folder`, with the flags on top.
    pub(super) fn with_flags(folder: &Path, flags: &OptionArgs) -> Result<Self, Failure> {
        let mut settings = Self::nearest(folder)?;
        let limits = Limits {
            audience: Audience::CommandLine,
            ..flags.limits.over(settings.options.limits())
        };
        settings.options = settings.options.with_limits(limits);
        let mut given = Level::default();
        for flag in flags.given.iter() {
            let value = Passage::new(format!("--{}", flag.option.name), &flag.value);
            settings.load_theme(flag.option, &value, Path::new("."))?;
            let entry = settings.options.entry(flag.option, &value);
            given.insert(entry.map_err(Failure::Usage)?);
        }
        if let Some(path) = &flags.values_file {
            given.insert(values_file::entry(path, &settings.options)?);
            settings.files.push(path.clone());
        }
        if flags.defaults {
            settings.options.defaults.add_stronger(&given);
        } else {
            settings.options.overrides.add_stronger(&given);
        }
        settings.flags = given;
        Ok(settings)
    }

    pub(super) fn set_picture_flags(&mut self, flags: &PictureArgs) -> Result<()> {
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

    /// How pictures get into a document of that syntax, and in which format if not the usual one.
    pub(super) fn images_for(&self, syntax: Syntax) -> (ImageKind, Option<Format>) {
        if syntax == Syntax::Latex {
            return (ImageKind::Files, Some(Format::Pdf));
        }
        // A format can only be meant for files.
        let are_files_usual = syntax == Syntax::Wikitext || self.format.is_some();
        (self.image_kind(are_files_usual), self.format)
    }

    /// The service that links point at.
    pub(super) fn base(&self, flag: &BaseArg) -> Result<String> {
        if let Some(base) = flag.base.as_ref().filter(|base| !base.is_empty()) {
            return web_address(base)
                .map_err(|hint| bad_value("base", &Passage::new("--base", base), hint));
        }
        let hint = "give --base URL, or set HEXBOARD_BASE, or `base` in hexboard.toml or the build's own settings";
        self.base.clone().ok_or_else(|| {
            Diagnostic::new("usage", "a link needs the address of a service").with_hint(hint)
        })
    }
}
