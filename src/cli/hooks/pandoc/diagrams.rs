//! Recognises diagrams among Pandoc's nodes.

use serde_json::Value;

use super::nodes::{code_block_text, is_space, kind, raw_html, source_text};
use crate::diagram::DiagramText;
use crate::scan::{self, Form, Found, Syntax};
use crate::source::Passage;

/// What messages call the document, since Pandoc does not tell its file.
pub(super) const DOCUMENT_NAME: &str = "<pandoc>";
/// The most nodes that are read for a tag with no end tag. With the words after it, an old tag that a blank line has
/// cut from its end is reported, not passed over.
const UNCLOSED_TAG_NODES: usize = 4;

pub(super) struct InlineDiagram {
    pub source: DiagramText,
    /// How many nodes it takes.
    pub length: usize,
}

/// The diagram that raw HTML at the start of `inlines` opens.
pub(super) fn inline_diagram(inlines: &[Value]) -> Option<InlineDiagram> {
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
    let text = Passage::new(DOCUMENT_NAME, html);
    let found = scan::plain(&text, Syntax::Html)
        .into_iter()
        .next()
        .filter(Found::is_diagram)?;
    let takes_all_nodes = end_tag.is_some() && found.whole.len() == text.len();
    Some(InlineDiagram {
        source: DiagramText::Found(found),
        length: if takes_all_nodes { nodes.len() } else { 1 },
    })
}

fn is_end_tag(node: &Value) -> bool {
    raw_html(node, "RawInline").is_some_and(|html| scan::starts_with_any_case(html, "</hex"))
}

/// The diagram that is all of `block`: a `hexboard` fence, or a tag alone in its paragraph.
pub(super) fn block_diagram(block: &Value) -> Option<DiagramText> {
    if let Some(code) = code_block_text(block, "hexboard") {
        let whole = Passage::new(DOCUMENT_NAME, code);
        return Some(DiagramText::Found(Found::new(
            Form::Block(whole.clone()),
            whole,
        )));
    }
    if kind(block) != "Para" {
        return None;
    }
    let inlines = block["c"].as_array()?;
    let diagram = inline_diagram(inlines)?;
    let is_alone = inlines[diagram.length..].iter().all(is_space);
    is_alone.then_some(diagram.source)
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
