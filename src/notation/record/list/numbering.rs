//! Checks a list's move numbers against its moves. Where they disagree a move is lost, and every later colour is wrong.

use super::tokens::Number;
use crate::source::{Diagnostic, quoted};

/// A move number, as it stands in a list.
pub(super) struct Marker<'a> {
    pub number: Number,
    pub text: &'a str,
    pub moves_before: u64,
}

impl Marker<'_> {
    /// How many moves the game has before this one, if each number stands for `per_number` moves.
    fn claims(&self, per_number: u64) -> u64 {
        let earlier_numbers = self.number.value.saturating_sub(1);
        earlier_numbers
            .saturating_mul(per_number)
            .saturating_add(u64::from(per_number == 2 && self.number.is_second))
    }
}

/// The first marker that is out of step, and what is wrong with it.
pub(super) fn first_fault<'a>(markers: &[Marker<'a>]) -> Option<(&'a str, Diagnostic)> {
    let first = markers.first()?;
    // A list can start with the second move of its first pair.
    let left_out = u64::from(first.number.is_second && first.moves_before == 0);
    let in_step = |per_number| {
        markers
            .iter()
            .take_while(|marker| marker.claims(per_number) == marker.moves_before + left_out)
            .count()
    };
    // Lists number either each move or each pair.
    let fault = markers.get(in_step(1).max(in_step(2)))?;
    let message = match fault.moves_before {
        0 => format!(
            "the list starts at {}, so its first moves are missing",
            quoted(fault.text)
        ),
        _ => format!(
            "{} does not fit the number of moves before it",
            quoted(fault.text)
        ),
    };
    let hint = "the colours alternate whatever the numbers say, so look for a move that is missing or misspelt";
    Some((
        fault.text,
        Diagnostic::new("misnumbered", message).with_hint(hint),
    ))
}
