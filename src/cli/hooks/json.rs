//! The JSON that mdBook, Pandoc and plugins send.

use serde::de::DeserializeOwned;

use crate::cli::input::streams;
use crate::source::{Diagnostic, Result};

/// The JSON that `caller` sends on standard input.
pub(super) fn read_json<T: DeserializeOwned>(caller: &str) -> Result<T> {
    let bytes = streams::read_standard_input()?;
    serde_json::from_slice(&bytes).map_err(|error| {
        Diagnostic::new(
            "usage",
            format!("standard input is not {caller}'s JSON: {error}"),
        )
        .with_hint(format!(
            "this is for {caller} to run: see docs/integrations.md and docs/plugins.md"
        ))
    })
}
