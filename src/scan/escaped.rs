//! HTML-escaped tags: in a wiki's XML export, in its feeds, and pasted from either.

use std::borrow::Cow;

use memchr::memmem;

use super::{Found, Syntax, find_any_case, plain, starts_with_any_case};
use crate::source::{Passage, is_blank};

/// The diagrams of an export or a feed; `None` for any other text.
///
/// Each page is searched by itself, so that one unclosed comment does not hide the rest.
pub(super) fn in_wiki_xml(text: &Passage) -> Option<Vec<Found>> {
    let (unit, search): (_, fn(&Passage) -> Vec<Found>) = match root_element(text)? {
        "mediawiki" => ("page", in_latest_revision),
        "feed" => ("entry", |entry| anywhere(entry, Syntax::Wikitext)),
        "rss" => ("item", |item| anywhere(item, Syntax::Wikitext)),
        _ => return None,
    };
    let mut all = Vec::new();
    for page in elements(text, unit) {
        let title = text
            .part(elements(page, "title").next().unwrap_or(&page[..0]))
            .unescaped();
        all.extend(search(&text.part(page).on_page(&title)));
    }
    Some(all).filter(|all| unit == "page" || !all.is_empty())
}

fn in_latest_revision(page: &Passage) -> Vec<Found> {
    // Timestamps sort as text, and an export may list revisions in either order.
    let latest =
        elements(page, "revision").max_by_key(|revision| elements(revision, "timestamp").next());
    let wikitext = elements(latest.unwrap_or(page), "text")
        .next()
        .filter(|text| find_any_case(text, "&lt;hex").is_some());
    wikitext.map_or_else(Vec::new, |text| {
        plain(&page.part(text).unescaped(), Syntax::Wikitext)
    })
}

/// Unescapes once or twice, until tags appear.
pub(super) fn anywhere(text: &Passage, syntax: Syntax) -> Vec<Found> {
    let mut text = text.clone();
    for _ in 0..2 {
        if ["&lt;hex", "&amp;lt;hex", "&#60;hex", "&#x3c;hex"]
            .iter()
            .all(|start| find_any_case(&text, start).is_none())
        {
            break;
        }
        text = without_line_breaks(&text.unescaped());
        let found = plain(&text, syntax);
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

fn without_line_breaks(text: &Passage) -> Passage {
    text.edited(memchr::memchr_iter(b'<', text.as_bytes()).filter_map(|at| {
        let tag = ["<br />", "<br/>", "<br>"]
            .into_iter()
            .find(|tag| starts_with_any_case(&text[at..], tag))?;
        Some((at..at + tag.len(), Cow::Borrowed(" ")))
    }))
}

fn root_element(text: &str) -> Option<&str> {
    let mut rest = text.trim_start_matches(is_blank);
    while rest.starts_with("<?") || rest.starts_with("<!") {
        rest = rest
            .split_once(if rest.starts_with("<!--") { "-->" } else { ">" })?
            .1
            .trim_start();
    }
    rest.strip_prefix('<')?
        .split(|next: char| !next.is_ascii_alphanumeric())
        .next()
}

/// The contents of each `name` element. Their text is escaped, so a `<` in it is always a tag.
fn elements<'a>(xml: &'a str, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let (opening, closing) = (format!("<{name}"), format!("</{name}>"));
    let mut rest = xml;
    std::iter::from_fn(move || {
        loop {
            let after_name =
                &rest[memmem::find(rest.as_bytes(), opening.as_bytes())? + opening.len()..];
            let (attributes, inside) = after_name.split_once('>')?;
            rest = inside;
            if (attributes.is_empty() || attributes.starts_with(char::is_whitespace))
                && !attributes.ends_with('/')
            {
                let (contents, after) = inside.split_at(
                    memmem::find(inside.as_bytes(), closing.as_bytes()).unwrap_or(inside.len()),
                );
                rest = after;
                return Some(contents);
            }
        }
    })
}
