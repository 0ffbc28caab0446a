//! The diagrams that have Pandoc's own attributes: a code block or an image with our class.

use serde_json::Value;

use super::nodes::{Attributes, FIGURE_PREFIX, parts, plain_text};
use crate::cli::hooks::origins::NO_FILE;
use crate::diagram::DiagramText;
use crate::options::OptionId;
use crate::scan::{Found, Header};
use crate::source::{Diagnostic, Passage};

pub(super) fn code_diagram(block: &Value) -> Option<DiagramText> {
    let [attributes, code] = parts(block, "CodeBlock")? else {
        return None;
    };
    let header = header(Attributes::read(attributes)?)?;
    let body = passage(code.as_str()?);
    Some(DiagramText::Found(Found::with_header(
        body.clone(),
        body,
        header,
    )))
}

/// A warning, if `block` is what Pandoc's Markdown makes of a fence whose attributes have no braces: a span of code.
pub(super) fn fence_without_braces(block: &Value) -> Option<(DiagramText, Diagnostic)> {
    let [code] = parts(block, "Para")? else {
        return None;
    };
    let text = passage(parts(code, "Code")?.last()?.as_str()?);
    let first_word = text.strip_prefix("hexboard ")?.split(' ').next()?;
    let problem = Diagnostic::new(
        "no-braces",
        "Pandoc reads this fence as code, so it is not drawn",
    )
    .with_hint("put all of its first line in braces, as in {.hexboard upto=3}");
    let is_attribute = first_word.starts_with(['#', '{']) || first_word.contains('=');
    is_attribute.then(|| (DiagramText::block(text.clone()), problem))
}

/// What Pandoc 3 moves from a lone image to the figure round it.
#[derive(Default)]
pub(super) struct FigureParts {
    pub id: String,
    /// The caption without its markup.
    pub caption: String,
}

pub(super) fn image_diagram(image: &Value, figure: &FigureParts) -> Option<DiagramText> {
    let [attributes, description, target] = parts(image, "Image")? else {
        return None;
    };
    let mut header = header(Attributes::read(attributes)?)?;
    let [url, title] = target.as_array()?.as_slice() else {
        return None;
    };
    let name = percent_encoding::percent_decode_str(url.as_str()?).decode_utf8_lossy();
    header.file = Some(passage(&name));
    if !figure.id.is_empty() {
        header.add(OptionId::ID, passage(&figure.id));
    }
    let alt = plain_text(description);
    let is_caption = alt == figure.caption || title.as_str()?.starts_with(FIGURE_PREFIX);
    if !is_caption && header.value_of(OptionId::ALT).is_none() {
        header.add(OptionId::ALT, passage(&alt));
    }
    Some(DiagramText::Found(Found::with_header(
        passage(""),
        passage(&name),
        header,
    )))
}

/// The diagram's header that `attributes` give, or `None` if they lack our class.
fn header(attributes: Attributes) -> Option<Header> {
    let mut header = Header::default();
    for class in &attributes.classes {
        // A reader with no attributes, such as gfm, makes a class of the first word in braces, and drops the others.
        header.add_class(passage(class.trim_matches(['{', '.', '}'])));
        if class.starts_with('{') && !class.ends_with('}') {
            header.strays.push(passage("{...}"));
        }
    }
    if !header.is_ours {
        return None;
    }
    if !attributes.id.is_empty() {
        header.add(OptionId::ID, passage(&attributes.id));
    }
    for (name, value) in &attributes.pairs {
        header.add_attribute(passage(name), passage(value));
    }
    Some(header)
}

fn passage(text: &str) -> Passage {
    Passage::new(NO_FILE, text)
}
