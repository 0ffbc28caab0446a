//! `Accept` and `Accept-Encoding`.

use axum::http::{HeaderMap, HeaderName};

/// The values that the header allows, best first, in lower case.
pub(super) fn preferred(headers: &HeaderMap, name: HeaderName) -> Vec<String> {
    let items = headers
        .get_all(name)
        .into_iter()
        .filter_map(|line| line.to_str().ok())
        .flat_map(|line| line.split(','));
    let weighed = items.map(|item| {
        let mut parts = item.split(';').map(str::trim);
        let value = parts.next().unwrap_or_default();
        (
            value,
            parts
                .find_map(|part| part.strip_prefix("q=")?.parse().ok())
                .unwrap_or(1.0),
        )
    });
    let mut allowed: Vec<(&str, f32)> = weighed.filter(|(_, quality)| *quality > 0.0).collect();
    // At equal quality, a name says more than a wildcard.
    allowed.sort_by(|a, b| {
        b.1.total_cmp(&a.1)
            .then(a.0.starts_with('*').cmp(&b.0.starts_with('*')))
    });
    allowed
        .into_iter()
        .map(|(value, _)| value.to_ascii_lowercase())
        .collect()
}
