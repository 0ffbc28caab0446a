//! The format that Pandoc writes, as far as figures differ by it.

use crate::output::Format;
use crate::page::Images;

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Html,
    Epub,
    Markdown,
    Latex,
    Context,
    Typst,
    /// Any other format. It gets PNG, as a word processor does.
    Other,
}

impl Target {
    pub fn named(format: &str) -> Self {
        match format {
            "epub" | "epub2" | "epub3" => Self::Epub,
            "latex" | "beamer" => Self::Latex,
            "context" => Self::Context,
            "typst" => Self::Typst,
            _ if HTML_FORMATS.contains(&format) => Self::Html,
            _ if MARKDOWN_FORMATS.iter().any(|name| format.starts_with(name)) => Self::Markdown,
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

    /// How pictures get into this format. `folder_url` is where files go, if the format needs any.
    pub fn images(self, folder_url: String) -> Images {
        match self {
            Self::Html => Images::Inline,
            Self::Epub | Self::Typst => Images::Data {
                format: Format::Svg,
            },
            Self::Latex | Self::Context => Images::Files {
                format: Format::Pdf,
                url: folder_url,
            },
            Self::Markdown | Self::Other => Images::Data {
                format: Format::Png,
            },
        }
    }

    /// How many pixels a PNG has for each pixel of the page, since it may be printed.
    pub fn sharpness(self) -> u32 {
        match self {
            Self::Markdown | Self::Other => 3,
            _ => 1,
        }
    }
}
