//! Reads what the page sends.

use serde::de::DeserializeOwned;

use crate::source::{Diagnostic, Result};

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| {
        Diagnostic::new("usage", "this is not what the editor sends").with_hint("reload the page")
    })
}
