//! The files that the editor opens.

use quick_xml::events::Event;

use super::answer::{RefusedFile, to_json};
use super::carried;
use super::diagrams::Diagrams;
use super::question::Question;
use crate::diagram::DiagramText;
use crate::notation::file_text::decode;
use crate::options::Options;
use crate::source::{Diagnostic, Problem, Result};

/// The answer for the text in a file, as JSON. For a file with no diagram, it has a `refusal` and no `source`.
pub fn open(bytes: Vec<u8>, options: &Options) -> String {
    match question_about(&bytes, options) {
        Ok(question) => to_json(&question.answer(options)),
        Err(problem) => to_json(&RefusedFile {
            refusal: Problem::from(&problem),
        }),
    }
}

fn question_about(file: &[u8], options: &Options) -> Result<Question> {
    let limits = options.limits();
    let text = decode(file.to_vec());
    let root = root_element(&text);
    if is_binary(&text) || root.as_deref() == Some("svg") {
        let source = carried::source_in(file, &limits).ok_or_else(|| {
            Diagnostic::new(
                "no-diagram",
                "this is a picture or another file that holds no markup",
            )
            .with_hint(
                "open a text or a game file, or an SVG, a PNG or a page that this editor saved",
            )
        })??;
        return Ok(Question::about(source));
    }

    let is_page = root.as_deref() == Some("html");
    let has_tags = text.contains("<hexboard") || text.contains("<hex>");
    if let Some(source) = carried::source_in(file, &limits).filter(|_| is_page && !has_tags) {
        return Ok(Question::about(source?));
    }

    limits.check_source(text.len())?;
    let diagrams = Diagrams::new(&text);
    // A web page's prose is no list of moves.
    let counts = |source: &DiagramText| !is_page || !matches!(source, DiagramText::Record(_));
    if text.trim().is_empty() || !diagrams.all().iter().any(counts) {
        return Err(Diagnostic::new("no-diagram", "this file holds no diagram")
            .with_hint("open one with a tag, a game or a link in it"));
    }
    Ok(Question::about(text))
}

/// A PDF need not hold any byte that text could not.
fn is_binary(text: &str) -> bool {
    text.contains('\0') || text.starts_with("%PDF-")
}

/// The name of the first element in lower case, if the text starts as XML or HTML does.
fn root_element(text: &str) -> Option<String> {
    let mut reader = quick_xml::Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(element) | Event::Empty(element) => {
                return Some(element.local_name().as_ref().to_ascii_lowercase());
            }
            Event::Text(text) if text.trim().is_empty() => {}
            Event::Decl(_) | Event::DocType(_) | Event::Comment(_) | Event::PI(_) => {}
            _ => return None,
        }
    }
}
