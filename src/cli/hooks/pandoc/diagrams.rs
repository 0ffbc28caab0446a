//! Recognises diagrams among Pandoc's nodes.

use serde_json::Value;

use super::attributed::{FigureParts, image_diagram};
use super::nodes::{kind, raw_html, source_text};
use crate::cli::hooks::origins::NO_FILE;
use crate::diagram::DiagramText;
use crate::scan::{self, Syntax};
use crate::source::Passage;

/// The most nodes that are read for a tag with no end tag. With the words after it, an old tag that a blank line has
/// cut from its end is reported, not passed over.
const UNCLOSED_TAG_NODES: usize = 4;

pub(super) struct InlineDiagram {
    pub source: DiagramText,
    /// How many nodes the diagram takes.
    pub length: usize,
}

/// The diagram that `inlines` start with: an image with our class, or a tag.
pub(super) fn inline_diagram(inlines: &[Value]) -> Option<InlineDiagram> {
    match image_diagram(inlines.first()?, &FigureParts::default()) {
        Some(source) => Some(InlineDiagram { source, length: 1 }),
        None => tag_diagram(inlines),
    }
}

fn tag_diagram(inlines: &[Value]) -> Option<InlineDiagram> {
    let start_tag = raw_html(inlines.first()?, "RawInline")?;
    if !scan::starts_with_any_case(start_tag, "<hex") {
        return None;
    }
    let next_raw = (1..inlines.len()).find(|at| kind(&inlines[*at]) == "RawInline");
    let end_tag = next_raw.filter(|at| !start_tag.ends_with("/>") && is_end_tag(&inlines[*at]));
    let nodes = match end_tag {
        Some(end_tag) => &inlines[..=end_tag],
        None => &inlines[..next_raw.unwrap_or(inlines.len()).min(UNCLOSED_TAG_NODES)],
    };
    let html: String = nodes.iter().map(source_text).collect();
    let text = Passage::new(NO_FILE, html);
    let found = scan::plain(&text, Syntax::Html)
        .into_iter()
        .next()
        .filter(|found| !found.is_mistake())?;
    let takes_all_nodes = end_tag.is_some() && found.whole.len() == text.len();
    Some(InlineDiagram {
        source: DiagramText::Found(found),
        length: if takes_all_nodes { nodes.len() } else { 1 },
    })
}

/// Whether any raw HTML in `value` may hold a `<hexref>`.
pub(super) fn has_reference(value: &Value) -> bool {
    let html = raw_html(value, "RawInline").or_else(|| raw_html(value, "RawBlock"));
    match value {
        _ if html.is_some_and(|html| html.to_ascii_lowercase().contains("<hexref")) => true,
        Value::Object(fields) => fields.values().any(has_reference),
        Value::Array(items) => items.iter().any(has_reference),
        _ => false,
    }
}

fn is_end_tag(node: &Value) -> bool {
    raw_html(node, "RawInline").is_some_and(|html| scan::starts_with_any_case(html, "</hex"))
}

/// Follows the HTML elements inside which a tag is only text.
#[derive(Default)]
pub(super) struct Verbatim {
    open_element: Option<&'static str>,
}

impl Verbatim {
    /// Takes note of the next node of a list.
    pub fn advance(&mut self, node: &Value) {
        let Some(html) = raw_html(node, "RawInline") else {
            return;
        };
        let html = html.to_ascii_lowercase();
        let opens = |name: &&str| html.starts_with(&format!("<{name}")) && !html.ends_with("/>");
        self.open_element = match self.open_element {
            None => ["nowiki", "code", "pre"].into_iter().find(opens),
            Some(name) if html.starts_with(&format!("</{name}")) => None,
            still_open => still_open,
        };
    }

    pub fn is_open(&self) -> bool {
        self.open_element.is_some()
    }
}
