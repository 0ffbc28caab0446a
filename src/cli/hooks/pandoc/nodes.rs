//! Pandoc's JSON nodes, untyped, so that any version of its API passes through.

use serde_json::{Value, json};

pub(super) fn node(kind: &str, content: Value) -> Value {
    json!({ "t": kind, "c": content })
}

pub(super) fn kind(node: &Value) -> &str {
    node["t"].as_str().unwrap_or_default()
}

/// The text of a raw HTML node of that kind.
pub(super) fn raw_html<'a>(node: &'a Value, raw_kind: &str) -> Option<&'a str> {
    node["c"][1]
        .as_str()
        .filter(|_| kind(node) == raw_kind && node["c"][0] == "html")
}

pub(super) fn is_space(node: &Value) -> bool {
    matches!(kind(node), "Space" | "SoftBreak" | "LineBreak")
}

pub(super) fn words(text: &str) -> Vec<Value> {
    text.split_whitespace()
        .flat_map(|word| [json!({ "t": "Space" }), node("Str", word.into())])
        .skip(1)
        .collect()
}

/// What was written, as far as the old tag's body or a setting needs: Markdown has made emphasis of its stars.
pub(super) fn source_text(value: &Value) -> String {
    match (value, kind(value)) {
        (Value::Array(items), _) => items.iter().map(source_text).collect(),
        (Value::String(text), _) => text.clone(),
        (Value::Bool(flag), _) => flag.to_string(),
        _ if is_space(value) => " ".into(),
        (_, "Emph") => format!("*{}*", source_text(&value["c"])),
        (_, "Strong") => format!("**{}**", source_text(&value["c"])),
        (_, "Code" | "RawInline") => source_text(&value["c"][1]),
        (_, "MetaList") => value["c"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|item| source_text(item) + " ")
            .collect(),
        (Value::Object(_), _) => source_text(&value["c"]),
        _ => String::new(),
    }
}

/// HTML without its tags, comments, styles and scripts.
pub(super) fn visible_text(html: &str) -> String {
    const WITHIN_A_LINE: [&str; 12] = [
        "a", "b", "i", "u", "s", "em", "strong", "span", "code", "sub", "sup", "small",
    ];
    let (mut text, mut rest) = (String::new(), html);
    while let Some((before, after)) = rest.split_once('<') {
        text += before;
        if !after.starts_with(|next: char| next.is_ascii_alphabetic() || matches!(next, '/' | '!'))
        {
            (text, rest) = (text + "<", after);
            continue;
        }
        let name = after
            .trim_start_matches('/')
            .split(|next: char| !next.is_ascii_alphanumeric())
            .next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        text += if WITHIN_A_LINE.contains(&&*name) {
            ""
        } else {
            " "
        };
        let skip_past = |end: &str| after.split_once(end).map_or("", |(_, rest)| rest);
        rest = match &*name {
            _ if after.starts_with("!--") => skip_past("-->"),
            "style" | "script" if after.starts_with(&name) => skip_past(&format!("</{name}>")),
            _ => after_tag(after),
        };
    }
    html_escape::decode_html_entities(&(text + rest)).into_owned()
}

/// What follows the first `>` outside a quoted value.
fn after_tag(inside: &str) -> &str {
    let (mut quote, mut last) = (None, ' ');
    let is_end = |next: char| {
        quote = match quote {
            None => Some(next).filter(|_| last == '=' && matches!(next, '"' | '\'')),
            open => open.filter(|open| *open != next),
        };
        last = next;
        quote.is_none() && next == '>'
    };
    inside.split_once(is_end).map_or("", |(_, rest)| rest)
}
