//! Markdown's own ways to write a diagram: a fence, and an image with our class.

use percent_encoding::percent_decode_str;

use super::found::Found;
use super::header::{CLASS, Header, in_braces};
use crate::options::OptionId;
use crate::source::Passage;

/// What the opening line of a fence says, if it is a diagram's. `fence` starts with that line.
pub(super) fn fence_header(fence: &Passage) -> Option<Header> {
    let line = fence.split(['\n', '\r']).next()?;
    let info = line.trim_start().trim_start_matches(['`', '~']).trim();
    let language = info.split([' ', '\t', ',', '{']).next()?;
    let may_be_ours =
        language.is_empty() || language.trim_start_matches('.').eq_ignore_ascii_case(CLASS);
    may_be_ours
        .then(|| Header::read(&fence.part(info)))
        .filter(|header| header.is_ours)
}

/// A fence that holds only mdBook's `{{#include FILE}}` is read as that file, as mdBook would have it.
pub(super) fn fence_diagram(whole: Passage, mut header: Header, body: Passage) -> Found {
    let directive = body.trim().strip_prefix("{{#include ");
    let name = directive.and_then(|rest| rest.strip_suffix("}}"));
    // After a colon, it names a part of the file.
    match name.filter(|name| header.file.is_none() && !name.contains([':', '}'])) {
        Some(name) => {
            header.file = Some(body.part(name.trim()));
            Found::with_header(body.slice(0..0), whole, header)
        }
        None => Found::with_header(body, whole, header),
    }
}

/// The diagram of `![caption](game.sgf){.hexboard}`. `image` is a part of `text`, up to the braces.
pub(super) fn image_diagram(text: &Passage, image: &str, destination: &str) -> Option<Found> {
    let span = text.range_of(image);
    let inside = in_braces(&text[span.end..])?;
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

/// Of `![description](target)`, `![description][target]` or `![description]`.
fn description_and_target(image: &str) -> Option<(&str, &str)> {
    let inside = image.strip_prefix("![")?;
    match inside.strip_suffix(']') {
        Some(reference) => Some(reference.rsplit_once("][").unwrap_or((reference, ""))),
        None => inside.rsplit_once("]("),
    }
}
