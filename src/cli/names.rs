//! Keeps two diagrams of a document from taking one name.

use std::collections::HashMap;

use crate::source::{Diagnostic, Result, quoted};

/// For each name, the number of the diagram that took it first.
#[derive(Default)]
pub(super) struct Names(HashMap<String, usize>);

impl Names {
    /// Case does not count, since on many file systems it does not.
    pub fn claim(&mut self, name: &str, number: usize) -> Result<()> {
        let owner = *self.0.entry(name.to_lowercase()).or_insert(number);
        if owner == number {
            return Ok(());
        }
        let message = format!(
            "diagrams {owner} and {number} are both called {}",
            quoted(name)
        );
        Err(Diagnostic::new("duplicate-id", message)
            .with_hint("give each diagram an `id` of its own"))
    }
}
