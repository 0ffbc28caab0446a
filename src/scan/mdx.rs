//! Markdown that is read as MDX, in which a tag is JSX.

use std::borrow::Cow;

use super::found::{Form, Found};
use super::mistake::{Mistake, MistakeKind};
use super::syntax::Syntax;
use super::{markdown, tags};
use crate::source::Passage;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The diagrams that are written out plainly and the mistakes between them, in order.
pub(super) fn find(text: &Passage) -> Vec<Found> {
    let code = markdown::code_in_page(text, |mdx| as_commonmark(&mdx).into());
    let mut all = tags::find(text, Syntax::Markdown, code);
    for found in &mut all {
        if let Form::Tag { attributes, .. }
        | Form::OldTag { attributes, .. }
        | Form::Reference { attributes, .. } = &mut found.form
        {
            *attributes = with_plain_values(attributes, &mut found.mistakes);
        }
    }
    all
}

/// `attributes` with `size="3"` for `size={3}`, and `alt='a'` for `alt={'a'}`. Any other expression is a mistake, since
/// only the site can work it out.
fn with_plain_values(attributes: &Passage, mistakes: &mut Vec<Mistake>) -> Passage {
    let mut edits = Vec::new();
    let mut rest: &str = attributes;
    while let Some((_, value)) = rest.split_once('=') {
        rest = value;
        if let Some((_, after)) = string(value) {
            rest = after;
        } else if let Some((literal, after)) = literal_in_braces(value) {
            // The literal itself stays in its place, for warnings to point at.
            let braces = attributes.range_of(&value[..value.len() - after.len()]);
            let inside = attributes.range_of(literal);
            edits.push((braces.start..inside.start, Cow::Borrowed("\"")));
            for (at, sign) in literal.match_indices('"') {
                let place = inside.start + at..inside.start + at + sign.len();
                edits.push((place, Cow::Borrowed("&quot;")));
            }
            edits.push((inside.end..braces.end, Cow::Borrowed("\"")));
            rest = after;
        } else if value.starts_with('{') {
            mistakes.push(Mistake {
                kind: MistakeKind::Expression,
                place: attributes.part(&value[..1]),
            });
        }
    }
    attributes.edited(edits)
}

/// What is in the quotes that `text` starts with, and the rest.
fn string(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first))?;
    text[1..].split_once(quote)
}

/// The string, number or truth value in the braces that `text` starts with, and the rest.
fn literal_in_braces(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('{')?.trim_start();
    let (literal, rest) = string(inside).or_else(|| {
        let length = inside.find(|next: char| !next.is_ascii_alphanumeric() && next != '.')?;
        let (word, rest) = inside.split_at(length);
        (word.parse::<f64>().is_ok() || word.parse::<bool>().is_ok()).then_some((word, rest))
    })?;
    // An escape or a template's expression is JavaScript's to work out.
    if literal.contains('\\') || inside.starts_with('`') && literal.contains("${") {
        return None;
    }
    Some((literal, rest.trim_start().strip_prefix('}')?))
}

/// CommonMark with the same offsets as `mdx`. In MDX, indentation makes no code and a tag starts no block of HTML. So
/// each line's indentation moves to the end of the line before, and a letter stands for a `<` that starts a line.
fn as_commonmark(mdx: &str) -> String {
    let mut markdown = String::with_capacity(mdx.len());
    for (index, line) in mdx.split('\n').enumerate() {
        let words = line.trim_start_matches([' ', '\t']);
        let indentation = line.len() - words.len();
        if index == 0 {
            markdown += &"\n".repeat(indentation);
        } else {
            markdown += &" ".repeat(indentation);
            markdown.push('\n');
        }
        let words = match words.strip_prefix('<') {
            Some(rest) => &format!("x{rest}"),
            None => words,
        };
        markdown += &words.replace('\r', " ");
    }
    markdown
}
