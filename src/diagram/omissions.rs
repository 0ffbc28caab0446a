//! The line under a board that says what the picture lacks.

use crate::source::{Diagnostic, Severity};

/// The kinds of warning after which a picture still shows all that was written.
const HARMLESS: [&str; 16] = [
    "doubtful-colour",
    "doubtful-label",
    "encoding",
    "escaped",
    "flat-values",
    "guessed-size",
    "long-heading",
    "longer-line",
    "misnumbered",
    "mixed-percentages",
    "no-detail",
    "no-keyword",
    "several-problems",
    "short-game",
    "unclear-grid",
    "unused-column",
];
/// A longer hint lists choices, which would take more room than the board.
const LONGEST_HINT: usize = 70;

impl Diagnostic {
    /// Whether all that was written still counts.
    pub(crate) fn is_harmless(&self) -> bool {
        self.severity() == Severity::Note || HARMLESS.contains(&self.code())
    }
}

/// The first of the `warnings` that cost the picture something, and how many more there are.
pub(super) fn summary(warnings: &[Diagnostic]) -> Option<String> {
    let mut harmful = warnings.iter().filter(|told| !told.is_harmless());
    let first = harmful.next()?;
    let mut line = first.message().to_owned();
    if let Some(hint) = first.hint().filter(|hint| hint.len() <= LONGEST_HINT) {
        line += &format!(": {hint}");
    }
    match harmful.count() {
        0 => {}
        more => line += &format!(" (and {more} more)"),
    }
    // XML cannot hold the last two.
    let is_unprintable = |next: char| next.is_control() || "\u{fffe}\u{ffff}".contains(next);
    Some(line.replace('`', "'").replace(is_unprintable, " "))
}
