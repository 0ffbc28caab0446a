//! Keeps two diagrams of a document from taking one name.

use std::collections::HashMap;

use crate::source::{Diagnostic, Result, quoted};

#[derive(Default)]
pub(super) struct Names(HashMap<String, usize>);

impl Names {
    /// Case does not count, since on many file systems it does not.
    pub fn claim(&mut self, name: &str, number: usize) -> Result<()> {
        match *self.0.entry(name.to_lowercase()).or_insert(number) {
            owner if owner == number => Ok(()),
            owner => Err(Diagnostic::new(
                "duplicate-id",
                format!(
                    "diagrams {owner} and {number} are both called {}",
                    quoted(name)
                ),
            )
            .with_hint("give each diagram an `id` of its own")),
        }
    }
}
