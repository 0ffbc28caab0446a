//! Figures as wikitext, which allows no `<img>`.

use super::figure::{Figure, Picture};
use super::html::{Html, inert};
use crate::options::Float;

pub(super) fn figure(figure: &Figure, html: Html) -> String {
    match &figure.picture {
        Picture::Data(_) => html.figure(figure),
        // MediaWiki shows a bare address as a picture, where its settings allow.
        Picture::Link(url) => html.framed(figure, url),
        Picture::File { name, .. } => {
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
            let caption = figure
                .caption
                .as_ref()
                .map(|caption| format!("|frame|{}", inert(caption)))
                .unwrap_or_default();
            format!(
                "{anchor}[[File:{name}{place}|alt={}{caption}]]",
                inert(&figure.alt)
            )
        }
    }
}
