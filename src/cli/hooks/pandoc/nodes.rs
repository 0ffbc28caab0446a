//! Pandoc's JSON nodes, untyped, so that any version of its API passes through.
//! A node has its kind under `t`, and its content under `c`.

use serde_json::{Value, json};

pub(super) fn node(kind: &str, content: Value) -> Value {
    json!({ "t": kind, "c": content })
}

pub(super) fn space() -> Value {
    json!({ "t": "Space" })
}

pub(super) fn span(class: &str, inlines: Vec<Value>) -> Value {
    node("Span", json!([["", [class], []], inlines]))
}

pub(super) fn kind(node: &Value) -> &str {
    node["t"].as_str().unwrap_or_default()
}

/// The text of a raw HTML node of that kind.
pub(super) fn raw_html<'a>(node: &'a Value, raw_kind: &str) -> Option<&'a str> {
    if kind(node) != raw_kind {
        return None;
    }
    match node["c"].as_array()?.as_slice() {
        [format, text, ..] if format == "html" => text.as_str(),
        _ => None,
    }
}

/// The text of a code block that has that class.
pub(super) fn code_block_text(node: &Value, class: &str) -> Option<String> {
    if kind(node) != "CodeBlock" {
        return None;
    }
    let [attributes, text, ..] = node["c"].as_array()?.as_slice() else {
        return None;
    };
    let [_id, classes, ..] = attributes.as_array()?.as_slice() else {
        return None;
    };
    let has_class = classes.as_array()?.iter().any(|name| name == class);
    has_class.then(|| source_text(text))
}

pub(super) fn is_space(node: &Value) -> bool {
    matches!(kind(node), "Space" | "SoftBreak" | "LineBreak")
}

pub(super) fn words(text: &str) -> Vec<Value> {
    text.split_whitespace()
        .flat_map(|word| [space(), node("Str", word.into())])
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
