//! Searches that ignore the case of ASCII letters.

pub(crate) fn starts_with_any_case(text: &str, start: &str) -> bool {
    text.as_bytes()
        .get(..start.len())
        .is_some_and(|bytes| bytes.eq_ignore_ascii_case(start.as_bytes()))
}

/// Finds `needle`, in any letter case. Its first byte is not a letter.
pub(super) fn find_any_case(text: &str, needle: &str) -> Option<usize> {
    memchr::memchr_iter(needle.as_bytes()[0], text.as_bytes())
        .find(|at| starts_with_any_case(&text[*at..], needle))
}
