//! Pandoc's JSON nodes, untyped, so that any version of its API passes through.
//! A node has its kind under `t`, and its content under `c`.

use serde::Deserialize;
use serde_json::{Value, json};

/// What starts the id of a figure that pandoc-crossref numbers. Pandoc 2 marks a figure's image with it too.
pub(super) const FIGURE_PREFIX: &str = "fig:";
/// What starts the id of a figure that Quarto numbers.
pub(super) const QUARTO_PREFIX: &str = "fig-";

/// Whether pandoc-crossref or Quarto would number a figure with that id.
pub(super) fn is_numbered(id: &str) -> bool {
    id.starts_with(FIGURE_PREFIX) || id.starts_with(QUARTO_PREFIX)
}

pub(super) fn node(kind: &str, content: Value) -> Value {
    json!({ "t": kind, "c": content })
}

pub(super) fn space() -> Value {
    json!({ "t": "Space" })
}

pub(super) fn span(class: &str, inlines: Vec<Value>) -> Value {
    node("Span", json!([["", [class], []], inlines]))
}

pub(super) fn figure_node(attributes: Value, caption: Vec<Value>, picture: Value) -> Value {
    let caption = node("Plain", caption.into());
    let picture = node("Plain", json!([picture]));
    node("Figure", json!([attributes, [null, [caption]], [picture]]))
}

pub(super) fn raw_inline(format: &str, text: &str) -> Value {
    node("RawInline", json!([format, text]))
}

pub(super) fn raw_block(format: &str, text: &str) -> Value {
    node("RawBlock", json!([format, text]))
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

/// The parts of a node of that kind.
pub(super) fn parts<'a>(node: &'a Value, node_kind: &str) -> Option<&'a [Value]> {
    let content = node["c"].as_array().filter(|_| kind(node) == node_kind);
    content.map(Vec::as_slice)
}

/// The inlines of a paragraph, or of a list item's text.
pub(super) fn inlines_of(block: &Value) -> Option<&[Value]> {
    parts(block, "Para").or_else(|| parts(block, "Plain"))
}

/// What stands in braces after a block, an image or a span.
#[derive(Deserialize)]
pub(super) struct Attributes {
    pub id: String,
    pub classes: Vec<String>,
    pub pairs: Vec<(String, String)>,
}

impl Attributes {
    pub fn read(value: &Value) -> Option<Self> {
        Self::deserialize(value).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty() && self.classes.is_empty() && self.pairs.is_empty()
    }
}

/// Whether `node` is a div, a span or a figure with that class.
pub(super) fn has_class(node: &Value, class: &str) -> bool {
    let classes = node.pointer("/c/0/1").and_then(Value::as_array);
    classes.is_some_and(|classes| classes.iter().any(|other| other == class))
}

/// The words of `inlines` without their markup.
pub(super) fn plain_text(value: &Value) -> String {
    match (value, kind(value)) {
        (Value::Array(items), _) => items.iter().map(plain_text).collect(),
        _ if is_space(value) => " ".into(),
        (_, "Str" | "Code" | "Math") => source_text(last_part(value)),
        (_, "Note") => String::new(),
        (Value::Object(_), _) => plain_text(&value["c"]),
        _ => String::new(),
    }
}

fn last_part(node: &Value) -> &Value {
    let content = &node["c"];
    content
        .as_array()
        .and_then(|parts| parts.last())
        .unwrap_or(content)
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
