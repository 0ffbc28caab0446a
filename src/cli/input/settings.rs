//! The settings of a command: those of `hexboard.toml`, with the flags on top.

use std::path::{Path, PathBuf};

use crate::cli::arguments::flags::{BaseArg, OptionArgs, PictureArgs};
use crate::cli::input::streams::read_text;
use crate::cli::output::{LEDGER_NAME, resolve};
use crate::cli::report::{self, Failure};
use crate::files::{Files, WorkFolder};
use crate::limits::{Audience, Limits};
use crate::notation::values::values_of_file;
use crate::options::{Level, OptionId};
use crate::output::Format;
use crate::page::Images;
use crate::scan::Syntax;
pub(in crate::cli) use crate::settings::Settings;
use crate::settings::{Author, ImageKind, web_address};
use crate::source::{Diagnostic, Passage, Result, bad_value};

/// Where picture files go, unless the settings name a folder.
const USUAL_PICTURE_FOLDER: &str = "hexboard";

impl Settings {
    /// The settings that hold in `folder`, with the flags on top.
    pub(in crate::cli) fn with_flags(
        folder: &Path,
        work: WorkFolder<'_>,
        flags: &OptionArgs,
        files: &Files,
    ) -> Result<Self, Failure> {
        let mut settings = Self::for_pages_in(folder, work, files)?;
        settings.root = flags.root.clone().or(settings.root);
        let limits = Limits {
            audience: Audience::CommandLine,
            ..flags.limits.over(settings.options.limits())
        };
        settings.options = settings.options.with_limits(limits);
        let mut given = Level::default();
        for flag in flags.given.iter() {
            let value = Passage::new(format!("--{}", flag.option.name), &flag.value);
            settings.load_theme(flag.option, &value, Author::User(Path::new(".")))?;
            let entry = settings.options.entry(flag.option, &value);
            given.insert(entry.map_err(Failure::Usage)?);
        }
        if let Some(path) = &flags.values_file {
            let file = read_text(path, files)?;
            given.insert(
                settings
                    .options
                    .entry(OptionId::VALUES, &values_of_file(&file))?,
            );
        }
        if flags.defaults {
            settings.options.defaults.add_stronger(&given);
        } else {
            settings.options.overrides.add_stronger(&given);
        }
        Ok(settings)
    }

    pub(in crate::cli) fn set_picture_flags(&mut self, flags: &PictureArgs) -> Result<()> {
        for (key, value) in [
            ("images", &flags.images),
            ("image-dir", &flags.image_dir),
            ("image-url", &flags.image_url),
        ] {
            if let Some(value) = value {
                self.set_from(
                    &format!("--{key}"),
                    key,
                    value,
                    Author::User(Path::new(".")),
                )?;
            }
        }
        self.format = flags.format;
        Ok(())
    }

    pub(in crate::cli) fn tell_notes(&self) {
        self.notes.iter().for_each(report::print);
    }

    /// How pictures get into a document of that syntax, which reaches any files by `folder_url`.
    pub(in crate::cli) fn images_for(
        &self,
        syntax: Syntax,
        base: &BaseArg,
        folder_url: &str,
    ) -> Result<Images> {
        let (kind, format) = match syntax {
            Syntax::Latex => (ImageKind::Files, Some(Format::Pdf)),
            // A wiki refuses SVG, unless it has been set up for it.
            Syntax::Wikitext => (self.image_kind(true), self.format.or(Some(Format::Png))),
            // A format can only be meant for files.
            _ => (self.image_kind(self.format.is_some()), self.format),
        };
        self.images_of_kind(kind, format, folder_url, || self.base(base))
    }

    /// The folder for picture files, where `top` is the top of the output.
    pub(in crate::cli) fn picture_folder(&self, top: &Path) -> PathBuf {
        self.image_dir
            .clone()
            .unwrap_or_else(|| top.join(USUAL_PICTURE_FOLDER))
    }

    /// The output that picture files go into, and the way from it to their folder.
    /// A folder that the user has named is an output of its own if it lies outside `top`, or has a list of its own.
    pub(in crate::cli) fn picture_place(&self, top: &Path) -> (PathBuf, PathBuf) {
        let Some(named) = &self.image_dir else {
            return (top.into(), USUAL_PICTURE_FOLDER.into());
        };
        match resolve(named).strip_prefix(resolve(top)) {
            Ok(inside) if !named.join(LEDGER_NAME).exists() => (top.into(), inside.into()),
            _ => (named.clone(), PathBuf::new()),
        }
    }

    /// The service that links point at.
    pub(in crate::cli) fn base(&self, flag: &BaseArg) -> Result<String> {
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
