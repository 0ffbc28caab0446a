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

/// The diagrams of an export. Each page is searched by itself, so that one unclosed comment does not hide the rest.
pub(super) fn find(export: &Passage) -> Vec<Found> {
    let mut found = Vec::new();
    let mut page = Page::default();
    let mut open_element = None;
    let mut has_ended = false;
    xml::read(export, &ELEMENTS, |token| match token {
        Token::Open(ROOT) => has_ended = false,
        Token::Close(ROOT) => has_ended = true,
        // Either tag ends what came before it, in case the other is missing.
        Token::Open("page") | Token::Close("page") => {
            found.extend(std::mem::take(&mut page).diagrams(export));
            open_element = None;
        }
        Token::Open("revision") | Token::Close("revision") => {
            page.end_revision();
            open_element = None;
        }
        Token::Open(name) => open_element = Some(name),
        Token::Close(name) => {
            page.current.has_text |= name == "text";
            open_element = None;
        }
        // The tag that cannot be read may be `<text>`.
        Token::Damage => open_element = open_element.or(Some("text")),
        Token::Text(text) => match open_element {
            Some("title") => page.title = Some(text),
            Some("timestamp") => page.current.timestamp = text.as_str(),
            Some("text") => page.current.wikitext.push(text),
            _ => {}
        },
    });
    found.extend(page.diagrams(export));
    if !has_ended {
        found.push(Found::cut_short(export));
    }
    found
}

#[derive(Default)]
struct Page<'a> {
    title: Option<Text<'a>>,
    /// The revision that is being read.
    current: Revision<'a>,
    /// The latest revision before the current one.
    latest: Revision<'a>,
}

#[derive(Default)]
struct Revision<'a> {
    timestamp: &'a str,
    wikitext: Vec<Text<'a>>,
    /// Whether a `<text>` has ended, if only an empty one.
    has_text: bool,
}

impl Revision<'_> {
    /// Whether the revision has a text. One that lost it must not hide the diagrams of an earlier one.
    fn counts(&self) -> bool {
        self.has_text || self.wikitext.iter().copied().any(may_hold_a_diagram)
    }
}

impl Page<'_> {
    fn end_revision(&mut self) {
        let revision = std::mem::take(&mut self.current);
        // Timestamps sort as text, and an export may list revisions in either order.
        if revision.counts() && revision.timestamp >= self.latest.timestamp {
            self.latest = revision;
        }
    }

    fn diagrams(mut self, export: &Passage) -> Vec<Found> {
        self.end_revision();
        let mut found = Vec::new();
        for text in self.latest.wikitext {
            if may_hold_a_diagram(text) {
                let wikitext = text.unescaped(&xml::on_page(export, self.title));
                found.extend(tags_and_fences(&wikitext, Syntax::Wikitext));
            }
        }
        found
    }
}

fn may_hold_a_diagram(text: Text<'_>) -> bool {
    has_escaped_opening(text.as_str()) || may_hold_a_tag(text.as_str())
}
