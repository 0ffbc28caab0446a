//! Options that are typed before or after a game, as in `a5 b4 size=9`.

use std::ops::Range;

use super::{json, sgf};
use crate::options::{OptionId, ValueKind};
use crate::source::is_blank;

/// `name=value`, outside any SGF tree, JSON and HTML tag.
pub(super) struct TypedOption {
    pub span: Range<usize>,
    /// The option, or `None` for a name that is no option's.
    pub option: Option<OptionId>,
}

pub(super) fn find(text: &str) -> Vec<TypedOption> {
    let mut found = Vec::new();
    let mut rest = text;
    let last_equals = text.rfind('=').map_or(text.len(), |at| text.len() - at);
    let last_tag_end = text.rfind('>').map_or(usize::MAX, |at| text.len() - at);
    // One failure ends the tries, which keeps the search linear.
    let mut may_be_json = true;
    while rest.len() >= last_equals.max(1) {
        rest = rest.trim_start_matches(is_blank);
        let start = text.len() - rest.len();
        let length = if let Some((option, length)) = pair(rest) {
            found.push(TypedOption {
                span: start..start + length,
                option,
            });
            length
        } else if sgf::starts(rest) {
            sgf::tree_length(rest)
        } else if may_be_json && rest.starts_with(['{', '[']) {
            let length = json::length(rest);
            may_be_json = length.is_some();
            length.unwrap_or(1)
        } else if rest.starts_with('<') && rest.len() > last_tag_end {
            rest.find('>').map_or(1, |end| end + 1)
        } else {
            let first = rest.ceil_char_boundary(1);
            first
                + rest[first..]
                    .find(|next| is_blank(next) || "(<".contains(next))
                    .unwrap_or(rest.len() - first)
        };
        rest = &rest[length..];
    }
    found
}

/// The name that `text` starts with, and what follows its `=`.
fn name(text: &str) -> Option<(&str, &str)> {
    let after_name = text
        .trim_start_matches(|letter: char| letter.is_ascii_alphabetic() || "-_".contains(letter));
    let name = &text[..text.len() - after_name.len()];
    let value = after_name
        .trim_start_matches([' ', '\t'])
        .strip_prefix('=')?;
    // `Hex = fun` is prose, and `size = 9` is not.
    let is_name = name.len() > 1 && (after_name.starts_with('=') || OptionId::find(name).is_some());
    is_name.then(|| (name, value.trim_start_matches([' ', '\t'])))
}

fn pair(text: &str) -> Option<(Option<OptionId>, usize)> {
    let (name, value) = name(text)?;
    let option = OptionId::find(name);
    let rest = after_value(value, option.map_or(ValueKind::Word, |option| option.kind));
    Some((option, text.len() - rest.len()))
}

fn after_value(value: &str, kind: ValueKind) -> &str {
    for quotes in [&['"', '“', '”', '„'][..], &['\'', '‘', '’']] {
        if let Some(inside) = value.strip_prefix(quotes) {
            return inside.split_once(quotes).map_or("", |(_, rest)| rest);
        }
    }
    let after_word = |text| str::trim_start_matches(text, |next| !is_blank(next));
    let mut rest = after_word(value);
    loop {
        let next = rest.trim_start_matches(is_blank);
        let goes_on = match kind {
            ValueKind::Record => name(next).is_none(),
            ValueKind::Words | ValueKind::Markup => name(next).is_none() && !sgf::starts(next),
            ValueKind::Size => {
                let so_far = &value[..value.len() - rest.len()];
                so_far.ends_with(['x', 'X', '×'])
                    || next
                        .strip_prefix(['x', 'X', '×'])
                        .is_some_and(|after| after.starts_with(is_blank))
            }
            _ => false,
        };
        if next.is_empty() || !goes_on {
            return rest;
        }
        rest = after_word(next);
    }
}
