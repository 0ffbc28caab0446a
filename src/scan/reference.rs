//! Prose that points at a diagram: the tag `<hexref>`, and Sphinx's role of that name.

use super::element::find_closing_tag;
use super::found::{Form, Found};
use super::mistake::MistakeKind;
use crate::source::{Passage, is_blank};

pub(super) const NAME: &str = "hexref";

/// What the `<hexref` at `start` opens, and its end. Prose about the tag opens nothing.
/// `unquoted` gives a part of `text` without the marks of a block quote.
pub(super) fn tag(
    text: &Passage,
    start: usize,
    unquoted: impl Fn(&str) -> Passage,
) -> Option<(usize, Found)> {
    let after_name = &text[start + 1 + NAME.len()..];
    // A reference holds no other tag, and stopping at the next one keeps the search linear.
    let length = after_name.find('<').unwrap_or(after_name.len());
    let (attributes, body) = after_name[..length].split_once('>')?;
    let rest = &after_name[length..];
    let next_tag = &rest[..rest.floor_char_boundary(32)];
    let closing = find_closing_tag(next_tag, NAME).filter(|closing| closing.start == 0);
    let Some(closing) = closing.filter(|_| !body.contains("\n\n")) else {
        let is_prose =
            attributes.is_empty() && body.starts_with(|next: char| !next.is_alphanumeric());
        let opening = text.slice(start..text.range_of(body).start);
        let mistake = Found::new(Form::Mistake(MistakeKind::OpenReference), opening);
        return (!is_prose).then_some((text.range_of(body).start, mistake));
    };
    let end = text.range_of(rest).start + closing.end;
    let form = Form::Reference {
        attributes: unquoted(attributes),
        body: unquoted(body).unescaped(),
    };
    Some((end, Found::new(form, text.slice(start..end))))
}

/// The reference in a role's `content`, which is `14`, or `14 <of=game>` as in Sphinx's own roles.
pub(crate) fn role(content: &Passage, whole: Passage) -> Found {
    let with_target = content.trim_end_matches(is_blank).strip_suffix('>');
    let (body, attributes) = with_target
        .and_then(|both| both.rsplit_once('<'))
        .unwrap_or_else(|| content.split_at(content.len()));
    let form = Form::Reference {
        attributes: content.part(attributes),
        body: content.part(body),
    };
    Found::new(form, whole)
}

/// The roles in reStructuredText's `prose`.
pub(super) fn roles_in_rst(prose: &Passage) -> impl Iterator<Item = Found> {
    const OPENING: &str = ":hexref:`";
    prose.match_indices(OPENING).filter_map(|(start, _)| {
        let (content, _) = prose[start + OPENING.len()..].split_once('`')?;
        let is_literal = prose[..start].ends_with('`');
        let whole = prose.slice(start..prose.range_of(content).end + 1);
        (!is_literal).then(|| role(&prose.part(content), whole))
    })
}

/// The role in MyST whose content is the code at `span`, if that is one.
pub(super) fn role_in_myst(text: &Passage, span: std::ops::Range<usize>) -> Option<Found> {
    let before = text[..span.start].strip_suffix("{hexref}")?;
    let content = text[span.clone()].strip_prefix('`')?.trim_matches('`');
    Some(role(
        &text.part(content),
        text.slice(before.len()..span.end),
    ))
}
