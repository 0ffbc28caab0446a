//! Query strings.

use percent_encoding::percent_decode;

/// The names, in lower case, and values of `query`.
pub(super) fn parameters(query: &str) -> impl Iterator<Item = (String, String)> {
    query
        .split('&')
        .filter(|pair| !pair.is_empty())
        .map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // `&amp;` is what a link copied out of HTML has for `&`.
            (
                unescape(name.trim_start_matches("amp;")).to_ascii_lowercase(),
                unescape(value),
            )
        })
}

/// A raw `+` is a space, except directly before a raw `:`, where it is the plus label.
fn unescape(text: &str) -> String {
    let mut spaced = text.as_bytes().to_vec();
    let spaces =
        memchr::memchr_iter(b'+', text.as_bytes()).filter(|at| !text[at + 1..].starts_with(':'));
    spaces.for_each(|at| spaced[at] = b' ');
    percent_decode(&spaced).decode_utf8_lossy().into_owned()
}
