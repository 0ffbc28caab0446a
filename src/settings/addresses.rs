//! The web addresses that settings give.

use crate::source::Hinted;

pub(crate) fn web_address(text: &str) -> Hinted<String> {
    let is_plain = text
        .chars()
        .all(|letter| letter.is_alphanumeric() || "/:.-_~%[]@+".contains(letter));
    let has_start = ["http://", "https://", "/"]
        .iter()
        .any(|start| text.starts_with(start));
    if !is_plain || !has_start || text.ends_with("://") {
        return Err(
            "give an address with no query, such as https://hex.example.org or /hex".into(),
        );
    }
    Ok(text.into())
}

/// Parses a [`web_address`], and gives it one closing slash.
pub(super) fn folder_address(text: &str) -> Hinted<String> {
    let address = web_address(text)?;
    Ok(format!("{}/", address.trim_end_matches('/')))
}
