//! The groups of flags that several commands share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::arguments::option_flags::OptionFlags;
use crate::cli::arguments::syntax::{syntax_named, syntax_of};

use crate::limits::Limits;
use crate::output::Format;
use crate::scan::Syntax;
pub(in crate::cli) use crate::settings::ImageKind;

#[derive(Args)]
pub(in crate::cli) struct InputArgs {
    /// A file, - for standard input, or the source itself
    pub input: Option<OsString>,
    /// Which of the input's diagrams, from 1
    #[arg(long, value_name = "N")]
    pub index: Option<usize>,
    #[command(flatten)]
    pub syntax: SyntaxArg,
}

#[derive(Args, Clone, Copy)]
pub(in crate::cli) struct SyntaxArg {
    /// The document's language [default: by its extension]
    #[arg(long, ignore_case = true, value_parser = syntax_parser())]
    pub syntax: Option<Syntax>,
}

impl SyntaxArg {
    /// The flag's value, or else what the file's extension says.
    pub fn of(self, path: &Path) -> Syntax {
        self.syntax.unwrap_or_else(|| syntax_of(path))
    }
}

// Each is a key of the settings too, which check its value.
#[derive(Args)]
pub(in crate::cli) struct PictureArgs {
    /// How pictures get into the page [default: inline; files for wikitext]
    #[arg(long, value_parser = ImageKind::NAMES.map(|(name, _)| name))]
    pub images: Option<String>,
    /// Of files and links [default: svg for files, png for links]
    #[arg(long, value_parser = format_parser())]
    pub format: Option<Format>,
    /// Where picture files go [default: hexboard, in the output folder]
    #[arg(long, value_name = "DIR")]
    pub image_dir: Option<String>,
    /// The address of that folder on the site [default: relative to each page]
    #[arg(long, value_name = "URL")]
    pub image_url: Option<String>,
    #[command(flatten)]
    pub base: BaseArg,
}

#[derive(Args, Default)]
pub(in crate::cli) struct BaseArg {
    /// The service's address [default: `base` in hexboard.toml]
    #[arg(long, env = "HEXBOARD_BASE", value_name = "URL")]
    pub base: Option<String>,
}

#[derive(Args)]
pub(in crate::cli) struct OptionArgs {
    #[command(flatten)]
    pub given: OptionFlags,
    /// A heat map's values, from a CSV or TSV table, a printed array or kata-analyze's output, or from standard input for -
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "values",
        help_heading = "Board"
    )]
    pub values_file: Option<PathBuf>,
    /// The folder inside which a page may name files [default: its repository]
    #[arg(long, value_name = "DIR", help_heading = "Document")]
    pub root: Option<PathBuf>,
    /// Let a tag beat these flags, as it beats settings
    #[arg(long, help_heading = "Document")]
    pub defaults: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct LimitArgs {
    /// The most rows, and columns, of a board [default: 128]
    #[arg(long, env = "HEXBOARD_MAX_SIDE", value_name = "N")]
    max_side: Option<u32>,
    /// The most pixels in a raster picture [default: 50000000]
    #[arg(long, env = "HEXBOARD_MAX_PIXELS", value_name = "N")]
    max_pixels: Option<u64>,
    /// The most bytes in one diagram's source [default: 1048576]
    #[arg(long, env = "HEXBOARD_MAX_SOURCE", value_name = "BYTES")]
    max_source: Option<usize>,
}

impl LimitArgs {
    /// `limits`, with those that were given replaced.
    pub fn over(self, limits: Limits) -> Limits {
        Limits {
            max_side: self.max_side.unwrap_or(limits.max_side),
            max_pixels: self.max_pixels.unwrap_or(limits.max_pixels),
            max_source: self.max_source.unwrap_or(limits.max_source),
            ..limits
        }
    }
}

pub(in crate::cli) fn format_parser() -> impl TypedValueParser<Value = Format> {
    let value = |format: &Format| PossibleValue::new(format.name()).alias(format.extension());
    PossibleValuesParser::new(Format::ALL.iter().map(value)).try_map(|name| name.parse::<Format>())
}

fn syntax_parser() -> impl TypedValueParser<Value = Syntax> {
    PossibleValuesParser::new(["markdown", "wikitext", "html", "latex"])
        .map(|name| syntax_named(&name))
}
