//! The format that Pandoc writes, as far as figures differ by it.

use std::path::{MAIN_SEPARATOR, Path};

use crate::output::Format;
use crate::page::Images;
use crate::settings::{ImageKind, Settings};
use crate::source::Result;

const HTML_FORMATS: [&str; 9] = [
    "html",
    "html4",
    "html5",
    "chunkedhtml",
    "revealjs",
    "slidy",
    "slideous",
    "dzslides",
    "s5",
];
/// How the names of Pandoc's Markdown formats start.
const MARKDOWN_FORMATS: [&str; 3] = ["markdown", "commonmark", "gfm"];
/// How the names of the other formats start whose text only names a picture.
const MARKUP_FORMATS: [&str; 9] = [
    "asciidoc", "djot", "docbook", "dokuwiki", "jats", "jira", "org", "rst", "textile",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Html,
    Epub,
    Markdown,
    MediaWiki,
    /// Any other language whose text only names a picture.
    Markup,
    PowerPoint,
    Latex,
    Context,
    Typst,
    /// Any other format. It gets PNG, as a word processor does.
    Other,
}

impl Target {
    pub fn named(format: &str) -> Self {
        let starts_as = |names: &[&str]| names.iter().any(|name| format.starts_with(name));
        match format {
            "epub" | "epub2" | "epub3" => Self::Epub,
            "latex" | "beamer" => Self::Latex,
            "context" => Self::Context,
            "typst" => Self::Typst,
            "mediawiki" => Self::MediaWiki,
            "pptx" => Self::PowerPoint,
            _ if HTML_FORMATS.contains(&format) => Self::Html,
            _ if starts_as(&MARKDOWN_FORMATS) => Self::Markdown,
            _ if starts_as(&MARKUP_FORMATS) => Self::Markup,
            _ => Self::Other,
        }
    }

    pub fn keeps_raw_html(self) -> bool {
        matches!(self, Self::Html | Self::Epub | Self::Markdown)
    }

    /// Whether a figure can be put to one side, or in the centre.
    pub fn can_align(self) -> bool {
        matches!(self, Self::Html | Self::Epub | Self::Latex | Self::Typst)
    }

    /// Whether its readers size a picture only by pixels. GitHub drops the style that any other unit becomes.
    pub fn measures_in_pixels(self) -> bool {
        matches!(self, Self::Markdown | Self::MediaWiki)
    }

    /// How pictures get into this format. `images` in the settings chooses among the ways that the format has.
    pub fn images(self, settings: &Settings) -> Result<Images> {
        let folder = settings.picture_folder(Path::new(""));
        let folder_url = folder.to_string_lossy().replace(MAIN_SEPARATOR, "/") + "/";
        let format = self.picture_format();
        let kind = settings.image_kind(matches!(self, Self::Markdown | Self::Markup));
        let files_at = |url: String| Images::Files { format, url };
        Ok(match (self, kind) {
            (Self::Html, ImageKind::Inline) => Images::Inline,
            (Self::Html, _) => settings.images(None, &folder_url)?,
            (Self::Markdown | Self::Markup, ImageKind::Files | ImageKind::Links) => {
                settings.images(Some(format), &folder_url)?
            }
            // A wiki knows an uploaded file by its name alone.
            (Self::MediaWiki, _) => files_at(String::new()),
            // Pandoc puts a picture's address in a slide's alt text, so that has to be short.
            (Self::Latex | Self::Context | Self::PowerPoint, _) | (_, ImageKind::Files) => {
                files_at(folder_url)
            }
            _ => Images::Data { format },
        })
    }

    fn picture_format(self) -> Format {
        match self {
            Self::Html | Self::Epub | Self::Typst => Format::Svg,
            Self::Latex | Self::Context => Format::Pdf,
            _ => Format::Png,
        }
    }

    /// How many pixels a PNG has for each pixel of the page, since it may be printed.
    pub fn sharpness(self) -> u32 {
        match self.picture_format() {
            Format::Png => 3,
            _ => 1,
        }
    }
}
