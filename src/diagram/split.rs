//! A game as a series of figures, as a book prints it.

use std::num::NonZeroUsize;

use super::reading::moves_asked_for;
use super::resolved::Diagram;
use crate::board::{Board, Label};
use crate::game::Move;
use crate::options::Options;
use crate::source::{Diagnostic, Result};

impl Diagram {
    /// One figure for every `length` of the moves shown, with only those numbered.
    pub(crate) fn split(&self, length: NonZeroUsize) -> Result<impl Iterator<Item = Result<Self>>> {
        let reading = &self.reading;
        // `upto` cannot cut the `moves` that follow a record or inherited moves.
        let total = if reading.game.leads_to_moves() {
            moves_asked_for(&reading.game, reading.record.as_ref(), &self.settled)
                .min(reading.game.moves().len())
        } else {
            self.moves_shown()
        };
        if total == 0 {
            return Err(
                Diagnostic::new("no-moves", "the diagram has no moves to split")
                    .with_hint("give a game, `moves` or numbered stones"),
            );
        }
        let starts = (0..total).step_by(length.get());
        Ok(starts.map(move |start| {
            self.part(start, total.min(start.saturating_add(length.get())), total)
        }))
    }

    /// After `end` moves, with the first `start` of them bare.
    fn part(&self, start: usize, end: usize, total: usize) -> Result<Self> {
        let is_record = self.reading.record.is_some();
        let leads_to_moves = self.reading.game.leads_to_moves();
        let moves = if leads_to_moves {
            &self.reading.game.moves()[start..end]
        } else {
            &self.game.moves()[start..end]
        };
        let first_number = moves[0].number;
        let last_number = moves[moves.len() - 1].number;

        // `upto` counts a record's moves, and goes by the numbers of written ones.
        let upto = if is_record { end } else { last_number as usize };
        let mut options = Options::new().with("upto", upto)?;
        if is_record {
            options = options.with("numbers", span_of_numbers(moves))?;
        } else if leads_to_moves {
            let first = first_number.min(last_number);
            options = options.with("numbers", format!("{first}-{last_number}"))?;
        }
        // `moves` go on from the last position only.
        if leads_to_moves && end < total && self.reading.moves.is_some() {
            options = options.with("moves", "")?;
        }

        let mut part = self.with(&options)?.into_owned();
        if !is_record {
            remove_numbers_below(first_number, &mut part.board);
        }
        Ok(part)
    }
}

/// From the lowest to the highest, since `MN` can give a record's moves any numbers.
fn span_of_numbers(moves: &[Move]) -> String {
    let numbers = moves.iter().map(|played| played.number.max(1));
    let lowest = numbers.clone().min().unwrap_or(1);
    let highest = numbers.max().unwrap_or(1);
    format!("{lowest}-{highest}")
}

fn remove_numbers_below(first: u32, board: &mut Board) {
    for (_, spot) in board.cells_mut() {
        let number = spot.stone.and(spot.label).and_then(Label::as_number);
        if number.is_some_and(|number| number < first) {
            spot.label = None;
        }
    }
}
