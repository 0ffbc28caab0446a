//! Figures as wikitext, which allows no `<img>`.

use super::figure::{Figure, Image};
use super::html::{Html, inert};
use crate::options::Float;
use crate::source::Diagnostic;

pub(super) fn no_steps() -> Diagnostic {
    Diagnostic::new(
        "wiki-steps",
        "built wikitext has no steps, so this figure shows one position",
    )
    .with_hint("the MediaWiki extension has steps: install it, and leave the tags in the page")
    .into_warning()
}

pub(super) fn figure(figure: &Figure, html: Html) -> String {
    match &figure.image {
        Image::None if figure.is_reference() => inert(&figure.alt),
        Image::File { name, .. } if figure.is_reference() => {
            format!(
                "[[File:{name}|{}px|text-bottom|link=|alt={}]]",
                figure.width,
                inert(&figure.alt)
            )
        }
        Image::Inline(_) | Image::None => html.figure(figure),
        // MediaWiki shows an address by itself as a picture, where its settings allow.
        Image::Address(url) => html.framed(figure, url),
        Image::File { name, .. } => {
            let place = match figure.float {
                None => "|none",
                Some(Float::Inline) => "",
                Some(Float::Left) => "|left",
                Some(Float::Right) => "|right",
                Some(Float::Center) => "|center",
            };
            let anchor = figure
                .id
                .as_ref()
                .map(|id| format!("<span id=\"{id}\"></span>"))
                .unwrap_or_default();
            let size = if figure.needs_size {
                format!("|{}px", figure.width)
            } else {
                String::new()
            };
            // MediaWiki ignores the size of a `frame`.
            let frame = if figure.needs_size { "thumb" } else { "frame" };
            let caption = figure
                .caption
                .as_ref()
                .map(|caption| format!("|{frame}|{}", inert(caption)))
                .unwrap_or_default();
            format!(
                "{anchor}[[File:{name}{place}{size}|alt={}{caption}]]",
                inert(&figure.alt)
            )
        }
    }
}
