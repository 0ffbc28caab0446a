//! Phrases that many messages share.

/// Users' text in backticks, cut short and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).map(printable).collect();
    let ellipsis = if text.chars().nth(LONGEST).is_some() {
        "…"
    } else {
        ""
    };
    format!("`{shown}{ellipsis}`")
}

pub(super) fn printable(character: char) -> char {
    match character {
        _ if character.is_whitespace() => ' ',
        // XML forbids these, and a message can become the title of an SVG.
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// A number with its noun, as in "1 row" or "2 rows".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The name that `word` most likely is a misspelling of.
pub(crate) fn closest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > 40 {
        return None;
    }
    let word = word.to_lowercase();
    let scored = names
        .into_iter()
        .map(|name| (strsim::osa_distance(&word, name), name));
    scored
        .filter(|(distance, name)| *distance <= name.len() / 3)
        .min()
        .map(|(_, name)| name)
}

/// A hint that lists `names`, led by the one closest to `word`.
pub(crate) fn choices<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    let list = names.join(", ");
    match closest(word, names) {
        Some(name) => format!("did you mean `{name}`? The choices are {list}"),
        None => format!("the choices are {list}"),
    }
}
