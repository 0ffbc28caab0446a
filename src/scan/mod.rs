//! Finds the diagrams in a document, in time linear in its size.

mod any_case;
mod directive;
mod element;
mod escaped;
mod export;
mod feed;
mod fence;
mod found;
mod header;
mod latex;
mod markdown;
mod mdx;
mod mistake;
mod mkdocs;
mod myst;
mod near_miss;
mod other_tags;
mod plain;
mod reference;
mod rst;
mod syntax;
mod tags;
mod templates;
mod xml;

pub(crate) use any_case::starts_with_any_case;
pub(crate) use export::Export;
pub(crate) use found::{Form, Found};
pub(crate) use header::{Header, HostAttribute};
pub(crate) use latex::as_tex_reads;
pub(crate) use latex::{latex_arguments, latex_inputs};
pub(crate) use mistake::{Mistake, NOT_JUDGED};
pub(crate) use plain::{Finder, plain, tags_and_fences};
pub use syntax::Syntax;
#[cfg(feature = "files")]
pub(crate) use {directive::Directive, fence::fence_diagram, reference::role};

use crate::source::Passage;

/// Whether a text is searched only for our tags. The linker then leaves out every parser of documents.
const ONLY_TAGS: bool = cfg!(feature = "in-browser");

/// The diagrams of an export or a feed. In other text, the plain diagrams; or, where there are
/// none, the HTML-escaped ones. The references between them are left out, unless they are wanted.
pub(crate) fn all(
    text: &Passage,
    syntax: Syntax,
    wants_references: bool,
    plain: Finder,
) -> Vec<Found> {
    let mut found = diagrams_and_mistakes(text, syntax, plain);
    found.retain(|found| wants_references || !found.is_reference());
    found::with_mistakes_attached(found)
}

/// Whether `text` is a wiki's XML export.
pub(crate) fn is_export(text: &str) -> bool {
    xml::root_name(text).as_deref() == Some(export::ROOT)
}

fn diagrams_and_mistakes(text: &Passage, syntax: Syntax, plain: Finder) -> Vec<Found> {
    if ONLY_TAGS {
        return plain(text, syntax);
    }
    // Most sources start with their tag, which is no XML document's root.
    let root = if text.starts_with("<hex") {
        None
    } else {
        xml::root_name(text)
    };
    match root.as_deref() {
        Some(export::ROOT) => return export::find(text),
        Some("feed") => return feed::find(text, "feed", "entry", syntax, plain),
        Some("rss") => return feed::find(text, "rss", "item", syntax, plain),
        _ => {}
    }
    let mut found = plain(text, syntax);
    if !found.iter().any(Found::is_diagram) {
        found.extend(escaped::find(text, syntax, plain));
    }
    found
}
