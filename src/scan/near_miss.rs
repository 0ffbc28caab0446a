//! Text that was meant as a tag or as its attributes, as against prose and other elements.

use super::any_case::starts_with_any_case;
use super::mistake::{Mistake, MistakeKind};
use crate::options::OptionId;
use crate::source::{Passage, is_blank, words};

const NAME: &str = "hexboard";
const OLD_NAME: &str = "hex";

/// Whether a tag of ours may follow a `<`, however it is spelt.
pub(super) fn may_name_a_diagram(after_bracket: &str) -> bool {
    let name = leading_name(after_bracket);
    starts_with_any_case(name, OLD_NAME) || resembles_name(name) || resembles_old_name(name)
}

/// Whether any `<` in `text` may start a tag of ours.
pub(super) fn may_hold_a_tag(text: &str) -> bool {
    memchr::memchr_iter(b'<', text.as_bytes()).any(|at| may_name_a_diagram(&text[at + 1..]))
}

/// The mistake, if the `<` at `start` opens no diagram but was meant to.
pub(super) fn misspelt_tag(text: &Passage, start: usize) -> Option<Mistake> {
    let after_bracket = &text[start + 1..];
    if !may_name_a_diagram(after_bracket) {
        return None;
    }
    let name = leading_name(after_bracket);
    let name_end = text.range_of(name).end;
    let (inside, after) = up_to_next_tag(&text[name_end..]).split_once('>')?;
    let is_end_tag = after_bracket.starts_with('/');

    let meant = if resembles_old_name(name) && !is_end_tag && starts_like_old_markup(after) {
        OLD_NAME
    } else if was_meant_as_a_board(name, inside) {
        NAME
    } else {
        return None;
    };
    Some(Mistake {
        kind: MistakeKind::Misspelt(meant),
        place: text.slice(start..name_end),
    })
}

/// Whether a tag called `name` was meant as `<hexboard>`. `inside` runs from the name to the `>`.
fn was_meant_as_a_board(name: &str, inside: &str) -> bool {
    let has_option = words(inside).any(starts_with_option);
    if name.eq_ignore_ascii_case(OLD_NAME) {
        return has_option;
    }
    if resembles_name(name) {
        let is_whole_tag = inside.ends_with('/') && inside.contains('=');
        return is_whole_tag || attribute_name(inside).is_some();
    }
    // The space after the name is missing.
    starts_with_any_case(name, NAME)
        && OptionId::find(&name[NAME.len()..]).is_some()
        && inside.starts_with('=')
}

/// The attributes that `after`, the text after a tag, starts with.
pub(super) fn attributes_after_the_end(after: &Passage, is_complete: bool) -> Option<Mistake> {
    let rest = after.trim_start_matches(|next| is_blank(next) || next == '>');
    let paragraph = rest.split("\n\n").next()?;
    let second_end = paragraph.split_once('>').map(|(inside, _)| inside);
    let attributes = match second_end {
        Some(inside) if starts_with_option(inside) => inside,
        Some(inside) if inside.ends_with('/') && !is_complete => inside,
        Some(inside) if inside.ends_with('/') && attribute_name(inside).is_some() => inside,
        // After a tag that is complete, this may be a sentence about an option.
        None if starts_with_option(paragraph) && !is_complete => paragraph.lines().next()?,
        _ => return None,
    };
    let attributes = attributes.trim_end_matches(|last| is_blank(last) || last == '/');
    (!attributes.is_empty()).then(|| Mistake {
        kind: MistakeKind::AfterTheEnd,
        place: after.part(attributes),
    })
}

/// `text` up to its first `<`. Stopping there keeps the searches linear.
pub(super) fn up_to_next_tag(text: &str) -> &str {
    &text[..text.find('<').unwrap_or(text.len())]
}

/// Whether `text` starts with a word like `R5`, `C7` or `Q1`, as against prose about "the `<hex>` tag".
pub(super) fn starts_like_old_markup(text: &str) -> bool {
    words(text).next().is_some_and(|word| {
        matches!(
            word.as_bytes(),
            [b'R' | b'C' | b'Q' | b'r' | b'c' | b'q', b'0'..=b'9', ..]
        )
    })
}

/// The first name in `text`, after any blanks and slashes.
fn leading_name(text: &str) -> &str {
    let text = text.trim_start_matches(|next| is_blank(next) || matches!(next, '/' | '\\'));
    let is_in_name = |next: char| next.is_alphanumeric() || matches!(next, '-' | '_');
    &text[..text.find(|next| !is_in_name(next)).unwrap_or(text.len())]
}

/// The name of the `name=` that `text` starts with.
fn attribute_name(text: &str) -> Option<&str> {
    let name = leading_name(text);
    let (_, after) = text.split_once(name)?;
    let has_value = after.trim_start_matches(is_blank).starts_with('=');
    (has_value && !name.is_empty()).then_some(name)
}

fn starts_with_option(text: &str) -> bool {
    attribute_name(text).and_then(OptionId::find).is_some()
}

fn resembles_name(name: &str) -> bool {
    // Two typing mistakes away lie words such as `keyboard`.
    let most_mistakes = if starts_with_any_case(name, OLD_NAME) {
        2
    } else {
        1
    };
    is_within(most_mistakes, name, NAME)
}

fn resembles_old_name(name: &str) -> bool {
    name.starts_with(['h', 'H']) && is_within(1, name, OLD_NAME)
}

fn is_within(mistakes: usize, name: &str, meant: &str) -> bool {
    name.len().abs_diff(meant.len()) <= mistakes
        && strsim::osa_distance(&name.to_ascii_lowercase(), meant) <= mistakes
}
