//! Markdown's own ways to write a diagram: a fence, and an image with our class.

use percent_encoding::percent_decode_str;

use super::directive::Directive;
use super::found::{Form, Found};
use super::header::{CLASS, Header, in_braces};
use super::mistake::{Mistake, MistakeKind};
use crate::options::OptionId;
use crate::source::Passage;

/// How mdBook and MkDocs start a line that stands for the text of another file.
const INCLUDES: [&str; 2] = ["{{#include ", "--8<--"];

/// The diagram of a fence, if it is ours. `info` is its first line after the backticks.
pub(crate) fn fence_diagram(whole: Passage, info: &Passage, mut body: Passage) -> Option<Found> {
    let info = info.part(info.trim());
    if let Some(argument) = info.strip_prefix("{hexboard}") {
        return Some(Directive::in_myst(info.part(argument.trim()), &body).diagram(whole));
    }
    let language = info.split([' ', '\t', ',', '{']).next()?;
    if !language.is_empty() && !language.trim_start_matches('.').eq_ignore_ascii_case(CLASS) {
        return None;
    }
    let mut header = Header::read(&info);
    let mut mistakes = Vec::new();
    if let Some(brace) = open_brace(&info) {
        match in_braces(&format!("{{{}", &*body)) {
            Some(rest) => {
                header.add_all(&body.slice(0..rest.len()));
                body = body.slice(rest.len() + 1..body.len());
            }
            None => mistakes.push(Mistake {
                kind: MistakeKind::OpenBrace,
                place: info.part(brace),
            }),
        }
    }
    header.is_ours.then(|| Found {
        mistakes,
        ..with_any_include(whole, header, body)
    })
}

/// The `{` of attributes that go on past the fence's first line.
fn open_brace(info: &str) -> Option<&str> {
    let at = info.find('{')?;
    let is_in_a_value = info[..at].contains('=');
    (!is_in_a_value && !info[at..].contains('}')).then(|| &info[at..=at])
}

/// A fence's diagram. A fence that holds only mdBook's `{{#include FILE}}` is read as that file, as mdBook would have
/// it.
fn with_any_include(whole: Passage, mut header: Header, body: Passage) -> Found {
    let directive = body.trim().strip_prefix("{{#include ");
    let name = directive.and_then(|rest| rest.strip_suffix("}}"));
    // After a colon, it names a part of the file.
    if let Some(name) = name.filter(|name| header.file.is_none() && !name.contains([':', '}'])) {
        header.file = Some(body.part(name.trim()));
        return Found::with_header(body.slice(0..0), whole, header);
    }
    let is_include = |line: &&str| INCLUDES.iter().any(|start| line.starts_with(start));
    let include = body.lines().map(str::trim).find(is_include);
    let include = include.map(|line| Form::Include(body.part(line)));
    let mut found = Found::with_header(body, whole, header);
    found.form = include.unwrap_or(found.form);
    found
}

/// The diagram of `![caption](game.sgf){.hexboard}`. `image` is a part of `text`, up to the braces.
pub(super) fn image_diagram(text: &Passage, image: &str, destination: &str) -> Option<Found> {
    let span = text.range_of(image);
    let Some(inside) = in_braces(&text[span.end..]) else {
        return unclosed_braces(text, span.end);
    };
    let mut header = Header::read(&text.part(inside));
    if !header.is_ours {
        return None;
    }
    let end = span.end + inside.len() + "{}".len();
    let (description, target) = description_and_target(image)?;
    let name = percent_decode_str(destination).decode_utf8_lossy();
    header.file = Some(match target.find(&*name) {
        Some(at) => text.part(&target[at..at + name.len()]),
        None => Passage::new("<image>", name),
    });

    let before = text[..span.start].trim_end_matches([' ', '\t', '>']);
    let after = text[end..].trim_start_matches([' ', '\t', '\r']);
    let starts_line = before.is_empty() || before.ends_with('\n');
    let ends_line = after.is_empty() || after.starts_with('\n');
    // As in Pandoc, the words are a caption only where the image stands alone.
    match description.trim() {
        "" => {}
        caption if starts_line && ends_line => header.caption = Some(text.part(caption)),
        alt => header.add(OptionId::ALT, text.part(alt)),
    }
    let body = text.slice(end..end);
    Some(Found::with_header(
        body,
        text.slice(span.start..end),
        header,
    ))
}

/// The mistake, if braces with our class open at `start` and never close.
fn unclosed_braces(text: &Passage, start: usize) -> Option<Found> {
    let inside = text[start..].strip_prefix('{')?;
    let words = &inside[..inside.find(['\n', '{']).unwrap_or(inside.len())];
    let mistake = Mistake {
        kind: MistakeKind::OpenBrace,
        place: text.slice(start..start + 1),
    };
    Header::read(&text.part(words))
        .is_ours
        .then(|| mistake.into())
}

/// The description and the target of `![description](target)`, `![description][target]` or `![description]`.
fn description_and_target(image: &str) -> Option<(&str, &str)> {
    let inside = image.strip_prefix("![")?;
    match inside.strip_suffix(']') {
        Some(reference) => Some(reference.rsplit_once("][").unwrap_or((reference, ""))),
        None => inside.rsplit_once("]("),
    }
}
