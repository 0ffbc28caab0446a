//! The file formats.

use std::str::FromStr;

use crate::source::{Diagnostic, Result, choices, quoted};

/// A file format. It parses from its extension, and [`Format::Text`] from `text` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Vector graphics on one line, fit to stand inline in a page.
    Svg,
    /// Pixels.
    #[cfg(feature = "png")]
    Png,
    /// Vector graphics for print.
    #[cfg(feature = "pdf")]
    Pdf,
    /// An animation of a game, or of a diagram's numbered stones.
    #[cfg(feature = "gif")]
    Gif,
    /// The visible cells, the lines, the game's details and the warnings.
    Json,
    /// A tidy tag that HexWiki accepts. Warnings name what it has to leave out.
    Tag,
    /// The board in ASCII, with its labels listed below. [`parse`](crate::parse) reads it back.
    Text,
    /// A web page that needs no other file, on which a reader can step through the moves.
    Html,
    /// The whole game as SGF, with its side lines, comments and marks.
    Sgf,
    /// A link that opens the line shown at hexworld.org. Warnings name what it has to leave out.
    HexWorld,
}

impl Format {
    pub(crate) const ALL: &[Self] = &[
        Self::Svg,
        #[cfg(feature = "png")]
        Self::Png,
        #[cfg(feature = "pdf")]
        Self::Pdf,
        #[cfg(feature = "gif")]
        Self::Gif,
        Self::Json,
        Self::Tag,
        Self::Text,
        Self::Html,
        Self::Sgf,
        Self::HexWorld,
    ];

    /// What a link gives unless it is told otherwise, since chat sites show no SVG.
    #[cfg(feature = "png")]
    pub(crate) const FOR_LINKS: Self = Self::Png;
    #[cfg(not(feature = "png"))]
    pub(crate) const FOR_LINKS: Self = Self::Svg;

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Svg => ("svg", "image/svg+xml"),
            #[cfg(feature = "png")]
            Self::Png => ("png", "image/png"),
            #[cfg(feature = "pdf")]
            Self::Pdf => ("pdf", "application/pdf"),
            #[cfg(feature = "gif")]
            Self::Gif => ("gif", "image/gif"),
            Self::Json => ("json", "application/json"),
            Self::Tag => ("tag", "text/plain; charset=utf-8"),
            Self::Html => ("html", "text/html; charset=utf-8"),
            Self::Sgf => ("sgf", "application/x-go-sgf; charset=utf-8"),
            Self::HexWorld => ("hexworld", "text/plain; charset=utf-8"),
            Self::Text => ("txt", "text/plain; charset=utf-8"),
        }
    }

    /// What `--format` and messages call it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            _ => self.extension(),
        }
    }

    /// Whether its files are UTF-8 text.
    pub fn is_text(self) -> bool {
        matches!(
            self,
            Self::Svg
                | Self::Json
                | Self::Tag
                | Self::Text
                | Self::Html
                | Self::Sgf
                | Self::HexWorld
        )
    }

    /// The file extension, without a dot.
    pub fn extension(self) -> &'static str {
        self.names().0
    }

    /// The value for a `Content-Type` header.
    pub fn media_type(self) -> &'static str {
        self.names().1
    }
}

impl FromStr for Format {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        let formats = || Self::ALL.iter().copied();
        formats()
            .find(|format| {
                name.eq_ignore_ascii_case(format.name())
                    || name.eq_ignore_ascii_case(format.extension())
            })
            .ok_or_else(|| {
                Diagnostic::new("bad-value", format!("{} is not a format", quoted(name)))
                    .with_hint(choices(name, formats().map(Self::name)))
            })
    }
}
