//! The start and end tags of an element whose name is known.

use std::ops::Range;

use super::any_case::starts_with_any_case;
use crate::source::is_blank;

/// Whether `text` starts with `<name`, as a whole name.
pub(super) fn opens(text: &str, name: &str) -> bool {
    starts_with_any_case(&text[1..], name)
        && text[1 + name.len()..]
            .chars()
            .next()
            .is_none_or(|next| is_blank(next) || "/>".contains(next))
}

/// The length of the `</name>` that `text` starts with.
fn closing_tag(text: &str, name: &str) -> Option<usize> {
    let rest = text
        .strip_prefix("</")
        .filter(|rest| starts_with_any_case(rest, name))?;
    let after = rest[name.len()..]
        .trim_start_matches(is_blank)
        .strip_prefix('>')?;
    Some(text.len() - after.len())
}

pub(super) fn find_closing_tag(text: &str, name: &str) -> Option<Range<usize>> {
    memchr::memchr_iter(b'<', text.as_bytes())
        .find_map(|at| Some(at..at + closing_tag(&text[at..], name)?))
}
