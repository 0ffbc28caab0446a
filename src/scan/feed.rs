//! Atom and RSS feeds, whose entries hold HTML that is escaped or in CDATA.

use super::escaped;
use super::found::Found;
use super::plain::Finder;
use super::syntax::Syntax;
use super::xml::{self, Text, Token};
use crate::source::Passage;

/// The diagrams of a feed. Each entry is searched by itself, since each may be escaped in its own way.
pub(super) fn find(
    feed: &Passage,
    root_name: &'static str,
    entry_name: &'static str,
    syntax: Syntax,
    plain: Finder,
) -> Vec<Found> {
    let mut found = Vec::new();
    let mut section = Section::default();
    let mut is_in_title = false;
    let mut has_ended = false;
    xml::read(
        feed,
        &[root_name, entry_name, "title"],
        |token| match token {
            Token::Open(name) if name == root_name => has_ended = false,
            Token::Close(name) if name == root_name => has_ended = true,
            Token::Open("title") => is_in_title = true,
            Token::Close("title") => is_in_title = false,
            Token::Open(_) | Token::Close(_) => {
                found.extend(std::mem::take(&mut section).diagrams(feed, syntax, plain));
                section.is_entry = matches!(token, Token::Open(_));
                is_in_title = false;
            }
            Token::Text(text) => {
                if is_in_title && section.title.is_none() {
                    section.title = Some(text);
                }
                section.texts.push(text);
            }
            Token::Damage => {}
        },
    );
    found.extend(section.diagrams(feed, syntax, plain));
    if !has_ended {
        found.push(Found::cut_short(feed));
    }
    found
}

/// An entry, or what stands between entries.
#[derive(Default)]
struct Section<'a> {
    is_entry: bool,
    title: Option<Text<'a>>,
    texts: Vec<Text<'a>>,
}

impl Section<'_> {
    fn diagrams(self, feed: &Passage, syntax: Syntax, plain: Finder) -> Vec<Found> {
        let feed = if self.is_entry {
            xml::on_page(feed, self.title)
        } else {
            feed.clone()
        };
        let mut found = Vec::new();
        for text in self.texts {
            let text = feed.part(text.as_str());
            let after_unescaping = escaped::find(&text, Syntax::Wikitext, plain);
            if after_unescaping.is_empty() {
                found.extend(plain(&text, syntax));
            } else {
                found.extend(after_unescaping);
            }
        }
        found
    }
}
