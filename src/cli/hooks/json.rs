//! The JSON that mdBook and Pandoc send.

use serde_json::Value;

use crate::cli::files;
use crate::source::{Diagnostic, Result};

/// The JSON that `caller` sends on standard input.
pub(super) fn read_json(caller: &str) -> Result<Value> {
    let bytes = files::read_standard_input()?;
    serde_json::from_slice(&bytes).map_err(|error| {
        Diagnostic::new(
            "usage",
            format!("standard input is not {caller}'s JSON: {error}"),
        )
        .with_hint(format!(
            "this is for {caller} to run: see docs/integrations.md"
        ))
    })
}
