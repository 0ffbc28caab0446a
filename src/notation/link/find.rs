//! Finds our links in text, whether alone, in a Markdown image or in an HTML attribute.

use super::address::{Address, AddressSource};
use crate::source::is_blank;

/// What can stand directly before a link, and what then ends it.
const BRACKETS: [(char, char); 6] = [
    ('(', ')'),
    ('<', '>'),
    ('[', ']'),
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
];

pub(crate) fn find(text: &str) -> Vec<&str> {
    let words = text.split(is_blank).filter(|word| word.contains('/'));
    words
        .filter_map(link_in)
        .filter(|link| address_of(link).is_some())
        .collect()
}

/// The part of `word` that may be a link.
fn link_in(word: &str) -> Option<&str> {
    let routes = ["/d/", "/hexboard/", "/board."];
    let route = routes.iter().filter_map(|route| word.find(route)).min()?;
    let openings = BRACKETS
        .iter()
        .filter_map(|&(open, close)| Some((word[..route].rfind(open)?, open, close)));
    let Some((at, open, close)) = openings.max() else {
        return Some(word);
    };

    // A query can hold parentheses of its own, as in `area(a1,a3,c1)`.
    let inside = &word[at + 1..];
    let mut depth = 1;
    let end = inside.find(|next| {
        if next == close {
            depth -= 1;
        } else if next == open {
            depth += 1;
        }
        depth == 0
    });
    Some(&inside[..end.unwrap_or(inside.len())])
}

/// What `link` asks for, if it has the form of one of ours. Its host does not matter.
pub(crate) fn address_of(link: &str) -> Option<Address> {
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    // A sentence's full stop is no part of it.
    let mut segments = path.trim_end_matches(['.', ',', ';']).rsplit('/');
    let source = match (segments.next()?, segments.next()?, segments.next()) {
        (file, _, _) if file.starts_with("board.") && query.contains('=') => AddressSource::None,
        (file, "d", _) => code(file.rsplit_once('.')?.0)?,
        (last, _, Some("hexboard")) => code(last)?,
        _ => return None,
    };
    Some(Address::new(source, query))
}

fn code(text: &str) -> Option<AddressSource> {
    // What zlib's headers come to in base64.
    let starts_well = ["eA", "eF", "eJ", "eN"]
        .iter()
        .any(|start| text.starts_with(start));
    starts_well.then(|| AddressSource::Code(text.replace("%3D", "=")))
}
