//! Captions in Pandoc's nodes: those that it has read, and a `title` that it has left as Markdown.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::{Value, json};

use super::nodes::{kind, node, space};
use crate::diagram::Placeholders;

/// Fills the placeholders in the words of `inlines`, at any depth. A player's name stays text.
pub(super) fn fill(inlines: &mut Value, placeholders: &Placeholders) {
    if kind(inlines) == "Str" {
        let word = inlines["c"].as_str().unwrap_or_default();
        inlines["c"] = placeholders.fill(word, str::to_owned).into();
        return;
    }
    match inlines {
        Value::Array(items) => items.iter_mut().for_each(|item| fill(item, placeholders)),
        Value::Object(fields) => fields
            .values_mut()
            .for_each(|field| fill(field, placeholders)),
        _ => {}
    }
}

/// The inlines of one line of Markdown.
pub(super) fn inlines_of_markdown(markdown: &str) -> Vec<Value> {
    // The first letter keeps a title such as `1. c3` from starting a list.
    let paragraph = format!("x {markdown}");
    let mut open: Vec<(Tag<'_>, Vec<Value>)> = Vec::new();
    let mut inlines = Vec::new();
    for event in Parser::new_ext(&paragraph, Options::ENABLE_MATH) {
        match event {
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {}
            Event::Start(tag) => open.push((tag, std::mem::take(&mut inlines))),
            Event::End(_) => {
                let (tag, outer) = open.pop().expect("each end has its start");
                let inner = std::mem::replace(&mut inlines, outer);
                inlines.push(element(&tag, inner));
            }
            Event::Code(code) => inlines.push(node("Code", json!([["", [], []], &*code]))),
            Event::InlineMath(math) | Event::DisplayMath(math) => {
                inlines.push(node("Math", json!([{ "t": "InlineMath" }, &*math])));
            }
            Event::Text(text) => {
                let words = text
                    .split(' ')
                    .flat_map(|word| [space(), node("Str", word.into())]);
                inlines.extend(words.skip(1).filter(|inline| inline["c"] != ""));
            }
            _ => {}
        }
    }
    inlines.split_off(inlines.len().min(2))
}

fn element(tag: &Tag<'_>, inlines: Vec<Value>) -> Value {
    match tag {
        Tag::Emphasis => node("Emph", inlines.into()),
        Tag::Strong => node("Strong", inlines.into()),
        Tag::Link {
            dest_url, title, ..
        } => node(
            "Link",
            json!([["", [], []], inlines, [&**dest_url, &**title]]),
        ),
        _ => node("Span", json!([["", [], []], inlines])),
    }
}
