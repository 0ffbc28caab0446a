//! A wiki's XML export, in which only the latest revision of each page counts.

use super::escaped::has_escaped_opening;
use super::found::Found;
use super::near_miss::may_hold_a_tag;
use super::plain::tags_and_fences;
use super::syntax::Syntax;
use super::xml::{self, Text, Token};
use crate::source::Passage;

pub(super) const ROOT: &str = "mediawiki";
const ELEMENTS: [&str; 6] = [ROOT, "page", "title", "revision", "timestamp", "text"];

/// The diagrams of a whole export.
pub(super) fn find(text: &Passage) -> Vec<Found> {
    let mut export = Export::default();
    let mut found = export.read(text);
    found.extend(export.finish(text));
    found
}

/// An export that is read part by part. Each page is searched by itself, so that one unclosed comment does not hide
/// the rest.
#[derive(Default)]
pub(crate) struct Export {
    page: Page,
    open_element: Option<&'static str>,
    has_ended: bool,
}

impl Export {
    /// The diagrams of the pages that end in `part`. A part must not end inside a revision.
    pub fn read(&mut self, part: &Passage) -> Vec<Found> {
        let mut found = Vec::new();
        xml::read(part, &ELEMENTS, |token| match token {
            Token::Open(ROOT) => self.has_ended = false,
            Token::Close(ROOT) => self.has_ended = true,
            // Either tag ends what came before it, in case the other is missing.
            Token::Open("page") | Token::Close("page") => {
                found.extend(std::mem::take(&mut self.page).diagrams());
                self.open_element = None;
            }
            Token::Open("revision") | Token::Close("revision") => {
                self.page.end_revision();
                self.open_element = None;
            }
            Token::Open(name) => self.open_element = Some(name),
            Token::Close(name) => {
                self.page.current.has_text |= name == "text";
                self.open_element = None;
            }
            // The tag that cannot be read may be `<text>`.
            Token::Damage => self.open_element = self.open_element.or(Some("text")),
            Token::Text(text) => self.take(text, part),
        });
        found
    }

    /// The diagrams of a page that never ended, and a mistake if the export did not. `last_part` is not blank.
    pub fn finish(self, last_part: &Passage) -> Vec<Found> {
        let mut found = self.page.diagrams();
        if !self.has_ended {
            found.push(Found::cut_short(last_part));
        }
        found
    }

    fn take(&mut self, text: Text<'_>, part: &Passage) {
        let page = &mut self.page;
        match self.open_element {
            Some("title") => page.title = text.unescaped(part).to_string(),
            Some("timestamp") => page.current.timestamp = text.as_str().into(),
            Some("text") if has_escaped_opening(text.as_str()) || may_hold_a_tag(text.as_str()) => {
                page.current.wikitext.push(Wikitext {
                    written: part.part(text.as_str()),
                    is_escaped: matches!(text, Text::Escaped(_)),
                });
            }
            _ => {}
        }
    }
}

#[derive(Default)]
struct Page {
    title: String,
    /// The revision that is being read.
    current: Revision,
    /// The latest revision before the current one.
    latest: Revision,
}

#[derive(Default)]
struct Revision {
    timestamp: String,
    /// Only the stretches that may hold a diagram.
    wikitext: Vec<Wikitext>,
    /// Whether a `<text>` has ended, if only an empty one.
    has_text: bool,
}

struct Wikitext {
    written: Passage,
    is_escaped: bool,
}

impl Page {
    fn end_revision(&mut self) {
        let revision = std::mem::take(&mut self.current);
        // A revision that lost its text must not hide the diagrams of an earlier one.
        let counts = revision.has_text || !revision.wikitext.is_empty();
        // Timestamps sort as text, and an export may list revisions in either order.
        if counts && revision.timestamp >= self.latest.timestamp {
            self.latest = revision;
        }
    }

    fn diagrams(mut self) -> Vec<Found> {
        self.end_revision();
        let mut found = Vec::new();
        for stretch in self.latest.wikitext {
            let mut text = stretch.written.on_page(&self.title);
            if stretch.is_escaped {
                text = text.unescaped();
            }
            found.extend(tags_and_fences(&text, Syntax::Wikitext));
        }
        found
    }
}
