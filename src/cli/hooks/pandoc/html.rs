//! The words of raw HTML, for the formats that cannot hold it.

/// The elements whose tags do not part two words.
const WITHIN_A_LINE: [&str; 12] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "code", "sub", "sup", "small",
];

/// HTML without its tags, comments, styles and scripts.
pub(super) fn visible_text(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some((before, tag)) = rest.split_once('<') {
        text += before;
        let is_tag =
            tag.starts_with(|next: char| next.is_ascii_alphabetic() || matches!(next, '/' | '!'));
        if !is_tag {
            text.push('<');
            rest = tag;
            continue;
        }
        let name = element_name(tag);
        if !WITHIN_A_LINE.contains(&name.as_str()) {
            text.push(' ');
        }
        rest = if tag.starts_with("!--") {
            after(tag, "-->")
        } else if matches!(name.as_str(), "style" | "script") && tag.starts_with(&name) {
            after(tag, &format!("</{name}>"))
        } else {
            after_tag(tag)
        };
    }
    text += rest;
    html_escape::decode_html_entities(&text).into_owned()
}

/// In lower case, from what follows a tag's `<`.
fn element_name(tag: &str) -> String {
    let letters = tag.trim_start_matches('/').chars();
    let name: String = letters.take_while(char::is_ascii_alphanumeric).collect();
    name.to_ascii_lowercase()
}

fn after<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or("", |(_, rest)| rest)
}

/// What follows the first `>` outside a quoted value.
fn after_tag(tag: &str) -> &str {
    let mut open_quote = None;
    let mut previous = ' ';
    for (at, character) in tag.char_indices() {
        match (open_quote, character) {
            (None, '>') => return &tag[at + 1..],
            (None, '"' | '\'') if previous == '=' => open_quote = Some(character),
            (Some(quote), _) if quote == character => open_quote = None,
            _ => {}
        }
        previous = character;
    }
    ""
}
