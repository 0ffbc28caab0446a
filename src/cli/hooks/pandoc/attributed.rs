//! The diagrams that have Pandoc's own attributes: a code block or an image with our class.

use std::path::Path;

use serde_json::Value;

use super::nodes::{Attributes, FIGURE_PREFIX, parts, plain_text};
use crate::cli::hooks::origins::NO_FILE;
use crate::cli::named_files;
use crate::diagram::DiagramText;
use crate::options::OptionId;
use crate::scan::{Found, Header};
use crate::source::Passage;

pub(super) fn code_diagram(block: &Value) -> Option<DiagramText> {
    let [attributes, code] = parts(block, "CodeBlock")? else {
        return None;
    };
    let header = header(Attributes::read(attributes)?)?;
    let body = passage(code.as_str()?);
    Some(with_file(Found::with_header(body.clone(), body, header)))
}

/// What Pandoc 3 moves from a lone image to the figure round it.
#[derive(Default)]
pub(super) struct FigureParts {
    pub id: String,
    /// Without its markup.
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
    Some(with_file(Found::with_header(
        passage(""),
        passage(&name),
        header,
    )))
}

/// `None` without our class.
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
    // Pandoc has read the document, and left any markup in a `title` as it was.
    header.make_caption_plain();
    Some(header)
}

/// As with Pandoc's images, a name starts from the folder that it runs in.
fn with_file(mut found: Found) -> DiagramText {
    named_files::read_into(&mut found, &[Path::new(".")]);
    DiagramText::Found(found)
}

fn passage(text: &str) -> Passage {
    Passage::new(NO_FILE, text)
}
