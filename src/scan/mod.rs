//! Finds the diagrams in a document, in time linear in its size.

mod any_case;
mod escaped;
mod export;
mod feed;
mod found;
mod latex;
mod markdown;
mod plain;
#[cfg(feature = "cli")]
mod rst;
mod syntax;
mod tags;
mod xml;

#[cfg(feature = "cli")]
pub(crate) use any_case::starts_with_any_case;
pub(crate) use found::{Form, Found};
pub(crate) use plain::plain;
#[cfg(feature = "cli")]
pub(crate) use rst::rst_diagrams;
pub use syntax::Syntax;

use crate::source::Passage;

/// The diagrams of an export or a feed. In other text, the plain diagrams; or, where there are
/// none, the HTML-escaped ones.
pub(crate) fn all(text: &Passage, syntax: Syntax) -> Vec<Found> {
    match xml::root_name(text).as_deref() {
        Some("mediawiki") => return export::find(text),
        Some("feed") => return feed::find(text, "entry", syntax),
        Some("rss") => return feed::find(text, "item", syntax),
        _ => {}
    }
    let found = plain(text, syntax);
    if found.is_empty() {
        escaped::find(text, syntax)
    } else {
        found
    }
}
