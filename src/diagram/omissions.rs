//! What a picture lacks, and the line under the board that says so.

use crate::board::Board;
use crate::options::BoardOptions;
use crate::source::{Diagnostic, Severity, Warnings};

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

/// Warns of each written line that starts in a crop and leaves it at once. One that is hidden whole is cropped as a stone is.
pub(super) fn check_lines(board: &Board, options: &BoardOptions, warnings: &mut Warnings) {
    for line in board.lines() {
        let text = if line.has_head {
            &options.arrows
        } else {
            &options.lines
        };
        let stranded = line.stranded_on(board.size(), |cell| !board.spot(cell).hidden);
        if let Some((text, cell)) = text.as_ref().zip(stranded) {
            warnings.push(text, text, || {
                let message = format!(
                    "a line from {cell} reaches nothing visible, so that part is not drawn"
                );
                Diagnostic::new("not-drawn", message).with_hint("end it on a visible cell")
            });
        }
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
